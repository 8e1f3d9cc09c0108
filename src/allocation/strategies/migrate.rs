//! The paper's (A): move the job to its program.

use super::{Horizon, Method, closed_form};
use crate::allocation::Outcome;
use crate::allocation::model::{Model, least};
use crate::allocation::task::Task;

pub const SUMMARY: &str = "where its program is";
pub const HORIZON: Horizon = Horizon::None;
pub(super) const METHOD: Method = Method::Formula { mean, route };

pub(super) fn mean(model: &Model) -> Outcome {
    let (mut runs, mut program_distance) = (vec![0.0; model.count()], 0.0);
    for (holder, chance) in model.chance.iter().enumerate() {
        let hosts = model.stand_ins(holder);
        hosts.iter().for_each(|&host| runs[host] += chance / hosts.len() as f64);
        program_distance += chance * model.metric.distance(holder, hosts[0]);
    }
    closed_form::outcome(model, runs, program_distance)
}

/// Goes to the nearest copy of the program that is on a working host, if any is.
pub(super) fn route(model: &Model, task: &Task) -> Vec<usize> {
    let mut last = model.terminal;
    let next = |(stage, items): (usize, &Vec<Vec<usize>>)| {
        let working: Vec<usize> =
            items[0].iter().copied().filter(|&host| model.works(host)).collect();
        let copies = if working.is_empty() { &items[0] } else { &working };
        let nearest = least(
            &copies.iter().map(|&host| model.metric.distance(last, host)).collect::<Vec<_>>(),
        );
        last = closed_form::stand_in(model, copies[nearest[0]], stage);
        last
    };
    task.copies.iter().enumerate().map(next).collect()
}
