//! Distances on the Earth.

use super::Host;
use super::walk::fill_from_neighbours;

const MEAN_RADIUS_KM: f64 = 6371.0088;

/// The same longitude, from -180 to 180.
pub fn wrapped(lon: f64) -> f64 {
    if lon.abs() <= 180.0 { lon } else { (lon + 180.0).rem_euclid(360.0) - 180.0 }
}

/// The great-circle distance between two `[longitude, latitude]` points in degrees.
pub fn great_circle_km(a: [f64; 2], b: [f64; 2]) -> f64 {
    let haversine = |degrees: f64| libm::sin(degrees.to_radians() / 2.0).powi(2);
    let shrink = libm::cos(a[1].to_radians()) * libm::cos(b[1].to_radians());
    let angle = haversine(b[1] - a[1]) + shrink * haversine(b[0] - a[0]);
    2.0 * MEAN_RADIUS_KM * libm::asin(angle.clamp(0.0, 1.0).sqrt())
}

/// A link's length, if both its hosts have coordinates.
pub fn between(a: &Host, b: &Host) -> Option<f64> {
    Some(link_km([a.lon?, a.lat?], [b.lon?, b.lat?]))
}

/// The length of each link, if [`estimate`] can place their hosts.
pub fn lengths(hosts: &[Host], links: &[[usize; 2]]) -> Option<Vec<f64>> {
    let places = estimate(hosts, &mut links.iter().copied())?;
    Some(links.iter().map(|&[a, b]| link_km(places[a], places[b])).collect())
}

/// To the millimetre, which keeps scenarios short.
fn link_km(a: [f64; 2], b: [f64; 2]) -> f64 {
    (great_circle_km(a, b) * 1e6).round() / 1e6
}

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
