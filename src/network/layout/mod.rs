//! Where each host is drawn: by its coordinates if it has them, else by the links.

mod bounds;
mod fan;
mod parts;
mod spread;
mod stress;

pub use bounds::Bounds;
pub use fan::fan_out;

use super::{Host, Network, geo, walk::fill_from_neighbours};
use bounds::Point;

/// One position for each host, in any unit, with y running down; and whether they are on the
/// Earth, in degrees east and south.
pub fn positions(network: &Network) -> (Vec<Point>, bool) {
    // A link holds its hosts together whichever way it runs.
    let mut neighbours = vec![Vec::new(); network.hosts.len()];
    for edge in &network.edges {
        neighbours[edge.from].push(edge.to);
        neighbours[edge.to].push(edge.from);
    }
    let (given, is_map) = coordinates(&network.hosts);
    let mut filled: Vec<_> = given.iter().map(|at| at.map(|[x, y]| [x, y, 0.0])).collect();
    fill_from_neighbours(&mut filled, &neighbours);
    let mut placed: Vec<Option<Point>> =
        filled.iter().map(|at| at.map(|[x, y, _]| [x, y])).collect();
    // With few places given, most hosts would be drawn where they are not.
    let on_earth = is_map && 3 * given.iter().flatten().count() >= given.len();
    // How far cities must fan out depends on the scale, so that is left to the picture.
    if !on_earth {
        let pinned: Vec<bool> = given.iter().map(|at| at.is_some() && !is_map).collect();
        spread::apart(&mut placed, &pinned);
    }
    parts::place_the_rest(&mut placed, network, &neighbours);
    let tidy =
        |[x, y]: Point| [x, y.clamp(-90.0, 90.0)].map(|degrees| (degrees * 1e6).round() / 1e6);
    (
        placed.into_iter().flatten().map(|at| if on_earth { tidy(at) } else { at }).collect(),
        on_earth,
    )
}

/// Each host's own position, and whether these are from longitude and latitude.
fn coordinates(hosts: &[Host]) -> (Vec<Option<Point>>, bool) {
    let drawn: Vec<_> = hosts.iter().map(|host| Some([host.x?, host.y?])).collect();
    let mapped = unrolled(hosts);
    // Some programs write 0, 0 for every host.
    let worth = |points: &[Option<Point>]| {
        let bounds = Bounds::of(points);
        let count = points.iter().flatten().count();
        if bounds.size() == [0.0; 2] && hosts.len() > 1 { 0 } else { count }
    };
    match (worth(&drawn), worth(&mapped)) {
        (0, 0) => (vec![None; hosts.len()], false),
        (by_hand, on_map) if by_hand >= on_map => (drawn, false),
        _ => (mapped, true),
    }
}

/// Degrees east and south, with the Earth cut open at its widest empty stretch.
fn unrolled(hosts: &[Host]) -> Vec<Option<Point>> {
    let places: Vec<_> =
        hosts.iter().map(|host| Some([geo::wrapped(host.lon?), host.lat?])).collect();
    let lons: Vec<f64> = places.iter().flatten().map(|place| place[0]).collect();
    let bounds = Bounds::of(&places);
    // The usual cut, at the date line, is the one that readers know; another must be clearly better.
    let (mut cut, mut widest) = (-180.0, 1.5 * (360.0 - bounds.size()[0]));
    for pair in crate::order::ascending(lons.iter().copied()).windows(2) {
        if lons[pair[1]] - lons[pair[0]] > widest {
            (cut, widest) = (lons[pair[1]], lons[pair[1]] - lons[pair[0]]);
        }
    }
    let unroll = |[lon, lat]: Point| [if lon < cut { lon + 360.0 } else { lon }, 0.0 - lat];
    places.iter().map(|place| place.map(unroll)).collect()
}
