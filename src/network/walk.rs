//! Spreading outward along links.

/// The hosts that can be reached from `starts`, nearest first. Fills in their `hops`, which
/// must be `UNREACHED` before.
pub fn walk(starts: Vec<usize>, neighbours: &[Vec<usize>], hops: &mut [u16]) -> Vec<usize> {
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

pub const UNREACHED: u16 = u16::MAX;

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
