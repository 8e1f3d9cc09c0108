//! A mean with its interval, and the load that goes with it.

use crate::network::Metric;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Estimate {
    pub mean: f64,
    /// The half-width of the 95% interval; 0 when the mean is exact.
    pub error: f64,
}

impl Estimate {
    pub const fn exact(mean: f64) -> Self {
        Self { mean, error: 0.0 }
    }

    /// Adds `weight` times an estimate that is independent of this one.
    pub(super) fn add(&mut self, other: Self, weight: f64) {
        self.mean += weight * other.mean;
        self.error = libm::hypot(self.error, weight * other.error);
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub cost: Estimate,
    /// The share of stages that each host runs. Empty if it was not asked for.
    pub load: Vec<f64>,
    /// The widest half-width among those shares.
    pub load_error: f64,
}

impl Outcome {
    pub(super) fn exact(mean: f64, load: Vec<f64>) -> Self {
        Self { cost: Estimate::exact(mean), load, load_error: 0.0 }
    }

    /// Adds one terminal's outcome to a mean over terminals, whose load is in the network's order.
    pub(super) fn add(&mut self, part: &Self, weight: f64, metric: &Metric) {
        self.cost.add(part.cost, weight);
        self.load_error = libm::hypot(self.load_error, weight * part.load_error);
        if !self.load.is_empty() {
            metric
                .hosts
                .iter()
                .zip(&part.load)
                .for_each(|(&host, share)| self.load[host] += weight * share);
        }
    }
}
