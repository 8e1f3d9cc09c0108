//! Where each host is drawn: by its coordinates if it has them, else by the links.

mod fill;
mod parts;
mod spread;
mod stress;

pub use fill::fill_from_neighbours;

use super::{Host, Network};

type Point = [f64; 2];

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

/// The box around some points; at the origin if there are none.
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn of(points: &[Option<Point>]) -> Self {
        let first = points.iter().flatten().next().copied().unwrap_or_default();
        points.iter().flatten().fold(Self { low: first, high: first }, |Self { low, high }, at| {
            Self {
                low: [low[0].min(at[0]), low[1].min(at[1])],
                high: [high[0].max(at[0]), high[1].max(at[1])],
            }
        })
    }

    fn size(&self) -> Point {
        [self.high[0] - self.low[0], self.high[1] - self.low[1]]
    }

    /// How far apart `count` hosts would stand if they filled the box evenly.
    pub fn spacing(&self, count: usize) -> f64 {
        let [width, height] = self.size();
        let spacing = width.max(height) / (count as f64).sqrt();
        if spacing > 0.0 { spacing } else { 1.0 }
    }
}

/// The hosts that can be reached from `starts`, nearest first. Fills in their `hops`, which
/// must be `UNREACHED` before.
fn walk(starts: Vec<usize>, neighbours: &[Vec<usize>], hops: &mut [u16]) -> Vec<usize> {
    starts.iter().for_each(|&host| hops[host] = 0);
    let (mut order, mut next) = (starts, 0);
    while let Some(&host) = order.get(next).filter(|_| order.len() < hops.len()) {
        for &other in &neighbours[host] {
            if hops[other] == UNREACHED {
                hops[other] = hops[host] + 1;
                order.push(other);
            }
        }
        next += 1;
    }
    order
}

const UNREACHED: u16 = u16::MAX;
