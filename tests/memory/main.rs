//! The `memory` view, from Scenario to Report and pictures.

mod curves;
mod errors;
mod figures;
mod jobs_file;
mod measured;
mod naive;
mod properties;
mod rule;
mod simulator;

use serde_json::{Value, json};
use watari::memory::{Findings, Group, Policies};
use watari::report::Body;
use watari::{Report, Result, Scenario};

fn try_run(mut scenario: Value) -> Result<Report> {
    scenario["view"] = json!("memory");
    watari::run(&Scenario::from_json(&scenario.to_string())?)
}

fn run(scenario: Value) -> Report {
    try_run(scenario).unwrap()
}

fn policies(scenario: Value) -> Policies {
    run(scenario).found().policies
}

fn groups(report: &Report) -> Vec<Group> {
    report.found().decisions.iter().map(|decision| decision.group).collect()
}

fn job(memory: f64, local_time: f64, pooled_time: f64) -> Value {
    json!({"memory": memory, "local_time": local_time, "pooled_time": pooled_time})
}

/// `value` with some more fields.
fn with(mut value: Value, fields: Value) -> Value {
    value.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    value
}

/// `digits × 10^exponent`, as a reader would write it.
fn decimal(digits: u64, exponent: i32) -> f64 {
    format!("{digits}e{exponent}").parse().unwrap()
}

/// The body that every Report of this view has.
trait Found {
    fn found(&self) -> Findings;
}

impl Found for Report {
    fn found(&self) -> Findings {
        let Body::Memory(body) = &self.body else { panic!("this is another view's Report") };
        body.clone()
    }
}
