//! A written job's cost under each strategy, averaged over the terminals.

use super::is_proven;
use crate::allocation::failures::largest;
use crate::allocation::model::Model;
use crate::allocation::pricing::Pricing;
use crate::allocation::workflow::Workflow;
use crate::allocation::{Effort, Estimate, Horizon, Impact, Means, Setting, Strategy};
use crate::network::NetworkCache;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// Gives the means, and the mean cost on the best single host if one can run the whole job.
/// Nothing is sampled. Where the optimum is not proven, its `error` is the gap to its bound.
pub fn written_means(
    cache: &NetworkCache,
    setting: &Setting,
    workflow: &Workflow,
    (strategies, effort): (&[Strategy], Effort),
    progress: &dyn Fn(f64),
) -> (Means, Option<f64>) {
    let metric = cache.metric(setting.terminals[0]);
    let share = 1.0 / setting.terminals.len() as f64;
    let hosts = if effort.load { cache.network.hosts.len() } else { 0 };
    let effort = Effort { proving: share * effort.proving, load: false, ..effort };
    let (mut means, mut single) = (Means::new(), Some(0.0));
    for (done, &terminal) in setting.terminals.iter().enumerate() {
        let job = Pricing::new(Model::new(metric, setting, terminal), Cow::Borrowed(workflow));
        for &strategy in strategies {
            let placer =
                strategy.placer(&job, &effort, &|part| progress(share * (done as f64 + part)));
            let route = placer.route(&job);
            let (cost, outcome) = (job.cost(&route), means.entry(strategy).or_default());
            let unproven = placer.bound().filter(|&bound| !is_proven(cost, bound));
            outcome.cost.mean += share * cost;
            outcome.cost.error += share * unproven.map_or(0.0, |bound| cost - bound);
            outcome.load.resize(hosts, 0.0);
            for &host in route.iter().filter(|_| hosts > 0) {
                outcome.load[metric.hosts[host]] += share / route.len() as f64;
            }
        }
        single = single.zip(job.best_single_host()).map(|(sum, (_, cost))| sum + share * cost);
        progress(share * (done + 1) as f64);
    }
    (means, single)
}

/// The job placed afresh without `host`, which it can do without. `before` has the loads.
pub fn written_impacts(
    cache: &NetworkCache,
    setting: &Setting,
    workflow: &Workflow,
    before: &Means,
    host: usize,
) -> BTreeMap<Strategy, Impact> {
    let broken = Setting { failed: [&setting.failed[..], &[host]].concat(), ..setting.clone() };
    // The best plan stays the best if it never used the host.
    let is_touched = |strategy: &Strategy| {
        strategy.horizon() != Horizon::Whole || before[strategy].load[host] > 0.0
    };
    let touched: Vec<Strategy> = before.keys().copied().filter(is_touched).collect();
    let effort = Effort::full(setting.precision, true);
    let (afresh, _) = written_means(cache, &broken, workflow, (&touched, effort), &|_| ());
    let mut impacts = BTreeMap::new();
    for (strategy, before) in before {
        let after = afresh.get(strategy).unwrap_or(before);
        let change = after.cost.mean - before.cost.mean;
        let rise = Estimate {
            // Plans that tie are summed from different terms.
            mean: if change.abs() > 1e-9 * before.cost.mean { change } else { 0.0 },
            error: after.cost.error.max(before.cost.error),
        };
        let gains = after.load.iter().zip(&before.load).map(|(after, before)| after - before);
        let shifts = largest(&gains.collect::<Vec<_>>());
        impacts.insert(*strategy, Impact { cost: after.cost, rise, shifts });
    }
    impacts
}
