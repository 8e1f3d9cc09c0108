//! Fanning out the hosts of one city, for a map at one scale.

use super::bounds::Point;
use super::spread::{GOLDEN_ANGLE, separate};
use crate::network::{Edge, Place};

/// Positions `gap` apart, each as near its home as it can be. A hub gives way to its leaves least,
/// and a host whose place is only guessed gives way most.
pub fn fan_out(homes: &[Point], hosts: &[Place], links: &[Edge], gap: f64) -> Vec<Point> {
    let mut degree = vec![0.0f64; homes.len()];
    // A host starts out towards its distant neighbours, so that few links cross its own city.
    let mut lean = vec![[0.0; 2]; homes.len()];
    for (host, other) in links.iter().flat_map(|link| [(link.from, link.to), (link.to, link.from)])
    {
        degree[host] += 1.0;
        let (way, distance) = heading(homes[host], homes[other]);
        if distance > gap / 4.0 {
            lean[host] = moved(lean[host], way, 1.0);
        }
    }
    let start = |host: usize| {
        let angle = GOLDEN_ANGLE * host as f64;
        let lean = moved(lean[host], [libm::cos(angle), libm::sin(angle)], 0.2);
        moved(homes[host], heading([0.0; 2], lean).0, 0.3 * gap)
    };
    let mut at: Vec<Point> = (0..homes.len()).map(start).collect();
    let give =
        |(host, degree): (&Place, f64)| if host.guessed { 3.0 } else { 1.0 } / degree.max(2.0);
    let give: Vec<f64> = hosts.iter().zip(degree).map(give).collect();
    for round in 0..12 {
        separate(&mut at, &give, gap, 3);
        for (at, &home) in at.iter_mut().zip(homes) {
            let (way, distance) = heading(*at, home);
            *at = moved(*at, way, distance.min(gap * 0.3 / f64::from(1 + round / 3)));
        }
    }
    separate(&mut at, &give, gap, 40);
    at
}

/// The direction from one point to another, and the distance.
fn heading(from: Point, to: Point) -> (Point, f64) {
    let way = [to[0] - from[0], to[1] - from[1]];
    let distance = (way[0] * way[0] + way[1] * way[1]).sqrt();
    (way.map(|part| part / distance.max(1e-12)), distance)
}

fn moved(at: Point, way: Point, distance: f64) -> Point {
    [at[0] + way[0] * distance, at[1] + way[1] * distance]
}
