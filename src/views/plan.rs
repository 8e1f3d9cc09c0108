//! The `plan` view.

use super::question::{Progress, Question};
use super::setting::{Resolved, resolve};
use crate::allocation::Strategy;
use crate::allocation::plan::{self, Attempt, HardJob, Planner};
use crate::network::NetworkCache;
use crate::report::{Body, OneJob};
use crate::scenario::Terminals;
use crate::{Diagnostic, Report, Result, Scenario};
use std::sync::Arc;

/// One job from one terminal: the scenario's pipeline, or else the job that its seed draws.
pub struct Request {
    pub resolved: Resolved,
    attempt: Option<Attempt>,
    why: Option<String>,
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
            let name = &cache.map().hosts[first].label;
            resolved
                .notices
                .push(format!("One job has one terminal, so the first is used: {name}."));
        }
        Ok(Self { resolved, attempt: scenario.attempt.clone(), why: scenario.why.clone() })
    }

    pub fn planner(&self) -> Planner<'_> {
        let Resolved { cache, setting, job, .. } = &self.resolved;
        Planner::new(cache, setting, job.as_ref().map(|job| &*job.written))
    }
}

impl Question for Request {
    type Answer = Report;

    fn answer(&self, progress: Progress) -> Result<Report> {
        let (planner, resolved) = (self.planner(), &self.resolved);
        let why = self.why.as_deref().map(|name| turn_of(&planner, name)).transpose()?;
        let (plans, race) =
            planner.race(&resolved.strategies, self.attempt.as_ref(), why, progress)?;
        let is_fitted = resolved.job.is_some() && plans.contains_key(&Strategy::Lookahead);
        let notices = if is_fitted { planner.shortcuts() } else { Vec::new() };
        resolved.checked(resolved.report(Body::Plan(OneJob { plans, race }), notices))
    }
}

fn turn_of(planner: &Planner, name: &str) -> Result<usize> {
    let names = planner.names();
    names.iter().position(|other| other == name).ok_or_else(|| {
        let known: Vec<&str> = names.iter().map(|name| &**name).collect();
        Diagnostic::unknown("why", "stage", name, &known)
    })
}

/// A job of the scenario's kind that suits `strategy` badly.
pub fn hard_job(scenario: &Scenario, strategy: Strategy) -> Result<HardJob> {
    let cache = Arc::new(NetworkCache::new(&scenario.network)?);
    let asking = Scenario { strategy: Some(strategy), ..scenario.clone() };
    let resolved = Request::new(&asking, &cache)?.resolved;
    resolved.checked(plan::hard_job(&cache, &resolved.setting, strategy))?
}
