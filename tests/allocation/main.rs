//! The allocation engine against the paper, brute force and its own invariants.

mod brute;
mod exact;
mod failures;
mod heuristics;
mod networks;
mod paper;
mod rare;
mod sampled;
mod steps;
mod terminals;

use serde_json::{Value, json};
use watari::allocation::{Estimate, Strategy};
use watari::random::Random;
use watari::{Report, Scenario};

fn run(scenario: &Value) -> Report {
    watari::run(&Scenario::from_json(&scenario.to_string()).unwrap()).unwrap()
}

fn cost(report: &Report, strategy: Strategy) -> Estimate {
    report.costs().unwrap()[&strategy]
}

fn with(scenario: &Value, field: &str, value: Value) -> Value {
    let mut changed = scenario.clone();
    changed[field] = value;
    changed
}

#[track_caller]
fn assert_close(got: f64, want: f64, context: &dyn std::fmt::Display) {
    assert!((got - want).abs() <= 1e-9 * want.abs().max(1.0), "{got} is not {want}: {context}");
}

/// A connected network whose small whole lengths make ties and zeros common, and whose directions differ.
fn random_network(random: &mut Random, hosts: usize, extra_links: usize) -> Value {
    let mut pairs: Vec<_> = (1..hosts).map(|host| (random.below(host), host)).collect();
    pairs.extend((0..extra_links).map(|_| (random.below(hosts), random.below(hosts))));
    let link = |(from, to)| json!({"from": from, "to": to, "length": random.below(4), "back": 1 + random.below(3)});
    json!({
        "hosts": (0..hosts).map(|id| json!({"id": id})).collect::<Vec<_>>(),
        "links": pairs.into_iter().map(link).collect::<Vec<_>>(),
    })
}
