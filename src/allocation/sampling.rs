//! A rule's mean and load from drawn jobs, where exact ones are too dear.

use super::batch::{Batch, Rule};
use super::controls::Controls;
use super::importance::Importance;
use super::model::Model;
use super::moments::Moments;
use super::tally::Tally;
use super::{Effort, Outcome};
use crate::network::{LANES, Lanes};

/// Draws jobs until the interval is as narrow as asked, or the cap is reached.
pub fn sample(model: &Model, rule: &Rule, effort: &Effort, progress: &dyn Fn(f64)) -> Outcome {
    let most = ((effort.sampling / work_per_job(model)) as usize)
        .clamp(effort.least_jobs, Effort::MOST_JOBS);
    let for_load = if effort.load { jobs_for_load(model, effort) } else { 0 };
    let importance = Importance::new(model, &model.needs);
    let (controls, jump) = (Controls::new(model, effort), importance.jump(model));
    let (mut batch, mut moments, mut tally) =
        (Batch::of(model), Moments::new(controls.count() + 1), Tally::new(model));
    let (mut jobs, mut wanted, mut terms) = (0, effort.least_jobs, Vec::new());
    let report_every = (2e7 / work_per_job(model)) as usize / LANES * LANES + LANES;
    let cost = loop {
        while jobs < wanted {
            let weights = batch.draw(std::array::from_fn(|lane| jobs + lane), &importance);
            terms.clear();
            terms.resize(controls.count(), Lanes::ZERO);
            controls.measure(&batch, &mut terms);
            terms.iter_mut().for_each(|term| *term = weights * *term);
            // The weights' mean is 1, so they are a control too.
            let by_weight = (weights - Lanes::ONE) * Lanes::splat(jump);
            terms.extend([by_weight, weights * batch.run(rule, jobs < for_load), Lanes::ONE]);
            moments.add(&terms);
            if jobs < for_load {
                tally.add(&batch.hosts, weights);
            }
            jobs += LANES;
            if jobs % report_every == 0 && wanted > effort.least_jobs {
                progress(jobs as f64 / wanted as f64);
            }
        }
        let (mut cost, unseen) = moments.estimate(jump);
        cost.mean = cost.mean.max(0.0);
        let excess = cost.error / (effort.precision * cost.mean);
        if cost.error == 0.0 || excess <= 1.0 || jobs >= most {
            break cost;
        }
        // An interval from few jobs is a rough guide, so the first steps are kept short.
        let longest = if jobs < 2048 { 4.0 } else { 1e4 };
        let growth = (1.02 * growth(excess, unseen / cost.error)).clamp(1.03, longest);
        wanted = ((jobs as f64 * growth) as usize).clamp(jobs + 1, most);
    };
    for first in (jobs..for_load).step_by(LANES) {
        let weights = batch.draw(std::array::from_fn(|lane| first + lane), &importance);
        batch.run(rule, true);
        tally.add(&batch.hosts, weights);
    }
    let (load, load_error) = tally.shares();
    Outcome { cost, load, load_error }
}

/// How many times as many jobs make an error `excess` times smaller. Its `unseen` share falls as
/// their number does, and the rest only as the root of that.
fn growth(excess: f64, unseen: f64) -> f64 {
    let half = excess * (1.0 - unseen * unseen) / 2.0;
    let growth = excess * (half + libm::hypot(half, unseen));
    if growth.is_nan() { f64::INFINITY } else { growth }
}

pub fn work_per_job(model: &Model) -> f64 {
    model.job.stages as f64
        * (model.count() * (model.needs.slots() + 5) + model.metric.relax_steps()) as f64
}

/// Loads are drawn as shades, so they get a fixed share of the work instead of a precision.
pub fn jobs_for_load(model: &Model, effort: &Effort) -> usize {
    ((effort.exact / 150.0 / work_per_job(model)) as usize).clamp(effort.least_jobs, 4096)
}
