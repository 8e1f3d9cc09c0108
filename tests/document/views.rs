use crate::*;

const VIEWS: [&str; 6] = ["cost", "plan", "failures", "rendezvous", "memory", "paper"];

fn in_use(scenario: &Scenario) -> Scenario {
    Scenario { aside: Vec::new(), ..scenario.clone() }
}

#[test]
fn every_view_is_as_it_was_after_any_two_others_and_none_gets_a_notice() {
    let jobs = json!([{"memory": 1, "local_time": 1, "pooled_time": 2}]);
    for fields in [
        json!({"view": "sweep", "network": "ring:5", "sweep": {"over": "c"}, "locality": 2, "seed": 4}),
        json!({"view": "plan", "pipeline": job_at(&["2"]), "attempt": {"hosts": ["3"]}, "terminals": ["4"]}),
        json!({"view": "rendezvous", "script": exchange_at("2"), "mode": "star", "show": {"moment": 1}}),
        json!({"view": "rendezvous", "preset": "retry", "script": {"timeout": 7}}),
        json!({"view": "memory", "jobs": jobs, "cluster": {"nodes": 2}, "rule": {"ratio": 0.5}, "seed": 9}),
    ] {
        let start = scenario(fields.clone());
        for (first, second) in VIEWS.iter().flat_map(|a| VIEWS.map(|b| (*a, b))) {
            let mut now = start.clone();
            for view in [first, second, fields["view"].as_str().unwrap()] {
                act(&mut now, &[tab(view)]);
                assert_eq!(now.notices(), [""; 0], "{fields} by {first} and {second}");
            }
            assert_eq!(in_use(&now), start, "by {first} and {second}");
        }
    }
}

#[test]
fn a_notice_names_every_field_that_the_view_cannot_use() {
    let notices = |fields| scenario(fields).notices();
    assert_eq!(
        notices(json!({"view": "failures", "attempt": {}, "mode": "star", "seed": 2})),
        ["This view does not use the fields \"attempt\" and \"mode\"."]
    );
    assert_eq!(
        notices(json!({"view": "memory", "network": "ring:4", "seed": 2})),
        ["This view does not use the field \"network\"."]
    );
    assert_eq!(notices(json!({"view": "rendezvous", "failed": ["2"]})).len(), 1);
    assert!(
        notices(json!({"view": "rendezvous", "failed": ["2"], "strategy": "fetch"})).is_empty()
    );
}

#[test]
fn a_files_fields_for_other_views_reach_them() {
    let mut now =
        scenario(json!({"preset": "hand-check", "mode": "star", "pipeline": job_at(&["2"])}));
    act(&mut now, &[tab("memory")]);
    assert_eq!(field(&now, "/preset"), "hand-check");
    act(&mut now, &[tab("rendezvous")]);
    assert_eq!([field(&now, "/mode"), field(&now, "/preset")], [json!("star"), Value::Null]);
    assert!(now.pipeline.is_some());
}

#[test]
fn a_second_job_or_exchange_does_not_replace_the_first() {
    let mut now = scenario(json!({"view": "plan", "pipeline": job_at(&["2"])}));
    let first = now.pipeline.clone();
    act(&mut now, &[json!({"draw_job": 5}), tab("cost"), tab("plan")]);
    assert_eq!((&now.pipeline, now.seed), (&None, 5));
    let second = scenario(json!({"pipeline": job_at(&["3", "4"])})).pipeline;
    now.pipeline = second.clone();
    restore(&mut now, Kind::Job);
    assert_eq!(now.pipeline, first);
    restore(&mut now, Kind::Job);
    assert_eq!(now.pipeline, second);

    act(&mut now, &[tab("rendezvous")]);
    let script = scenario(json!({"script": exchange_at("2")})).script;
    now.script = script.clone();
    act(&mut now, &[json!({"run_preset": "retry"}), tab("plan"), json!({"run_job": "fetch"})]);
    assert_eq!((&now.pipeline, &now.script, &now.preset), (&second, &None, &None));
    restore(&mut now, Kind::Exchange);
    assert_eq!((&now.pipeline, &now.script), (&None, &script));
}

#[test]
fn a_challenge_and_compare_each_keep_their_terminal() {
    let mut now =
        scenario(json!({"view": "plan", "terminals": ["2"], "attempt": {"hosts": ["3"]}}));
    act(&mut now, &[tab("cost")]);
    now.terminals = scenario(json!({"terminals": ["7"]})).terminals;
    for (view, terminal) in [("plan", "2"), ("failures", "7"), ("plan", "2")] {
        act(&mut now, &[tab(view)]);
        assert_eq!(field(&now, "/terminals/0"), terminal);
    }
    act(&mut now, &[json!({"draw_job": 8})]);
    restore(&mut now, Kind::Attempt);
    assert_eq!((now.seed, field(&now, "/attempt/hosts")), (1, json!(["3"])));
}

#[test]
fn forks_that_are_overtaken_or_refused_come_back() {
    let forks = json!([{"moment": 2, "stop": "3"}, {"moment": 7, "drop": 3}]);
    let mut now = scenario(json!({"view": "rendezvous", "script": {"forks": forks}}));
    let told = act(&mut now, &[json!({"give_way": ["script.forks[1].drop", "it is not sent"]})]);
    assert_eq!(told.said, "Set aside 1 change to the run: it is not sent.");
    assert_eq!(field(&now, "/script/forks"), json!([forks[0]]));
    restore(&mut now, Kind::Forks);
    act(&mut now, &[json!({"fork": {"moment": 1, "stop": "4"}})]);
    assert_eq!(field(&now, "/script/forks"), json!([{"moment": 1, "stop": "4"}]));
    assert_eq!(field(&now, "/aside/0/work/script/forks"), forks);
}

#[test]
fn the_engine_skips_what_is_aside_and_a_shared_figure_leaves_it_out() {
    let mut now =
        scenario(json!({"view": "plan", "network": "ring:4", "pipeline": job_at(&["nowhere"])}));
    act(&mut now, &[tab("memory")]);
    let report = |scenario: &Scenario| watari::to_json(&watari::run(scenario).unwrap());
    let plain = scenario(json!({"view": "memory", "preset": "measured"}));
    assert_eq!(report(&now), report(&plain));
    act(&mut now, &[json!("trim")]);
    assert_eq!(now, plain);
}

#[test]
fn terminals_that_are_too_many_for_failures_come_back_after_it() {
    let start = scenario(json!({"view": "cost", "network": "ring:1500", "terminals": "all"}));
    let mut work = start.clone();
    act(&mut work, &[tab("failures")]);
    let refusal = watari::run(&work).unwrap_err();
    act(&mut work, &[json!({"give_way": [refusal.place, refusal.cause]})]);
    assert_eq!(work.terminals, None);

    let mut chosen =
        Scenario { terminals: scenario(json!({"terminals": ["7"]})).terminals, ..work.clone() };
    act(&mut work, &[tab("cost")]);
    assert_eq!(in_use(&work), start);
    act(&mut chosen, &[tab("cost")]);
    assert_eq!(field(&chosen, "/terminals"), json!(["7"]));
    restore(&mut chosen, Kind::Settings);
    assert_eq!(in_use(&chosen), start);
}
