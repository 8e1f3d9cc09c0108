//! What is passed back along a min-plus product, to find the hosts that gave each value.
//!
//! Values are rounded to 32 bits, which halves the work. That can only add hosts to those found.

use super::{LANES, Lanes};
use wide::{bytemuck, i32x4};

/// The longest way counts as this much, which leaves room in 32 bits for a sum and its slack.
const LONGEST: f64 = (1 << 28) as f64;

/// Eight 32-bit words, a lane each.
type Words = [i32x4; 2];

/// One host's rounded value and its marks, in each lane. Marks are bits, and merge by "or".
#[derive(Clone, Copy, Default)]
pub struct Marked {
    value: Words,
    marks: Words,
}

/// How the values of one product are rounded.
pub struct Rounding {
    origin: Lanes,
    factor: Lanes,
    slack: Words,
}

impl Rounding {
    /// For values within `reach` of `origin`, where `reach` is the longest way at the product's scale.
    // Inlined, V8 moves its divisions into the loops that follow.
    #[inline(never)]
    pub fn new(origin: Lanes, reach: f64, slack: Lanes) -> Self {
        let slack = slack + Lanes::splat(1e-290);
        // A slack of four longest ways passes every arc, so it need never count for more.
        let longest = Lanes::splat(reach).fast_max(slack * Lanes::splat(0.25));
        let factor = Lanes::splat(LONGEST) / longest;
        // Three more cover the rounding of two values and of the slack itself.
        Self { origin, factor, slack: rounded(slack * factor + Lanes::splat(3.0)) }
    }

    /// An arc's length, as a share of the longest way.
    pub fn length(share: f64) -> i32 {
        (share * LONGEST) as i32
    }

    /// A host with this value, which has `marks` in the lanes of `mask`.
    #[inline(always)]
    pub fn mark(&self, value: Lanes, mask: Lanes, marks: u32) -> Marked {
        let ([a, b], marks) = (low_words(mask), splat(marks as i32));
        Marked {
            value: rounded((value - self.origin) * self.factor),
            marks: [a & marks, b & marks],
        }
    }

    /// The same host, with its value raised by the slack.
    #[inline(always)]
    pub fn loosened(&self, host: &Marked) -> Marked {
        let ([a, b], [c, d]) = (host.value, self.slack);
        Marked { value: [a + c, b + d], marks: host.marks }
    }
}

impl Marked {
    /// Takes the marks of a host at this distance, in each lane where going there is no dearer.
    #[inline(always)]
    pub fn reach(&mut self, other: &Self, length: i32) {
        let length = splat(length);
        self.marks[0] |= (other.value[0] + length).simd_lt(self.value[0]) & other.marks[0];
        self.marks[1] |= (other.value[1] + length).simd_lt(self.value[1]) & other.marks[1];
    }

    /// Says if that is a change.
    #[inline(always)]
    pub fn copy_marks(&mut self, other: &Self) -> bool {
        let ([a, b], [c, d]) = (std::mem::replace(&mut self.marks, other.marks), other.marks);
        union((a ^ c) | (b ^ d)) != 0
    }

    #[inline(always)]
    pub fn marks(&self) -> &[u32; LANES] {
        bytemuck::cast_ref(&self.marks)
    }

    /// The marks of all lanes together.
    #[inline(always)]
    pub fn all_marks(&self) -> u32 {
        union(self.marks[0] | self.marks[1])
    }

    /// Whether in some lane the lowest two bytes of the marks share a bit.
    #[inline(always)]
    pub fn bytes_overlap(&self) -> bool {
        let [a, b] = self.marks;
        let shared: i32x4 = (a & a >> 8u32) | (b & b >> 8u32);
        (shared & splat(0xff)).simd_gt(splat(0)).any()
    }
}

#[inline(always)]
fn union(words: i32x4) -> u32 {
    let [low, high]: [u64; 2] = bytemuck::cast(words);
    let both = low | high;
    (both | both >> 32) as u32
}

/// Adding 1.5 × 2^52 leaves the nearest whole number in a double's low bits.
#[inline(always)]
fn rounded(values: Lanes) -> Words {
    low_words(values + Lanes::splat((3u64 << 51) as f64))
}

#[inline(always)]
fn low_words(values: Lanes) -> Words {
    let [a, b, c, d]: [i32x4; 4] = bytemuck::cast(*values.as_array());
    let low = |a: i32x4, b: i32x4| a.interleave_low(b).interleave_low(a.interleave_high(b));
    [low(a, b), low(c, d)]
}

/// `i32x4::splat` goes through memory in a build optimised for size.
#[inline(always)]
fn splat(word: i32) -> i32x4 {
    i32x4::from_array([word, word, word, word])
}
