use crate::*;

fn chain(hosts: &[&str], length: f64) -> Value {
    let link = |pair: &[&str]| json!({"from": pair[0], "to": pair[1], "length": length});
    let links: Vec<_> = hosts.windows(2).map(link).collect();
    json!({"hosts": hosts.iter().map(|id| json!({"id": id})).collect::<Vec<_>>(), "links": links})
}

fn work() -> Scenario {
    scenario(json!({"view": "plan", "network": chain(&["a", "b", "c"], 1.0), "terminals": ["b"],
        "failed": ["a"], "locality": 2, "pipeline": job_at(&["c", "a"])}))
}

fn onto(network: Value) -> Value {
    json!({"set_network": network})
}

#[test]
fn new_prices_keep_the_job_the_terminal_and_the_failures_but_not_c() {
    let mut now = work();
    let told = act(&mut now, &[onto(chain(&["c", "b", "a"], 5.0))]);
    let old = work();
    assert_eq!((now.pipeline.clone(), now.terminals.clone()), (old.pipeline, old.terminals));
    assert_eq!((now.failed.clone(), told.said), (old.failed, String::new()));
    assert_eq!(field(&now, "/locality"), "uniform");
}

#[test]
fn hosts_are_matched_by_name_before_id() {
    let hosts =
        json!([{"id": "a", "label": "C"}, {"id": "1", "label": "b"}, {"id": "c", "label": "a"}]);
    let mut now = work();
    act(&mut now, &[onto(json!({"hosts": hosts}))]);
    assert_eq!(now.pipeline, scenario(json!({"pipeline": job_at(&["a", "c"])})).pipeline);
    assert_eq!([field(&now, "/terminals/0"), field(&now, "/failed/0")], ["1", "c"]);
}

#[test]
fn bringing_a_job_back_does_not_say_that_it_is_set_aside() {
    let mut now = work();
    let other =
        json!({"view": "plan", "network": chain(&["x", "y"], 1.0), "pipeline": job_at(&["y"])});
    act(&mut now, &[json!({"open": other})]);
    let told = restore(&mut now, Kind::Job);
    assert_eq!(now.pipeline, work().pipeline);
    assert_eq!(
        (&*told.said, told.stranded.len()),
        ("The work that was open is under Set aside.", 0)
    );
    restore(&mut now, Kind::Job);
    assert_eq!(now.pipeline, scenario(other).pipeline);
}

#[test]
fn missing_hosts_are_named_and_their_items_can_move() {
    let mut now = work();
    let told = act(&mut now, &[onto(chain(&["a", "b", "see"], 1.0))]);
    assert_eq!(told.said, "Your written job is set aside, since this network lacks host c.");
    assert_eq!(now.pipeline, None);
    let moved = act(&mut now, &[json!({"move_here": told.stranded[0]})]);
    assert_eq!(moved.said, "Moved what only the missing hosts held: c to see.");
    assert_eq!(now.pipeline, scenario(json!({"pipeline": job_at(&["see", "a"])})).pipeline);
    restore(&mut now, Kind::Network);
    assert_eq!(Scenario { aside: Vec::new(), ..now }, work());
}

#[test]
fn a_network_comes_back_with_its_work_from_any_tab_until_it_is_deleted() {
    let mut now = work();
    act(&mut now, &[tab("cost"), onto(json!("abilene")), onto(json!("ring:4")), tab("plan")]);
    assert_eq!(
        now,
        Scenario {
            aside: now.aside.clone(),
            ..scenario(json!({"view": "plan", "network": "ring:4"}))
        }
    );
    let (mut deleted, id) = (now.clone(), now.aside.iter().find_map(|kept| kept.home).unwrap());
    act(&mut deleted, &[json!({"delete": id})]);
    assert!(deleted.aside.iter().all(|kept| kept.kind == Kind::View));
    restore(&mut now, Kind::Network);
    assert_eq!(Scenario { aside: Vec::new(), ..now }, work());
}

#[test]
fn a_deleted_host_is_named_nowhere_and_another_networks_work_is_left_alone() {
    let mut script = exchange_at("gone");
    script["centre"] = json!("gone");
    script["labels"] = json!([{"site": "gone", "label": "K"}]);
    script["steps"][0]["site"] = json!("gone");
    script["forks"] = json!([{"moment": 0, "stop": "gone"},
        {"moment": 0, "add": {"by": "A", "do": "send", "site": "gone"}}]);
    let mut now = scenario(json!({"view": "plan", "network": chain(&["a", "b", "gone"], 1.0),
        "terminals": ["gone"], "failed": ["gone"], "pipeline": job_at(&["gone"]),
        "attempt": {"hosts": ["gone"]}, "script": script}));
    act(&mut now, &[tab("cost")]);
    let mut elsewhere = now.clone();
    let told = act(&mut now, &[json!({"edit": {"remove": "host:gone"}})]);
    assert!(told.said.ends_with("What only it held is now at b."), "{}", told.said);
    assert!(!now.to_json().contains("gone"), "{}", now.to_json());

    act(&mut elsewhere, &[tab("plan"), json!({"draw_job": 2})]);
    act(
        &mut elsewhere,
        &[onto(chain(&["x", "gone"], 1.0)), json!({"edit": {"remove": "host:gone"}})],
    );
    let job = elsewhere.aside.iter().find(|kept| kept.kind == Kind::Job).unwrap();
    assert_eq!(field(&job.work, "/pipeline/stages/0/program/at"), json!(["gone"]));
}

#[test]
fn a_job_that_this_network_cannot_hold_brings_its_own_back() {
    let pipeline = json!({"stages": [{"on": ["eu"], "data": [{"at": ["gcp:us-central1"]}]}]});
    let before = scenario(json!({"view": "plan", "network": "clouds-2022", "pipeline": pipeline}));
    let mut now = before.clone();
    act(&mut now, &[json!({"open": {"view": "plan", "network": "abilene"}})]);
    restore(&mut now, Kind::Job);
    assert_eq!((now.network, now.pipeline), (before.network, before.pipeline));
}
