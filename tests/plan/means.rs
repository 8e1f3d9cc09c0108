//! Seeded jobs are the jobs that the `cost` view averages over.

use crate::{Found, run, scenario};
use serde_json::json;
use watari::allocation::Strategy;
use watari::scenario::View;
use watari::views::hard_job;
use watari::{Report, Scenario};

#[test]
fn the_mean_of_many_plans_agrees_with_the_cost_view() {
    const JOBS: u32 = 1500;
    for fields in [
        json!({"job": {"stages": 5, "data": [1]}}),
        json!({"network": "paper-b", "terminals": ["6"], "failed": ["6"], "locality": 1.5,
               "job": {"stages": 4, "program": 3, "data": [0.5]}}),
    ] {
        let one = scenario(fields);
        let means = watari::run(&Scenario { view: View::Cost, ..one.clone() })
            .unwrap()
            .costs()
            .unwrap()
            .clone();
        let plan = |seed| watari::run(&Scenario { seed, ..one.clone() }).unwrap().found().plans;
        let plans: Vec<_> = (0..JOBS).map(plan).collect();
        for strategy in Strategy::ALL {
            let costs = || plans.iter().map(|plans| plans[strategy].cost);
            let jobs = f64::from(JOBS);
            let mean = costs().sum::<f64>() / jobs;
            let error = (costs().map(|cost| (cost - mean).powi(2)).sum::<f64>()).sqrt() / jobs;
            let expected = &means[strategy];
            assert!(error < 0.01 * mean);
            assert!(
                (mean - expected.mean).abs() < 3.5 * error + expected.error,
                "{}: {mean} against {}",
                strategy.name(),
                expected.mean
            );
        }
    }
}

fn ratio(report: Report, strategy: Strategy) -> f64 {
    let plans = report.found().plans;
    plans[&strategy].cost / plans[&Strategy::Optimal].cost
}

/// The least that a strategy can pay if its ties fall well, over the optimum.
fn luckiest(report: &Report, strategy: Strategy) -> f64 {
    let found = report.found();
    let review = found.race.runs.iter().find(|run| run.strategy == Some(strategy)).unwrap();
    review.luckiest.unwrap_or(found.plans[&strategy].cost) / found.plans[&Strategy::Optimal].cost
}

#[test]
fn a_hard_job_is_worse_than_the_jobs_of_the_next_seeds_however_ties_fall() {
    for strategy in [Strategy::Fetch, Strategy::Greedy, Strategy::Lookahead] {
        let of = |seed: u32, k: f64| json!({"seed": seed, "job": {"stages": 4, "program": k}});
        // The search runs on past the last seed.
        let job = hard_job(&scenario(of(u32::MAX, 1.0)), strategy).unwrap();
        let report = run(of(job.seed, job.program));
        let worst = luckiest(&report, strategy);
        assert!(worst > 1.02 && worst <= ratio(report, strategy) * (1.0 + 1e-9), "{worst}");
        assert!((0..100).all(|seed| luckiest(&run(of(seed, job.program)), strategy) <= worst * (1.0 + 1e-9)));
    }
}

/// On a ladder each choice is a median, and the median of five lies between the middle two of four.
#[test]
fn with_equal_sizes_on_a_ladder_greedy_loses_only_by_bad_luck() {
    assert!(
        (900..1000)
            .all(|seed| luckiest(&run(json!({"seed": seed})), Strategy::Greedy) < 1.0 + 1e-9)
    );
    assert_eq!(hard_job(&scenario(json!({})), Strategy::Greedy).unwrap().program, 1.5);
    assert_eq!(hard_job(&scenario(json!({})), Strategy::Fetch).unwrap().program, 1.0);
}

#[test]
fn no_job_is_hard_where_nothing_moves() {
    let error = hard_job(&scenario(json!({"locality": 0})), Strategy::Migrate).unwrap_err();
    assert!(error.cause.starts_with("migrate matches the optimum"), "{error}");
}
