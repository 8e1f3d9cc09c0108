//! The `rendezvous` view: a script, a preset or a plan, run over the protocol.

mod job;

use super::plan;
use super::question::{Progress, Question};
use crate::allocation::Strategy;
use crate::network::NetworkCache;
use crate::rendezvous::presets::{self, Preset};
use crate::rendezvous::{Mode, Program, Script, Trace, simulate};
use crate::report::{Body, Exchange};
use crate::words::{counted, plain};
use crate::{Diagnostic, Report, Result, Scenario};
use std::sync::Arc;

pub struct Request {
    cache: Arc<NetworkCache>,
    source: Source,
    written: Script,
    mode: Mode,
    notices: Vec<String>,
}

/// Where the processes and the steps come from.
enum Source {
    Written,
    Preset(&'static Preset),
    Plan { job: Box<plan::Request>, strategy: Strategy },
}

impl Request {
    /// Takes the scenario's script, which may be long.
    pub fn new(scenario: &mut Scenario, cache: &Arc<NetworkCache>) -> Result<Self> {
        let written = scenario.script.take().unwrap_or_default();
        let has_job = scenario.pipeline.is_some() || scenario.strategy.is_some();
        let source = match (&written.steps, scenario.preset.as_deref()) {
            (Some(_), Some(_)) => {
                let cause = "the scenario has both a preset and steps of its own";
                return Err(Diagnostic::new(
                    "preset",
                    cause,
                    "Remove \"preset\" or \"script.steps\".",
                ));
            }
            (Some(_), None) => Source::Written,
            (None, _) if !written.processes.is_empty() => {
                let cause = "the script has processes but no steps";
                return Err(Diagnostic::new("script.steps", cause, "Add \"steps\"."));
            }
            (None, None) if has_job => {
                let strategy = scenario.strategy.unwrap_or(Strategy::Optimal);
                scenario.strategies = vec![strategy];
                let renamed = |error: Diagnostic| match &*error.place {
                    "strategies" => {
                        Diagnostic::new("strategy", error.cause, "Choose greedy or optimal.")
                    }
                    _ => error,
                };
                let job = Box::new(plan::Request::new(scenario, cache).map_err(renamed)?);
                Source::Plan { job, strategy }
            }
            (None, name) => Source::Preset(presets::find(name.unwrap_or("walden"))?),
        };
        let notice = match source {
            Source::Plan { strategy, .. } => {
                format!("The job is planned by \"{}\".", strategy.name())
            }
            _ => "The scenario's job is not run: a preset or a script comes first.".to_owned(),
        };
        let notices = if has_job { vec![notice] } else { Vec::new() };
        Ok(Self { cache: cache.clone(), source, written, mode: scenario.mode, notices })
    }

    fn trace(&self, script: &Script, progress: Progress) -> Result<Trace> {
        let (program, mode) = (Program::new(script, &self.cache)?, self.mode);
        let mut trace = simulate(&program, mode, &program.changes(mode))?;
        trace.add_routes(&program);
        progress(0.5);
        let unforked = |other: Mode| match other == mode && trace.forks.is_empty() {
            true => Some(trace.traffic()),
            false => simulate(&program, other, &[]).ok().map(|trace| trace.traffic()),
        };
        trace.modes = vec![unforked(Mode::Distributed), unforked(Mode::Star)];
        Ok(trace)
    }
}

impl Question for Request {
    type Answer = Report;

    fn answer(&self, progress: Progress) -> Result<Report> {
        let cache = &self.cache;
        let run = |base| self.trace(&adjusted(base, self.written.clone()), progress);
        let trace = match &self.source {
            Source::Written => self.trace(&self.written, progress)?,
            Source::Preset(preset) => {
                let script = preset.script(cache)?;
                Trace { script: Some(script.clone()), ..run(script)? }
            }
            Source::Plan { job, strategy, .. } => {
                let plan = job.planner().plan(*strategy, &|done| progress(done / 4.0));
                let plan = job.resolved.checked(plan)?;
                let written = job.resolved.job.as_ref().map(|job| &*job.written);
                let sending = plan.transfers.iter().fold(0.0, |sum, one| sum + one.cost);
                let own = job.resolved.strategies.iter().filter(|one| one.is_own());
                let able = (Strategy::ALL.iter().chain(own))
                    .filter(|one| written.is_none_or(|job| one.can_place(&job.workflow)));
                Trace {
                    planned_cost: Some(sending),
                    planners: able.map(|one| one.name().to_owned()).collect(),
                    ..run(job::script(&plan, written, &cache.network))?
                }
            }
        };
        let notices = [self.notices.clone(), assumptions(&trace, cache)].concat();
        let body = Body::Rendezvous(Exchange { traffic: trace.traffic(), trace });
        Ok(match &self.source {
            Source::Plan { job, .. } => job.resolved.report(body, notices),
            _ => Report {
                network: cache.map().clone(),
                ..Report::new(body, [cache.notes.clone(), notices].concat())
            },
        })
    }
}

/// A preset's or a plan's script, with the settings and forks that the scenario adds.
fn adjusted(base: Script, written: Script) -> Script {
    Script {
        processes: base.processes,
        steps: base.steps,
        labels: if written.labels.is_empty() { base.labels } else { written.labels },
        capacity: written.capacity.or(base.capacity),
        ..written
    }
}

fn assumptions(trace: &Trace, cache: &NetworkCache) -> Vec<String> {
    let mut notices = vec![
        format!(
            "A message covers a distance of {} in one tick, whatever its size. An entry expires after {}, and a table holds {}.",
            plain(trace.tick),
            counted(trace.timeout as usize, "tick"),
            trace.capacity
        ),
        format!(
            "The central controller stands beside {}, and every message to or from it counts.",
            cache.map().called(trace.centre)
        ),
    ];
    if trace.messages.route.contains(&None) {
        notices.push(
            "There are too many routes to keep, so later messages are drawn straight.".into(),
        );
    }
    notices
}
