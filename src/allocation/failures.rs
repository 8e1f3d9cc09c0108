//! What the failure of one more host does to each strategy.
//!
//! A rise is often far smaller than the interval of a sampled mean, so it is measured on the same
//! jobs before and after. Only the jobs that ran on the failed host need to be run again.

use super::batch::{Batch, Rule};
use super::importance::Importance;
use super::means::{keep_order, over_terminals};
use super::model::Model;
use super::moments::from_sums;
use super::standings::{SharedStandings, Starts};
use super::{Effort, Estimate, Locality, Means, Outcome, Setting, Strategy, sampling};
use crate::network::{LANES, NetworkCache};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Impact {
    /// The mean cost with this host failed.
    pub cost: Estimate,
    /// That less the mean with it working.
    pub rise: Estimate,
    /// The hosts that gain the most load, the most first.
    pub shifts: Vec<Shift>,
}

/// A host's index, and the share of all stages that it gains.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Shift(pub usize, pub f64);

/// The network before the failure, worked out once for all failures.
pub struct Baseline {
    pub means: Means,
    effort: Effort,
    /// For each strategy and terminal.
    runs: BTreeMap<Strategy, OnceLock<Vec<Before>>>,
    starts: OnceLock<Option<Arc<Starts>>>,
}

/// One strategy's jobs from one terminal, before the failure.
struct Before {
    rule: Rule,
    importance: Importance,
    jobs: Vec<Routed>,
}

/// A drawn job, placed.
struct Routed {
    weight: f64,
    cost: f64,
    route: Vec<u16>,
}

/// These jobs are apart from those behind the baseline's means, so the two errors are independent.
const FIRST_JOB: usize = Effort::MOST_JOBS * 2;

impl Baseline {
    pub fn new(
        cache: &NetworkCache,
        setting: &Setting,
        strategies: &[Strategy],
        progress: &dyn Fn(f64),
    ) -> Self {
        // Finer than asked, to leave room for the rise's error.
        let means = super::means(
            cache,
            setting,
            strategies,
            Effort::full(setting.precision * 0.7, true),
            progress,
        );
        let mut runs = BTreeMap::new();
        runs.extend(strategies.iter().map(|&strategy| (strategy, OnceLock::new())));
        Self { means, effort: Effort::full(setting.precision, true), runs, starts: OnceLock::new() }
    }

    /// `host` works in `setting`, and is not the only one that does.
    pub fn without(
        &self,
        cache: &NetworkCache,
        setting: &Setting,
        host: usize,
    ) -> BTreeMap<Strategy, Impact> {
        let broken = Setting { failed: [&setting.failed[..], &[host]].concat(), ..setting.clone() };
        let (mut impacts, standings) = (BTreeMap::new(), self.standings(cache, setting));
        for (&strategy, before) in &self.means {
            let afresh = || {
                over_terminals(cache, &broken, strategy, self.effort, standings.as_ref(), &|_| ())
            };
            let was_exact = before.cost.error == 0.0;
            let exact = was_exact.then(afresh);
            let (cost, rise, gains) = match exact {
                Some(after) if after.cost.error == 0.0 => {
                    let gains = after
                        .load
                        .iter()
                        .zip(&before.load)
                        .map(|(after, before)| after - before)
                        .collect();
                    (after.cost, Estimate::exact(after.cost.mean - before.cost.mean), gains)
                }
                sampled => {
                    let change = self.paired(cache, setting, &broken, strategy);
                    let (mut cost, mut rise) = (before.cost, change.cost);
                    cost.add(rise, 1.0);
                    if cost.error > setting.precision * cost.mean {
                        cost = sampled.unwrap_or_else(afresh).cost;
                        // The two means share their draws, so their errors may not be independent.
                        let error = cost.error + before.cost.error;
                        if error < rise.error {
                            rise = Estimate { mean: cost.mean - before.cost.mean, error };
                        }
                    }
                    (cost, rise, change.load)
                }
            };
            impacts.insert(strategy, Impact { cost, rise, shifts: largest(&gains) });
        }
        keep_order(
            &mut impacts
                .iter_mut()
                .map(|(&strategy, impact)| (strategy, &mut impact.cost))
                .collect::<Vec<_>>(),
        );
        impacts
    }

    /// For one failure, if there are exact steps to take and all terminals have the same odds.
    fn standings(&self, cache: &NetworkCache, setting: &Setting) -> Option<SharedStandings> {
        let metric = cache.metric(setting.terminals[0]);
        let starts = self.starts.get_or_init(|| {
            let is_exact = |one| self.means.get(one).is_some_and(|mean| mean.cost.error == 0.0);
            let is_wanted = [Strategy::Greedy, Strategy::Lookahead].iter().any(is_exact)
                && (setting.terminals.len() == 1 || setting.locality == Locality::Uniform);
            let model = is_wanted.then(|| Model::new(metric, setting, setting.terminals[0]))?;
            Starts::new(&model, &self.effort).map(Arc::new)
        });
        starts.as_ref().map(Starts::standings)
    }

    /// The change in cost and in load when the last of `broken`'s failed hosts fails.
    fn paired(
        &self,
        cache: &NetworkCache,
        setting: &Setting,
        broken: &Setting,
        strategy: Strategy,
    ) -> Outcome {
        let mut total =
            Outcome { load: vec![0.0; cache.network.hosts.len()], ..Outcome::default() };
        let metric = cache.metric(setting.terminals[0]);
        let effort = self.effort.split(setting.terminals.len());
        let rule_for = |model: &Model| strategy.rule(model, &effort).expect("its mean is sampled");
        let runs = self.runs[&strategy].get_or_init(|| {
            let run = |&terminal: &usize| {
                let model = Model::new(metric, setting, terminal);
                let jobs = ((effort.exact / 2.0 / sampling::work_per_job(&model)) as usize)
                    .clamp(effort.least_jobs, 16_384);
                let (rule, importance) = (rule_for(&model), Importance::new(&model, &model.needs));
                let jobs = route(&model, &rule, &importance, &(0..jobs).collect::<Vec<_>>());
                Before { rule, importance, jobs }
            };
            setting.terminals.iter().map(run).collect()
        });
        let host =
            broken.failed.last().and_then(|&host| metric.local(host)).unwrap_or_default() as u16;
        for (before, &terminal) in runs.iter().zip(&setting.terminals) {
            let model = Model::new(metric, broken, terminal);
            let everyone = 0..before.jobs.len();
            let mut jobs: Vec<usize> =
                everyone.clone().filter(|&job| before.jobs[job].route.contains(&host)).collect();
            let mut rule = before.rule.clone();
            // Losing a little-used host hardly moves a fitted cost to go; a busy one calls for a new fit.
            if 5 * jobs.len() > before.jobs.len()
                && matches!(&rule, Rule::Online(guide) if guide.0.len() > 2)
            {
                (rule, jobs) = (rule_for(&model), everyone.collect());
            }
            let change = before.change(&model, host.into(), &rule, &jobs);
            total.add(&change, 1.0 / runs.len() as f64, metric);
        }
        total
    }
}

impl Before {
    /// The mean change over all the jobs, when `host` has failed in `model` and the jobs with these
    /// numbers are placed again.
    fn change(&self, model: &Model, host: usize, rule: &Rule, numbers: &[usize]) -> Outcome {
        let count = self.jobs.len() as f64;
        let (mut sum, mut squares, mut load) = (0.0, 0.0, vec![0.0; model.count()]);
        // An unseen job that ran on the host would at worst take its stage to the nearest other.
        let mut jump = detour(model, host) * self.importance.weight_with(host, model.job.stages);
        for (&number, after) in numbers.iter().zip(route(model, rule, &self.importance, numbers)) {
            let before = &self.jobs[number];
            let rise = before.weight * (after.cost - before.cost);
            (sum, squares, jump) = (sum + rise, squares + rise * rise, jump.max(rise.abs()));
            let share = before.weight / count / model.job.stages as f64;
            for (&old, &new) in before.route.iter().zip(&after.route).filter(|(a, b)| a != b) {
                load[usize::from(old)] -= share;
                load[usize::from(new)] += share;
            }
        }
        Outcome { cost: from_sums(count, sum, squares, jump), load, load_error: 0.0 }
    }
}

fn route(model: &Model, rule: &Rule, importance: &Importance, numbers: &[usize]) -> Vec<Routed> {
    if numbers.is_empty() {
        return Vec::new();
    }
    let (mut batch, mut jobs) = (Batch::of(model), Vec::new());
    for block in numbers.chunks(LANES) {
        let numbers = std::array::from_fn(|lane| FIRST_JOB + block[lane % block.len()]);
        let weights = batch.draw(numbers, importance);
        let costs = batch.run(rule, true);
        jobs.extend((0..block.len()).map(|lane| Routed {
            weight: weights.as_array()[lane],
            cost: costs.as_array()[lane],
            route: batch.hosts.iter().map(|hosts| hosts[lane] as u16).collect(),
        }));
    }
    jobs
}

/// What it costs to run a stage meant for the failed `host` on the nearest working one.
fn detour(model: &Model, host: usize) -> f64 {
    let other = model.stand_ins(host)[0];
    let (there, back) = (model.metric.distance(host, other), model.metric.distance(other, host));
    model.needs.total_size() * there + model.job.request * (there + back)
}

pub(super) fn largest(gains: &[f64]) -> Vec<Shift> {
    let gaining: Vec<usize> = (0..gains.len()).filter(|&host| gains[host] > 1e-9).collect();
    // Gains that differ only by rounding stay in the network's order.
    let order = crate::order::ascending(gaining.iter().map(|&host| -(gains[host] * 1e12).round()));
    let most = if gains.len() > 100 { 4 } else { 16 };
    order.into_iter().take(most).map(|i| Shift(gaining[i], gains[gaining[i]])).collect()
}
