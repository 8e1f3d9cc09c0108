//! The user's own strategies outlast everything but Delete.

use crate::{act, field, restore, scenario, tab};
use serde_json::json;
use watari::scenario::Kind;

#[test]
fn a_new_name_reaches_every_field_and_a_deleted_one_leaves_none() {
    let mut work = scenario(json!({"view": "sweep"}));
    let add = json!("add_heuristic");
    act(&mut work, &[add.clone(), add, json!({"run_job": "mine 2"}), tab("memory"), tab("plan")]);
    act(&mut work, &[json!({"rename_heuristic": ["mine 2", " ours "]}), tab("rendezvous")]);
    assert_eq!(field(&work, "/strategy"), "ours");
    act(&mut work, &[tab("sweep")]);
    assert_eq!(field(&work, "/show/strategy"), "ours");
    let taken = serde_json::from_value(json!({"rename_heuristic": ["ours", "Mine"]})).unwrap();
    assert!(work.clone().apply(taken).unwrap_err().cause.contains("already taken"));

    act(&mut work, &[json!({"delete_heuristic": "ours"})]);
    assert!(!work.to_json().contains("ours"));
    assert_eq!(field(&work, "/heuristics/0/name"), "mine");
    for view in ["rendezvous", "failures", "plan"] {
        act(&mut work, &[tab(view)]);
        watari::run(&work).unwrap();
    }
}

#[test]
fn a_formula_is_set_aside_by_a_file_or_a_refusal_and_comes_back() {
    let own = |score| json!({"heuristics": [{"name": "mine", "score": score}]});
    let mut work = scenario(own("data"));
    act(&mut work, &[json!({"set_network": "ring:5"}), json!({"open": own("data")})]);
    assert!(work.aside.iter().all(|kept| kept.kind != Kind::Heuristic));

    act(&mut work, &[json!({"open": own("1 / work")})]);
    restore(&mut work, Kind::Heuristic);
    assert_eq!(field(&work, "/heuristics/1"), json!({"name": "mine 2", "score": "data"}));

    let fault = watari::run(&work).unwrap_err();
    act(&mut work, &[json!({"give_way": [fault.place, fault.cause]})]);
    watari::run(&work).unwrap();
    assert_eq!(field(&work, "/aside/0/work/heuristics"), own("1 / work")["heuristics"]);
}

#[test]
fn a_new_one_starts_as_greedy_where_work_has_a_price() {
    let stage = json!({"data": [{"at": ["4"]}], "work": {"cpu": 1}});
    let prices = json!({"cpu": {"1": 50, "8": 1}});
    let mut work = scenario(json!({"pipeline": {"stages": [stage]}, "prices": prices}));
    act(&mut work, &[json!("add_heuristic")]);
    let report = serde_json::to_value(watari::run(&work).unwrap()).unwrap();
    assert_eq!(report["costs"]["mine"], report["costs"]["greedy"]);
}

#[test]
fn a_shared_view_holds_the_formulas_only_if_it_runs_them() {
    for (view, count) in [("sweep", 1), ("plan", 1), ("memory", 0)] {
        let mut work = scenario(json!({}));
        act(&mut work, &[json!("add_heuristic"), tab(view), json!("trim")]);
        assert_eq!(work.heuristics.len(), count, "{view}");
    }
}
