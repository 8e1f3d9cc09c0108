//! A mean over many terminals, from some that are drawn.
//!
//! What fetching costs from a terminal is quick to find, and other strategies' costs follow it. So
//! the terminals are sorted by that, the dear ones get more chance, and the chances are cut into
//! equal strata. Each round draws one terminal from each. Only the scatter within strata is error.

use super::model::Model;
use super::moments::half_width;
use super::vectors::dot;
use super::{Effort, Estimate, Outcome, Setting, Strategy};
use crate::network::Metric;
use crate::random::Random;

pub struct Strata {
    /// From the cheapest to the dearest.
    terminals: Vec<usize>,
    /// Running sums of their chances.
    sums: Vec<f64>,
    /// What a draw of each counts for; at most 2.
    weights: Vec<f64>,
}

impl Strata {
    pub fn new(metric: &Metric, setting: &Setting, effort: &Effort) -> Self {
        let stake = |&terminal: &usize| {
            let model = Model::new(metric, setting, terminal);
            let fetch = Strategy::Fetch.exact(&model, effort, None, &|_| ()).unwrap_or_default();
            fetch.cost.mean + model.job.request * dot(metric.row(model.terminal), &model.chance)
        };
        let stakes: Vec<f64> = setting.terminals.iter().map(stake).collect();
        let count = stakes.len() as f64;
        let mean = stakes.iter().sum::<f64>() / count;
        let order = crate::order::ascending(stakes.iter().copied());
        let weight = |&at: &usize| if mean > 0.0 { 2.0 / (1.0 + stakes[at] / mean) } else { 1.0 };
        let weights: Vec<f64> = order.iter().map(weight).collect();
        let sums = weights.iter().scan(0.0, |sum, weight| {
            *sum += 1.0 / (count * weight);
            Some(*sum)
        });
        let terminals = order.iter().map(|&at| setting.terminals[at]).collect();
        Self { terminals, sums: sums.collect(), weights }
    }

    /// `outcome` gives a terminal's mean from a few jobs. With a precision that would take over
    /// half of the terminals, it is better to go through them all, and there is no answer.
    pub fn sample(
        &self,
        (metric, setting): (&Metric, &Setting),
        effort: &Effort,
        outcome: &dyn Fn(&Model) -> Outcome,
        progress: &dyn Fn(f64),
    ) -> Option<Outcome> {
        let mut strata = vec![Vec::new(); effort.strata];
        let mut random = Random::new(setting.seed.into()).stream(u64::MAX);
        let (mut rounds, mut wanted) = (0, 2);
        loop {
            for (stratum, draws) in strata.iter_mut().enumerate() {
                let share = (stratum as f64 + random.unit()) / effort.strata as f64;
                let at = self.sums.partition_point(|&sum| sum <= share).min(self.sums.len() - 1);
                let mut model = Model::new(metric, setting, self.terminals[at]);
                // A terminal that is drawn again gets other jobs.
                model.random = model.random.stream(random.bits());
                draws.push((self.weights[at], outcome(&model)));
            }
            rounds += 1;
            if rounds >= 2 {
                let cost = estimate(&strata, &|outcome| outcome.cost.mean);
                let excess = cost.error / (effort.precision * cost.mean);
                if cost.error == 0.0 || excess <= 1.0 || effort.is_draft {
                    return Some(with_load(cost, &strata));
                }
                wanted = (rounds as f64 * excess).ceil() as usize;
            }
            if 2 * wanted * effort.strata > self.terminals.len() {
                return None;
            }
            progress(rounds as f64 / (wanted + 1) as f64);
        }
    }
}

/// For each stratum, the weight and the outcome of each terminal drawn.
type Draws = [Vec<(f64, Outcome)>];

fn estimate(strata: &Draws, value: &dyn Fn(&Outcome) -> f64) -> Estimate {
    let rounds = strata[0].len() as f64;
    let (mut sum, mut scatter, mut jump) = (0.0, 0.0, 0.0f64);
    for draws in strata {
        let values = || draws.iter().map(|(weight, outcome)| weight * value(outcome));
        let mean = values().sum::<f64>() / rounds;
        sum += mean;
        for deviation in values().map(|value| (value - mean).abs()) {
            scatter += deviation * deviation * rounds / (rounds - 1.0);
            jump = jump.max(2.0 * deviation);
        }
    }
    let count = strata.len() as f64;
    Estimate { mean: sum / count, error: half_width(rounds * count, scatter, jump) }
}

fn with_load(cost: Estimate, strata: &Draws) -> Outcome {
    let hosts = 0..strata[0][0].1.load.len();
    let shares: Vec<Estimate> = hosts.map(|host| estimate(strata, &|it| it.load[host])).collect();
    // Dividing by the weights, not by the number of draws, makes the shares add up to 1.
    let total = estimate(strata, &|_| 1.0).mean;
    Outcome {
        cost,
        load: shares.iter().map(|share| share.mean / total).collect(),
        load_error: shares.iter().map(|share| share.error / total).fold(0.0, f64::max),
    }
}
