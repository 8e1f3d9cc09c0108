//! The only source of chance. Released links depend on these exact numbers.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Random(SplitMix64);

impl Random {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// An independent stream for each `key`, so that work can be divided in any way.
    #[inline]
    pub fn stream(&self, key: u64) -> Self {
        Self::new(self.clone().bits() ^ Self::new(!key).bits())
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `[0, 1)`.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Uniform in `0..count`, for a count below 2^24.
    #[inline(always)]
    pub fn below(&mut self, count: usize) -> usize {
        (((self.bits() >> 24) * count as u64) >> 40) as usize
    }

    /// As many of those as `out` takes. Several come from each 64 bits, with 24 left to spare.
    #[inline(always)]
    pub fn each_below<'a>(&mut self, count: usize, out: impl Iterator<Item = &'a mut usize>) {
        let width = usize::BITS - count.leading_zeros();
        let (point, mut fraction, mut left) = (64 - width, 0, 0);
        for number in out {
            if left < 24 + width {
                (fraction, left) = (self.bits() >> width, point);
            }
            fraction *= count as u64;
            *number = (fraction >> point) as usize;
            (fraction, left) = (fraction & u64::MAX >> width, left - width);
        }
    }
}
