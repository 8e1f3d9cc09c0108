//! The paper's (C1): the cheapest host for this stage alone. The last stage counts the way home.
//!
//! Its mean is a Markov chain over the last host, and all stages but the last share one step.

use super::{Horizon, Method, Places};
use crate::allocation::batch::{Guide, Rule};
use crate::allocation::model::Model;
use crate::allocation::placer::Weigher;
use crate::allocation::step::Step;
use crate::allocation::steps::{Known, Steps};
use crate::allocation::{Effort, Outcome};

pub const SUMMARY: &str = "where it alone is cheapest";
pub const HORIZON: Horizon = Horizon::Stage;
pub(super) const METHOD: Method =
    Method::Search { exact, rule: |model, _, result, _| Rule::Online(guide(model, result)) };
pub(super) const PLACES: Places = Places::Any(|job, _, _| Box::new(placer(&job.model)));

pub(super) fn placer(model: &Model) -> Weigher {
    Weigher { guide: guide(model, 0.0), bound: None }
}

fn guide(model: &Model, result: f64) -> Guide {
    Guide(vec![model.way_home(result), vec![0.0; model.count()]])
}

fn exact(model: &Model, effort: &Effort, known: Known, progress: &dyn Fn(f64)) -> Option<Outcome> {
    let stages = model.job.stages;
    let chain = (stages * model.count()) as f64 * model.count() as f64;
    if 2.0 * Step::work_with_moves(model, &model.needs) + chain > effort.exact {
        return None;
    }
    let (mut exact, guide) = (Steps::new(model, known), guide(model, model.job.request));
    let step = |left: usize| {
        progress((1 - left) as f64 / 2.0);
        exact.before(guide.ahead(left), effort.load || left > 0)
    };
    // The last stage comes last, so that standings are left where lookahead begins.
    let mut steps: Vec<Step> = (0..stages.min(2)).rev().map(step).collect();
    steps.reverse();
    let mut to_go = steps[0].best.clone();
    for _ in 1..stages {
        let mut before = steps[1].best.clone();
        for (row, after) in steps[1].moves.iter().zip(&to_go) {
            before.iter_mut().zip(row).for_each(|(cost, chance)| *cost += chance * after);
        }
        to_go = before;
    }
    let load = if effort.load { Step::load(model, &steps) } else { Vec::new() };
    Some(Outcome::exact(to_go[model.terminal], load))
}
