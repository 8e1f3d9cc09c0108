//! Keeping things apart along a line, each as near as it can be to where it wants to be.

use crate::order::ascending;

/// Centres for things of these wishes and widths, in order, between 0 and `room`.
pub fn pack(claims: &[(f64, f64)], room: f64) -> Vec<f64> {
    // Less the widths before it, each centre need only be no further left than the last.
    let (mut before, mut offsets, mut runs) = (0.0, Vec::new(), Vec::<(f64, usize)>::new());
    let mean = |(sum, count): (f64, usize)| sum / count as f64;
    for &(wish, width) in claims {
        let offset = before + width / 2.0;
        let mut run = (wish - offset, 1);
        while let Some(last) = runs.pop_if(|last| mean(*last) > mean(run)) {
            run = (run.0 + last.0, run.1 + last.1);
        }
        runs.push(run);
        offsets.push(offset);
        before += width;
    }
    let shifts = runs.iter().flat_map(|&run| std::iter::repeat_n(mean(run), run.1));
    shifts.zip(offsets).map(|(shift, offset)| shift.min(room - before).max(0.0) + offset).collect()
}

/// Moves positions in any order until they are `gap` apart and in `range`.
pub fn spread(wanted: &[f64], gap: f64, range: [f64; 2]) -> Vec<f64> {
    let order = ascending(wanted.iter().map(|at| (at * 1e4).round()));
    let start = range[0] - gap / 2.0;
    let claims: Vec<(f64, f64)> = order.iter().map(|&i| (wanted[i] - start, gap)).collect();
    let mut placed = wanted.to_vec();
    for (&i, at) in order.iter().zip(pack(&claims, range[1] - range[0] + gap)) {
        placed[i] = start + at;
    }
    placed
}
