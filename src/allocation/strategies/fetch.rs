//! The paper's (B): stay at the terminal and move everything there.

use super::closed_form::{self, Ways};
use super::{Horizon, Method, Places};
use crate::allocation::Outcome;
use crate::allocation::model::Model;
use crate::allocation::placer::{Placer, nearest_allowed};
use crate::allocation::pricing::Pricing;

pub const SUMMARY: &str = "at the terminal";
pub const HORIZON: Horizon = Horizon::None;
pub(super) const METHOD: Method = Method::Closed { mean };
pub(super) const PLACES: Places = Places::Any(|_, _, _| Box::new(Fetch));

pub(super) fn mean(model: &Model) -> Outcome {
    let (mut runs, hosts) = (vec![0.0; model.count()], model.stand_ins(model.terminal));
    hosts.iter().for_each(|&host| runs[host] = 1.0 / hosts.len() as f64);
    let items = model.mean_distance(&model.chance, &runs);
    let ways = Ways { program: items, data: items, request: model.mean_distance(&runs, &runs) };
    closed_form::outcome(model, runs, ways)
}

pub struct Fetch;

impl Placer for Fetch {
    fn tied(&self, job: &Pricing, stage: usize, _: &[usize]) -> Vec<usize> {
        nearest_allowed(job, stage, job.model.terminal)
    }
}
