//! From a figure's own coordinates to pixels, and back.

use super::geometry::{Point, Rect};
use plotters::coord::ranged1d::{BoldPoints, Ranged};
use plotters::coord::types::RangedCoordf64;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
    pub log: bool,
}

impl Scale {
    /// The least range that holds the finite `values`, widened if they are all the same.
    pub fn over(values: impl IntoIterator<Item = f64>) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let (low, high) =
            finite.fold((f64::MAX, f64::MIN), |(low, high), v| (low.min(v), high.max(v)));
        let (low, high) = if low > high { (0.0, 0.0) } else { (low, high) };
        let flat = high - low <= 1e-9 * high.abs().max(low.abs());
        let high = if !flat {
            high
        } else if low == 0.0 {
            1.0
        } else {
            low + 0.1 * low.abs()
        };
        Self { low, high, log: false }
    }

    /// With room above the highest value.
    pub fn padded(self) -> Self {
        Self { high: self.value(1.05), ..self }
    }

    /// Logarithmic, if the whole range is above 0.
    pub fn logarithmic(self) -> Self {
        Self { log: self.low > 0.0, ..self }
    }

    /// 0 at `low` and 1 at `high`.
    pub fn share(self, value: f64) -> f64 {
        match self.log {
            true => libm::log10(value / self.low) / libm::log10(self.high / self.low),
            false => (value - self.low) / (self.high - self.low),
        }
    }

    pub fn value(self, share: f64) -> f64 {
        match self.log {
            true => self.low * libm::pow(self.high / self.low, share),
            false => self.low + share * (self.high - self.low),
        }
    }

    pub fn ticks(self, most: f64) -> Vec<f64> {
        let round = |low: f64, high: f64| {
            RangedCoordf64::from(low..high).key_points(BoldPoints(most.max(3.0) as usize))
        };
        if self.log && self.high > 20.0 * self.low {
            let powers = round(libm::log10(self.low) - 1e-9, libm::log10(self.high) + 1e-9);
            let whole = powers.into_iter().filter(|power| (power - power.round()).abs() < 1e-9);
            return whole.map(|power| libm::pow(10.0, power.round())).collect();
        }
        // Plotters loses its way among very small numbers, so it is given a range near 1.
        let unit = libm::pow(10.0, libm::log10(self.high - self.low).floor());
        round(self.low / unit, self.high / unit).into_iter().map(|tick| tick * unit).collect()
    }
}

/// The area inside the axes, with `y.low` at its bottom.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub area: Rect,
    pub x: Scale,
    pub y: Scale,
}

impl Plot {
    pub fn at(&self, x: f64, y: f64) -> Point {
        [
            self.area.left + self.x.share(x) * self.area.width(),
            self.area.bottom - self.y.share(y) * self.area.height(),
        ]
    }

    /// The reverse of `at`.
    pub fn locate(&self, [x, y]: Point) -> Point {
        [
            self.x.value((x - self.area.left) / self.area.width()),
            self.y.value((self.area.bottom - y) / self.area.height()),
        ]
    }
}
