//! The hosts that a strategy gives one concrete job.

use super::Strategy;
use super::batch::Rule;
use super::model::Model;
use super::strategies::Method;
use super::task::{Fit, Task, route_in};

impl Task {
    /// What `strategy` adds to a host's stage cost when it chooses, if it chooses by cost.
    /// It depends on the job's sizes alone, so it serves every job of the same needs.
    pub fn rule(&self, model: &Model, strategy: Strategy, precision: f64) -> Option<Rule> {
        let Method::Search { rule, .. } = strategy.method() else { return None };
        let Fit { stages, effort, .. } = self.fit(model, precision);
        Some(rule(model, &stages.iter().collect::<Vec<_>>(), self.result, &effort))
    }

    /// The host of each stage. `rule` is what `Task::rule` gave for this strategy.
    pub fn route(&self, model: &Model, strategy: Strategy, rule: Option<&Rule>) -> Vec<usize> {
        if let Method::Formula { route, .. } = strategy.method() {
            return route(model, self);
        }
        route_in(&mut self.batch(model), rule.expect("a strategy that searches has a rule"))
    }
}
