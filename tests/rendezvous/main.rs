//! RFC 61's protocol: its counts, its races, its invariants, and what is drawn from it.

mod counts;
mod errors;
mod figures;
mod forks;
mod interleavings;
mod invariants;
mod jobs;
mod presets;
mod races;

use serde_json::{Value, json};
use watari::rendezvous::protocol::End;
use watari::rendezvous::{Trace, Traffic};
use watari::report::{Body, Exchange};
use watari::{Report, Scenario};

const MODES: [&str; 2] = ["distributed", "star"];

fn try_run(mut scenario: Value) -> watari::Result<Report> {
    scenario["view"] = json!("rendezvous");
    watari::run(&Scenario::from_json(&scenario.to_string())?)
}

fn run(scenario: Value) -> Report {
    try_run(scenario).unwrap()
}

fn trace(scenario: Value) -> Trace {
    run(scenario).found().trace
}

fn traffic(scenario: Value) -> Traffic {
    run(scenario).found().traffic
}

/// A script on `line:5`: A (ports N, P) and E (port S) at 1, B (ports M, Q) at 3, and C at 5.
fn scenario(steps: Value) -> Value {
    json!({"network": "line:5", "script": {"steps": steps, "processes": [
        {"name": "A", "site": "1", "ports": ["N", "P"]},
        {"name": "B", "site": "3", "ports": ["M", "Q"]},
        {"name": "C", "site": "5"},
        {"name": "E", "site": "1", "ports": ["S"]},
    ]}})
}

/// `value` with more fields.
fn with(mut value: Value, fields: Value) -> Value {
    value.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    value
}

fn send(by: &str) -> Value {
    json!({"by": by, "do": "send", "port": "Q", "to": "P"})
}

fn receive(by: &str) -> Value {
    json!({"by": by, "do": "receive", "port": "P", "from": "Q"})
}

fn listen() -> Value {
    json!({"by": "B", "do": "receive-any", "port": "M"})
}

fn call() -> Value {
    json!({"by": "A", "do": "send-from-any", "port": "N", "to": "M"})
}

fn give(by: &str, port: &str, to: &str) -> Value {
    json!({"by": by, "do": "give", "port": port, "to": to})
}

fn wait(step: Value, ticks: u32) -> Value {
    with(step, json!({"wait": ticks}))
}

fn after(step: Value, earlier: usize) -> Value {
    with(step, json!({"after": [earlier]}))
}

/// How each try at a step, numbered from 1, ended.
fn ends(trace: &Trace, step: usize) -> Vec<Option<End>> {
    trace.operations.rows().filter(|op| op.step == step - 1).map(|op| op.end).collect()
}

/// The body that every Report of this view has.
trait Found {
    fn found(&self) -> Exchange;
}

impl Found for Report {
    fn found(&self) -> Exchange {
        let Body::Rendezvous(body) = &self.body else { panic!("this is another view's Report") };
        body.clone()
    }
}
