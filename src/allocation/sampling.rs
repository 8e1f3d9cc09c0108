//! A rule's mean and load from drawn jobs, where exact ones are too dear.

use super::batch::{Batch, Rule};
use super::controls::Controls;
use super::model::Model;
use super::moments::{Moments, from_sums};
use super::needs::Hosts;
use super::{Effort, Outcome};
use crate::network::LANES;

/// Draws jobs until the interval is as narrow as asked, or the cap is reached.
pub fn sample(model: &Model, rule: &Rule, effort: &Effort, progress: &dyn Fn(f64)) -> Outcome {
    let most = ((effort.sampling / work_per_job(model)) as usize)
        .clamp(effort.least_jobs, Effort::MOST_JOBS);
    let for_load = if effort.load { jobs_for_load(model, effort) } else { 0 };
    let (controls, jump) = (Controls::new(model, effort), jump(model));
    let (mut batch, mut moments, mut tally) =
        (Batch::of(model), Moments::default(), Tally::new(model));
    let (mut jobs, mut wanted) = (0, effort.least_jobs);
    let report_every = (2e7 / work_per_job(model)) as usize / LANES * LANES + LANES;
    let cost = loop {
        while jobs < wanted {
            batch.draw(std::array::from_fn(|lane| jobs + lane));
            let measured = controls.measure(&mut batch);
            moments.add(batch.run(rule, jobs < for_load), measured);
            if jobs < for_load {
                tally.add(&batch.hosts);
            }
            jobs += LANES;
            if jobs % report_every == 0 && wanted > effort.least_jobs {
                progress(jobs as f64 / wanted as f64);
            }
        }
        let mut cost = moments.estimate(jump);
        cost.mean = cost.mean.max(0.0);
        let excess = cost.error / (effort.precision * cost.mean);
        if cost.error == 0.0 || excess <= 1.0 || jobs >= most {
            break cost;
        }
        // An interval from few jobs is a rough guide, so the first steps are kept short.
        let longest = if jobs < 2048 { 4.0 } else { 1e4 };
        wanted = ((jobs as f64 * (excess * excess * 1.02).clamp(1.03, longest)) as usize)
            .clamp(jobs + 1, most);
    };
    for first in (jobs..for_load).step_by(LANES) {
        batch.draw(std::array::from_fn(|lane| first + lane));
        batch.run(rule, true);
        tally.add(&batch.hosts);
    }
    let (load, load_error) = tally.shares();
    Outcome { cost, load, load_error }
}

pub fn work_per_job(model: &Model) -> f64 {
    model.job.stages as f64
        * (model.count() * (model.needs.slots() + 5) + model.metric.relax_steps()) as f64
}

/// Loads are drawn as shades, so they get a fixed share of the work instead of a precision.
pub fn jobs_for_load(model: &Model, effort: &Effort) -> usize {
    ((effort.exact / 150.0 / work_per_job(model)) as usize).clamp(effort.least_jobs, 4096)
}

/// About what it costs when one item turns up somewhere else: either it moves, or the rest do.
pub fn jump(model: &Model) -> f64 {
    let holders = model.holders();
    let apart = |&host: &usize| {
        model.metric.distance(model.terminal, host) + model.metric.distance(host, model.terminal)
    };
    let largest = model.job.item_sizes().into_iter().fold(0.0, f64::max);
    let rest = model.needs.total_size() - largest + 2.0 * model.job.request;
    largest.min(rest) * holders.iter().map(apart).sum::<f64>() / (2 * holders.len()) as f64
}

/// Counts the stages that each host runs.
struct Tally {
    jobs: usize,
    stages: usize,
    visits: Vec<u32>,
    /// For each host, the sum over jobs of its visits and of their squares.
    sums: Vec<[f64; 2]>,
}

impl Tally {
    fn new(model: &Model) -> Self {
        Self {
            jobs: 0,
            stages: model.job.stages,
            visits: vec![0; model.count()],
            sums: vec![[0.0; 2]; model.count()],
        }
    }

    fn add(&mut self, routes: &[Hosts]) {
        for lane in 0..LANES {
            routes.iter().for_each(|hosts| self.visits[hosts[lane]] += 1);
            for host in routes.iter().map(|hosts| hosts[lane]) {
                let visits = f64::from(std::mem::take(&mut self.visits[host]));
                self.sums[host] =
                    [self.sums[host][0] + visits, self.sums[host][1] + visits * visits];
            }
        }
        self.jobs += LANES;
    }

    /// Each host's share, and the widest half-width among them.
    fn shares(&self) -> (Vec<f64>, f64) {
        if self.jobs == 0 {
            return (Vec::new(), 0.0);
        }
        let visits = || {
            self.sums.iter().map(|&[sum, squares]| from_sums(self.jobs as f64, sum, squares, 1.0))
        };
        let stages = self.stages as f64;
        (
            visits().map(|visits| visits.mean / stages).collect(),
            visits().map(|visits| visits.error / stages).fold(0.0, f64::max),
        )
    }
}
