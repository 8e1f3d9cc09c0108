use crate::{Found, job, policies, run, with};
use serde_json::json;
use watari::memory::Policy;

#[test]
fn the_hand_check_ends_as_worked_by_hand() {
    let policies = policies(json!({"preset": "hand-check"}));
    let ends = [[100, 200], [102, 150], [100, 150], [102, 100], [100, 150]];
    for (policy, ends) in Policy::ALL.into_iter().zip(ends) {
        assert_eq!(policies.of(policy).ends, ends.map(|end| Some(f64::from(end))), "{policy:?}");
    }
    let pooled = policies.always_pooled;
    assert_eq!((pooled.turnaround, pooled.wait), (Some(126.0), Some(0.0)));
    assert_eq!((pooled.slowdown, pooled.makespan, pooled.pool_peak), (Some(0.26), 150.0, 60.0));
    assert!((pooled.pool_use - 30.0 * (102.0 + 150.0) / (100.0 * 150.0)).abs() < 1e-15);
    assert_eq!(policies.local_only.wait, Some(50.0));
}

#[test]
fn earliest_finish_waits_for_local_memory_when_that_ends_sooner() {
    let second = |pooled_time: f64| {
        let jobs = [job(60.0, 10.0, 11.0), job(60.0, 100.0, pooled_time)];
        policies(json!({"cluster": {"nodes": 1, "local": 100}, "jobs": jobs})).earliest_finish.ends
            [1]
    };
    assert_eq!([second(150.0), second(105.0)], [Some(110.0), Some(105.0)]);
}

#[test]
fn a_job_too_large_for_its_choice_takes_the_other_group_or_is_rejected() {
    let jobs = [job(300.0, 10.0, 20.0), job(600.0, 1.0, 1.0), job(1.0, 5.0, 6.0)];
    let policies = policies(json!({"jobs": jobs}));
    assert_eq!(policies.claimed.ends, [Some(20.0), None, Some(5.0)]);
    assert_eq!((policies.claimed.rejected, policies.local_only.rejected), (1, 2));
    assert_eq!(policies.claimed.placed, "P-L");
}

#[test]
fn decimals_add_up_without_drift() {
    let cluster = json!({"nodes": 1, "slots": 1});
    let ends = policies(json!({"cluster": cluster, "jobs": vec![job(1.0, 0.1, 0.1); 3000]}));
    let expected: Vec<_> = (1..=3000).map(|count| Some(f64::from(count) / 10.0)).collect();
    assert_eq!(ends.local_only.ends, expected);
    let jobs = [job(0.1, 1.0, 1.0), job(0.2, 1.0, 1.0)];
    let together = policies(json!({"cluster": {"nodes": 1, "local": 0.3}, "jobs": jobs}));
    assert_eq!(together.local_only.wait, Some(0.0));
}

#[test]
fn arrivals_may_count_from_1970() {
    let job = with(job(1.0, 0.001, 0.002), json!({"arrival": 1_700_000_000.123}));
    let local = policies(json!({"jobs": [job]})).local_only;
    assert_eq!((local.ends[0], local.turnaround), (Some(1_700_000_000.124), Some(0.001)));
}

#[test]
fn the_pools_part_is_rounded_up_to_whole_gigabytes() {
    for (share, memory, part) in
        [(0.5, 61.0, 31.0), (0.07, 100.0, 7.0), (0.5, 0.4, 0.4), (0.0, 9.0, 0.0)]
    {
        let scenario = json!({"cluster": {"pool_share": share}, "jobs": [job(memory, 1.0, 1.0)]});
        assert_eq!(policies(scenario).always_pooled.pool_peak, part);
    }
}

#[test]
fn contention_stretches_a_job_by_its_nodes_load() {
    let jobs = vec![with(job(1.0, 100.0, 110.0), json!({"access": 150})); 2];
    let cluster = json!({"nodes": 1, "bandwidth": 200});
    let on = policies(json!({"cluster": cluster, "jobs": jobs}));
    assert_eq!(on.local_only.ends, [Some(100.0), Some(150.0)]);
    assert_eq!(on.claimed.ends, [Some(110.0), Some(110.0)]);
    let off =
        policies(json!({"cluster": with(cluster, json!({"contention": false})), "jobs": jobs}));
    assert_eq!(off.local_only.ends, [Some(100.0), Some(100.0)]);
}

/// The manual says so.
#[test]
fn the_claimed_rule_mostly_loses_to_first_fit_unless_bandwidth_binds() {
    let wins = |preset: &str| {
        let won = |seed: &u32| {
            let policies = policies(json!({"preset": preset, "seed": seed}));
            policies.claimed.turnaround < policies.first_fit.turnaround
        };
        (1..=100).filter(won).count()
    };
    assert_eq!(["synthetic", "bandwidth", "groups"].map(wins), [10, 100, 0]);
}

#[test]
fn a_preset_takes_a_number_of_jobs_and_keeps_its_cluster() {
    let report = run(json!({"preset": "bandwidth:30", "cluster": {"nodes": 2}}));
    let room = report.found().study.cluster;
    assert_eq!((report.found().decisions.len(), room.nodes, room.contention), (30, 2, true));
    assert!(report.notices.iter().any(|notice| notice.contains("synthetic")));
}
