//! Each fault is named with its place, its cause and a hint.

use crate::{assert_sound, run};
use serde_json::{Value, json};
use watari::Scenario;

#[track_caller]
fn check(scenario: &str, place: &str, words: &str) {
    let error = run(scenario).expect_err("this should be refused");
    assert_eq!(error.place, place, "{error}");
    assert!(error.to_string().contains(words) && !error.hint.is_empty(), "{error}");
}

#[test]
fn slips_of_the_pen() {
    check(r#"{"netwrok": "paper-a"}"#, "netwrok", "Did you mean \"network\"?");
    check(r#"{"job": {"Stages": 3}}"#, "job.Stages", "Did you mean \"stages\"?");
    check(r#"{"strategies": ["greedy", "optimum"]}"#, "strategies[1]", "Did you mean \"optimal\"?");
    check(r#"{"network": "abilen"}"#, "network", "Did you mean \"abilene\"?");
    check(r#"{"network": "grid:3"}"#, "network", "grid:3x3");
    check(
        r#"{"network": {"hosts": [{"id": "a", "lable": "A"}]}}"#,
        "network.hosts[0].lable",
        "\"label\"",
    );
    check(
        r#"{"network": {"hosts": [{"id": "a"}, {"id": "a"}]}}"#,
        "network.hosts[1].id",
        "also the id",
    );
    check(
        r#"{"network": {"hosts": [{"id": "a"}], "links": [{"from": "a"}]}}"#,
        "network.links[0]",
        "\"to\"",
    );
    check(r#"{"network": "abilene", "terminals": ["New York"]}"#, "terminals[0]", "\"new-york\"");
    check(r#"{"job": {"program": "2"}}"#, "job.program", "without quotes");
    check(r#"{"job": {"program": "NaN"}}"#, "job.program", "a finite number");
    check(r#"{"job": {"data": [1, -1]}}"#, "job.data[1]", "negative");
    check(r#"{"locality": "near"}"#, "locality", "\"uniform\"");
    check(r#"{"precision": 0}"#, "precision", "0.001");
    check("{\n\"job\": {},\n}", "line 3, column 1", "trailing comma");
    check("graph [ ]", "line 1", "not a scenario");
    check(r#"{"colour": 1, "version": 2}"#, "version", "version 2");
}

#[test]
fn limits_are_refused_by_name() {
    let list = |item: &str, count| vec![item; count].join(",");
    check(r#"{"network": "line:5001"}"#, "network", "5,000 hosts");
    check(r#"{"network": "grid:99999999999x99999999999"}"#, "network", "5,000 hosts");
    check(r#"{"network": "hypercube:64"}"#, "network", "5,000 hosts");
    check(r#"{"network": "complete:1415"}"#, "network", "1,000,000 links");
    check(r#"{"job": {"stages": 1001}}"#, "job.stages", "1,000 stages");
    check(&format!(r#"{{"job": {{"data": [{}]}}}}"#, list("1", 17)), "job.data", "16 data items");
    check(
        &format!(r#"{{"view": "sweep", "sweep": {{"values": [{}]}}}}"#, list("1", 1001)),
        "sweep.values",
        "1,000 sweep points",
    );
    check(
        r#"{"view": "failures", "network": "line:1001", "terminals": "all"}"#,
        "terminals",
        "1,000,000",
    );
    check(&format!("{{{}}}", " ".repeat(50_000_000)), "scenario", "50 MB");
    check(&format!(r#"{{"failed": [{}]}}"#, list("1", 600_000)), "failed", "100,000 entries");
    // A list is refused before its end, where this one would turn out to be broken.
    check(
        &format!(r#"{{"network": {{"hosts": [{}"#, list("{}", 400_000)),
        "network.hosts",
        "5,000 hosts",
    );
    check(r#"{"job": {"request": 1e308}}"#, "job.request", "too large to add up");
    check(&format!(r#"{{"job": {{"data": {}"#, "[".repeat(100_000)), "job.data[0]", "number");
}

#[test]
fn nothing_to_run_on() {
    check(r#"{"network": {"hosts": []}}"#, "network.hosts", "no hosts");
    check(r#"{"network": "line:2", "failed": [1, 2]}"#, "failed", "every host");
    check(r#"{"job": {"stages": 0}}"#, "job.stages", "no stages");
    check(r#"{"terminals": []}"#, "terminals", "empty");
}

#[test]
fn where_nothing_travels_every_cost_is_exactly_zero() {
    for fields in [
        r#""network": "line:1""#,
        r#""network": {"hosts": [{"id": "a"}, {"id": "b"}]}"#,
        r#""network": {"hosts": [{"id": "a"}, {"id": "b"}], "links": [{"from": "a", "to": "b", "length": 0}]}"#,
        r#""job": {"request": 0, "program": 0, "data": [0]}"#,
        r#""locality": 0"#,
    ] {
        for view in ["cost", "sweep", "failures", "plan"] {
            let scenario = Scenario::from_json(&format!(
                r#"{{"view": "{view}", "show": {{"relative": true}}, {fields}}}"#
            ))
            .unwrap();
            let report = watari::run(&scenario).unwrap();
            assert!(
                report
                    .costs()
                    .into_iter()
                    .flatten()
                    .all(|(_, cost)| cost.mean == 0.0 && cost.error == 0.0),
                "{fields}"
            );
            if let watari::report::Body::Plan(job) = &report.body {
                assert!(job.plans.iter().all(|(_, plan)| plan.cost == 0.0), "{fields}");
            }
            assert_sound(&report, &scenario);
        }
    }
}

#[test]
fn a_fault_is_placed_at_its_field_however_the_json_is_laid_out() {
    for (text, place) in [
        (r#"{"job": {"data": [1, [2]]}}"#, "job.data[1]"),
        (r#"{"job": {"data": [1, true, 3]}}"#, "job.data[1]"),
        (r#"{"job": {"stages": -55}, "seed": 1}"#, "job.stages"),
        (r#"{"job": {"stagse": 5}}"#, "job.stagse"),
        (r#"{"job": 7}"#, "job"),
        (r#"{"locality": "near"}"#, "locality"),
        (r#"{"network": {"hosts": [{"id": "é\"],{"}, {"label": "b"}]}}"#, "network.hosts[1]"),
        (r#"{"network": {"hosts": [{"id": "a", "x": {}}]}}"#, "network.hosts[0].x"),
        (r#"{"strategies": ["fetch", 7]}"#, "strategies[1]"),
    ] {
        let value: serde_json::Value = serde_json::from_str(text).unwrap();
        let pretty = format!("\n{value:#}\n");
        for text in [text, &value.to_string(), &pretty, &pretty.replace('\n', "\r\n")] {
            assert_eq!(watari::Scenario::from_json(text).unwrap_err().place, place, "{text}");
        }
    }
}

#[test]
fn distances_are_never_added_up_as_money() {
    let pair = |measure: &str| {
        let links = [json!({"from": "seattle", "to": "b", "length": 7})];
        json!({"measure": measure, "hosts": [{"id": "seattle"}, {"id": "b"}], "links": links})
    };
    let job = |network: &Value, cost: Option<&str>| {
        json!({"view": "plan", "network": network, "units": {"cost": cost},
            "prices": {"cpu": {"seattle": 2}}, "pipeline": {"stages": [{"work": {"cpu": 1}}]}})
        .to_string()
    };
    let warns = |scenario: String| run(&scenario).unwrap().notices.concat().contains("not money");
    for network in [json!("abilene"), pair("km, edited"), pair("avg_rtt")] {
        for money in ["$", "eur"] {
            let report = run(&job(&network, Some(money))).unwrap();
            assert_eq!(report.units.cost, None);
            assert!(report.notices.concat().contains(&format!("The unit {money} is left out")));
        }
        assert!(warns(job(&network, None)) && !warns(job(&network, Some("GB-km"))));
    }
    for network in ["$ per GB", "length", "distance cost"].map(pair) {
        assert!(!warns(job(&network, Some("$"))) && !warns(job(&network, None)));
    }
}

#[test]
fn a_list_does_not_pass_for_an_object() {
    check(r#"{"job": [3, 2]}"#, "job", "Write an object");
    check(r#"{"pipeline": {"stages": [["a"]]}}"#, "pipeline.stages[0]", "Write an object");
    check(r#"{"network": []}"#, "network", "Write an object");
}

#[test]
fn a_text_past_the_limit_is_placed_at_its_field() {
    let long = "é\"".repeat(501);
    let hosts = json!({"network": {"hosts": [{"id": "a\\"}, {"id": "b", "label": long}]}});
    check(&format!("{hosts:#}"), "network.hosts[1].label", "1,000 characters");
    assert!(run(&json!({"$schema": long, "title": "é\"".repeat(500)}).to_string()).is_ok());
}
