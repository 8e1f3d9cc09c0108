//! Moving hosts off one another.

use super::bounds::{Bounds, Point};
use rustc_hash::FxHashMap;

/// The least gap between hosts, as a share of what an even spread would give them.
const GAP: f64 = 0.2;
const ROUNDS: usize = 40;
/// Turning by this again and again never points the same way twice.
pub const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// Nudges hosts until none hides another. A `pinned` host moves only off its exact twin.
pub fn apart(points: &mut [Option<Point>], pinned: &[bool]) {
    let hosts: Vec<usize> = (0..points.len()).filter(|&host| points[host].is_some()).collect();
    let bounds = Bounds::of(points);
    // A few hosts are drawn large, and need a larger share.
    let gap = bounds.spacing(hosts.len()) * if hosts.len() > 60 { GAP } else { 1.4 * GAP };
    let mut at: Vec<Point> = hosts.iter().filter_map(|&host| points[host]).collect();
    let mut give: Vec<f64> = hosts.iter().map(|&host| f64::from(!pinned[host])).collect();

    // Twins start on a spiral, since nothing says which way to push them.
    let mut twins: FxHashMap<(i64, i64), usize> = FxHashMap::default();
    for (point, give) in at.iter_mut().zip(&mut give) {
        let earlier = *twins
            .entry(cell(*point, bounds.low, gap * 1e-4))
            .and_modify(|count| *count += 1)
            .or_insert(0) as f64;
        if earlier > 0.0 {
            let (reach, angle) = (0.6 * gap * earlier.sqrt(), GOLDEN_ANGLE * earlier);
            *point = [point[0] + reach * libm::cos(angle), point[1] + reach * libm::sin(angle)];
            *give = 1.0;
        }
    }

    if give.contains(&1.0) {
        separate(&mut at, &give, gap, ROUNDS);
    }
    hosts.iter().zip(at).for_each(|(&host, at)| points[host] = Some(at));
}

fn cell(at: Point, origin: Point, side: f64) -> (i64, i64) {
    let along = |axis: usize| ((at[axis] - origin[axis]) / side).floor().clamp(-1e18, 1e18) as i64;
    (along(0), along(1))
}

/// Pushes points towards standing `gap` apart. Two share a push in proportion to their `give`.
pub fn separate(at: &mut [Point], give: &[f64], gap: f64, rounds: usize) {
    let origin = at.first().copied().unwrap_or_default();
    for _ in 0..rounds {
        // Each cell of a grid holds its last host, and each host the one before it there.
        let mut last: FxHashMap<(i64, i64), usize> = FxHashMap::default();
        let mut before = vec![None; at.len()];
        let mut moved = false;
        for host in 0..at.len() {
            let (column, row) = cell(at[host], origin, gap);
            for near in 0..9 {
                let first = last.get(&(column + near % 3 - 1, row + near / 3 - 1)).copied();
                for other in std::iter::successors(first, |&other| before[other]).take(24) {
                    moved |= push(at, [host, other], [give[host], give[other]], gap);
                }
            }
            before[host] = last.insert((column, row), host);
        }
        if !moved {
            break;
        }
    }
}

/// Moves two hosts so that they stand `gap` apart, if they are nearer.
fn push(at: &mut [Point], [a, b]: [usize; 2], give: [f64; 2], gap: f64) -> bool {
    let apart = [at[a][0] - at[b][0], at[a][1] - at[b][1]];
    let distance = (apart[0] * apart[0] + apart[1] * apart[1]).sqrt();
    if distance >= 0.98 * gap || distance == 0.0 || give == [0.0; 2] {
        return false;
    }
    let stretch = (gap - distance) / distance / (give[0] + give[1]);
    for (host, share) in [(a, stretch * give[0]), (b, -stretch * give[1])] {
        at[host] = [at[host][0] + share * apart[0], at[host][1] + share * apart[1]];
    }
    true
}
