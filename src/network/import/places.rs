//! Where on the Earth a file's hosts are.

use crate::network::Host;
use crate::network::layout::fill_from_neighbours;

/// Each host's `[longitude, latitude]`; a host without them is put among its neighbours.
/// `None` if some link is in a part where no host has them.
pub fn estimate(
    hosts: &[Host],
    links: &mut dyn Iterator<Item = [usize; 2]>,
) -> Option<Vec<[f64; 2]>> {
    let given = |host: &Host| host.lon.zip(host.lat);
    hosts.iter().find_map(given)?;
    let mut neighbours = vec![Vec::new(); hosts.len()];
    let mut seen = rustc_hash::FxHashSet::default();
    for [a, b] in links.filter(|&[a, b]| seen.insert((a.min(b), a.max(b)))) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    // Averaging in space, not in degrees, is right across the date line too.
    let in_space = |(lon, lat): (f64, f64)| {
        let (lon, lat) = (lon.to_radians(), lat.to_radians());
        [libm::cos(lat) * libm::cos(lon), libm::cos(lat) * libm::sin(lon), libm::sin(lat)]
    };
    let mut points: Vec<_> = hosts.iter().map(|host| given(host).map(in_space)).collect();
    fill_from_neighbours(&mut points, &neighbours);
    let place = |host: usize| match (given(&hosts[host]), points[host]) {
        (Some((lon, lat)), _) => Some([lon, lat]),
        (_, Some([x, y, z])) => {
            Some([libm::atan2(y, x), libm::atan2(z, (x * x + y * y).sqrt())].map(f64::to_degrees))
        }
        _ => neighbours[host].is_empty().then_some([0.0; 2]),
    };
    (0..hosts.len()).map(place).collect()
}
