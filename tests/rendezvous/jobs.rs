//! A plan run over the protocol costs what the planner said, and never expires.

use crate::presets::chain;
use crate::*;
use watari::allocation::Strategy;
use watari::rendezvous::Verb;

fn check(scenario: Value) {
    let planned = with(scenario.clone(), json!({"view": "plan"}));
    let planned = watari::run(&Scenario::from_json(&planned.to_string()).unwrap()).unwrap();
    let Body::Plan(job) = planned.body else { panic!() };
    for (strategy, plan) in job.plans {
        let report = run(with(scenario.clone(), json!({"strategy": strategy})));
        let (traffic, trace) = (report.found().traffic, report.found().trace);
        let remote = plan.transfers.iter().filter(|transfer| transfer.from != transfer.to).count();
        assert!((traffic.data_cost - plan.cost).abs() <= 1e-12 * plan.cost, "{strategy:?}");
        assert_eq!((traffic.messages, traffic.control), (2 * remote, remote));
        for traffic in trace.modes.iter().map(|traffic| traffic.as_ref().unwrap()) {
            assert_eq!((traffic.deliveries, traffic.failures), (plan.transfers.len(), 0));
        }
        // Nothing of a later stage starts before every earlier transfer has ended.
        let (mut stages, mut latest) = (0, 0);
        for op in trace.operations.rows() {
            if op.verb == Verb::Work {
                assert!(latest < op.started);
                stages += 1;
            }
            latest = latest.max(op.ended.unwrap());
        }
        assert_eq!(stages, plan.hosts.len() + 1);
    }
}

#[test]
fn every_strategys_plan_costs_the_same_over_the_protocol() {
    for (seed, network) in ["paper-a", "paper-c", "grid:5x6", "line:1"].into_iter().enumerate() {
        check(json!({"network": network, "seed": seed, "job": {"program": 2.5}}));
    }
    check(json!({"failed": ["1", "6"], "terminals": ["6"]}));
}

#[test]
fn the_largest_job_never_expires_at_any_scale() {
    let job = json!({"stages": 1000, "request": 0.1, "data": vec![0.3; 16]});
    for lengths in [[0.0; 3], [1e30, 0.0, 1e-20]] {
        check(json!({"network": chain(lengths), "job": job, "strategies": [Strategy::Optimal]}));
    }
}

#[test]
fn a_written_pipeline_is_planned_optimally_by_default() {
    // Running at 3 costs 1 × 2 for the request, 2 × 1 for the data and 4 × 2 for the result.
    let stage = json!({"request": 1, "program": {"size": 9, "at": ["3"]}, "data": [{"size": 2, "at": ["4"]}]});
    let traffic =
        traffic(json!({"network": "line:4", "pipeline": {"result": 4, "stages": [stage]}}));
    assert_eq!((traffic.data_cost, traffic.messages, traffic.finish), (12.0, 6, 8));
}

#[test]
fn a_stage_whose_input_is_lost_never_runs() {
    let job = json!({"strategy": "fetch", "job": {"stages": 2}});
    let moment = trace(job.clone()).messages.sent[0] + 1;
    let forked = trace(with(job, json!({"script": {"forks": [{"moment": moment, "drop": 1}]}})));
    assert!(!forked.operations.verb.contains(&Verb::Work));
    assert_eq!(forked.unstarted, 1 + (2 * 4 + 1) + (2 + 1));
}
