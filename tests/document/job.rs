//! Writing a job through the form's edits.

use crate::*;
use watari::Diagnostic;
use watari::network::NetworkCache;
use watari::scenario::job::{Directory, EditableJob};

/// Four hosts in a line, a link apart.
pub fn cities() -> Value {
    let hosts = [("lis", "Lisbon"), ("par", "Paris"), ("nyc", "New York"), ("tok", "Tokyo")];
    let links: Vec<_> =
        hosts.windows(2).map(|it| json!({"from": it[0].0, "to": it[1].0})).collect();
    json!({"hosts": hosts.map(|(id, label)| json!({"id": id, "label": label})), "links": links})
}

pub fn join() -> Scenario {
    scenario(json!({"view": "plan", "network": cities(), "title": "Join", "units": {"size": "GB"},
        "zones": {"eu": ["lis", "par"]}, "prices": {"cpu": {"par": 2, "nyc": 1, "tok": 1}},
        "why": "mask", "sweep": {"over": "size", "item": "orders"},
        "pipeline": {"result": 1, "items": {"orders": {"size": 9, "at": ["par"]}, "clicks": {"size": 7, "at": ["tok"]}},
            "stages": [
                {"name": "mask", "inputs": [], "data": ["orders"], "work": {"cpu": 3}, "on": ["eu"]},
                {"name": "count", "inputs": [], "data": ["clicks"], "on": ["tok"]},
                {"name": "join", "inputs": [{"from": "mask", "size": 4}, {"from": "count", "size": 2}]}]}}))
}

pub fn edit(scenario: &mut Scenario, edits: Value) -> Outcome {
    let edits = edits.as_array().unwrap().iter();
    act(scenario, &edits.map(|edit| json!({"edit_job": edit})).collect::<Vec<_>>())
}

pub fn refusal(scenario: &Scenario, edit: Value) -> Diagnostic {
    let action = serde_json::from_value(json!({"edit_job": edit})).unwrap();
    scenario.clone().apply(action).unwrap_err()
}

pub fn costs(scenario: &Scenario) -> Vec<(String, f64)> {
    let report = serde_json::to_value(watari::run(scenario).unwrap()).unwrap();
    let plans = report["plans"].as_object().unwrap().iter();
    plans.map(|(name, plan)| (name.clone(), plan["cost"].as_f64().unwrap())).collect()
}

pub fn optimum(scenario: &Scenario) -> f64 {
    costs(scenario).iter().find(|plan| plan.0 == "optimal").unwrap().1
}

fn form(scenario: &Scenario, query: Value) -> Value {
    let mut whole =
        json!({"list": "stages", "filter": "", "open": "", "together": [], "priced": false});
    whole.as_object_mut().unwrap().extend(query.as_object().unwrap().clone());
    let network = NetworkCache::new(&scenario.network).unwrap().network;
    let (job, query) = (EditableJob::of(scenario).unwrap(), serde_json::from_value(whole).unwrap());
    serde_json::to_value(job.form(&query, &Directory::new(&network))).unwrap()
}

fn column(form: &Value, name: &str) -> Value {
    form["rows"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

/// Mask in Paris (3 × 2) and the join there too: count's 2 cross two links, and the result one.
const JOIN_COSTS: f64 = 6.0 + 4.0 + 1.0;

#[test]
fn a_join_is_written_from_nothing_with_names_in_any_case() {
    let mut now = scenario(json!({"view": "plan", "network": cities()}));
    edit(
        &mut now,
        json!([{"start": null}, {"rename": ["stage:0", " mask "]}, {"read": ["stage:0", 0, "orders"]},
            {"size": ["item:orders", 9]}, {"at": ["item:orders", ["PARIS"]]}, {"work": ["stage:0", "cpu", 3]},
            {"add": "zones"}, {"rename": ["zone:zone 1", "eu"]}, {"at": ["zone:eu", ["lisbon", "Par"]]},
            {"on": ["stage:0", ["EU"]]}, {"price": [["new  york", "tok"], "CPU", 1]}, {"price": [["Paris"], "cpu", 2]},
            {"add": "stages"}, {"rename": ["stage:1", "count"]}, {"read": ["stage:1", 0, "clicks"]},
            {"size": ["item:clicks", 7]}, {"at": ["item:clicks", ["tokyo"]]}, {"on": ["stage:1", ["Tokyo"]]},
            {"add": "stages"}, {"sender": ["stage:2", 0, "Mask"]}, {"input_size": ["stage:2", 0, 4]},
            {"sender": ["stage:2", 1, "count"]}, {"input_size": ["stage:2", 1, 2]}, {"size": ["stage:2", 1]}]),
    );
    assert_eq!((optimum(&now), optimum(&join())), (JOIN_COSTS, JOIN_COSTS));
    assert_eq!((&now.zones, &now.prices, &now.draft), (&join().zones, &join().prices, &None));
    assert!(!now.to_json().contains("program"));
}

#[test]
fn a_new_name_reaches_all_that_had_the_old() {
    for (key, old) in
        [("stage:0", "mask"), ("item:orders", "orders"), ("zone:eu", "eu"), ("work:cpu", "cpu")]
    {
        let mut now = join();
        edit(&mut now, json!([{"rename": [key, "new"]}]));
        let expected = join().to_json().replace(&format!("\"{old}\""), "\"new\"");
        assert_eq!(now, Scenario::from_json(&expected).unwrap());
    }
}

#[test]
fn an_attempt_follows_a_new_name_in_use_or_set_aside() {
    let mut during = join();
    during.attempt = serde_json::from_value(json!({"hosts": ["par", "tok", "lis"]})).unwrap();
    let mut after = during.clone();
    act(&mut after, &[json!({"set_aside": "attempt"})]);
    assert_eq!(
        refusal(&during, json!({"add": "stages"})).cause,
        "an attempt at this job is under way"
    );
    for now in [&mut during, &mut after] {
        edit(now, json!([{"rename": ["stage:0", "hide"]}]));
    }
    restore(&mut after, Kind::Attempt);
    assert_eq!(after, during);
    assert_eq!(field(&after, "/pipeline/stages/2/inputs/0/from"), "hide");
}

#[test]
fn a_removed_stage_takes_its_edges_and_its_own_items_but_no_other_result() {
    let mut now = join();
    edit(&mut now, json!([{"remove": "stage:0"}]));
    assert_eq!(field(&now, "/pipeline/stages/1/inputs"), json!([{"from": "count", "size": 2.0}]));
    assert!(!now.to_json().contains("mask") && !now.to_json().contains("orders"));
    assert_eq!(optimum(&now), 3.0);
    edit(&mut now, json!([{"remove": "stage:1"}]));
    assert_eq!(optimum(&now), 0.0);
    assert_eq!(refusal(&now, json!({"remove": "stage:0"})).cause, "this is the only stage");
}

#[test]
fn a_drawn_job_keeps_every_cost_and_its_items_get_names() {
    for seed in 1..6 {
        let mut now =
            scenario(json!({"view": "plan", "seed": seed, "job": {"stages": 4, "data": [1, 2]}}));
        let report = serde_json::to_value(watari::run(&now).unwrap()).unwrap();
        let before = costs(&now);
        edit(&mut now, json!([{"start": report["race"]["job"]}]));
        assert_eq!(costs(&now), before);
        assert_eq!(
            field(&now, "/pipeline/stages/1/data"),
            json!(["stage 2 data 1", "stage 2 data 2"])
        );

        // An input of size 0 makes a graph of the chain, and changes no plan's cost.
        let chain = optimum(&now);
        edit(
            &mut now,
            json!([{"sender": ["stage:3", 1, "stage 1"]}, {"input_size": ["stage:3", 1, 0]}]),
        );
        assert_eq!(optimum(&now), chain);
        assert_eq!(
            field(&now, "/pipeline/stages/2/inputs"),
            json!([{"from": "stage 2", "size": 1.0}])
        );
    }
}

#[test]
fn a_chain_stays_one_as_stages_come_and_go() {
    let mut now = scenario(json!({"view": "plan", "pipeline": job_at(&["2", "3", "4"])}));
    edit(&mut now, json!([{"remove": "stage:1"}, {"repeat": "stage:1"}, {"size": ["stage:2", 5]}]));
    let mut same = job_at(&["2", "4", "4"]);
    same["result"] = json!(5);
    assert_eq!(costs(&now), costs(&scenario(json!({"view": "plan", "pipeline": same}))));
    assert_eq!(column(&form(&now, json!({})), "name"), json!(["stage 1", "stage 3", "stage 2"]));
}

#[test]
fn a_new_name_over_a_shared_item_leaves_the_other_readers_alone() {
    let mut now = join();
    edit(&mut now, json!([{"repeat": "stage:0"}, {"read": ["stage:1", 0, "returns"]}]));
    edit(&mut now, json!([{"read": ["stage:0", 0, "sales"]}]));
    let items = &now.pipeline.as_ref().unwrap().items;
    assert_eq!(items.keys().collect::<Vec<_>>(), ["clicks", "returns", "sales"]);
    assert_eq!((&items["returns"], now.sweep.item.as_deref()), (&items["sales"], Some("sales")));
}

#[test]
fn a_fault_is_told_by_name_and_by_its_control() {
    for (edit, told) in [
        (
            json!({"sender": ["stage:0", 0, "join"]}),
            "Inputs: the inputs run in a cycle, so no stage can start: mask → join → mask",
        ),
        (
            json!({"sender": ["stage:2", 2, "masc"]}),
            "Inputs: there is no stage \"masc\" to send to \"join\"",
        ),
        (json!({"rename": ["stage:0", "join"]}), "Name: \"join\" is taken"),
        (json!({"rename": ["item:orders", " "]}), "Name: it is empty"),
        (
            json!({"rename": ["zone:eu", "par"]}),
            "Name: \"par\" is a host's id, so it cannot name a zone",
        ),
        (json!({"on": ["stage:0", ["europe"]]}), "Runs on: there is no host or zone \"europe\""),
        (json!({"size": ["item:orders", -1]}), "Size: -1 is negative"),
        (json!({"remove": "stage:3"}), "Your job: that is no longer in the job"),
    ] {
        let error = refusal(&join(), edit);
        assert_eq!(format!("{}: {}", error.place, error.cause), told);
    }
}

#[test]
fn work_zones_and_prices_may_come_in_any_order() {
    let steps = [
        json!({"work": ["stage:1", "gpu", 2]}),
        json!({"price": [["Paris"], "gpu", 1]}),
        json!({"price": [["Tokyo"], "gpu", 5]}),
        json!({"on": ["stage:0", ["Lisbon"]]}),
        json!({"price": [["Lisbon"], "cpu", 1]}),
    ];
    for code in 0..120 {
        let (mut left, mut now) = (steps.to_vec(), join());
        for (count, worth) in [(5, 24), (4, 6), (3, 2), (2, 1), (1, 1)] {
            let action = json!({"edit_job": left.remove(code / worth % count)});
            now = now.apply(serde_json::from_value(action).unwrap()).unwrap().0;
            assert_eq!(now.draft.is_some(), now.draft_fault().unwrap().is_some());
            assert!(watari::run(&now).is_ok());
        }
        // Orders go to Lisbon (9) for mask (3), and count (10) sends 2 over three links.
        assert_eq!((optimum(&now), now.draft), (28.0, None));
    }
}

#[test]
fn a_draft_says_what_it_lacks_and_can_be_dropped() {
    let mut now = join();
    edit(&mut now, json!([{"work": ["stage:2", "gpu", 2]}, {"rename": ["stage:2", "train"]}]));
    let fault = now.draft_fault().unwrap().unwrap();
    assert!(
        fault.starts_with("\"train\" needs \"gpu\" work, and no host has a price for that."),
        "{fault}"
    );
    assert_eq!((optimum(&now), now.notices()), (JOIN_COSTS, join().notices()));
    assert_eq!(form(&now, json!({"open": "stage:2"}))["card"]["work"], json!([0.0, 2.0]));
    edit(&mut now, json!(["drop_draft"]));
    assert_eq!(now, join());
}

#[test]
fn a_removed_zone_does_not_free_its_stages() {
    let mut now = join();
    edit(&mut now, json!([{"remove": "zone:eu"}]));
    assert_eq!(field(&now, "/draft/pipeline/stages/0/on"), json!([]));
    assert!(now.draft_fault().unwrap().unwrap().starts_with("\"mask\" has nowhere to run"));
}

#[test]
fn starting_afresh_sets_the_job_aside_whole_and_keeps_its_prices() {
    let mut now = join();
    let told = edit(&mut now, json!([{"start": null}]));
    assert_eq!(told.said, "Your earlier job is under Set aside.");
    assert_eq!((&now.prices, &now.zones, &now.title), (&join().prices, &join().zones, &None));
    assert_eq!(optimum(&now), 0.0);
    restore(&mut now, Kind::Job);
    assert_eq!(Scenario { aside: Vec::new(), ..now }, join());
}

#[test]
fn a_kind_is_listed_and_edited_as_one() {
    let task = |at: usize| {
        let kind = if at.is_multiple_of(2) { "map" } else { "sort" };
        json!({"name": format!("t{at}"), "kind": kind, "inputs": [], "data": [{}], "work": {"cpu": at + 1}})
    };
    let stages: Vec<Value> = (0..40).map(task).collect();
    let mut now = scenario(
        json!({"view": "plan", "network": cities(), "pipeline": {"result": 0, "stages": stages}}),
    );
    let shown = form(&now, json!({"open": "kind:map"}));
    assert_eq!(column(&shown, "key"), json!(["all:", "kind:map", "kind:sort"]));
    assert_eq!([&shown["card"]["work"], &shown["card"]["items"]], [&json!([null]), &json!(20)]);

    edit(
        &mut now,
        json!([{"work": ["kind:map", "cpu", 2]}, {"work": ["kind:sort", "cpu", 0]}, {"on": ["kind:map", ["Paris"]]},
            {"at": ["kind:map", ["Tokyo"]]}, {"price": [[], "cpu", 0.5]}, {"rename": ["kind:map", "scan"]}]),
    );
    // Each of twenty fetches its item over two links, and pays 1 to compute.
    assert_eq!(optimum(&now), 60.0);
    let card = &form(&now, json!({"open": "kind:scan"}))["card"];
    assert_eq!(json!([card["work"], card["on"], card["at"]]), json!([[2.0], ["Paris"], ["Tokyo"]]));
    let page = form(&now, json!({"filter": "sort", "open": "stage:39"}));
    assert_eq!(
        (column(&page, "name"), &page["total"]),
        (json!(["t33", "t35", "t37", "t39"]), &json!(20))
    );
}

#[test]
fn what_the_form_calls_a_host_names_that_host_again() {
    let hosts = json!([{"id": "a", "label": "Twin"}, {"id": "b", "label": "twin"}, {"id": "c", "label": "A"},
        {"id": "d", "label": "EU"}, {"id": "e", "label": "Oslo"}]);
    let links = ["b", "c", "d", "e"].map(|to| json!({"from": "a", "to": to}));
    let mut now = scenario(
        json!({"view": "plan", "network": {"hosts": hosts, "links": links}, "zones": {"eu": ["e"]},
        "pipeline": {"stages": [{"on": ["a", "b", "c", "d", "e", "eu"]}]}}),
    );
    let (before, names) = (now.clone(), form(&now, json!({}))["card"]["on"].clone());
    assert_eq!(names, json!(["a", "b", "c", "d", "Oslo", "eu"]));
    edit(&mut now, json!([{"on": ["stage:0", names]}]));
    assert_eq!(now, before);
    assert_eq!(
        refusal(&now, json!({"on": ["stage:0", ["twin"]]})).cause,
        "several hosts are called \"twin\""
    );
}

#[test]
fn prices_are_listed_for_the_chosen_hosts_or_for_those_that_have_one() {
    let zone = form(&join(), json!({"list": "prices", "together": ["eu"]}));
    assert_eq!(column(&zone, "prices"), json!([[null], [2.0]]));
    let priced = form(&join(), json!({"list": "prices", "priced": true}));
    assert_eq!(column(&priced, "name"), json!(["Paris", "New York", "Tokyo"]));
}

#[test]
fn a_click_adds_a_host_or_takes_it_out_of_its_zone() {
    let (network, zones) =
        (NetworkCache::new(&join().network).unwrap().network, join().zones.unwrap());
    let click = |id: &str| Directory::new(&network).toggled(&["eu".to_owned()], &id.into(), &zones);
    assert_eq!([click("tok"), click("lis")], [vec!["eu", "Tokyo"], vec!["Paris"]]);
}

#[test]
fn an_item_placed_on_a_zone_is_said_to_be_copied() {
    let said = |names: Value| edit(&mut join(), json!([{"at": ["item:orders", names]}])).said;
    assert_eq!(said(json!(["eu"])), "Made a copy on every host of the zone: 2 hosts now hold one.");
    assert_eq!(said(json!(["lis", "par"])), "");
}

#[test]
fn a_mistyped_item_is_refused_and_a_new_one_is_announced() {
    let mut now = join();
    for (stage, typed) in [("stage:2", "ordres"), ("stage:2", "Order"), ("stage:1", "orderss")] {
        let error = refusal(&now, json!({"read": [stage, 0, typed]}));
        assert!(error.hint.starts_with("Did you mean \"orders\"?"), "{typed}: {error}");
    }
    for (row, name) in ["orders2", "block 1", "block 2", "part a", "part b"].iter().enumerate() {
        let said = edit(&mut now, json!([{"read": ["stage:2", row, name]}])).said;
        assert_eq!(said, format!("Made a new item, \"{name}\"."));
    }
    assert!(refusal(&now, json!({"read": ["stage:0", 1, "block1"]})).hint.contains("\"block 1\""));
    // An item that only this stage reads may be respelt in place.
    let said = edit(&mut now, json!([{"read": ["stage:1", 0, "click"]}])).said;
    assert_eq!(said, "Renamed the item \"clicks\" to \"click\".");
}
