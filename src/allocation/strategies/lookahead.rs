//! The least stage cost plus expected cost to go. No rule that is blind to the coming draws has
//! a lower mean.

use super::{Horizon, Method, Places};
use crate::allocation::batch::{Guide, Rule};
use crate::allocation::draws::Draws;
use crate::allocation::fit::Fit;
use crate::allocation::listing::Listing;
use crate::allocation::model::Model;
use crate::allocation::needs::Needs;
use crate::allocation::placer::{Placer, Weigher};
use crate::allocation::pricing::Pricing;
use crate::allocation::step::Step;
use crate::allocation::steps::{Known, Steps};
use crate::allocation::{Effort, Outcome};

pub const SUMMARY: &str = "weighing the likely stages to come";
pub const HORIZON: Horizon = Horizon::Expected;
pub(super) const METHOD: Method = Method::Search {
    exact,
    rule: |model, stages, result, effort| Rule::Online(guide(model, stages, result, effort)),
};
pub(super) const PLACES: Places = Places::PaperChains(placer);

/// Far from the end, one more stage adds the same cost from every host, and the tables can stop.
/// That usually takes fewer stages than this.
const SETTLING_STAGES: usize = 40;

fn affordable(model: &Model, needs: &Needs, passes: usize, effort: &Effort) -> bool {
    Step::work_with_moves(model, needs) * passes as f64 <= effort.exact
}

/// What one more stage adds, if it adds the same from every host to within `tolerance` of itself.
fn settled(after: &[f64], before: &[f64], tolerance: f64) -> Option<f64> {
    let gains = || before.iter().zip(after).map(|(before, after)| before - after);
    let (low, high) = (gains().fold(f64::INFINITY, f64::min), gains().fold(0.0, f64::max));
    (high - low <= tolerance * high).then_some(high)
}

fn exact(model: &Model, effort: &Effort, known: Known, progress: &dyn Fn(f64)) -> Option<Outcome> {
    let stages = model.job.stages;
    if !affordable(model, &model.needs, stages.min(SETTLING_STAGES), effort) {
        return None;
    }
    let mut exact = Steps::new(model, known);
    let (mut to_go, mut steps, mut rest) = (model.way_home(model.job.request), Vec::new(), 0.0);
    while steps.len() < stages {
        if !affordable(model, &model.needs, steps.len() / 4, effort) {
            return None;
        }
        progress(steps.len() as f64 / stages.min(SETTLING_STAGES.max(steps.len() + 1)) as f64);
        let step = exact.before(&to_go, effort.load);
        let gain = settled(&to_go, &step.best, 1e-12);
        to_go.clone_from(&step.best);
        steps.push(step);
        if let Some(gain) = gain {
            rest = gain * (stages - steps.len()) as f64;
            break;
        }
    }
    let load = if effort.load { Step::load(model, &steps) } else { Vec::new() };
    Some(Outcome::exact(to_go[model.terminal] + rest, load))
}

/// Where the draws cannot all be listed, the cost to go is fitted on a sample of them.
fn guide(model: &Model, stages: &[&Needs], result: f64, effort: &Effort) -> Guide {
    let alike = stages.iter().all(|needs| *needs == stages[0]);
    let passes = if alike { stages.len().min(SETTLING_STAGES) } else { stages.len() };
    let mut tables = vec![model.way_home(result)];
    let mut draws: Option<(&Needs, Listing, f64)> = None;
    for &needs in stages[1..].iter().rev() {
        let (_, draws, tolerance) = match &mut draws {
            Some(same) if same.0 == needs => same,
            other if affordable(model, needs, passes, effort) => {
                other.insert((needs, Listing::every(model, needs), 1e-12))
            }
            other => {
                let sample = Draws::sample(model, needs, effort.fitting_draws);
                other.insert((needs, Listing::of(sample), effort.precision))
            }
        };
        let after = &tables[tables.len() - 1];
        let before = Step::new(model, draws, after, false).best;
        let done = alike && settled(after, &before, *tolerance).is_some();
        tables.push(before);
        if done {
            break;
        }
    }
    Guide(tables)
}

fn placer(job: &Pricing, stages: &[Needs], effort: &Effort) -> Box<dyn Placer> {
    let Fit { stages, effort, .. } = Fit::new(&job.model, stages, *effort);
    let stages: Vec<&Needs> = stages.iter().collect();
    let guide = guide(&job.model, &stages, job.workflow.last_result(), &effort);
    Box::new(Weigher { guide, bound: None })
}
