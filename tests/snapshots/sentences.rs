//! The sentences that change with the facts, over enough scenarios to meet each form.

use crate::{EXACT, pin, run};
use serde_json::{Value, json};
use watari::draw::{self, Frame, Shape, headline};
use watari::scenario::Show;

/// Each distinct line, once.
fn pin_lines(name: &str, lines: Vec<String>) {
    let mut seen = std::collections::BTreeSet::new();
    let fresh = lines.iter().filter(|line| !line.is_empty() && seen.insert(*line));
    pin(name, &fresh.map(|line| format!("{line}\n")).collect::<String>());
}

fn with(mut value: Value, fields: Value) -> Value {
    value.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    value
}

fn column(report: &watari::Report, table: &str, column: usize) -> Vec<String> {
    let show = Show::default();
    let table = draw::table(report, &show, table).unwrap();
    (0..table.rows).map(|row| (table.row)(row)[column].text.clone()).collect()
}

#[test]
fn means() {
    let cases = [
        json!({"job": {"program": 0.2}}),
        json!({"job": {"program": 3}}),
        json!({"job": {"program": 30}}),
        json!({"job": {"stages": 1, "data": [], "program": 2}}),
        json!({"network": "line:1"}),
        json!({"strategies": ["fetch", "switch"]}),
        json!({"strategies": ["fetch", "greedy"]}),
        json!({"view": "failures", "show": {"selected": "4", "strategy": "migrate"}}),
        json!({"view": "failures", "show": {"selected": "4", "strategy": "fetch"}}),
        json!({"view": "failures", "locality": 0}),
        json!({"view": "failures", "network": "line:2", "failed": ["2"]}),
    ];
    let line = |fields: Value| {
        let (report, show) = run(&with(json!({"strategies": EXACT}), fields));
        headline(&report, &show)
    };
    pin_lines("sentences-means", cases.map(line).to_vec());
}

#[test]
fn plan() {
    let mut lines = Vec::new();
    for fields in [
        json!({}),
        json!({"show": {"strategy": "fetch"}}),
        json!({"show": {"strategy": "lookahead"}}),
        json!({"show": {"strategy": "optimal"}}),
        json!({"attempt": {"hidden": true}}),
        json!({"attempt": {"hosts": [2]}}),
        json!({"attempt": {"hosts": [1, 1, 1]}}),
        json!({"attempt": {"hosts": [2, 8, 8]}, "locality": 0}),
    ] {
        let (report, show) =
            run(&with(json!({"view": "plan", "job": {"stages": 3}, "seed": 3}), fields));
        lines.push(headline(&report, &show));
        for moment in [None, Some(0.5), Some(2.0), Some(3.0), Some(3.5)] {
            let facts = draw::plan_facts(&report, &Show { moment, ..show.clone() }).unwrap();
            lines.extend([facts.reading, facts.narration, facts.reason]);
        }
    }
    pin_lines("sentences-plan", lines);
}

#[test]
fn rendezvous() {
    let presets = watari::rendezvous::presets::ALL.iter().map(|one| json!({"preset": one.name}));
    let others = [
        json!({"mode": "star"}),
        json!({"script": {"forks": [{"moment": 2, "drop": 1}]}}),
        json!({"script": {"forks": [{"moment": 2, "stop": "5"}]}}),
        json!({"strategy": "fetch", "job": {"stages": 1, "data": []}, "mode": "star"}),
    ];
    let mut lines = Vec::new();
    for fields in presets.chain(others) {
        let (report, show) = run(&with(json!({"view": "rendezvous"}), fields));
        lines.push(headline(&report, &show));
        lines.extend(column(&report, "events", 2));
        let frame = Frame { export: true, width: 2000.0, height: 9000.0, ..Frame::default() };
        let captions = draw::scene(&report, &frame).unwrap().shapes.into_iter();
        lines.extend(captions.filter_map(|shape| match shape {
            Shape::Text(_, text, _) if text.contains(' ') => Some(text),
            _ => None,
        }));
    }
    pin_lines("sentences-rendezvous", lines);
}

#[test]
fn memory() {
    let job = |memory| json!({"memory": memory, "local_time": 10, "pooled_time": 11});
    let mut lines = Vec::new();
    for fields in [
        json!({"preset": "hand-check", "show": {"selected": "job:1"}}),
        json!({"preset": "synthetic:6", "rule": {"times_known": false, "ratio": 0}}),
        json!({"preset": "groups:9", "rule": {"ratio": 1.2}}),
        json!({"preset": "groups:9", "rule": {"several": "inverse"}}),
        json!({"jobs": [job(1.0), job(300.0), job(1e6)]}),
        json!({"jobs": [job(1e6)]}),
    ] {
        let (report, show) = run(&with(json!({"view": "memory"}), fields));
        let facts = draw::memory_facts(&report, &show).unwrap();
        lines.push(headline(&report, &show));
        lines.extend([facts.tolerance, facts.best, facts.balance, facts.narration]);
        lines.extend(facts.selection.into_iter().chain(column(&report, "decisions", 8)));
    }
    pin_lines("sentences-memory", lines);
}
