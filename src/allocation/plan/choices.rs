//! The hosts that a stage could run on, and what each would cost.

use super::Planner;
use crate::order::ascending;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Candidates for one stage, the least total first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "StageChoices")]
pub struct Choices {
    /// Indices into the network.
    pub hosts: Vec<usize>,
    /// For each: the request, the program, the data, and what the chooser adds for later stages.
    pub costs: Vec<[f64; 4]>,
}

impl Choices {
    pub(super) fn cheapest_first(&self) -> Self {
        let order = ascending(self.costs.iter().map(|costs| costs.iter().sum()));
        Self {
            hosts: order.iter().map(|&i| self.hosts[i]).collect(),
            costs: order.iter().map(|&i| self.costs[i]).collect(),
        }
    }
}

impl Planner<'_> {
    /// Where the request for `stage` is.
    pub(super) fn before(&self, route: &[usize], stage: usize) -> usize {
        stage.checked_sub(1).map_or(self.model.terminal, |before| route[before])
    }

    /// `values[h]`, plus the cost of sending the request for `stage` from `last` to h.
    pub(super) fn with_request(&self, stage: usize, last: usize, values: &[f64]) -> Vec<f64> {
        let request = self.task.stages[stage].request;
        values.iter().zip(self.model.metric.row(last)).map(|(v, d)| v + request * d).collect()
    }

    /// The split of each of `hosts`, in the order given.
    pub(super) fn choices(
        &self,
        stage: usize,
        last: usize,
        hosts: &[usize],
        ahead: &dyn Fn(usize) -> f64,
    ) -> Choices {
        let (metric, shape) = (self.model.metric, &self.task.stages[stage]);
        let split = |&host: &usize| {
            let mut costs = [shape.request * metric.distance(last, host), 0.0, 0.0, ahead(host)];
            for (item, copies) in self.task.copies[stage].iter().enumerate() {
                let distance = metric.distance(self.nearest(copies, host), host);
                costs[1 + item.min(1)] += shape.items[item].0 * distance;
            }
            costs
        };
        Choices {
            hosts: hosts.iter().map(|&host| metric.hosts[host]).collect(),
            costs: hosts.iter().map(split).collect(),
        }
    }
}

/// The `kept` positions, and those of the `most` least finite values. Among equal values, the kept
/// come first.
pub fn shortlist(values: &[f64], most: usize, kept: &[usize]) -> Vec<usize> {
    let (mut best, mut bar) = (Vec::with_capacity(most + 1), f64::INFINITY);
    for (i, &value) in values.iter().enumerate() {
        if value < bar {
            best.insert(best.partition_point(|&other: &usize| values[other] <= value), i);
            best.truncate(most);
            if best.len() == most {
                bar = values[best[most - 1]];
            }
        }
    }
    let mut list = Vec::new();
    for &i in kept.iter().chain(&best) {
        if !list.contains(&i) {
            list.push(i);
        }
    }
    ascending(list.iter().map(|&i| values[i])).into_iter().map(|i| list[i]).collect()
}
