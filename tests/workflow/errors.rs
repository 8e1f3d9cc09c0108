//! A job that cannot run is refused by name.

use crate::{try_run, with};
use serde_json::{Value, json};

#[track_caller]
fn check(stages: Value, more: Value, place: &str, words: &str) {
    for view in ["plan", "cost", "failures", "rendezvous"] {
        let job = json!({"view": view, "pipeline": {"stages": stages}});
        let error = try_run(&with(&job, more.clone())).unwrap_err();
        assert!(error.place == place && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_cycle_is_named_without_the_stages_that_only_wait_for_it() {
    let stage = |name: &str, from: &str| json!({"name": name, "inputs": [{"from": from}]});
    let stages = json!([stage("end", "c"), stage("a", "c"), stage("b", "a"), stage("c", "b")]);
    check(stages, json!({}), "pipeline.stages[3].inputs", ": c → a → b → c\n");
    check(json!([stage("a", "a")]), json!({}), "pipeline.stages[0].inputs", "a → a");
}

#[test]
fn unknown_names_get_the_nearest_known_one() {
    let stages = json!([{"name": "mask"}, {"name": "join", "inputs": [{"from": "musk"}]}]);
    check(stages, json!({}), "pipeline.stages[1].inputs[0].from", "Did you mean \"mask\"?");
    let zones = json!({"zones": {"europe": [1]}});
    check(
        json!([{"on": ["Europe"]}]),
        zones,
        "pipeline.stages[0].on[0]",
        "Did you mean \"europe\"?",
    );
    check(json!([{"data": ["logs"]}]), json!({}), "pipeline.stages[0].data[0]", "no item \"logs\"");
    check(json!([{}]), json!({"prices": {"cpu": {"99": 1}}}), "prices.cpu.99", "no host \"99\"");
}

#[test]
fn names_that_could_mean_two_things_are_refused() {
    check(
        json!([{"name": "a"}, {"name": "a"}]),
        json!({}),
        "pipeline.stages[1].name",
        "both called",
    );
    check(json!([{}]), json!({"zones": {"2": [1]}}), "zones.2", "both a zone and a host");
    check(json!([{"request": 1, "inputs": []}]), json!({}), "pipeline.stages[0].request", "both");
}

#[test]
fn a_stage_with_nowhere_to_run_says_why() {
    let prices = json!({"prices": {"gpu": {"1": 2}}});
    let stage = |fields: Value| json!([with(&json!({"name": "train"}), fields)]);
    let at = |field: &str| format!("pipeline.stages[0]{field}");
    check(
        stage(json!({"work": {"cpu": 1}})),
        prices.clone(),
        &at(".work.cpu"),
        "\"train\" needs \"cpu\"",
    );
    check(
        stage(json!({"work": {"gpu": 1}, "on": [2]})),
        prices,
        &at(".on"),
        "no host in 2 has a price for gpu",
    );
    check(stage(json!({"on": [2]})), json!({"failed": [2]}), &at(""), "has failed");
    check(stage(json!({"on": []})), json!({}), &at(".on"), "empty");
}

#[test]
fn a_job_past_its_limits_is_refused() {
    check(json!(vec![json!({}); 10_001]), json!({}), "pipeline.stages", "10,000 stages");
    check(
        json!(vec![json!({}); 10_000]),
        json!({"network": "ring:3000"}),
        "pipeline",
        "75,000,000",
    );
}
