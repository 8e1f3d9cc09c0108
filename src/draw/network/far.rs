//! The few hosts so far from the rest that a map which held them would shrink the rest to a blob.

use crate::draw::scene::{Point, span};
use crate::network::Map;
use crate::order::ascending;

/// They are this many times as far from the middle as any other, and at most this many.
const LEAP: f64 = 3.0;
const MOST: usize = 6;

/// Whether each host is left off the map, to stand at its edge.
pub fn far_hosts(map: &Map) -> Vec<bool> {
    let located: Vec<Point> =
        map.hosts.iter().filter(|host| !host.guessed).map(|host| [host.x, host.y]).collect();
    let count = located.len();
    let median =
        |axis: usize| located[ascending(located.iter().map(|at| at[axis]))[count / 2]][axis];
    if count < 10 {
        return vec![false; map.hosts.len()];
    }
    let middle = [median(0), median(1)];
    let order = ascending(located.iter().map(|&at| span(at, middle)));
    // One city is no map, so the rest must reach a few degrees.
    let reach = |rank: usize| span(located[order[rank]], middle).max(3.0);
    let first_far =
        (count - MOST.min(count / 4)..count).find(|&at| reach(at) > LEAP * reach(at - 1));
    let limit = first_far.map_or(f64::MAX, |at| 1.01 * reach(at - 1));
    map.hosts.iter().map(|host| span([host.x, host.y], middle) > limit).collect()
}
