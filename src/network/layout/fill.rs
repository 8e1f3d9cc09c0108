//! Positions for hosts that have none, from those that have.

use super::{UNREACHED, walk};

/// Puts each host without a position at the mean of its neighbours, if a path leads to one with.
pub fn fill_from_neighbours(points: &mut [Option<[f64; 3]>], neighbours: &[Vec<usize>]) {
    let known: Vec<usize> = (0..points.len()).filter(|&host| points[host].is_some()).collect();
    let given = known.len();
    let missing = walk(known, neighbours, &mut vec![UNREACHED; points.len()]).split_off(given);
    let links: usize = missing.iter().map(|&host| neighbours[host].len()).sum();
    // Each round brings a chain of such hosts nearer to even spacing.
    for _ in 0..(4_000_000 / links.max(1)).clamp(2, 200) {
        for &host in &missing {
            let (mut sum, mut count) = ([0.0; 3], 0.0);
            for at in neighbours[host].iter().filter_map(|&other| points[other]) {
                sum = [sum[0] + at[0], sum[1] + at[1], sum[2] + at[2]];
                count += 1.0;
            }
            points[host] = Some(sum.map(|total| total / count));
        }
    }
}
