//! One concrete job.

use super::Effort;
use super::batch::{Batch, Rule};
use super::model::Model;
use super::needs::Needs;
use crate::network::LANES;

/// Lookahead expects at most this many copies of a coming item. More would change little.
pub const FITTED_COPIES: usize = 32;
/// Roughly the additions that fitting lookahead to a written job may take.
const FITTING_WORK: f64 = 4e9;

/// The job as lookahead expects it, and what was cut to keep its fit quick.
pub struct Fit {
    pub stages: Vec<Needs>,
    pub effort: Effort,
    pub fewer_copies: bool,
    pub fewer_draws: Option<usize>,
}

pub struct Task {
    pub stages: Vec<Needs>,
    /// For each stage, the hosts that hold its program, then those of each data item.
    pub copies: Vec<Vec<Vec<usize>>>,
    pub result: f64,
}

impl Task {
    /// The job that the seed draws.
    pub fn drawn(model: &Model) -> Self {
        let mut random = model.random.stream(0);
        let mut stage =
            |_| model.needs.items.iter().map(|_| vec![model.place(&mut random)]).collect();
        Self {
            stages: vec![model.needs.clone(); model.job.stages],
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

    /// A written job may need a fit for each stage, over any number of copies, so both are bounded.
    pub fn fit(&self, model: &Model, precision: f64) -> Fit {
        let (mut stages, mut effort) = (self.stages.clone(), Effort::full(precision, false));
        let items = stages.iter_mut().flat_map(|stage| &mut stage.items);
        items.for_each(|item| item.1 = item.1.min(FITTED_COPIES));
        let mut fewer_draws = None;
        if stages.iter().any(|stage| *stage != model.needs) {
            let steps =
                |stage: &Needs| model.count() * (stage.slots() + 2) + model.metric.relax_steps();
            let draw: f64 = stages[1..].iter().map(|stage| steps(stage) as f64).sum();
            let affordable = ((FITTING_WORK / draw) as usize).max(2 * LANES);
            fewer_draws = (affordable < effort.fitting_draws).then_some(affordable);
            effort.fitting_draws = effort.fitting_draws.min(affordable);
        }
        Fit { fewer_copies: stages[1..] != self.stages[1..], fewer_draws, stages, effort }
    }
}

/// The hosts that a rule gives the job in a task's batch.
pub fn route_in(batch: &mut Batch, rule: &Rule) -> Vec<usize> {
    batch.run(rule, true);
    batch.hosts.iter().map(|hosts| hosts[0]).collect()
}
