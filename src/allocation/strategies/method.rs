//! What a strategy tells the engine about itself.

use crate::allocation::batch::Rule;
use crate::allocation::model::Model;
use crate::allocation::needs::Needs;
use crate::allocation::task::Task;
use crate::allocation::{Effort, Outcome};

pub enum Method {
    /// Picks hosts without weighing costs, and has a mean in closed form.
    Formula { mean: fn(&Model) -> Outcome, route: fn(&Model, &Task) -> Vec<usize> },
    /// Weighs every host. `rule` takes the stages and the result's size.
    /// Where `exact` gives nothing, the rule is sampled.
    Search {
        exact: fn(&Model, &Effort) -> Option<Outcome>,
        rule: fn(&Model, &[&Needs], f64, &Effort) -> Rule,
    },
}

/// How much of a job a strategy weighs when it picks a stage's host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// It weighs no costs.
    None,
    Stage,
    /// The stage, and what the coming ones are expected to cost.
    Expected,
    Whole,
}
