//! One concrete job, and the hosts that each strategy gives it.

use super::batch::{Batch, Rule};
use super::model::Model;
use super::shape::Shape;
use super::strategies::Method;
use super::{Effort, Strategy};
use crate::network::LANES;

pub struct Task {
    pub stages: Vec<Shape>,
    /// For each stage, the hosts that hold its program, then those of each data item.
    pub copies: Vec<Vec<Vec<usize>>>,
    pub result: f64,
}

impl Task {
    /// The first of the jobs that sampling would draw.
    pub fn drawn(model: &Model) -> Self {
        let mut random = model.random.stream(0);
        let mut stage =
            |_| model.shape.items.iter().map(|_| vec![model.place(&mut random)]).collect();
        Self {
            stages: vec![model.shape.clone(); model.job.stages],
            copies: (0..model.job.stages).map(&mut stage).collect(),
            result: model.job.request,
        }
    }

    /// This job in every lane. After a run by `Rule::Foresight`, its stage costs are the DP table.
    pub fn batch<'a>(&'a self, model: &'a Model<'a>) -> Batch<'a> {
        let mut batch = Batch::new(model, self.stages.iter().collect(), self.result);
        batch.places = self.copies.iter().flatten().flatten().map(|&host| [host; LANES]).collect();
        batch.price();
        batch
    }

    /// What `strategy` adds to a host's stage cost when it chooses, if it chooses by cost.
    /// It depends on the job's sizes alone, so it serves every job of the same shape.
    pub fn rule(&self, model: &Model, strategy: Strategy, precision: f64) -> Option<Rule> {
        match strategy.method() {
            Method::Formula { .. } => None,
            Method::Search { rule, .. } => Some(rule(
                model,
                &self.stages.iter().collect::<Vec<_>>(),
                self.result,
                &Effort::full(precision, false),
            )),
        }
    }

    /// The host of each stage. `rule` is what `Task::rule` gave for this strategy.
    pub fn route(&self, model: &Model, strategy: Strategy, rule: Option<&Rule>) -> Vec<usize> {
        if let Method::Formula { route, .. } = strategy.method() {
            return route(model, self);
        }
        let mut batch = self.batch(model);
        batch.run(rule.expect("a strategy that searches has a rule"), true);
        batch.hosts.iter().map(|hosts| hosts[0]).collect()
    }
}
