//! The hosts that a stage could run on, and what each would cost.

use super::Planner;
use crate::allocation::Feed;
use crate::order::ascending;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Candidates for one stage, the least total first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "StageChoices")]
pub struct Choices {
    /// Indices into the network.
    pub hosts: Vec<usize>,
    /// For each: the inputs, the program, the data, and what the chooser adds for all that follows.
    /// Empty where homework hides its hints.
    pub costs: Vec<[f64; 4]>,
    /// For each, the stage's work. Empty if nothing has a price.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub work: Vec<f64>,
    /// For a heuristic: the terms of its formula that differ from host to host, and last `score`,
    /// each with its value for each candidate. The least score then comes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<(String, Vec<f64>)>,
}

impl Planner<'_> {
    /// The split of each of `hosts`, in the order given.
    pub(super) fn choices(
        &self,
        stage: usize,
        route: &[usize],
        hosts: &[usize],
        ahead: &[f64],
    ) -> Choices {
        let (job, workflow, metric) = (&self.job, &*self.job.workflow, self.job.model.metric);
        let task = &workflow.stages[stage];
        let split = |&host: &usize| {
            let sent =
                |sum, feed: &Feed| sum + feed.size * metric.distance(job.source(feed, route), host);
            let read = |sum, &item: &usize| {
                let item = &workflow.items[item];
                sum + item.size * metric.distance(job.nearest(item, host), host)
            };
            let (program, data) =
                (task.program.iter().fold(0.0, read), task.data.iter().fold(0.0, read));
            [task.feeds.iter().fold(0.0, sent), program, data, ahead[host]]
        };
        let priced = hosts.iter().filter(|_| !workflow.prices.is_empty());
        Choices {
            hosts: self.global(hosts),
            costs: hosts.iter().map(split).collect(),
            work: priced.map(|&host| workflow.work_on(stage, host)).collect(),
            terms: Vec::new(),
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
