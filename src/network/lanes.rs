//! Eight doubles worked on at once.
//!
//! `wide::f64x8` would do, but its operations are loops over four vectors, and a build optimised
//! for size leaves them as loops, three times slower. These are written out.

use std::ops::{Add, AddAssign, BitAnd, BitOr, BitXor, Div, Mul, Sub};
use wide::{bytemuck, f64x2, u64x2};

pub const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Lanes([f64x2; LANES / 2]);

/// `$body` for each lane's number, with no loop.
macro_rules! each_lane {
    ($lane:ident => $body:expr) => {
        each_lane!($lane => $body; 0 1 2 3 4 5 6 7)
    };
    ($lane:ident => $body:expr; $($number:literal)*) => {
        [$({
            let $lane: usize = $number;
            $body
        }),*]
    };
}

pub(crate) use each_lane;

macro_rules! lanewise {
    ($visibility:vis $name:ident) => {
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
            Self([a.$name(e), b.$name(f), c.$name(g), d.$name(h)])
        }
    };
}

macro_rules! operators {
    ($($trait:ident $name:ident,)*) => {
        $(impl $trait for Lanes {
            type Output = Self;
            lanewise!($name);
        })*
    };
}

operators!(Add add, Sub sub, Mul mul, Div div, BitAnd bitand, BitOr bitor, BitXor bitxor,);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl From<[f64; LANES]> for Lanes {
    #[inline(always)]
    fn from([a, b, c, d, e, f, g, h]: [f64; LANES]) -> Self {
        Self([
            f64x2::from_array([a, b]),
            f64x2::from_array([c, d]),
            f64x2::from_array([e, f]),
            f64x2::from_array([g, h]),
        ])
    }
}

impl Lanes {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);

    #[inline(always)]
    pub const fn splat(value: f64) -> Self {
        let pair = f64x2::splat(value);
        Self([pair, pair, pair, pair])
    }

    lanewise!(pub fast_min);
    lanewise!(pub fast_max);
    // Comparisons give masks: every bit of a lane set where they hold.
    lanewise!(pub simd_lt);
    lanewise!(pub simd_le);

    /// A mask as one bit for each lane.
    #[inline(always)]
    pub fn to_bitmask(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.to_bitmask() | b.to_bitmask() << 2 | c.to_bitmask() << 4 | d.to_bitmask() << 6
    }

    #[inline(always)]
    pub fn as_array(&self) -> &[f64; LANES] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub fn as_mut_array(&mut self) -> &mut [f64; LANES] {
        bytemuck::cast_mut(&mut self.0)
    }

    /// Lanes `2 * pair` and `2 * pair + 1`.
    #[inline(always)]
    pub fn pair_mut(&mut self, pair: usize) -> &mut f64x2 {
        &mut self.0[pair]
    }

    /// A lane can also hold a set of up to 64 things, a bit each. This puts `set` in every lane.
    #[inline(always)]
    pub fn from_set(set: u64) -> Self {
        let pair = bytemuck::cast(u64x2::splat(set));
        Self([pair, pair, pair, pair])
    }

    #[inline(always)]
    pub fn as_sets(&self) -> &[u64; LANES] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub fn union(self) -> u64 {
        let [a, b, c, d] = self.0;
        let [low, high]: [u64; 2] = bytemuck::cast((a | b) | (c | d));
        low | high
    }

    /// Always in this order, so that every machine rounds alike.
    #[inline(always)]
    pub fn sum(self) -> f64 {
        let [a, b, c, d] = self.0;
        let [low, high] = ((a + b) + (c + d)).to_array();
        low + high
    }
}

/// The members of a set that is held as bits, from the lowest.
#[inline(always)]
pub fn members(set: u64) -> impl Iterator<Item = usize> {
    Members(set)
}

struct Members(u64);

impl Iterator for Members {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(first as usize)
    }
}
