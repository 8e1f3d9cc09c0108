use crate::{Found, job, policies, run, with};
use serde_json::json;
use watari::memory::Policy;

#[test]
fn an_exact_curve_holds_at_every_threshold() {
    let curve = run(json!({})).found().study.curve;
    let steps = curve.steps.unwrap();
    let mut least = f64::MAX;
    for ratio in (80..105).map(|hundredths| f64::from(hundredths) / 100.0) {
        let turnaround = policies(json!({"rule": {"ratio": ratio}})).claimed.turnaround.unwrap();
        assert_eq!(
            curve.points[steps.partition_point(|&step| step < ratio)].turnaround,
            turnaround
        );
        least = least.min(turnaround);
    }
    assert_eq!(curve.best.unwrap().turnaround, least);
}

#[test]
fn a_sampled_curve_gives_what_a_run_at_each_point_gives() {
    let scenario =
        |ratio| json!({"preset": "bandwidth:60", "rule": {"times_known": false, "ratio": ratio}});
    let curve = run(scenario(0.95)).found().study.curve;
    assert!(curve.steps.is_none() && curve.points.iter().any(|point| point.ratio == 0.95));
    for point in curve.points {
        assert_eq!(policies(scenario(point.ratio)).claimed.turnaround, Some(point.turnaround));
    }
}

#[test]
fn many_different_ratios_are_sampled() {
    let jobs: Vec<_> = (0..3000).map(|extra| job(1.0, 5000.0, f64::from(5000 + extra))).collect();
    let curve = run(json!({"jobs": jobs})).found().study.curve;
    assert!(curve.steps.is_none() && curve.points.len() < 50);
    assert!(curve.points.is_sorted_by(|a, b| a.ratio < b.ratio));
}

#[test]
fn a_pace_is_the_same_jobs_arriving_closer_together() {
    let scenario = |gap: f64| {
        let job = |at: u32| with(job(200.0, 10.0, 13.0), json!({"arrival": f64::from(at) * gap}));
        json!({"cluster": {"nodes": 2}, "jobs": (0..9).map(job).collect::<Vec<_>>()})
    };
    let pace = run(scenario(3.0)).found().study.paces.pop().unwrap();
    let faster = policies(scenario(3.0 / pace.pace));
    assert_eq!(pace.turnarounds, Policy::ALL.map(|policy| faster.of(policy).turnaround));
}
