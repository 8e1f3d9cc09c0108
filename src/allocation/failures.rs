//! What the failure of one more host does to each strategy.
//!
//! A rise is often far smaller than the interval of a sampled mean, so it is measured on the same
//! jobs before and after. Only the jobs that ran on the failed host need to be run again.

use super::batch::Rule;
use super::importance::Importance;
use super::means::{keep_order, over_terminals};
use super::model::{Model, TIE};
use super::moments::from_sums;
use super::routed::{Routed, place};
use super::standings::{Standings, Starts};
use super::{Effort, Estimate, Locality, Means, Outcome, Setting, Strategy, sampling};
use crate::network::NetworkCache;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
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
    /// For each host, the numbers of the jobs that ran a stage there.
    users: Vec<Vec<u32>>,
}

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
        let (mut impacts, standings) =
            (BTreeMap::new(), self.standings(cache, setting).map(RefCell::new));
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
    fn standings(&self, cache: &NetworkCache, setting: &Setting) -> Option<Standings> {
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
                Before::new(&model, rule_for(&model), jobs)
            };
            setting.terminals.iter().map(run).collect()
        });
        let host = broken.failed.last().and_then(|&host| metric.local(host)).unwrap_or_default();
        for (before, &terminal) in runs.iter().zip(&setting.terminals) {
            let model = Model::new(metric, broken, terminal);
            // Losing a little-used host hardly moves a fitted cost to go; a busy one calls for a new fit.
            let needs_fit = 5 * before.users[host].len() > before.jobs.len()
                && matches!(&before.rule, Rule::Online(guide) if guide.0.len() > 2);
            let routes = match needs_fit {
                true => before.afresh(&model, &rule_for(&model), (0..before.jobs.len()).collect()),
                false => before.moved(&model, host),
            };
            let change = before.change(&model, host, routes);
            total.add(&change, 1.0 / runs.len() as f64, metric);
        }
        total
    }
}

/// Some jobs' numbers, each with its new route.
type Routes = Vec<(usize, Vec<u16>)>;

impl Before {
    fn new(model: &Model, rule: Rule, count: usize) -> Self {
        let importance = Importance::new(model, &model.needs);
        let jobs = place(model, (&rule, &importance), &(0..count).collect::<Vec<_>>(), true);
        let mut users = vec![Vec::new(); model.count()];
        for (job, number) in jobs.iter().zip(0..) {
            job.route.iter().for_each(|&host| users[usize::from(host)].push(number));
        }
        users.iter_mut().for_each(Vec::dedup);
        Self { rule, importance, jobs, users }
    }

    /// For the jobs that ran on `host`, which has failed in `model`.
    fn moved(&self, model: &Model, host: usize) -> Routes {
        let (mut routes, mut others) = (Routes::new(), Vec::new());
        for number in self.users[host].iter().map(|&number| number as usize) {
            crate::stop::point();
            match self.jobs[number].moved(model, &self.rule) {
                Some(route) => routes.push((number, route)),
                None => others.push(number),
            }
        }
        routes.extend(self.afresh(model, &self.rule, others));
        routes
    }

    fn afresh(&self, model: &Model, rule: &Rule, numbers: Vec<usize>) -> Routes {
        let jobs = place(model, (rule, &self.importance), &numbers, false);
        numbers.into_iter().zip(jobs.into_iter().map(|job| job.route)).collect()
    }

    /// The mean change over all the jobs, when `host` has failed in `model` and some take new routes.
    fn change(&self, model: &Model, host: usize, routes: Routes) -> Outcome {
        let count = self.jobs.len() as f64;
        let (mut sum, mut squares, mut load) = (0.0, 0.0, vec![0.0; model.count()]);
        // An unseen job that ran on the host would at worst take its stage to the nearest other.
        let mut jump = detour(model, host) * self.importance.weight_with(host, model.job.stages);
        for (number, route) in routes {
            let job = &self.jobs[number];
            let (before, after) = (job.cost(model, &job.route), job.cost(model, &route));
            // Routes that tie are summed from different terms.
            let is_same = (after - before).abs() <= TIE * before;
            let rise = if is_same { 0.0 } else { job.weight * (after - before) };
            (sum, squares, jump) = (sum + rise, squares + rise * rise, jump.max(rise.abs()));
            let share = job.weight / count / model.job.stages as f64;
            for (&old, &new) in job.route.iter().zip(&route).filter(|(a, b)| a != b) {
                load[usize::from(old)] -= share;
                load[usize::from(new)] += share;
            }
        }
        Outcome { cost: from_sums(count, sum, squares, jump), load, load_error: 0.0 }
    }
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
