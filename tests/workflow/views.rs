//! The written job in the other views.

use crate::listing::Case;
use crate::{assert_close, list, number, run, try_run, with};
use serde_json::{Value, json};

fn cases() -> impl Iterator<Item = Case> {
    (0..40).map(|seed| Case::random(seed, 2 + seed as usize % 4, 4))
}

fn optimum_with(case: &mut Case, more: Value) -> f64 {
    let changed = with(&case.scenario, more);
    let before = std::mem::replace(&mut case.scenario, changed);
    let optimum = case.optimum();
    case.scenario = before;
    optimum
}

#[test]
fn the_cost_is_the_mean_over_the_terminals() {
    for mut case in cases() {
        let report = run(&with(&case.scenario, json!({"view": "cost", "terminals": ["0", "2"]})));
        let sum: f64 =
            ["0", "2"].iter().map(|id| optimum_with(&mut case, json!({"terminals": [id]}))).sum();
        assert_close(number(&report["costs"]["optimal"]["mean"]), sum / 2.0);
        assert_close(list(&report["load"]["optimal"]).iter().map(number).sum(), 1.0);
    }
}

#[test]
fn a_sweep_varies_one_named_item() {
    for mut case in cases() {
        let sweep = json!({"over": "size", "item": "logs", "values": [0, 2.5, 90]});
        let report = run(&with(&case.scenario, json!({"view": "sweep", "sweep": sweep})));
        assert_eq!(list(&report["points"]).len(), 3);
        for point in list(&report["points"]) {
            case.scenario["pipeline"]["items"]["logs"]["size"] = point["at"].clone();
            assert_close(number(&point["costs"]["optimal"]["mean"]), case.optimum());
        }
    }
}

#[test]
fn a_failure_places_the_job_afresh_or_names_the_stage_that_needs_the_host() {
    let mut needed = 0;
    for mut case in cases() {
        let report = run(&with(&case.scenario, json!({"view": "failures"})));
        assert_eq!(list(&report["failures"]).len(), 4);
        for row in list(&report["failures"]) {
            let after = optimum_with(&mut case, json!({"failed": [row["host"]]}));
            assert_eq!(row.get("needed_by").is_some(), after.is_infinite());
            needed += usize::from(after.is_infinite());
            if let Some(impact) = row["impacts"].get("optimal") {
                assert_close(number(&impact["cost"]["mean"]), after);
                assert_close(number(&impact["rise"]["mean"]), after - case.optimum());
            }
        }
    }
    let pipeline = json!({"stages": [{"name": "mask", "on": ["3"]}]});
    let worst = &run(&json!({"view": "failures", "pipeline": pipeline}))["failures"][0];
    assert_eq!((&worst["host"], &worst["needed_by"]), (&json!("3"), &json!("mask")), "{needed}");
}

#[test]
fn the_protocol_moves_what_the_plan_sends() {
    for case in cases() {
        let plan = &run(&case.scenario)["plans"]["greedy"];
        let work: f64 = list(&plan["work"]).iter().map(number).sum();
        let report =
            run(&with(&case.scenario, json!({"view": "rendezvous", "strategy": "greedy"})));
        assert_close(number(&report["traffic"]["data_cost"]), number(&plan["cost"]) - work);
    }
}

#[test]
fn a_join_of_thousands_overflows_no_table() {
    let part =
        |i| json!({"name": format!("map {i}"), "inputs": [], "data": [{"at": [2]}], "on": [1]});
    let inputs: Vec<_> = (0..2000).map(|i| json!({"from": format!("map {i}")})).collect();
    let mut stages: Vec<_> = (0..2000).map(part).collect();
    stages.push(json!({"name": "reduce", "inputs": inputs, "on": [2]}));
    let report =
        run(&json!({"view": "rendezvous", "network": "ring:3", "pipeline": {"stages": stages}}));
    assert_close(number(&report["traffic"]["data_cost"]), 4001.0);
}

#[test]
fn rules_made_for_chains_are_left_out_with_the_reason() {
    let job = json!({"view": "plan", "pipeline": {"stages": [{"work": {"cpu": 1}}]}});
    let report = run(&job);
    let names: Vec<&String> = report["plans"].as_object().unwrap().keys().collect();
    assert_eq!(names, ["fetch", "greedy", "migrate", "optimal"]);
    let notices = report["notices"].to_string();
    assert!(notices.contains("switch and lookahead") && notices.contains("computing is free"));
    assert_eq!(
        try_run(&with(&job, json!({"strategies": ["switch"]}))).unwrap_err().place,
        "strategies"
    );
}

#[test]
fn fetch_and_migrate_take_the_nearest_allowed_host() {
    let stages = json!([
        {"name": "a", "inputs": [], "data": [{"size": 1, "at": [2]}, {"size": 5, "at": [5]}]},
        {"name": "b", "inputs": [{"from": "a", "size": 9}], "data": [{"size": 5, "at": [2]}]},
        {"name": "c", "inputs": [{"from": "b"}], "program": {"size": 0, "at": [7]}, "on": [3, 6]},
    ]);
    let report =
        run(&json!({"view": "plan", "network": "ring:12", "pipeline": {"stages": stages}}));
    assert_eq!(report["plans"]["migrate"]["hosts"], json!(["5", "5", "6"]));
    assert_eq!(report["plans"]["fetch"]["hosts"], json!(["1", "1", "3"]));
}

#[test]
fn an_attempt_follows_the_running_order_and_keeps_later_items_secret() {
    let stages = json!([
        {"name": "join", "inputs": [{"from": "scan"}], "data": ["late"]},
        {"name": "scan", "inputs": [], "data": ["early"], "on": [2, 3]},
    ]);
    let items = json!({"early": {"at": [2]}, "late": {"at": [4]}});
    let job = json!({"view": "plan", "pipeline": {"items": items, "stages": stages}});
    let race = &run(&with(&job, json!({"attempt": {"hidden": true}})))["race"];
    assert_eq!(race["offers"]["hosts"].as_array().unwrap().len(), 2);
    assert_eq!(
        race["job"]["items"],
        json!({"early": {"size": 1.0, "at": ["2"]}, "late": {"size": 1.0, "at": []}})
    );
    let race = &run(&with(&job, json!({"attempt": {"hosts": [3, 4]}})))["race"];
    assert_eq!(race["attempt"]["hosts"], json!(["4", "3"]));
    assert_eq!(
        try_run(&with(&job, json!({"attempt": {"hosts": [4]}}))).unwrap_err().place,
        "attempt.hosts[0]"
    );
}
