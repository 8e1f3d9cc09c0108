//! Homework: setting it, doing it and grading it.

mod assigning;
mod cli;
mod grading;
mod lists;
mod oracle;
mod student;

use serde_json::{Value, json};
use watari::Scenario;
use watari::homework::{self, ClassTable, ListOptions};
use watari::scenario::link;

fn scenario(fields: &Value) -> Scenario {
    Scenario::from_json(&fields.to_string()).unwrap()
}

fn short() -> Value {
    json!({"job": {"stages": 4}})
}

/// Two stages feed a third, which only two hosts may run.
fn fork() -> Value {
    json!({"network": "ring:7", "pipeline": {"items": {"table": {"size": 1.5, "at": ["2", "5"]}}, "stages": [
        {"name": "left", "inputs": [], "data": [{"size": 2}, "table"]},
        {"name": "right", "inputs": [], "data": [{"size": 1}, {"size": 1}]},
        {"name": "join", "inputs": [{"from": "left", "size": 2}, {"from": "right", "size": 1.5}], "data": [{"size": 1}]},
        {"name": "draw", "data": ["table"], "on": ["3", "6"]}]}})
}

fn roster(count: usize) -> String {
    (1..=count).map(|number| format!("s{number:03}\n")).collect()
}

fn assign(fields: &Value, roster: &str) -> watari::Result<ClassTable> {
    homework::assign(&scenario(fields), roster, &ListOptions::default(), "")
}

fn grade(fields: &Value, answers: &str) -> Vec<Vec<String>> {
    records(&homework::grade(&scenario(fields), answers, &ListOptions::default()).unwrap().csv)
}

/// The rows under the header, as any CSV reader has them.
fn records(text: &str) -> Vec<Vec<String>> {
    let reader = csv::Reader::from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn links(fields: &Value, roster: &str) -> Vec<String> {
    records(&assign(fields, roster).unwrap().csv).into_iter().map(|row| row[1].clone()).collect()
}

/// A challenge with these hosts, counted from 0, as its attempt.
fn answered(challenge: &str, route: &[usize]) -> Scenario {
    let mut scenario = link::decode(challenge).unwrap();
    let hosts = route.iter().map(|host| (host + 1).to_string().as_str().into());
    scenario.attempt.as_mut().unwrap().hosts = hosts.collect();
    scenario
}

fn answer(challenge: &str, route: &[usize]) -> String {
    link::encode(&answered(challenge, route)).unwrap()
}
