//! The rules by which a Scenario keeps the user's work.

mod heuristics;
mod job;
mod job_kept;
mod job_sheet;
mod networks;
mod opening;
mod views;

use serde_json::{Value, json};
use watari::Scenario;
use watari::scenario::{Kind, Outcome};

fn scenario(fields: Value) -> Scenario {
    Scenario::from_json(&fields.to_string()).unwrap()
}

/// Does the actions, with a reload after each, and gives the last one's outcome.
fn act(scenario: &mut Scenario, actions: &[Value]) -> Outcome {
    let mut last = Outcome::default();
    for action in actions {
        let action = serde_json::from_value(action.clone()).unwrap();
        let (next, outcome) = scenario.clone().apply(action).unwrap();
        *scenario = Scenario::read(&watari::scenario::link::encode(&next).unwrap()).unwrap();
        assert_eq!(*scenario, next);
        last = outcome;
    }
    last
}

fn tab(view: &str) -> Value {
    json!({"open_view": view})
}

fn restore(scenario: &mut Scenario, kind: Kind) -> Outcome {
    let id = scenario.aside.iter().find(|kept| kept.kind == kind).unwrap().id;
    act(scenario, &[json!({"restore": id})])
}

fn field(scenario: &Scenario, pointer: &str) -> Value {
    serde_json::to_value(scenario).unwrap().pointer(pointer).cloned().unwrap_or_default()
}

fn job_at(hosts: &[&str]) -> Value {
    let stages: Vec<_> = hosts.iter().map(|host| json!({"program": {"at": [host]}})).collect();
    json!({"stages": stages})
}

fn exchange_at(host: &str) -> Value {
    json!({"processes": [{"name": "A", "site": host}], "steps": [{"by": "A", "do": "work"}]})
}
