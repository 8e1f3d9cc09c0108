//! Sampled means: their intervals are honest and as narrow as asked.

use crate::{cost, run, with};
use serde_json::{Value, json};
use watari::allocation::Strategy::{self, *};
use watari::allocation::{Effort, Estimate, Job, Locality, Setting, means};
use watari::network::{NetworkCache, NetworkSpec};

/// The share of seeds whose interval holds `truth`.
fn coverage(seeds: u32, truth: Estimate, estimate: impl Fn(u32) -> Estimate) -> f64 {
    let covers = |seed| {
        let got = estimate(seed);
        assert!(got.error > 0.0, "this case should be sampled");
        (got.mean - truth.mean).abs() <= got.error.hypot(truth.error)
    };
    (0..seeds).filter(|&seed| covers(seed)).count() as f64 / f64::from(seeds)
}

/// Samples a case that has an exact answer too, by denying the budget for it.
fn coverage_of_exact(
    network: &str,
    terminals: &[usize],
    locality: Locality,
    strategy: Strategy,
) -> f64 {
    let cache = NetworkCache::new(&NetworkSpec::Preset(network.to_owned())).unwrap();
    let mean = |seed, effort| {
        let setting = Setting {
            formulas: vec![],
            terminals: terminals.to_vec(),
            failed: vec![],
            job: Job::default(),
            locality,
            precision: 0.005,
            seed,
        };
        means(&cache, &setting, &[strategy], effort, &|_| ())[&strategy].cost
    };
    let truth = mean(0, Effort::full(0.005, false));
    assert_eq!(truth.error, 0.0);
    coverage(200, truth, |seed| mean(seed, Effort::full(0.005, false).without_exact_means()))
}

// Over 200 seeds, a true 95% falls below 90% less than once in 500 tries.
#[test]
fn intervals_cover_exact_means() {
    for (network, terminals, locality, strategy) in [
        ("paper-a", &[0][..], Locality::Uniform, Optimal),
        ("paper-a", &[0, 1, 2, 3, 4, 5, 6, 7], Locality::Uniform, Optimal),
        ("grid:2x5", &[0], Locality::Near(1.0), Greedy),
        ("abilene", &[3], Locality::Uniform, Lookahead),
    ] {
        let share = coverage_of_exact(network, terminals, locality, strategy);
        assert!((0.90..0.995).contains(&share), "{strategy:?} on {network}: {share}");
    }
}

#[test]
fn intervals_cover_the_optimum_where_exact_tables_are_the_control() {
    for (job, locality) in [
        (json!({}), json!("uniform")),
        (json!({"program": 2.7}), json!("uniform")),
        (json!({}), json!(0.05)),
    ] {
        let scenario = json!({"network": "paper-d", "strategies": ["optimal"], "job": job, "locality": locality, "view": "sweep", "sweep": {"values": [9]}});
        let optimum = |seed: u32, precision: f64| {
            cost(
                &run(&with(&with(&scenario, "seed", json!(seed)), "precision", json!(precision))),
                Optimal,
            )
        };
        let share = coverage(200, optimum(1000, 0.0002), |seed| optimum(seed, 0.003));
        assert!(share >= 0.90, "{scenario}: {share}");
    }
}

#[test]
fn the_precision_asked_for_is_reached() {
    let cases: [Value; 3] = [
        json!({"network": "paper-c", "precision": 0.0005}),
        json!({"network": "random:150", "precision": 0.004, "locality": 0.3}),
        json!({"network": "line:110", "precision": 0.01, "terminals": ["1", "55", "60"], "job": {"data": [1, 2, 3]}}),
    ];
    for scenario in cases {
        let report = run(&scenario);
        assert!(cost(&report, Optimal).error > 0.0);
        for cost in report.costs().unwrap().values() {
            assert!(
                cost.error <= scenario["precision"].as_f64().unwrap() * cost.mean * 1.01,
                "{cost:?} on {scenario}"
            );
        }
    }
}

#[test]
fn sampled_loads_lie_within_their_error_of_exact_ones() {
    let cache = NetworkCache::new(&NetworkSpec::Preset("paper-a".to_owned())).unwrap();
    let setting = Setting {
        formulas: vec![],
        terminals: vec![0],
        failed: vec![2],
        job: Job::default(),
        locality: Locality::Uniform,
        precision: 0.01,
        seed: 1,
    };
    let effort = Effort::full(0.01, true);
    let [exact, sampled] = [effort, effort.without_exact_means()]
        .map(|effort| means(&cache, &setting, &[Greedy, Optimal], effort, &|_| ()));
    for (exact, sampled) in exact.values().zip(sampled.values()) {
        assert!(exact.load_error == 0.0 && (0.001..0.05).contains(&sampled.load_error));
        assert!(
            exact
                .load
                .iter()
                .zip(&sampled.load)
                .all(|(a, b)| (a - b).abs() <= 1.5 * sampled.load_error)
        );
    }
}
