//! A job as lookahead expects it. A written one may need a fit for each stage, over any number of
//! copies, so both are bounded.

use super::Effort;
use super::model::Model;
use super::needs::Needs;
use crate::network::LANES;

/// Lookahead expects at most this many copies of a coming item. More would change little.
pub const FITTED_COPIES: usize = 32;
/// Roughly the additions that fitting lookahead to a written job may take.
const FITTING_WORK: f64 = 4e9;

pub struct Fit {
    pub stages: Vec<Needs>,
    pub effort: Effort,
    /// What was cut to keep the fit quick.
    pub fewer_copies: bool,
    pub fewer_draws: Option<usize>,
}

impl Fit {
    pub fn new(model: &Model, written: &[Needs], mut effort: Effort) -> Self {
        let mut stages = written.to_vec();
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
        Self { fewer_copies: stages[1..] != written[1..], fewer_draws, stages, effort }
    }
}
