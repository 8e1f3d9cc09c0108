//! The paper's (B): stay at the terminal and move everything there.

use super::{Horizon, Method, closed_form};
use crate::allocation::Outcome;
use crate::allocation::model::Model;
use crate::allocation::task::Task;

pub const SUMMARY: &str = "at the terminal";
pub const HORIZON: Horizon = Horizon::None;
pub(super) const METHOD: Method = Method::Formula { mean, route };

pub(super) fn mean(model: &Model) -> Outcome {
    let (mut runs, hosts) = (vec![0.0; model.count()], model.stand_ins(model.terminal));
    hosts.iter().for_each(|&host| runs[host] = 1.0 / hosts.len() as f64);
    let program_distance = model.mean_distance(&model.chance, &runs);
    closed_form::outcome(model, runs, program_distance)
}

pub(super) fn route(model: &Model, task: &Task) -> Vec<usize> {
    (0..task.stages.len())
        .map(|stage| closed_form::stand_in(model, model.terminal, stage))
        .collect()
}
