//! What a strategy tells the engine about itself.

use crate::allocation::batch::Rule;
use crate::allocation::model::Model;
use crate::allocation::needs::Needs;
use crate::allocation::placer::Placer;
use crate::allocation::pricing::Pricing;
use crate::allocation::steps::Known;
use crate::allocation::{Effort, Outcome};

/// How its mean over drawn jobs is found.
pub enum Method {
    /// Picks hosts without weighing costs, and has a mean in closed form.
    Closed { mean: fn(&Model) -> Outcome },
    /// Weighs every host. `rule` takes the stages and the result's size.
    /// Where `exact` gives nothing, the rule is sampled.
    Search {
        exact: fn(&Model, &Effort, Known, Progress) -> Option<Outcome>,
        rule: fn(&Model, &[&Needs], f64, &Effort) -> Rule,
    },
    /// Goes by a user's formula.
    Scored,
}

/// Hears the share of the work that is done, now and then.
type Progress<'a> = &'a dyn Fn(f64);

/// Which concrete jobs it can place, and what places them.
pub enum Places {
    Any(fn(&Pricing, &Effort, Progress) -> Box<dyn Placer>),
    /// It expects stages like those that the paper's model draws.
    PaperChains(fn(&Pricing, &[Needs], &Effort) -> Box<dyn Placer>),
    /// Any job, by a user's formula.
    Scored,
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
