//! The `plan` view.

use super::question::{Progress, Question};
use super::setting::{Resolved, resolve};
use crate::allocation::plan::{Attempt, Pipeline, Planner, hard_seed};
use crate::allocation::{Locality, Strategy};
use crate::network::NetworkCache;
use crate::report::{Body, OneJob};
use crate::scenario::Terminals;
use crate::words::plain;
use crate::{Report, Result, Scenario};
use std::sync::Arc;

/// One job from one terminal: the scenario's pipeline, or else the job that its seed draws.
pub struct Request {
    resolved: Resolved,
    pipeline: Option<Pipeline>,
    attempt: Option<Attempt>,
}

impl Request {
    pub fn new(scenario: &Scenario, cache: &Arc<NetworkCache>) -> Result<Self> {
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
            resolved
                .notices
                .push(format!("One job has one terminal, so the first is used: {name}."));
        }
        Ok(Self {
            resolved,
            pipeline: scenario.pipeline.clone(),
            attempt: scenario.attempt.clone(),
        })
    }

    pub fn planner(&self) -> Result<Planner<'_>> {
        Planner::new(&self.resolved.cache, &self.resolved.setting, self.pipeline.as_ref())
    }
}

impl Question for Request {
    type Answer = Report;

    fn answer(&self, progress: Progress) -> Result<Report> {
        let (planner, resolved) = (self.planner()?, &self.resolved);
        let (plans, race) = planner.race(&resolved.strategies, self.attempt.as_ref(), progress)?;
        let written = plans.keys().filter(|_| self.pipeline.is_some());
        let notices = written
            .flat_map(|&one| assumptions(one, resolved.setting.locality, &planner))
            .collect();
        Ok(resolved.report(Body::Plan(OneJob { plans, race }), notices))
    }
}

/// A seed whose job, of the scenario's kind, suits `strategy` badly.
pub fn hard_job(scenario: &Scenario, strategy: Strategy) -> Result<u32> {
    let cache = Arc::new(NetworkCache::new(&scenario.network)?);
    hard_seed(&cache, &Request::new(scenario, &cache)?.resolved.setting, strategy)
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
