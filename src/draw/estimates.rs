//! Means and their intervals, as they are shown.

use super::units::Money;
use crate::allocation::{Estimate, Strategy};
use crate::report::{Costs, MeanCosts};
use crate::scenario::Units;
use crate::words::{faithful_decimals, faithful_percent, fixed, percent};
use std::cmp::Ordering;

/// Exact means that differ by less than this share of their size differ only by rounding.
pub const ROUNDING: f64 = 1e-9;

/// How one mean stands to another. Every sentence that compares two starts from this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Below,
    /// Both are exact, and the same.
    Level,
    /// Their intervals overlap.
    TooClose,
    Above,
}

impl Standing {
    /// `scale` is the size of the numbers that the two were worked out from.
    pub fn of(one: Estimate, other: Estimate, scale: f64) -> Self {
        let (gap, doubt) = (one.mean - other.mean, one.error + other.error);
        match gap.abs() <= doubt + ROUNDING * scale {
            true if doubt == 0.0 => Self::Level,
            true => Self::TooClose,
            false if gap < 0.0 => Self::Below,
            false => Self::Above,
        }
    }
}

/// How two exact costs stand. Sums of the same costs in another order are equal.
pub fn compare(cost: f64, other: f64) -> Ordering {
    match Standing::of(Estimate::exact(cost), Estimate::exact(other), cost.max(other)) {
        Standing::Level => Ordering::Equal,
        _ => cost.total_cmp(&other),
    }
}

/// By how much `one` differs from `other`, as a share of `other`: `27%`, `3.1%` or `27% ± 4%`.
pub fn margin_text(one: Estimate, other: Estimate) -> String {
    let Estimate { mean, error } = quotient(one, other);
    let share = (mean - 1.0).abs();
    // An interval that could move only the last digit would be clutter.
    match error < (0.2 * share).min(0.01) {
        true => faithful_percent(share, usize::from(share < 0.1)),
        false => share_text(Estimate { mean: share, error }, 1),
    }
}

/// A share for a sentence, with fewer `decimals` if its interval makes them false, and more if they
/// would round it to a 0% or 100% that it surely is not.
pub fn share_text(Estimate { mean, error }: Estimate, decimals: usize) -> String {
    // The interval keeps one digit, or two if the first is a 1.
    let decimals = decimals.min(-libm::log10(50.0 * error).floor() as usize);
    let is_clear = error < mean.abs().min((1.0 - mean).abs());
    let decimals = if is_clear { faithful_decimals(mean, decimals) } else { decimals };
    with_interval(percent(mean, decimals), error, decimals)
}

/// Adds to a percentage its interval, if it has one: to the same decimals, and never as 0.
pub fn with_interval(percentage: String, error: f64, decimals: usize) -> String {
    let least = libm::pow(0.1, decimals as f64 + 2.0);
    match error > 0.0 {
        true => format!("{percentage} ± {}", percent(error.max(least), decimals)),
        false => percentage,
    }
}

/// `top` ÷ `bottom`, which is above 0. The two intervals are added.
pub fn quotient(top: Estimate, bottom: Estimate) -> Estimate {
    let mean = top.mean / bottom.mean;
    Estimate { mean, error: (top.error + mean.abs() * bottom.error) / bottom.mean }
}

/// A mean with as many decimals as suit `scale`, and its interval if it has one.
pub fn estimate_text(cost: Estimate, scale: f64) -> String {
    match cost.error > 0.0 {
        true => format!("{} {}", fixed(cost.mean, scale), error_text(cost.error, scale)),
        false => fixed(cost.mean, scale),
    }
}

/// As `estimate_text`, for under a heading that has the unit.
pub fn cost_text(cost: Estimate, units: &Units, scale: f64) -> String {
    let number = Money::new(units, scale).number(cost.mean);
    if cost.error > 0.0 { format!("{number} {}", error_text(cost.error, scale)) } else { number }
}

/// What an error is. A written job's costs are not sampled, but its search may stop short.
pub fn error_name(means: &MeanCosts) -> &'static str {
    if means.written.is_some() { "gap to bound" } else { "95% interval" }
}

/// An interval too narrow for the decimals shown is given as one in the last place, never as 0.
pub fn error_text(error: f64, scale: f64) -> String {
    let text = fixed(error, scale);
    match text.strip_suffix('0') {
        _ if error == 0.0 => "exact".to_owned(),
        Some(start) if !text.contains(|digit| matches!(digit, '1'..='9')) => format!("± {start}1"),
        _ => format!("± {text}"),
    }
}

/// The size of number that sets the decimals for a group of means: the least that is not 0.
pub fn scale_of(costs: &Costs) -> f64 {
    costs.values().map(|cost| cost.mean).filter(|&mean| mean > 0.0).reduce(f64::min).unwrap_or(1.0)
}

/// A cost divided by the optimum's, if that is above 0.
pub fn ratio(costs: &Costs, strategy: Strategy) -> Option<Estimate> {
    let (cost, best) =
        (costs.get(&strategy)?, costs.get(&Strategy::Optimal).filter(|best| best.mean > 0.0)?);
    Some(if strategy == Strategy::Optimal { Estimate::exact(1.0) } else { quotient(*cost, *best) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_has_its_unit_and_sets_the_digits() {
        let of = |mean, error| margin_text(Estimate { mean, error }, Estimate::exact(100.0));
        assert_eq!(of(75.2, 8.83), "25% ± 9%");
        assert_eq!(of(75.2, 1.42), "24.8% ± 1.4%");
        assert_eq!(of(75.2, 0.3), "25%");
        assert_eq!(of(100.02, 0.011), "0.02% ± 0.01%");
        let share = |mean, error| share_text(Estimate { mean, error }, 2);
        assert_eq!(share(0.999_99, 0.03), "100% ± 3%");
        assert_eq!(share(1e-9, 1e-6), "0.00% ± 0.01%");
        assert_eq!(share(2.74e-5, 0.0), "0.003%");
    }
}
