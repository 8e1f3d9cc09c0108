//! Whatever gives a concrete job its hosts, one stage at a time.

use super::batch::Guide;
use super::formula::Term;
use super::model::{break_tie, least};
use super::pricing::Pricing;
use super::vectors::add_scaled;

pub trait Placer {
    /// The hosts that it likes best for `stage`, after `route`. Chance picks one of them.
    fn tied(&self, job: &Pricing, stage: usize, route: &[usize]) -> Vec<usize>;

    /// What it adds to each host's cost for all that follows the stage, if it weighs costs.
    fn ahead(&self, _job: &Pricing, _stage: usize) -> Option<Vec<f64>> {
        None
    }

    /// What it goes by, if that is a formula and not a cost.
    fn scores(&self, _job: &Pricing, _stage: usize, _route: &[usize]) -> Option<Scores> {
        None
    }

    /// A cost that no plan is below, if it has proved one.
    fn bound(&self) -> Option<f64> {
        None
    }

    fn route(&self, job: &Pricing) -> Vec<usize> {
        let mut route = Vec::with_capacity(job.stages());
        for stage in 0..job.stages() {
            let random = job.model.random.stream(stage as u64);
            route.push(break_tie(self.tied(job, stage, &route), &random));
        }
        route
    }
}

/// Each host's score, and the terms in it that differ from host to host.
pub struct Scores {
    pub scores: Vec<f64>,
    pub terms: Vec<(Term, Vec<f64>)>,
}

/// Takes the least of a stage's own cost, its result's way home, and what the guide adds for the
/// stages that are left.
pub struct Weigher {
    pub guide: Guide,
    pub bound: Option<f64>,
}

impl Placer for Weigher {
    fn tied(&self, job: &Pricing, stage: usize, route: &[usize]) -> Vec<usize> {
        let mut totals = job.on_arrival(stage, route);
        self.ahead(job, stage).iter().for_each(|ahead| add_scaled(&mut totals, 1.0, ahead));
        least(&totals)
    }

    fn ahead(&self, job: &Pricing, stage: usize) -> Option<Vec<f64>> {
        let (mut costs, left) = (job.way_home(stage), job.stages() - 1 - stage);
        if left > 0 {
            add_scaled(&mut costs, 1.0, self.guide.ahead(left));
        }
        Some(costs)
    }

    fn bound(&self) -> Option<f64> {
        self.bound
    }
}

/// Where a stage meant for `host` runs: there, or else on one of the nearest hosts that can run it.
pub fn nearest_allowed(job: &Pricing, stage: usize, host: usize) -> Vec<usize> {
    job.model.nearest_among(host, &|other| job.can_run(stage, other))
}
