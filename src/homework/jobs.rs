//! The jobs that one scenario can set: they differ only in where their items are.

use crate::allocation::plan::{Attempt, Planner, Written, programs_to_try};
use crate::allocation::{Job, Setting};
use crate::network::NetworkCache;
use crate::random::Random;
use crate::scenario::{Action, Terminals, View};
use crate::views::PlanRequest;
use crate::{Diagnostic, Result, Scenario, limits};
use std::sync::Arc;

pub struct Jobs {
    /// A student's challenge, but for its seed, its size of program and its items' places.
    challenge: Scenario,
    request: PlanRequest,
    pub stages: usize,
    pub notices: Vec<String>,
}

/// One of the jobs.
pub struct Problem<'a> {
    cache: &'a NetworkCache,
    setting: Setting,
    written: Option<Written>,
}

impl Problem<'_> {
    pub fn planner(&self) -> Planner<'_> {
        Planner::new(self.cache, &self.setting, self.written.as_ref())
    }
}

impl Jobs {
    pub fn new(scenario: &Scenario) -> Result<Self> {
        check_kind(scenario)?;
        let attempt = Some(Attempt {
            hidden: scenario.attempt.as_ref().is_some_and(|attempt| attempt.hidden),
            homework: Some(scenario.homework.clone()),
            ..Attempt::default()
        });
        // The lecturer's formulas, like their view of the job, are none of the class's business.
        let Scenario { show, why, heuristics, strategies, .. } = Scenario::default();
        let view = View::Plan;
        let whole =
            Scenario { view, attempt, show, why, heuristics, strategies, ..scenario.clone() };
        let (mut challenge, _) = whole.apply(Action::Trim)?;
        let (place, stages) = match &challenge.pipeline {
            Some(pipeline) => ("pipeline.stages", pipeline.stages.len()),
            None => ("job.stages", challenge.job.stages),
        };
        limits::HOMEWORK_STAGES.check(place, stages)?;
        if challenge.pipeline.as_mut().is_some_and(|job| job.items_mut().next().is_none()) {
            let cause = "this job reads no items, so there is nothing to vary between students";
            return Err(Diagnostic::new("pipeline", cause, "Give its stages some data to read."));
        }

        let cache = Arc::new(NetworkCache::new(&challenge.network)?);
        let request = PlanRequest::new(&challenge, &cache)?;
        let terminal = &cache.network.hosts[request.resolved.setting.terminals[0]].id;
        let only = Terminals::Listed(vec![terminal.clone()]);
        let mut notices = Vec::new();
        if let Some(terminals) = challenge.terminals.as_mut().filter(|given| **given != only) {
            *terminals = only;
            notices.push(format!("A job has one terminal, so the first is used: {}.", terminal.0));
        }
        Ok(Self { challenge, request, stages, notices })
    }

    pub fn scenario(&self) -> &Scenario {
        &self.challenge
    }

    pub fn cache(&self) -> &Arc<NetworkCache> {
        &self.request.resolved.cache
    }

    pub fn is_written(&self) -> bool {
        self.challenge.pipeline.is_some()
    }

    /// The sizes of program to try, the scenario's own first. A written job keeps its sizes.
    pub fn programs(&self) -> Vec<f64> {
        let count = if self.is_written() { 1 } else { usize::MAX };
        programs_to_try(&self.challenge.job).into_iter().take(count).collect()
    }

    /// Where the seeds come from. The k that was set goes into it, so that a link with another k has
    /// a seed that is not its student's. A written job has no k.
    pub fn class_stream(&self, program: f64) -> Random {
        let program = if self.is_written() { 0.0 } else { program };
        Random::new(self.challenge.seed.into()).stream(program.to_bits())
    }

    pub fn problem(&self, seed: u32, program: f64) -> Result<Problem<'_>> {
        let (cache, usual) = (&**self.cache(), &self.request.resolved.setting);
        let setting = Setting { seed, job: Job { program, ..usual.job.clone() }, ..usual.clone() };
        let hosting = (self.challenge.zones.as_ref(), self.challenge.prices.as_ref());
        let pipeline = self.is_written().then(|| self.request.planner().scattered(seed)).flatten();
        let written = pipeline.map(|pipeline| Written::new(pipeline, hosting, cache, &setting));
        Ok(Problem { cache, written: written.transpose()?, setting })
    }

    /// What a student is sent.
    pub fn challenge(&self, Problem { setting, written, .. }: Problem) -> Scenario {
        let pipeline = written.map(|written| written.pipeline);
        Scenario { seed: setting.seed, job: setting.job, pipeline, ..self.challenge.clone() }
    }
}

fn check_kind(scenario: &Scenario) -> Result<()> {
    if matches!(scenario.view, View::Rendezvous | View::Memory | View::Paper) {
        let hint = "Open One job, or write \"view\": \"plan\".";
        return Err(Diagnostic::new("view", "homework is not set from this view", hint));
    }
    if scenario.attempt.as_ref().is_some_and(|attempt| attempt.homework.is_some()) {
        let hint = "Give the scenario that the homework was set from.";
        return Err(Diagnostic::new("attempt.homework", "this is one student's challenge", hint));
    }
    Ok(())
}
