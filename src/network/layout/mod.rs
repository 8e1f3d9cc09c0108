//! Where each host is drawn: by its coordinates if it has them, else by the links.

mod bounds;
mod parts;
mod spread;
mod stress;

pub use bounds::Bounds;

use super::{Host, Network, walk::fill_from_neighbours};
use bounds::Point;

/// One position for each host, in any unit, with y running down.
pub fn positions(network: &Network) -> Vec<Point> {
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
    // A drawing stays as it was drawn, but cities on a map crowd together by no one's choice.
    let pinned: Vec<bool> = given.iter().map(|at| at.is_some() && !is_map).collect();
    spread::apart(&mut placed, &pinned);
    parts::place_the_rest(&mut placed, network, &neighbours);
    placed.into_iter().flatten().collect()
}

/// Each host's own position, and whether these are from longitude and latitude.
fn coordinates(hosts: &[Host]) -> (Vec<Option<Point>>, bool) {
    let drawn: Vec<_> = hosts.iter().map(|host| Some([host.x?, host.y?])).collect();
    let mapped = projected(hosts);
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

/// An equirectangular map, true at the middle latitude and cut at the widest empty stretch.
fn projected(hosts: &[Host]) -> Vec<Option<Point>> {
    let east = |lon: f64| (lon + 540.0) % 360.0 - 180.0;
    let places: Vec<_> = hosts.iter().map(|host| Some([east(host.lon?), host.lat?])).collect();
    let lons: Vec<f64> = places.iter().flatten().map(|place| place[0]).collect();
    let bounds = Bounds::of(&places);
    // The usual cut, at the date line, is the one that readers know; another must be clearly better.
    let (mut cut, mut widest) = (-180.0, 1.5 * (360.0 - bounds.size()[0]));
    for pair in crate::order::ascending(lons.iter().copied()).windows(2) {
        if lons[pair[1]] - lons[pair[0]] > widest {
            (cut, widest) = (lons[pair[1]], lons[pair[1]] - lons[pair[0]]);
        }
    }
    let shrink = libm::cos((bounds.low[1] + bounds.size()[1] / 2.0).to_radians()).max(0.2);
    let project = |[lon, lat]: Point| [(if lon < cut { lon + 360.0 } else { lon }) * shrink, -lat];
    places.iter().map(|place| place.map(project)).collect()
}
