//! Work as the page divides it: answers cross between workers as JSON, and are remembered by key.

use serde_json::{Value, json};
use std::collections::BTreeMap;
use watari::{Scenario, Work, to_json, views};

fn scenario(fields: &Value) -> Scenario {
    Scenario::from_json(&fields.to_string()).unwrap()
}

fn work(fields: &Value) -> Work {
    Work::new(scenario(fields), None).unwrap()
}

#[test]
fn answers_from_another_worker_make_the_same_report() {
    for view in ["cost", "sweep", "failures", "plan", "rendezvous", "memory"] {
        let fields = json!({"view": view, "network": "ring:4", "precision": 0.05});
        let (lead, other) = (work(&fields), work(&fields));
        let mut report = String::new();
        for (index, task) in lead.tasks().into_iter().enumerate() {
            report = String::from_utf8(other.answer(index, false, &|_| ()).unwrap()).unwrap();
            if !lead.is_undivided() {
                task.accept(&report).unwrap();
                report = to_json(&lead.report().unwrap());
            }
        }
        let read = to_json(&watari::Report::from_pieces(&report).unwrap());
        assert_eq!(read, to_json(&watari::run(&scenario(&fields)).unwrap()), "{view}");
    }
}

/// The length of the longest array or object.
fn longest(value: &Value) -> usize {
    match value {
        Value::Array(list) => list.iter().map(longest).fold(list.len(), usize::max),
        Value::Object(map) => map.values().map(longest).fold(map.len(), usize::max),
        _ => 0,
    }
}

#[test]
fn a_large_report_comes_in_small_pieces_that_make_the_whole() {
    let names = || (0..300).map(|at| format!("item\t{at}"));
    let items: BTreeMap<_, _> = names().map(|name| (name, json!({"at": ["2"]}))).collect();
    let stages: Vec<Value> = names().map(|name| json!({"data": [name]})).collect();
    for fields in [
        json!({"network": "star:300", "strategies": ["fetch"]}),
        json!({"view": "failures", "network": "star:300", "strategies": ["fetch"]}),
        json!({"view": "plan", "job": {"stages": 300}}),
        json!({"view": "plan", "pipeline": {"items": items, "stages": stages}}),
        json!({"view": "rendezvous", "strategy": "greedy", "job": {"stages": 300}}),
        json!({"view": "memory", "preset": "synthetic:3000"}),
    ] {
        let report = watari::run(&scenario(&fields)).unwrap();
        let whole = to_json(&report);
        let text = String::from_utf8(report.into_pieces()).unwrap();
        assert!(to_json(&watari::Report::from_pieces(&text).unwrap()) == whole, "{fields}");
        assert!(text.lines().all(|line| line.len() < 101_000), "{fields}");
        let head: Value = serde_json::from_str(text.lines().next().unwrap()).unwrap();
        assert!(longest(&head) < 300, "a long list is not cut: {fields}");
    }
}

#[test]
fn questions_with_the_same_key_have_the_same_answer() {
    let (mut known, mut asked) = (BTreeMap::new(), 0);
    for (field, value) in [
        ("seed", json!(1)),
        ("seed", json!(2)),
        ("network", json!("line:4")),
        ("terminals", json!(["2"])),
        ("failed", json!(["3"])),
        ("job", json!({"program": 2})),
        ("job", json!({"stages": 3})),
        ("locality", json!(1)),
        ("precision", json!(0.01)),
        ("strategies", json!(["fetch"])),
        ("sweep", json!({"over": "c", "values": [1, 2]})),
    ] {
        for view in ["sweep", "failures"] {
            let mut fields = json!({"view": view, "network": "ring:4", "precision": 0.05, "sweep": {"values": [1, 2]}});
            fields[field] = value.clone();
            let work = work(&fields);
            for (index, task) in work.tasks().into_iter().enumerate() {
                let answer = work.answer(index, false, &|_| ()).unwrap();
                let first = known.entry(task.key().unwrap()).or_insert_with(|| answer.clone());
                assert_eq!(*first, answer, "{fields}");
                asked += 1;
            }
        }
    }
    assert!(known.len() < asked, "no key was met twice");
}

#[test]
fn a_check_finds_the_faults_that_show_only_in_the_running() {
    for fields in [
        json!({"view": "plan", "attempt": {"hosts": ["99"]}}),
        json!({"view": "rendezvous", "script": {"forks": [{"moment": 2, "drop": 99}]}}),
        json!({"view": "memory", "jobs": []}),
    ] {
        let found = views::check(&scenario(&fields)).unwrap_err();
        assert_eq!(to_json(&found), to_json(&watari::run(&scenario(&fields)).unwrap_err()));
    }
}
