//! Means and their intervals, as they are shown.

use crate::allocation::{Estimate, Strategy};
use crate::report::Costs;
use crate::words::fixed;

/// A mean with as many decimals as suit `scale`, and its interval if it has one.
pub fn estimate_text(cost: Estimate, scale: f64) -> String {
    match cost.error > 0.0 {
        true => format!("{} {}", fixed(cost.mean, scale), error_text(cost.error, scale)),
        false => fixed(cost.mean, scale),
    }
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

/// A cost divided by the optimum's, if that is above 0. The two intervals are added.
pub fn ratio(costs: &Costs, strategy: Strategy) -> Option<Estimate> {
    let (cost, best) =
        (costs.get(&strategy)?, costs.get(&Strategy::Optimal).filter(|best| best.mean > 0.0)?);
    let mean = cost.mean / best.mean;
    let error = if strategy == Strategy::Optimal {
        0.0
    } else {
        (cost.error + mean * best.error) / best.mean
    };
    Some(Estimate { mean, error })
}
