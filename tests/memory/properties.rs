use crate::naive::{Case, Job, Ran};
use crate::{decimal, policies};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use watari::memory::{Outcome, Placement, Policy};

fn cases() -> impl Strategy<Value = Case> {
    let job = (0..3usize, 0..30u64, 0..14u64, 0..5usize, [1..9u64, 1..13u64], 0..6u64).prop_map(
        |(kind, arrival, memory, groups, times, access)| Job {
            kind,
            arrival,
            memory,
            groups: [1, 1, 1, 2, 3][groups],
            times,
            access,
        },
    );
    let room = (1..7usize, 1..4usize, 3..16u64, 0..20u64);
    (room, any::<[bool; 2]>(), prop::collection::vec(job, 1..30)).prop_map(
        |((nodes, slots, local, pool), [contention, times_known], jobs)| Case {
            nodes,
            slots,
            local,
            pool,
            contention,
            times_known,
            jobs,
        },
    )
}

/// With times in units of `10^exponent` seconds.
fn scenario(case: &Case, exponent: i32) -> Value {
    let job = |job: &Job| {
        json!({
            "type": job.kind.to_string(), "memory": job.memory, "groups": job.groups,
            "arrival": decimal(job.arrival, exponent), "access": job.access,
            "local_time": decimal(job.times[0], exponent),
            "pooled_time": decimal(job.times[1], exponent),
        })
    };
    json!({
        "rule": {"ratio": 0.75, "access": 4, "times_known": case.times_known},
        "cluster": {
            "nodes": case.nodes, "slots": case.slots, "local": case.local, "pool": case.pool,
            "bandwidth": 0.5, "contention": case.contention,
        },
        "jobs": case.jobs.iter().map(job).collect::<Vec<_>>(),
    })
}

fn schedule(case: &Case, outcome: &Outcome) -> Vec<Option<Ran>> {
    let groups: Vec<u32> = case.jobs.iter().map(|job| job.groups as u32).collect();
    let mut schedule = vec![None; groups.len()];
    for Placement { job, group, start, end, nodes } in outcome.placements(&groups) {
        let nodes = nodes.iter().map(|&node| usize::from(node) - 1).collect();
        schedule[job] =
            Some(Ran { group: group as usize, start: start as u64, end: end as u64, nodes });
    }
    schedule
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_policy_agrees_with_a_naive_simulator(case in cases()) {
        let policies = policies(scenario(&case, 0));
        for policy in Policy::ALL {
            prop_assert_eq!(schedule(&case, policies.of(policy)), case.schedule(policy), "{:?}", policy);
        }
    }

    #[test]
    fn capacity_is_never_exceeded(case in cases()) {
        let policies = policies(scenario(&case, 0));
        for policy in Policy::ALL {
            let schedule = schedule(&case, policies.of(policy));
            for now in schedule.iter().flatten().map(|ran| ran.start) {
                let (mut nodes, mut pool) = (vec![(0, 0); case.nodes], 0);
                for (job, ran) in case.jobs.iter().zip(&schedule) {
                    let Some(ran) = ran.as_ref().filter(|ran| (ran.start..ran.end).contains(&now)) else { continue };
                    prop_assert!(ran.nodes.is_sorted_by(|a, b| a < b));
                    for &node in &ran.nodes {
                        nodes[node].0 += 1;
                        nodes[node].1 += job.memory - job.pooled_part(ran.group);
                        pool += job.pooled_part(ran.group);
                    }
                }
                prop_assert!(pool <= case.pool && pool as f64 <= policies.of(policy).pool_peak);
                prop_assert!(nodes.iter().all(|&(slots, used)| slots <= case.slots && used <= case.local));
            }
        }
    }

    #[test]
    fn each_job_ends_or_is_rejected_once(case in cases()) {
        let policies = policies(scenario(&case, 0));
        for outcome in Policy::ALL.map(|policy| policies.of(policy)) {
            let schedule = schedule(&case, outcome);
            prop_assert_eq!(outcome.ends.len(), case.jobs.len());
            prop_assert_eq!(schedule.iter().flatten().count() + outcome.rejected, case.jobs.len());
            for (job, ran) in case.jobs.iter().zip(&schedule) {
                prop_assert!(ran.as_ref().is_none_or(|ran| job.arrival <= ran.start && ran.start < ran.end));
            }
        }
    }

    /// A last job that needs every byte of the cluster starts the moment it arrives.
    #[test]
    fn all_memory_returns(mut case in cases()) {
        case.pool = case.local * case.nodes as u64;
        for (policy, memory) in [(Policy::LocalOnly, case.local), (Policy::AlwaysPooled, 2 * case.local),
            (Policy::FirstFit, 2 * case.local), (Policy::Claimed, 2 * case.local), (Policy::EarliestFinish, 2 * case.local)]
        {
            let mut case = case.clone();
            case.jobs.push(Job { kind: 9, arrival: 100_000, memory, groups: case.nodes, times: [1, 1], access: 0 });
            let policies = policies(scenario(&case, 0));
            prop_assert_eq!(policies.of(policy).starts.last(), Some(&Some(100_000.0)));
        }
    }

    #[test]
    fn the_unit_of_time_changes_nothing(case in cases(), exponent in -12..12) {
        let (whole, scaled) = (policies(scenario(&case, 0)), policies(scenario(&case, exponent)));
        for policy in Policy::ALL {
            let ends = whole.of(policy).ends.iter().map(|end| end.map(|end| decimal(end as u64, exponent)));
            prop_assert_eq!(&ends.collect::<Vec<_>>(), &scaled.of(policy).ends);
        }
    }
}
