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

/// `least = min(least, base + scale * values)`
#[inline]
pub fn lower_to(least: &mut [f64], base: f64, scale: f64, values: &[f64]) {
    let (least_blocks, least_rest) = least.as_chunks_mut::<LANES>();
    let (blocks, rest) = values.as_chunks::<LANES>();
    for (least, block) in least_blocks.iter_mut().zip(blocks) {
        let offer = Lanes::splat(base) + Lanes::splat(scale) * Lanes::from(*block);
        *least = *Lanes::from(*least).fast_min(offer).as_array();
    }
    for (least, value) in least_rest.iter_mut().zip(rest) {
        *least = lesser(*least, base + scale * value);
    }
}

/// `f64::min` also looks for NaN, which takes a call in WebAssembly.
#[inline(always)]
pub fn lesser(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// The first position of the least value, and that value.
#[inline]
pub fn lowest(values: &[f64]) -> (usize, f64) {
    let mut best = (0, f64::INFINITY);
    for (i, &value) in values.iter().enumerate() {
        if value < best.1 {
            best = (i, value);
        }
    }
    best
}

/// Adds one more word to a hash.
#[inline(always)]
pub fn mix(hash: u64, word: u64) -> u64 {
    (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
}

/// In each lane, the least of some values.
#[inline]
pub fn least_of(values: &[Lanes]) -> Lanes {
    let mut least = Lanes::splat(f64::INFINITY);
    for value in values {
        least = least.fast_min(*value);
    }
    least
}
