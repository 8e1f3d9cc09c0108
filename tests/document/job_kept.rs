//! A written job keeps its zones, prices and draft through all that happens around it.

use crate::job::{cities, edit, join, optimum};
use crate::*;

fn in_use(scenario: &Scenario) -> Scenario {
    Scenario { aside: Vec::new(), ..scenario.clone() }
}

/// The join as it is, and with an edit that still waits for a price.
fn jobs() -> [Scenario; 2] {
    let mut drafted = join();
    edit(&mut drafted, json!([{"work": ["stage:2", "gpu", 2]}]));
    [join(), drafted]
}

fn without(gone: &str) -> Value {
    let mut network = cities();
    network["hosts"].as_array_mut().unwrap().retain(|host| host["id"] != gone);
    let ids: Vec<&Value> =
        network["hosts"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
    network["links"] = ids.windows(2).map(|it| json!({"from": it[0], "to": it[1]})).collect();
    network
}

#[test]
fn every_tab_that_has_jobs_shows_it_and_the_others_give_it_back() {
    for start in jobs() {
        for view in ["cost", "failures", "rendezvous", "memory", "paper"] {
            let mut now = start.clone();
            act(&mut now, &[tab(view)]);
            let shown = (!matches!(view, "memory" | "paper")).then_some(&start);
            assert_eq!(now.prices.as_ref(), shown.and_then(|it| it.prices.as_ref()), "{view}");
            assert_eq!(now.notices(), [""; 0], "{view}");
            act(&mut now, &[tab("plan")]);
            assert_eq!(in_use(&now), start, "{view}");
        }
    }
}

#[test]
fn it_comes_back_whole_after_another_job_file_or_network() {
    let other = json!({"view": "plan", "network": cities(), "pipeline": job_at(&["tok"])});
    for start in jobs() {
        for (action, kind) in [
            (json!({"draw_job": 1}), Kind::Job),
            (json!({"open": other}), Kind::Job),
            (json!({"open_job": other}), Kind::Job),
            (json!({"edit_job": {"start": null}}), Kind::Job),
            (json!({"set_network": "ring:3"}), Kind::Network),
        ] {
            let mut now = start.clone();
            act(&mut now, std::slice::from_ref(&action));
            assert!(
                now.draft.is_none() && now.title.is_none() && watari::run(&now).is_ok(),
                "{action}"
            );
            restore(&mut now, kind);
            assert_eq!(in_use(&now), start, "{action}");
        }
    }
}

#[test]
fn it_follows_its_hosts_to_other_ids() {
    let renamed = |text: String| text.replace("\"par\"", "\"cdg\"").replace("\"tok\"", "\"hnd\"");
    for start in jobs() {
        let mut now = start.clone();
        let network: Value = serde_json::from_str(&renamed(cities().to_string())).unwrap();
        act(&mut now, &[json!({"set_network": network})]);
        assert_eq!(in_use(&now), Scenario::from_json(&renamed(start.to_json())).unwrap());
    }
}

#[test]
fn a_deleted_host_leaves_its_zones_and_price_lists() {
    for mut now in jobs() {
        act(
            &mut now,
            &[json!({"edit": {"remove": "host:nyc"}}), json!({"edit": {"remove": "host:lis"}})],
        );
        assert!(!now.to_json().contains("nyc") && !now.to_json().contains("\"lis\""));
    }
}

#[test]
fn a_stage_whose_last_host_goes_is_on_hold_and_runs_nowhere_else() {
    let mut deleted = join();
    let told = act(&mut deleted, &[json!({"edit": {"remove": "host:tok"}})]);
    assert!(told.said.ends_with("Your written job is on hold until it can run."), "{}", told.said);
    let mut moved = join();
    let told = act(&mut moved, &[json!({"set_network": without("tok")})]);
    act(&mut moved, &[json!({"move_here": told.stranded[0]})]);
    for mut now in [deleted, moved] {
        assert_eq!((&now.pipeline, field(&now, "/draft/pipeline/stages/1/on")), (&None, json!([])));
        assert!(now.draft_fault().unwrap().unwrap().starts_with("\"count\" has nowhere to run"));
        assert!(watari::run(&now).is_ok());
        edit(&mut now, json!([{"on": ["stage:1", ["Paris"]]}, {"at": ["item:clicks", ["Paris"]]}]));
        assert_eq!((optimum(&now), now.title), (7.0, join().title));
    }
}

#[test]
fn a_zone_is_emptied_rather_than_moved() {
    let mut now = join();
    edit(&mut now, json!([{"at": ["zone:eu", ["Paris"]]}]));
    let told = act(&mut now, &[json!({"set_network": without("par")})]);
    act(&mut now, &[json!({"move_here": told.stranded[0]})]);
    assert_eq!(field(&now, "/draft/zones"), json!({"eu": []}));
}

#[test]
fn a_host_is_not_mistaken_for_another_with_its_label() {
    let twins = |ids: &[&str]| json!({"hosts": ids.iter().map(|id| json!({"id": id, "label": "Tokyo"})).collect::<Vec<_>>()});
    let mut now =
        scenario(json!({"view": "plan", "network": twins(&["aws", "gcp"]), "terminals": ["gcp"],
        "pipeline": {"stages": [{"on": ["gcp"]}]}}));
    let told = act(&mut now, &[json!({"set_network": twins(&["aws"])})]);
    assert_eq!((now.pipeline, told.stranded.len()), (None, 1));
}

#[test]
fn a_networks_own_zone_is_offered_and_follows_only_to_a_network_that_has_it() {
    let zoned = |length: f64| {
        let mut network = cities();
        network["hosts"][3]["zones"] = json!(["asia"]);
        network["links"][0]["length"] = json!(length);
        network
    };
    let mut now =
        scenario(json!({"view": "plan", "network": zoned(1.0), "pipeline": {"stages": [{}]}}));
    edit(&mut now, json!([{"on": ["stage:0", ["Asia"]]}]));
    act(&mut now, &[json!({"set_network": zoned(2.0)})]);
    assert_eq!((optimum(&now), field(&now, "/pipeline/stages/0/on")), (8.0, json!(["asia"])));

    let told = edit(&mut now.clone(), json!([{"paste": "host,zone\npar,Asia"}]));
    assert!(told.said.ends_with("Your own asia now stands in place of the network's."));
    let told = act(&mut now, &[json!({"set_network": cities()})]);
    assert_eq!(told.said, "Your written job is set aside, since this network lacks zone asia.");
    act(&mut now, &[json!({"move_here": told.stranded[0]})]);
    assert_eq!(field(&now, "/draft/pipeline/stages/0/on"), json!([]));
}
