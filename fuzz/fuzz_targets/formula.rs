//! A heuristic's formula: it is refused, or it gives a cost that is a number.

#![no_main]

use watari::Scenario;
use watari::allocation::Heuristic;

libfuzzer_sys::fuzz_target!(|score: &str| {
    let small = r#"{"network": "line:3", "strategies": [], "job": {"stages": 2, "data": [1]}}"#;
    let mut scenario = Scenario::from_json(small).unwrap();
    scenario.heuristics.push(Heuristic { name: "mine".to_owned(), score: score.to_owned() });
    if let Ok(report) = watari::run(&scenario) {
        assert!(report.costs().unwrap().values().all(|cost| cost.mean.is_finite()));
    }
});
