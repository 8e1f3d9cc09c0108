//! What a concrete job costs on each host, from one terminal.

use super::model::Model;
use super::vectors::{add_scaled, lower_to};
use super::workflow::{Feed, Stored, Task, Workflow};
use std::borrow::Cow;

/// A route is the host of each stage, in the order that they run. It may stop short.
pub struct Pricing<'a> {
    pub model: Model<'a>,
    pub workflow: Cow<'a, Workflow>,
    /// Stage by stage, what its items and its work cost on each host; infinite where it cannot run.
    own: Vec<f64>,
    /// The distance from each host to the terminal.
    home: Vec<f64>,
}

impl<'a> Pricing<'a> {
    pub fn new(model: Model<'a>, workflow: Cow<'a, Workflow>) -> Self {
        let (job, count) = (&*workflow, model.count());
        let mut own = Vec::with_capacity(job.stages.len() * count);
        for task in &job.stages {
            own.extend_from_slice(&model.barred);
            let costs = own.rchunks_exact_mut(count).next().expect("a row was just added");
            task.reads().for_each(|item| add_item(&model, &job.items[item], costs));
            task.work
                .iter()
                .for_each(|&(kind, amount)| add_scaled(costs, amount, &job.prices[kind]));
            task.zone.into_iter().for_each(|zone| add_scaled(costs, 1.0, &job.zones[zone]));
        }
        Self { home: model.way_home(1.0), model, workflow, own }
    }

    pub fn stages(&self) -> usize {
        self.workflow.stages.len()
    }

    pub fn own(&self, stage: usize) -> &[f64] {
        &self.own[stage * self.home.len()..][..self.home.len()]
    }

    pub fn can_run(&self, stage: usize, host: usize) -> bool {
        self.own(stage)[host].is_finite()
    }

    pub fn source(&self, feed: &Feed, route: &[usize]) -> usize {
        feed.from.map_or(self.model.terminal, |from| route[from])
    }

    /// What `stage` costs on each host after `route`: its inputs, its items and its work.
    pub fn on_arrival(&self, stage: usize, route: &[usize]) -> Vec<f64> {
        let mut costs = self.own(stage).to_vec();
        self.add_inputs(stage, route, &mut costs);
        costs
    }

    pub fn add_inputs(&self, stage: usize, route: &[usize], costs: &mut [f64]) {
        for feed in &self.workflow.stages[stage].feeds {
            add_scaled(costs, feed.size, self.model.metric.row(self.source(feed, route)));
        }
    }

    pub fn add_items(&self, items: &[usize], costs: &mut [f64]) {
        items.iter().for_each(|&item| add_item(&self.model, &self.workflow.items[item], costs));
    }

    /// What the result of `stage` costs to send home from each host.
    pub fn way_home(&self, stage: usize) -> Vec<f64> {
        let mut costs = vec![0.0; self.home.len()];
        add_scaled(&mut costs, self.workflow.stages[stage].result, &self.home);
        costs
    }

    /// All that `stage` costs on each host wherever the other stages run.
    pub fn alone(&self, stage: usize) -> Vec<f64> {
        let (task, mut costs) = (&self.workflow.stages[stage], self.own(stage).to_vec());
        add_scaled(&mut costs, task.result, &self.home);
        for feed in task.feeds.iter().filter(|feed| feed.from.is_none()) {
            add_scaled(&mut costs, feed.size, self.model.metric.row(self.model.terminal));
        }
        costs
    }

    /// The cost of a whole route.
    pub fn cost(&self, route: &[usize]) -> f64 {
        let stage = |(stage, (task, &host)): (usize, (&Task, &usize))| {
            let sent = |feed: &Feed| {
                feed.size * self.model.metric.distance(self.source(feed, route), host)
            };
            self.own(stage)[host]
                + task.result * self.home[host]
                + task.feeds.iter().map(sent).sum::<f64>()
        };
        self.workflow.stages.iter().zip(route).enumerate().map(stage).sum()
    }

    /// The hosts that hold an item.
    pub fn copies<'b>(&'b self, item: &'b Stored) -> &'b [usize] {
        item.holders(&self.model.terminal)
    }

    /// The copy that is cheapest to send to `host`.
    pub fn nearest(&self, item: &Stored, host: usize) -> usize {
        item.nearest(self.model.metric, self.model.terminal, host)
    }

    /// The cheapest host that can run the whole job, if any can, and the cost there.
    pub fn best_single_host(&self) -> Option<(usize, f64)> {
        let mut totals = vec![0.0; self.home.len()];
        (0..self.stages()).for_each(|stage| add_scaled(&mut totals, 1.0, &self.alone(stage)));
        let best = totals.into_iter().enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        best.filter(|best| best.1.is_finite())
    }
}

/// Adds what the item costs on each host, from its nearest copy.
fn add_item(model: &Model, item: &Stored, costs: &mut [f64]) {
    if let [only] = item.holders(&model.terminal) {
        return add_scaled(costs, item.size, model.metric.row(*only));
    }
    let mut nearest = vec![f64::INFINITY; costs.len()];
    item.copies.iter().for_each(|&copy| lower_to(&mut nearest, 0.0, 1.0, model.metric.row(copy)));
    add_scaled(costs, item.size, &nearest);
}
