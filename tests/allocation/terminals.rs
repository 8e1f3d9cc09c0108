//! Means over many terminals, against the mean of each terminal's own.

use crate::{assert_close, cost, run, with};
use serde_json::{Value, json};
use watari::allocation::Estimate;
use watari::allocation::Strategy::*;

/// A ring of 299 hosts with chords, and one host far from them all.
fn network(far: f64) -> Value {
    let link = |i: usize, step: usize| json!({"from": i, "to": (i + step) % 299, "length": 1 + i % 5, "back": 1 + i % 3});
    let mut links: Vec<Value> = (0..299).map(|i| link(i, 1)).collect();
    links.extend((0..100).step_by(7).map(|i| link(i, 40)));
    links.push(json!({"from": 0, "to": 299, "length": far}));
    json!({"hosts": (0..300).map(|id| json!({"id": id})).collect::<Vec<_>>(), "links": links})
}

#[test]
fn drawn_terminals_give_honest_intervals() {
    for (far, locality) in [(3.0, json!("uniform")), (1e6, json!("uniform")), (3.0, json!(0.5))] {
        let scenario = json!({"network": network(far), "strategies": ["greedy"], "locality": locality, "job": {"stages": 3}});
        // A hundred terminals are too few to be drawn from.
        let third = |first: usize| {
            let terminals = json!((first..first + 100).collect::<Vec<_>>());
            cost(
                &run(&with(&with(&scenario, "terminals", terminals), "precision", json!(0.004))),
                Greedy,
            )
        };
        let thirds = [0, 100, 200].map(third);
        let mean = thirds.iter().map(|it| it.mean / 3.0).sum::<f64>();
        let error = thirds.iter().map(|it| (it.error / 3.0).powi(2)).sum::<f64>().sqrt();
        let all = with(&with(&scenario, "terminals", json!("all")), "precision", json!(0.05));
        let covers = |&seed: &u32| {
            let report = run(&with(&all, "seed", json!(seed)));
            let Estimate { mean: got, error: own } = cost(&report, Greedy);
            assert!(own > 0.0 && own <= 0.05 * got);
            assert_close(report.means().unwrap().load[&Greedy].iter().sum(), 1.0, &"the load");
            (got - mean).abs() <= own.hypot(error)
        };
        // A true 95% falls below 34 of 40 once in 300 tries.
        let covered = (0..40).filter(covers).count();
        assert!(covered >= 34, "{covered} of 40 at {far}, {locality}");
    }
}

#[test]
fn migrate_stays_exact_when_a_far_host_fails() {
    let links = json!([{"from": 0, "to": 1}, {"from": 0, "to": 2, "length": 1e20}]);
    let scenario = json!({
        "network": {"hosts": [{"id": 0}, {"id": 1}, {"id": 2}], "links": links}, "failed": [2],
        "job": {"stages": 2, "program": 0, "data": []}, "strategies": ["migrate"],
    });
    // At this distance the two tie as the far host's nearest, so each runs half of the stages.
    assert_close(cost(&run(&scenario), Migrate).mean, 0.5 + 0.5 + 0.5, &"migrate");
}
