//! The paper's (A): move the job to its program.

use super::closed_form::{self, Ways};
use super::{Horizon, Method, Places};
use crate::allocation::Outcome;
use crate::allocation::model::{Model, least};
use crate::allocation::placer::{Placer, nearest_allowed};
use crate::allocation::pricing::Pricing;

pub const SUMMARY: &str = "where its program is";
pub const HORIZON: Horizon = Horizon::None;
pub(super) const METHOD: Method = Method::Closed { mean };
pub(super) const PLACES: Places = Places::Any(|_, _, _| Box::new(Migrate));

pub(super) fn mean(model: &Model) -> Outcome {
    let chance = &model.chance;
    let (mut runs, mut program) = (chance.clone(), 0.0);
    for holder in (0..model.count()).filter(|&host| !model.works(host)) {
        let hosts = model.stand_ins(holder);
        hosts.iter().for_each(|&host| runs[host] += chance[holder] / hosts.len() as f64);
        runs[holder] = 0.0;
        program += chance[holder] * model.metric.distance(holder, hosts[0]);
    }
    // Stages run where items are, but for the few hosts that a failure touches.
    let shifts: Vec<f64> = runs.iter().zip(chance).map(|(runs, chance)| runs - chance).collect();
    let apart = model.items_apart();
    let mut data = apart + model.mean_distance(chance, &shifts);
    let mut request = data + model.mean_distance(&shifts, &runs);
    // Taking a far host's part out of those sums leaves too few digits of the rest.
    if data.min(request) < 1e-3 * apart {
        (data, request) = (model.mean_distance(chance, &runs), model.mean_distance(&runs, &runs));
    }
    closed_form::outcome(model, runs, Ways { program, data, request })
}

/// Goes to the program or, with none, to the largest item or input. Of several copies it takes the
/// nearest to the largest input, among those that can run the stage if any can.
pub struct Migrate;

impl Placer for Migrate {
    fn tied(&self, job: &Pricing, stage: usize, route: &[usize]) -> Vec<usize> {
        let (task, items) = (&job.workflow.stages[stage], &job.workflow.items);
        // Reversed, so that the first of equals is taken.
        let input = task.feeds.iter().rev().max_by(|a, b| a.size.total_cmp(&b.size));
        let data = task.data.iter().rev().map(|&item| &items[item]);
        let data = data.max_by(|a, b| a.size.total_cmp(&b.size));
        let data = data.filter(|item| input.is_none_or(|input| item.size >= input.size));
        let last = input.map_or(job.model.terminal, |input| job.source(input, route));
        let Some(item) = task.program.map(|program| &items[program]).or(data) else {
            return nearest_allowed(job, stage, last);
        };
        let mut copies = job.copies(item).to_vec();
        if copies.iter().any(|&host| job.can_run(stage, host)) {
            copies.retain(|&host| job.can_run(stage, host));
        }
        let ways: Vec<f64> = copies.iter().map(|&to| job.model.metric.distance(last, to)).collect();
        nearest_allowed(job, stage, copies[least(&ways)[0]])
    }
}
