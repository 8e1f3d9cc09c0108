//! The lists in a Report that can be long, each with its path in the JSON.

use super::cut::List;
use super::{Body, Exchange, MeanCosts, OneJob, Report};
use crate::allocation::plan::Plan;
use crate::memory::{Findings, Policies, Policy};

type Visit<'a> = &'a mut dyn FnMut(&[&str], &mut dyn List);

/// Visits these fields of `$owner`, which is at `$path`.
macro_rules! fields {
    ($visit:ident, $path:expr, $owner:expr => $($field:ident)*) => {
        visit_all($visit, $path, &mut [$((stringify!($field), &mut $owner.$field)),*])
    };
}

fn visit_all(visit: Visit, path: &[&str], lists: &mut [(&str, &mut dyn List)]) {
    for (name, list) in lists {
        visit(&[path, &[name]].concat(), *list);
    }
}

pub fn visit_lists(report: &mut Report, visit: Visit) {
    fields!(visit, &["network"], report.network => hosts links);
    match &mut report.body {
        Body::Compare(body) => {
            means(&mut body.means, visit);
            body.sweep.iter_mut().for_each(|sweep| fields!(visit, &[], sweep => points));
        }
        Body::Failures(body) => {
            means(&mut body.means, visit);
            fields!(visit, &[], body => failures);
        }
        Body::Plan(body) => one_job(body, visit),
        Body::Rendezvous(body) => exchange(body, visit),
        Body::Memory(body) => memory(body, visit),
        Body::Copies(body) => fields!(visit, &[], body => copies),
        Body::Paper { .. } => {}
    }
}

fn means(means: &mut MeanCosts, visit: Visit) {
    for (strategy, load) in &mut means.load {
        visit(&["load", strategy.name()], load);
    }
}

fn one_job(OneJob { plans, race }: &mut OneJob, visit: Visit) {
    let mut plan =
        |path: &[&str], plan: &mut Plan| fields!(visit, path, plan => hosts route transfers work);
    plans.iter_mut().for_each(|(strategy, own)| plan(&["plans", strategy.name()], own));
    race.attempt.iter_mut().for_each(|own| plan(&["race", "attempt"], own));
    fields!(visit, &["race"], race => order links);
    fields!(visit, &["race", "job"], race.job => items stages);
    for (at, run) in race.runs.iter_mut().enumerate() {
        fields!(visit, &["race", "runs", &at.to_string()], run => losses ties choices);
    }
    if let Some(optimum) = &mut race.optimum {
        fields!(visit, &["race", "optimum"], optimum => route spent table);
    }
}

fn exchange(Exchange { trace, .. }: &mut Exchange, visit: Visit) {
    fields!(visit, &["trace"], trace => routes processes homes ports owners numbers texts);
    fields!(visit, &["trace", "events"], trace.events => tick what site op mate);
    fields!(visit, &["trace", "operations"], trace.operations =>
        step verb process port peer size table started stored cleared ended end last);
    fields!(visit, &["trace", "messages"], trace.messages =>
        kind from to op mate distance sent due ended lost route);
}

fn memory(findings: &mut Findings, visit: Visit) {
    fields!(visit, &[], findings => decisions);
    fields!(visit, &["study"], findings.study => records);
    fields!(visit, &["study", "jobs"], findings.study.jobs =>
        arrival memory groups local_time pooled_time access);
    let Policies { local_only, always_pooled, first_fit, claimed, earliest_finish } =
        &mut findings.policies;
    let outcomes = [local_only, always_pooled, first_fit, claimed, earliest_finish];
    for (policy, outcome) in Policy::ALL.into_iter().zip(outcomes) {
        fields!(visit, &["policies", policy.name()], outcome => starts ends nodes);
    }
}
