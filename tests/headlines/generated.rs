//! Seeded scenarios, and the Reports that the page would show on the way to each answer.

use crate::scenario;
use serde_json::{Value, json};
use watari::allocation::Estimate;
use watari::random::Random;
use watari::{Report, Work};

pub fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

/// Small networks, most of them symmetric enough to give ties.
pub fn means(view: &str, seed: u64) -> Value {
    let random = &mut Random::new(seed);
    let networks =
        ["line:1", "line:2", "line:5", "ring:4", "ring:7", "star:6", "paper-a", "paper-b"];
    let mut strategies = vec!["migrate", "fetch", "switch", "greedy", "optimal"];
    strategies.retain(|_| random.below(3) > 0);
    if strategies.is_empty() {
        strategies.push("greedy");
    }
    json!({
        "view": view, "seed": seed, "precision": 0.05, "strategies": strategies,
        "network": pick(random, &networks),
        "terminals": pick(random, &[json!(["1"]), json!(["1"]), json!("all")]),
        "locality": pick(random, &[json!("uniform"), json!("uniform"), json!(0), json!(0.01), json!(2)]),
        "job": {
            "stages": pick(random, &[1, 2, 4]),
            "program": pick(random, &[0.0, 0.3, 1.0, 2.0, 40.0, 1e5]),
            "data": pick(random, &[json!([]), json!([1])]),
        },
    })
}

/// A Report after each answer, the drafts first. The last is the finished one.
pub fn reports(fields: &Value) -> Vec<Report> {
    let work = Work::new(scenario(fields), None).unwrap();
    let mut reports = Vec::new();
    for (index, task) in work.tasks().into_iter().enumerate() {
        if task.has_draft() {
            let draft = work.answer(index, true, &|_| ()).unwrap();
            task.accept(str::from_utf8(&draft).unwrap()).unwrap();
            reports.push(work.report().unwrap());
        }
        task.solve(&|_| ()).unwrap();
        reports.push(work.report().unwrap());
    }
    reports
}

/// Gives a mean the interval that a run cut short could have.
pub fn blur(estimate: &mut Estimate, random: &mut Random) {
    estimate.error += estimate.mean.abs() * pick(random, &[0.001, 0.05, 0.5, 5.0]);
}
