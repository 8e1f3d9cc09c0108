//! Written pipelines: what is assumed about them, and their limits.

use crate::{Found, run, scenario};
use serde_json::{Value, json};
use watari::to_json;

fn says(fields: Value, words: &str) -> bool {
    run(fields).notices.iter().any(|notice| notice.contains(words))
}

#[test]
fn a_drawn_job_written_out_gets_the_same_plans() {
    for seed in 0..10 {
        let drawn = run(json!({"seed": seed, "network": "grid:3x3"}));
        let written =
            run(json!({"seed": seed, "network": "grid:3x3", "pipeline": drawn.found().race.job}));
        assert_eq!(to_json(&written.found().plans), to_json(&drawn.found().plans));
    }
}

#[test]
fn assumptions_are_stated_only_where_they_are_made() {
    let pipeline = json!({"stages": [{"program": {"at": [3]}}]});
    assert!(says(
        json!({"pipeline": pipeline, "locality": 2}),
        "distribution: items placed with locality c = 2"
    ));
    assert!(says(json!({"pipeline": pipeline}), "average sizes"));
    assert!(!says(json!({"pipeline": pipeline, "strategies": ["switch"]}), "Lookahead"));
    assert!(!says(json!({}), "Lookahead"));
}

#[test]
fn of_several_terminals_the_first_listed_is_used() {
    let several = json!({"terminals": ["6", "2"]});
    assert_eq!(
        to_json(&run(several.clone()).found().plans),
        to_json(&run(json!({"terminals": ["6"]})).found().plans)
    );
    assert!(says(several, "the first is used: 6."));
}

#[test]
fn lookahead_says_when_it_counts_fewer_copies() {
    let stage = json!({"program": {"at": (1..=300).collect::<Vec<_>>()}});
    let fields = json!({"network": "ring:400", "pipeline": {"stages": [stage, stage]}});
    assert!(says(fields, "at most 32 copies"));
}

#[test]
fn too_many_copies_are_refused() {
    let stage = json!({"program": {"at": vec![1; 1000]}});
    let error =
        watari::run(&scenario(json!({"pipeline": {"stages": vec![stage; 1000]}}))).unwrap_err();
    assert!(error.cause.contains("1,000,000 inputs, items and copies"), "{error}");
}

#[test]
fn a_long_job_on_a_large_network_lists_only_a_few_hosts_a_stage() {
    let fields = json!({"network": "grid:20x20", "job": {"stages": 1000}, "strategies": ["greedy", "fetch"]});
    let race = run(fields).found().race;
    assert!(race.runs.iter().flat_map(|run| &run.choices).all(|choices| choices.hosts.len() <= 3));
    assert!(race.optimum.unwrap().table.iter().all(|column| column.hosts.len() <= 7));
}
