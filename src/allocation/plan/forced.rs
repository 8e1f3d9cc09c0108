//! What it would cost to force one stage onto each host, with the rest placed afresh.

use super::Planner;
use super::choices::shortlist;
use crate::allocation::optimum::{Solution, solve};
use crate::allocation::vectors::add_scaled;
use crate::order::ascending;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each host needs a search of its own.
const MOST_HOSTS: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Forced {
    /// Counted from 0, in the order that the stages run.
    pub stage: usize,
    /// Indices into the network, the cheapest first. Of more than 100, those where the stage itself
    /// is cheapest and those that a plan uses.
    pub hosts: Vec<usize>,
    /// For each, the best whole plan found, and a cost that no such plan is below.
    pub costs: Vec<f64>,
    pub bounds: Vec<f64>,
    /// How many hosts can run the stage.
    pub allowed: usize,
}

impl Planner<'_> {
    /// `used` are hosts to list in any case.
    pub(super) fn forced(
        &self,
        stage: usize,
        best: &Solution,
        used: &[usize],
        progress: &dyn Fn(f64),
    ) -> Forced {
        let job = &self.job;
        let mut alone = job.on_arrival(stage, &best.route);
        add_scaled(&mut alone, 1.0, &job.way_home(stage));
        let hosts = shortlist(&alone, MOST_HOSTS, &[&[best.route[stage]], used].concat());
        let effort = 2.0 * self.effort.proving / hosts.len() as f64;
        let (mut costs, mut bounds) = (Vec::new(), Vec::new());
        for (done, &host) in hosts.iter().enumerate() {
            progress(done as f64 / hosts.len() as f64);
            let afresh =
                (host != best.route[stage]).then(|| solve(job, &[(stage, host)], effort, &|_| ()));
            let found = afresh.as_ref().unwrap_or(best);
            let cost = job.cost(&found.route);
            costs.push(cost);
            bounds.push(found.bound.max(best.bound).min(cost));
        }
        let order = ascending(costs.iter().copied());
        let sorted = |values: &[f64]| order.iter().map(|&at| values[at]).collect();
        Forced {
            stage,
            hosts: self.global(&order.iter().map(|&at| hosts[at]).collect::<Vec<_>>()),
            costs: sorted(&costs),
            bounds: sorted(&bounds),
            allowed: alone.iter().filter(|cost| cost.is_finite()).count(),
        }
    }
}
