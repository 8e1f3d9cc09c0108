//! Opening a file over existing work.

use crate::{act, exchange_at, field, job_at, restore, scenario, tab};
use serde_json::json;
use watari::Scenario;
use watari::scenario::Kind;

/// A job and an exchange on a network of the user's own, and a table of memory jobs.
fn work() -> Scenario {
    let network = json!({"hosts": [{"id": "a"}, {"id": "b"}], "links": [{"from": "a", "to": "b"}]});
    let mut work =
        scenario(json!({"view": "plan", "network": network, "pipeline": job_at(&["b"])}));
    act(&mut work, &[tab("rendezvous")]);
    work.script = serde_json::from_value(exchange_at("a")).unwrap();
    act(&mut work, &[tab("memory")]);
    work.jobs =
        serde_json::from_value(json!([{"memory": 1, "local_time": 2, "pooled_time": 3}])).unwrap();
    work
}

#[test]
fn the_earlier_work_stays_beside_the_file() {
    let file = json!({"view": "plan", "network": "ring:5", "pipeline": job_at(&["4", "5"])});
    let mut both = work();
    act(&mut both, &[json!({"open": file})]);
    assert_eq!(Scenario { aside: Vec::new(), ..both.clone() }, scenario(file));

    let [mut jobs, mut network] = [both.clone(), both];
    restore(&mut jobs, Kind::Workload);
    assert_eq!(jobs.jobs, work().jobs);
    restore(&mut network, Kind::Network);
    assert_eq!(network.network, work().network);
    restore(&mut network, Kind::Exchange);
    assert_eq!(field(&network, "/script/processes/0/site"), "a");
    assert!(watari::to_json(&network).contains(r#""at":["b"]"#));
}

#[test]
fn opening_a_file_of_the_same_work_adds_nothing() {
    let mut on_preset = work();
    act(&mut on_preset, &[tab("cost"), json!({"set_network": "ring:5"})]);
    for saved in [work(), on_preset] {
        let mut opened = saved.clone();
        act(&mut opened, &[json!({"open": saved})]);
        assert_eq!(opened, saved);
    }
}

#[test]
fn the_cluster_stays_unless_the_file_has_one() {
    let nodes = |file| {
        let mut work = scenario(json!({"view": "memory", "cluster": {"nodes": 3}}));
        act(&mut work, &[json!({"open": file}), tab("memory")]);
        field(&work, "/cluster/nodes")
    };
    assert_eq!(nodes(json!({"network": "abilene"})), 3);
    assert_eq!(nodes(json!({"view": "memory", "cluster": {"nodes": 5}})), 5);
}

#[test]
fn a_file_with_only_a_scenarios_fields_is_a_scenario() {
    assert!(Scenario::is_meant_by(r#"{"terminals": ["9"], "seed": 2}"#));
    assert!(!Scenario::is_meant_by(r#"{"cluster": {"edge": 2}, "edge": {"cluster": 2}}"#));
}

#[test]
fn examples_are_kept_only_once_they_are_edited() {
    let examples = [
        include_str!("../../www/examples/video.json"),
        include_str!("../../www/examples/join.json"),
        include_str!("../../www/examples/mapreduce.json"),
    ];
    let card = |at: usize| {
        let file = Scenario::read(examples[at]).unwrap();
        json!({"open_example": [file, examples]})
    };
    let kinds = |work: &Scenario| work.aside.iter().map(|kept| kept.kind).collect::<Vec<_>>();
    let mut browsed = Scenario::default();
    let told = act(&mut browsed, &[card(0), tab("failures"), card(1), card(2), card(0)]);
    assert_eq!((kinds(&browsed), &*told.said), (vec![], ""));

    let video = browsed.network.clone();
    act(&mut browsed, &[json!({"edit_job": {"title": "Mine"}}), card(1), card(2)]);
    assert_eq!(kinds(&browsed).len(), 2);
    restore(&mut browsed, Kind::Job);
    assert_eq!((browsed.title.as_deref(), browsed.network), (Some("Mine"), video));
}
