//! The `plan` view.

use super::setting::{Resolved, resolve};
use crate::allocation::plan::{Plan, Planner, hard_seed};
use crate::allocation::{Locality, Strategy};
use crate::network::NetworkCache;
use crate::scenario::Terminals;
use crate::words::plain;
use crate::{Report, Result, Scenario};

pub fn report(scenario: &Scenario, cache: &NetworkCache) -> Result<Report> {
    let resolved = from_one_terminal(scenario, cache)?;
    let planner = Planner::new(cache, &resolved.setting, scenario.pipeline.as_ref())?;
    let (plans, race) = planner.race(&resolved.strategies, scenario.attempt.as_ref())?;
    let mut report = resolved.report(cache);
    for (strategy, _) in plans.iter().filter(|_| scenario.pipeline.is_some()) {
        report.notices.extend(assumptions(*strategy, scenario.locality, &planner));
    }
    report.plans.get_or_insert_default().extend(plans);
    report.race = Some(race);
    Ok(report)
}

/// One strategy's plan for the scenario's pipeline, or else for the job that its seed draws.
pub fn plan_of(scenario: &Scenario, cache: &NetworkCache, strategy: Strategy) -> Result<Plan> {
    let resolved = from_one_terminal(scenario, cache)?;
    Ok(Planner::new(cache, &resolved.setting, scenario.pipeline.as_ref())?.plan(strategy))
}

/// A seed whose job, of the scenario's kind, suits `strategy` badly.
pub fn hard_job(scenario: &Scenario, strategy: Strategy) -> Result<u32> {
    let cache = NetworkCache::new(&scenario.network)?;
    hard_seed(&cache, &from_one_terminal(scenario, &cache)?.setting, strategy)
}

fn from_one_terminal(scenario: &Scenario, cache: &NetworkCache) -> Result<Resolved> {
    let mut resolved = resolve(scenario, cache)?;
    let terminals = &mut resolved.setting.terminals;
    if terminals.len() > 1 {
        // A setting's terminals are in the network's order, not the reader's.
        let first = match &scenario.terminals {
            Some(Terminals::Listed(ids)) => cache.network.find_all(ids, "terminals")?[0],
            _ => terminals[0],
        };
        *terminals = vec![first];
        let name = cache.network.hosts[first].name();
        resolved.notices.push(format!("One job has one terminal, so the first is used: {name}."));
    }
    Ok(resolved)
}

/// What a strategy that was made for drawn jobs takes a written one to be.
fn assumptions(strategy: Strategy, locality: Locality, planner: &Planner) -> Vec<String> {
    let placed = match locality {
        Locality::Uniform => "placed uniformly".to_owned(),
        Locality::Near(c) => format!("placed with locality c = {}", plain(c)),
    };
    match strategy {
        Strategy::Switch => vec![format!(
            "Switch compares the means of migrate and fetch for random jobs with this pipeline's average sizes, {placed}."
        )],
        Strategy::Lookahead => {
            let mut notices = planner.shortcuts();
            notices.insert(0, format!(
                "Lookahead knows the sizes of the coming stages but not their hosts. It expects the scenario's distribution: items {placed}."
            ));
            notices
        }
        _ => Vec::new(),
    }
}
