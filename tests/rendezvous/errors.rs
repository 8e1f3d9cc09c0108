//! A faulty script is refused with its place, its step and a hint.

use crate::*;

fn check(scenario: Value, place: &str, says: &str) {
    let error = try_run(scenario).unwrap_err();
    assert_eq!(error.place, place);
    assert!(error.to_string().contains(says), "{error}");
}

#[test]
fn a_faulty_step_is_named() {
    for (fields, field, says) in [
        (
            json!({"by": "b"}),
            "by",
            "in step 2, there is no process \"b\"\n  hint: Did you mean \"B\"?",
        ),
        (json!({"to": "Z"}), "to", "in step 2, there is no port \"Z\""),
        (json!({"to": null}), "to", "in step 2, SEND needs \"to\""),
        (json!({"buffer": 3}), "buffer", "in step 2, SEND takes no \"buffer\""),
        (json!({"size": -1}), "size", "in step 2, -1 is negative"),
        (json!({"site": 9}), "site", "in step 2, there is no host \"9\""),
        (json!({"after": [2]}), "after", "there is no step 2 before this one"),
        (json!({"after_failure": 0}), "after_failure", "the first is 1"),
        (json!({"retries": 2_000_000}), "retries", "1,000,000 protocol events"),
        (json!({"do": "SEND"}), "do", "Did you mean \"send\"?"),
        (json!({"do": "unique", "to": null}), "port", "there is already a port \"Q\""),
    ] {
        let steps = json!([receive("A"), with(send("B"), fields)]);
        check(scenario(steps), &format!("script.steps[1].{field}"), says);
    }
}

#[test]
fn a_faulty_fork_is_named() {
    for (fork, field, says) in [
        (json!({"moment": 9, "stop": 1}), ".moment", "already over, after 8 events"),
        (json!({"moment": 3, "drop": 1}), ".drop", "message 1 is not on its way"),
        (json!({"moment": 3, "drop": 0}), ".drop", "message 0 is not on its way"),
        (json!({"moment": 3, "stop_centre": true}), ".stop_centre", "has no centre"),
        (json!({"moment": 3, "add": send("Z")}), ".add.by", "in fork 1, there is no process"),
        (json!({"moment": 3, "add": wait(send("B"), 1)}), ".add", "starts at once"),
        (json!({"moment": 3}), "", "exactly one change"),
    ] {
        check(json!({"script": {"forks": [fork]}}), &format!("script.forks[0]{field}"), says);
    }
}

#[test]
fn faulty_settings_are_named() {
    check(json!({"preset": "waldon"}), "preset", "Did you mean \"walden\"?");
    check(with(scenario(json!([])), json!({"preset": "walden"})), "preset", "both");
    check(json!({"script": {"capacity": 0}}), "script.capacity", "Use 1 or more");
    let apart =
        json!({"hosts": [{"id": 1}, {"id": 3}, {"id": 5}], "links": [{"from": 1, "to": 3}]});
    check(
        with(scenario(json!([])), json!({"network": apart})),
        "script.processes[2].site",
        "no path",
    );
}

#[test]
fn a_run_past_the_event_limit_is_refused() {
    let steps = json!([with(receive("A"), json!({"retries": 300_000}))]);
    check(scenario(steps), "script", "1,000,000 protocol events");
}
