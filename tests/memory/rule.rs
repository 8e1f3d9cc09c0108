use crate::{Found, decimal, groups, job, run, with};
use serde_json::{Value, json};
use watari::memory::Group::{self, Local, Pooled};
use watari::memory::Why;
use watari::random::Random;

fn decide(rule: Value, job: Value) -> (Group, Why) {
    let decision = run(json!({"rule": rule, "jobs": [job]})).found().decisions.remove(0);
    (decision.group, decision.why)
}

fn case(groups: u32, local_time: f64, access: f64) -> Value {
    with(job(1.0, local_time, 100.0), json!({"groups": groups, "access": access}))
}

#[test]
fn the_claims_decide_on_their_boundaries() {
    for (job, expected) in [
        (case(1, 94.0, 99.0), (Local, Why::Ratio)),
        (case(1, 94.0, 100.0), (Pooled, Why::RatioThenAccess)),
        (case(1, 95.0, 500.0), (Pooled, Why::Ratio)),
        (case(1, 130.0, 0.0), (Pooled, Why::Ratio)),
        (case(2, 95.0, 99.0), (Local, Why::Several)),
        (case(2, 95.0, 100.0), (Pooled, Why::SeveralThenAccess)),
        (case(2, 94.0, 0.0), (Pooled, Why::Several)),
    ] {
        assert_eq!(decide(json!({}), job.clone()), expected, "{job}");
    }
}

#[test]
fn the_other_reading_of_claim_4_differs_from_claim_3_only_at_equality() {
    let choices = |several: &str| {
        [94.0, 95.0, 96.0].map(|time| decide(json!({"several": several}), case(2, time, 0.0)).0)
    };
    assert_eq!(choices("reversed"), [Pooled, Local, Local]);
    assert_eq!(choices("inverse"), [Local, Local, Pooled]);
    assert_eq!(choices("off"), [Local, Pooled, Pooled]);
}

#[test]
fn claim_5_needs_its_switch_and_an_access_frequency() {
    assert_eq!(decide(json!({"access_override": false}), case(1, 50.0, 500.0)).0, Local);
    assert_eq!(decide(json!({"access": 0}), job(1.0, 50.0, 100.0)).0, Local);
    assert_eq!(decide(json!({"access": 0}), case(1, 50.0, 0.0)).0, Pooled);
}

#[test]
fn decimal_times_on_the_threshold_are_pooled() {
    for (local, pooled) in [(0.95, 1.0), (9.5, 10.0), (2.85, 3.0), (0.665, 0.7), (9.5e-25, 1e-24)] {
        assert_eq!(decide(json!({}), job(1.0, local, pooled)).0, Pooled, "{local}");
    }
    assert_eq!(decide(json!({}), job(1.0, 0.95_f64.next_down(), 1.0)).0, Local);
    assert_eq!(decide(json!({"ratio": 0.95_f64.next_up()}), job(1.0, 9.5, 10.0)).0, Local);
}

#[test]
fn the_last_of_fifteen_digits_decides_at_any_scale() {
    let mut random = Random::new(5);
    for _ in 0..300 {
        let (ratio, pooled) = (10 + random.bits() % 99_990, 10 + random.bits() % 9_999_999_990);
        let (shift, scale) = (-(random.below(7) as i32), random.below(35) as i32 - 22);
        let job = |local| job(1.0, decimal(local, scale + shift), decimal(pooled, scale));
        let exact = ratio * pooled;
        let jobs = [job(exact - 1), job(exact), job(exact + 1)];
        let report = run(json!({"rule": {"ratio": decimal(ratio, shift)}, "jobs": jobs}));
        assert_eq!(groups(&report), [Local, Pooled, Pooled], "{ratio} {shift} {jobs:?}");
    }
}

fn of_type(arrival: u32, local_time: f64, pooled_time: f64) -> Value {
    with(job(1.0, local_time, pooled_time), json!({"type": "t", "arrival": arrival}))
}

#[test]
fn a_new_type_is_tried_on_each_group_until_both_times_are_in() {
    let jobs = [0, 1, 2, 500].map(|arrival| of_type(arrival, 100.0, 101.0));
    let report = run(json!({"rule": {"times_known": false}, "jobs": jobs}));
    assert_eq!(groups(&report), [Local, Pooled, Local, Pooled]);
    assert_eq!(report.found().decisions[3].why, Why::Ratio);
    assert_eq!(report.found().policies.claimed.trials, 3);
    let record = &report.found().study.records[0];
    assert_eq!((record.runs, record.times), ([2, 2], [Some(100.0), Some(101.0)]));
}

#[test]
fn learned_means_are_compared_exactly() {
    // The local mean is (0.1 + 5.6) / 2 = 2.85, which is 0.95 of 3; in binary it falls short.
    let jobs =
        [of_type(0, 0.1, 9.0), of_type(0, 9.0, 3.0), of_type(0, 5.6, 9.0), of_type(50, 1.0, 9.0)];
    let report = run(json!({"rule": {"times_known": false}, "jobs": jobs}));
    assert_eq!(groups(&report), [Local, Pooled, Local, Pooled]);
}

#[test]
fn stored_times_are_believed_and_a_missing_one_is_tried() {
    let jobs = [of_type(0, 100.0, 200.0), of_type(500, 100.0, 200.0)];
    let stored = |row: Value| groups(&run(json!({"rule": {"stored": [row]}, "jobs": jobs})));
    assert_eq!(stored(json!({"type": "t", "local_time": 1, "pooled_time": 1})), [Pooled, Pooled]);
    assert_eq!(stored(json!({"type": "t", "local_time": 100})), [Pooled, Local]);
}
