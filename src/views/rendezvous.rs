//! The `rendezvous` view: a script, a preset or a plan, run over the protocol.

mod job;

use crate::allocation::Strategy;
use crate::network::NetworkCache;
use crate::rendezvous::{Mode, Program, Script, Trace, Traffic, presets, simulate};
use crate::words::{counted, plain};
use crate::{Diagnostic, Report, Result, Scenario};

pub fn report(scenario: &Scenario, cache: &NetworkCache) -> Result<Report> {
    let written = scenario.script.clone().unwrap_or_default();
    let mut report =
        Report { notices: cache.notes.clone(), network: cache.map().clone(), ..Report::default() };
    let has_job = scenario.pipeline.is_some() || scenario.strategy.is_some();
    let (mut planned_cost, mut preset) = (None, None);
    let script = match (&written.steps, scenario.preset.as_deref()) {
        (Some(_), Some(_)) => {
            let cause = "the scenario has both a preset and steps of its own";
            return Err(Diagnostic::new("preset", cause, "Remove \"preset\" or \"script.steps\"."));
        }
        (Some(_), None) => written,
        (None, _) if !written.processes.is_empty() => {
            let cause = "the script has processes but no steps";
            return Err(Diagnostic::new("script.steps", cause, "Add \"steps\"."));
        }
        (None, None) if has_job => {
            let strategy = scenario.strategy.unwrap_or(Strategy::Optimal);
            let plan = super::plan::plan_of(scenario, cache, strategy)?;
            report = super::setting::resolve(scenario, cache)?.report(cache);
            report.notices.push(format!("The job is planned by \"{}\".", strategy.name()));
            planned_cost = Some(plan.cost);
            adjusted(job::script(&plan, &cache.network), written)
        }
        (None, name) => {
            let script = presets::find(name.unwrap_or("walden"))?.script(cache)?;
            adjusted(preset.insert(script).clone(), written)
        }
    };
    if has_job && planned_cost.is_none() {
        report
            .notices
            .push("The scenario's job is not run: a preset or a script comes first.".into());
    }
    let trace = Trace { planned_cost, script: preset, ..run(&script, cache, scenario.mode)? };
    report.notices.extend(assumptions(&trace, &report));
    Ok(Report { traffic: Some(Traffic::of(&trace)), trace: Some(trace), ..report })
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

fn run(script: &Script, cache: &NetworkCache, mode: Mode) -> Result<Trace> {
    let program = Program::new(script, cache)?;
    let mut trace = simulate(&program, mode, &program.changes(mode))?;
    trace.add_routes(&program);
    let unforked = |other: Mode| match other == mode && trace.forks.is_empty() {
        true => Some(Traffic::of(&trace)),
        false => simulate(&program, other, &[]).ok().as_ref().map(Traffic::of),
    };
    trace.modes = vec![unforked(Mode::Distributed), unforked(Mode::Star)];
    Ok(trace)
}

fn assumptions(trace: &Trace, report: &Report) -> Vec<String> {
    let mut notices = vec![
        format!(
            "A message covers a distance of {} in one tick, whatever its size. An entry expires after {}, and a table holds {}.",
            plain(trace.tick),
            counted(trace.timeout as usize, "tick"),
            trace.capacity
        ),
        format!(
            "The central controller stands beside {}, and every message to or from it counts.",
            report.network.called(trace.centre)
        ),
    ];
    if trace.messages.route.contains(&None) {
        notices.push(
            "There are too many routes to keep, so later messages are drawn straight.".into(),
        );
    }
    notices
}
