//! Each strategy's mean cost and load: exact where affordable, else sampled.

use super::model::Model;
use super::steps::Known;
use super::terminals::Strata;
use super::{Effort, Estimate, Job, Outcome, Setting, Strategy, sampling};
use crate::network::NetworkCache;
use std::cell::OnceCell;
use std::collections::BTreeMap;

pub type Means = BTreeMap<Strategy, Outcome>;

/// `progress` hears the share of the work that is done, now and then.
pub fn means(
    cache: &NetworkCache,
    setting: &Setting,
    strategies: &[Strategy],
    effort: Effort,
    progress: &dyn Fn(f64),
) -> Means {
    let (mut means, strata) = (Means::new(), OnceCell::new());
    for (done, &strategy) in strategies.iter().enumerate() {
        let progress = |share: f64| progress((done as f64 + share) / strategies.len() as f64);
        let drawn = over_drawn_terminals(cache, setting, (strategy, effort), &strata, &progress);
        let every = || over_terminals(cache, setting, strategy, effort, None, &progress);
        means.insert(strategy, drawn.unwrap_or_else(every));
    }
    order_means(&mut means);
    means
}

/// As `keep_order`, for means that were worked out apart.
pub fn order_means(means: &mut Means) {
    let costs = means.iter_mut().map(|(&strategy, outcome)| (strategy, &mut outcome.cost));
    keep_order(&mut costs.collect::<Vec<_>>());
}

/// A mean that is sampled anyway, or only a draft, need not start from each of many terminals.
fn over_drawn_terminals(
    cache: &NetworkCache,
    setting: &Setting,
    (strategy, effort): (Strategy, Effort),
    strata: &OnceCell<Strata>,
    progress: &dyn Fn(f64),
) -> Option<Outcome> {
    let (metric, count) = (cache.metric(setting.terminals[0]), setting.terminals.len());
    let is_exact = || {
        let first = Model::new(metric, setting, setting.terminals[0]);
        strategy.exact(&first, &effort.split(count), None, &|_| ()).is_some()
    };
    let terminals = &setting.terminals;
    if !(effort.must_draw(terminals) || Effort::may_draw(terminals) && !is_exact()) {
        return None;
    }
    let strata = strata.get_or_init(|| Strata::new(metric, setting, &effort));
    let one = |model: &Model| outcome(model, strategy, &effort.for_one_draw(count), None, &|_| ());
    let mut total = no_outcome(cache, &effort);
    total.add(&strata.sample((metric, setting), &effort, &one, progress)?, 1.0, metric);
    Some(total)
}

fn no_outcome(cache: &NetworkCache, effort: &Effort) -> Outcome {
    let load = vec![0.0; if effort.load { cache.network.hosts.len() } else { 0 }];
    Outcome { load, ..Outcome::default() }
}

pub(super) fn over_terminals(
    cache: &NetworkCache,
    setting: &Setting,
    strategy: Strategy,
    effort: Effort,
    known: Known,
    progress: &dyn Fn(f64),
) -> Outcome {
    let metric = cache.metric(setting.terminals[0]);
    let parts = setting.terminals.len() as f64;
    let mut share = effort.split(setting.terminals.len());
    let mut last_error = f64::INFINITY;
    loop {
        let mut total = no_outcome(cache, &effort);
        for (done, &terminal) in setting.terminals.iter().enumerate() {
            let progress = |share: f64| progress((done as f64 + share) / parts);
            let model = Model::new(metric, setting, terminal);
            total.add(&outcome(&model, strategy, &share, known, &progress), 1.0 / parts, metric);
            progress(1.0);
        }
        // Terminals with unequal means can each meet their precision and still miss the whole's.
        let excess = total.cost.error / (effort.precision * total.cost.mean);
        if !(parts > 1.0 && excess > 1.0 && excess < 1.5 && total.cost.error < last_error) {
            return total;
        }
        last_error = total.cost.error;
        share.precision /= excess * 1.05;
    }
}

fn outcome(
    model: &Model,
    strategy: Strategy,
    effort: &Effort,
    known: Known,
    progress: &dyn Fn(f64),
) -> Outcome {
    let sample = |effort: &Effort| {
        let rule = strategy.rule(model, effort).expect("a closed form has a mean and a load");
        sampling::sample(model, &rule, effort, progress)
    };
    match strategy.exact(model, effort, known, progress) {
        Some(exact) if effort.load && exact.load.is_empty() => {
            Outcome { cost: exact.cost, ..sample(&Effort { precision: 1.0, ..*effort }) }
        }
        Some(exact) => exact,
        None => sample(effort),
    }
}

/// The true means obey optimal <= lookahead <= every other. A sampled one that chance has put on
/// the wrong side is moved to the bound, which can only bring it nearer to the truth.
pub(super) fn keep_order(costs: &mut [(Strategy, &mut Estimate)]) {
    for bounded in [Strategy::Lookahead, Strategy::Optimal] {
        let above =
            costs.iter().filter(|(other, _)| *other != Strategy::Optimal).map(|(_, cost)| **cost);
        let Some(bound) = above.min_by(|a, b| a.mean.total_cmp(&b.mean)) else { continue };
        for (_, cost) in
            costs.iter_mut().filter(|(strategy, cost)| *strategy == bounded && cost.error > 0.0)
        {
            cost.mean = cost.mean.min(bound.mean);
        }
    }
    let floor = costs.iter().filter(|(strategy, cost)| {
        matches!(strategy, Strategy::Lookahead | Strategy::Optimal) && cost.error == 0.0
    });
    let floor = floor.map(|(_, cost)| cost.mean).fold(0.0, f64::max);
    for (_, cost) in costs
        .iter_mut()
        .filter(|(strategy, cost)| *strategy != Strategy::Optimal && cost.error > 0.0)
    {
        cost.mean = cost.mean.max(floor);
    }
}

/// The k above which migrating beats fetching, if that is above 0. Both means are linear in k.
pub fn crossover(cache: &NetworkCache, setting: &Setting) -> Option<f64> {
    let cost = |strategy: Strategy, job: Job| {
        let setting = Setting { job, ..setting.clone() };
        over_terminals(cache, &setting, strategy, Effort::full(1.0, false), None, &|_| ()).cost.mean
    };
    let lead = |job: Job| cost(Strategy::Migrate, job.clone()) - cost(Strategy::Fetch, job);
    let at_zero = lead(Job { program: 0.0, ..setting.job.clone() });
    let slope =
        lead(Job { stages: setting.job.stages, request: 0.0, program: 1.0, data: Vec::new() });
    Some(-at_zero / slope).filter(|k| k.is_finite() && *k > 0.0 && slope < 0.0)
}
