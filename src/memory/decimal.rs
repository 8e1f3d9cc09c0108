//! Numbers as they were written. In binary, 0.95 × 3 is not 2.85 and 0.1 + 0.2 does not fit in 0.3.

use std::cmp::Ordering;

/// The powers of ten that an `f64` holds exactly.
const POWERS: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
];

/// `digits × 10^exponent`.
#[derive(Clone, Copy, Debug)]
pub struct Decimal {
    pub digits: u64,
    pub exponent: i32,
}

impl Decimal {
    /// The shortest decimal that reads as `value`, which must be finite and not negative.
    pub fn of(value: f64) -> Self {
        for (places, power) in POWERS[..10].iter().enumerate() {
            // Up to 15 digits, no two decimals share an f64.
            let digits = (value * power + 0.5).floor();
            if digits < 1e15 && digits / power == value {
                return Self { digits: digits as u64, exponent: -(places as i32) };
            }
        }
        // JSON's writer finds the shortest digits several times faster than `format!`.
        let text = crate::to_json(&value);
        let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits = whole.bytes().chain(fraction.bytes());
        Self {
            digits: digits.fold(0, |digits, digit| digits * 10 + u64::from(digit - b'0')),
            exponent: exponent.parse().unwrap_or(0) - fraction.len() as i32,
        }
    }

    /// The nearest `f64`, or its neighbour if there are more than 15 significant digits.
    pub fn value(mut self) -> f64 {
        while self.digits >= 1 << 53 && self.digits.is_multiple_of(10) {
            self = Self { digits: self.digits / 10, exponent: self.exponent + 1 };
        }
        match POWERS.get(self.exponent.unsigned_abs() as usize) {
            Some(power) if self.exponent < 0 => self.digits as f64 / power,
            Some(power) => self.digits as f64 * power,
            None => format!("{}e{}", self.digits, self.exponent).parse().unwrap_or(0.0),
        }
    }

    /// `share` of this, rounded up to a whole number, or `None` if it is too large to need that.
    pub fn whole_share(self, share: Self) -> Option<f64> {
        let places = u32::try_from(-self.exponent - share.exponent).ok()?;
        let product = u128::from(self.digits) * u128::from(share.digits);
        Some(product.div_ceil(10u128.saturating_pow(places)) as f64)
    }
}

/// A mean of run times, kept as a fraction.
#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub total: Decimal,
    pub count: u32,
}

impl Mean {
    pub fn single(total: Decimal) -> Self {
        Self { total, count: 1 }
    }

    pub fn value(self) -> f64 {
        self.total.value() / f64::from(self.count)
    }
}

/// Compares `over / under` with `threshold`, exactly. Both means must be above 0.
pub fn compare_ratio([over, under]: [Mean; 2], threshold: Decimal) -> Ordering {
    let (ratio, limit) = (over.value() / under.value(), threshold.value());
    if (ratio - limit).abs() > 1e-12 * limit {
        return ratio.total_cmp(&limit);
    }
    // Long division. The two sides are now known to be close, so nothing overflows.
    let shift = over.total.exponent - under.total.exponent - threshold.exponent;
    let dividend = u128::from(over.total.digits) * u128::from(under.count);
    let divisor = u128::from(under.total.digits)
        * u128::from(over.count)
        * 10u128.pow(shift.min(0).unsigned_abs());
    let (mut quotient, mut rest) = (dividend / divisor, dividend % divisor);
    for _ in 0..shift {
        (quotient, rest) = (quotient * 10 + rest * 10 / divisor, rest * 10 % divisor);
    }
    (quotient, rest).cmp(&(threshold.digits.into(), 0))
}

/// A power of ten in which the simulator counts, so that its sums are whole numbers.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub exponent: i32,
}

impl Unit {
    /// No count exceeds this, which leaves room to add a few.
    const MOST: u64 = 4_000_000_000_000_000_000;

    /// The unit `10^finest`, or the finest in which `total` can still be counted.
    pub fn new(finest: i32, total: f64) -> Self {
        let needed = libm::log10(total.max(1e-100) / Self::MOST as f64).ceil() as i32;
        Self { exponent: finest.max(needed) }
    }

    /// The nearest whole number of units.
    pub fn count(self, amount: Decimal) -> u64 {
        let shift = amount.exponent - self.exponent;
        match 10u64.checked_pow(shift.unsigned_abs()) {
            Some(power) if shift < 0 => (amount.digits + power / 2) / power,
            None if shift < 0 => 0,
            power => amount.digits.saturating_mul(power.unwrap_or(u64::MAX)).min(Self::MOST),
        }
    }

    pub fn value(self, count: u64) -> f64 {
        Decimal { digits: count, exponent: self.exponent }.value()
    }

    /// The value of `total / parts` units, in one division.
    pub fn mean(self, total: f64, parts: f64) -> f64 {
        total / (parts * Decimal { digits: 1, exponent: -self.exponent }.value())
    }
}
