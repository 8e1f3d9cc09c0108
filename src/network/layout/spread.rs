//! Moving hosts off one another.

use super::bounds::{Bounds, Point};
use rustc_hash::FxHashMap;

/// The least gap between hosts, as a share of what an even spread would give them.
const GAP: f64 = 0.2;
const ROUNDS: usize = 40;
/// Turning by this again and again never points the same way twice.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// Nudges hosts until none hides another. A `pinned` host moves only off its exact twin.
pub fn apart(points: &mut [Option<Point>], pinned: &[bool]) {
    let hosts: Vec<usize> = (0..points.len()).filter(|&host| points[host].is_some()).collect();
    let bounds = Bounds::of(points);
    // A few hosts are drawn large, and need a larger share.
    let gap = bounds.spacing(hosts.len()) * if hosts.len() > 60 { GAP } else { 1.4 * GAP };
    let mut at: Vec<Point> = hosts.iter().filter_map(|&host| points[host]).collect();
    let mut free: Vec<bool> = hosts.iter().map(|&host| !pinned[host]).collect();

    // Twins start on a spiral, since nothing says which way to push them.
    let mut twins: FxHashMap<(usize, usize), usize> = FxHashMap::default();
    let cell = |at: Point, side: f64| {
        let along = |axis: usize| ((at[axis] - bounds.low[axis]) / side + 1e4) as usize;
        (along(0), along(1))
    };
    for (point, free) in at.iter_mut().zip(&mut free) {
        let earlier =
            *twins.entry(cell(*point, gap * 1e-4)).and_modify(|count| *count += 1).or_insert(0)
                as f64;
        if earlier > 0.0 {
            let (reach, angle) = (0.6 * gap * earlier.sqrt(), GOLDEN_ANGLE * earlier);
            *point = [point[0] + reach * libm::cos(angle), point[1] + reach * libm::sin(angle)];
            *free = true;
        }
    }

    for _ in 0..if free.contains(&true) { ROUNDS } else { 0 } {
        // Each cell of a grid holds its last host, and each host the one before it there.
        let mut last: FxHashMap<(usize, usize), usize> = FxHashMap::default();
        let mut before = vec![None; at.len()];
        let mut moved = false;
        for host in 0..at.len() {
            let (column, row) = cell(at[host], gap);
            for near in 0..9 {
                let first = last.get(&(column + near % 3 - 1, row + near / 3 - 1)).copied();
                for other in std::iter::successors(first, |&other| before[other]).take(24) {
                    moved |= push(&mut at, [host, other], [free[host], free[other]], gap);
                }
            }
            before[host] = last.insert((column, row), host);
        }
        if !moved {
            break;
        }
    }
    hosts.iter().zip(at).for_each(|(&host, at)| points[host] = Some(at));
}

/// Moves those of two hosts that are free so that they stand `gap` apart, if they are nearer.
fn push(at: &mut [Point], [a, b]: [usize; 2], free: [bool; 2], gap: f64) -> bool {
    let apart = [at[a][0] - at[b][0], at[a][1] - at[b][1]];
    let distance = (apart[0] * apart[0] + apart[1] * apart[1]).sqrt();
    if distance >= 0.98 * gap || distance == 0.0 || free == [false; 2] {
        return false;
    }
    let share = (gap - distance) / distance / if free == [true; 2] { 2.0 } else { 1.0 };
    for (host, sign) in
        [(a, share), (b, -share)].into_iter().zip(free).filter(|one| one.1).map(|one| one.0)
    {
        at[host] = [at[host][0] + sign * apart[0], at[host][1] + sign * apart[1]];
    }
    true
}
