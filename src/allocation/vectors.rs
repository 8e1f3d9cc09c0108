//! Sums over a value for each host, a block of lanes at a time.

use crate::network::{LANES, Lanes};

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((blocks_a, rest_a), (blocks_b, rest_b)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    let mut sums = Lanes::ZERO;
    for (a, b) in blocks_a.iter().zip(blocks_b) {
        sums += Lanes::from(*a) * Lanes::from(*b);
    }
    sums.sum() + rest_a.iter().zip(rest_b).map(|(a, b)| a * b).sum::<f64>()
}

/// `sums += scale * values`
pub fn add_scaled(sums: &mut [f64], scale: f64, values: &[f64]) {
    let (sum_blocks, sum_rest) = sums.as_chunks_mut::<LANES>();
    let (blocks, rest) = values.as_chunks::<LANES>();
    for (sum, block) in sum_blocks.iter_mut().zip(blocks) {
        *sum = *(Lanes::from(*sum) + Lanes::splat(scale) * Lanes::from(*block)).as_array();
    }
    sum_rest.iter_mut().zip(rest).for_each(|(sum, value)| *sum += scale * value);
}
