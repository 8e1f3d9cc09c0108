//! Whatever is done with a generated scenario gives a sound result or a Diagnostic.

use crate::{assert_sound, generator};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use watari::allocation::Strategy;
use watari::homework::{ListOptions, assign, grade};
use watari::network::HostId;
use watari::report::Body;
use watari::scenario::link;
use watari::{Result, Scenario};

fn count() -> u64 {
    std::env::var("SCENARIOS").map_or(300, |count| count.parse().unwrap())
}

/// How many of the scenarios pass `check`. The others must be refused with a whole Diagnostic.
fn passing(count: u64, make: fn(u64) -> Value, check: fn(Scenario) -> Result<()>) -> u64 {
    let passes = |&seed: &u64| {
        let text = make(seed).to_string();
        let outcome = std::panic::catch_unwind(|| Scenario::from_json(&text).and_then(check));
        let Err(error) = outcome.unwrap_or_else(|_| panic!("seed {seed}: {text}")) else {
            return true;
        };
        assert!(![&error.place, &error.cause, &error.hint].contains(&&String::new()), "{text}");
        false
    };
    let passed = (0..count).into_par_iter().filter(passes).count() as u64;
    println!("{passed} results and {} Diagnostics", count - passed);
    passed
}

#[test]
fn no_scenario_panics() {
    let reports = passing(count(), generator::scenario, |scenario| {
        assert_sound(&watari::run(&scenario)?, &scenario);
        Ok(())
    });
    assert!(reports > count() / 3);
}

#[test]
fn whatever_is_set_aside_can_be_opened_and_linked() {
    let linked = passing(count(), generator::scenario, |scenario| {
        let views = generator::VIEWS.map(|view| json!({"open_view": view}));
        let kept =
            ["restore", "move_here", "delete"].map(|verb| [0, 1, 2].map(|id| json!({verb: id})));
        let others = [json!({"set_network": "line:2"}), json!({"open": {}}), json!("trim")];
        for action in views.iter().chain(kept.as_flattened()).chain(&others) {
            let action = watari::from_json(&action.to_string()).unwrap();
            if let Ok((next, _)) = scenario.clone().apply(action) {
                let next = Scenario { schema: None, ..next };
                assert_eq!(link::decode(&link::encode(&next)?).unwrap(), next);
            }
        }
        Ok(())
    });
    assert!(linked > count() / 2);
}

#[test]
fn homework_opens_and_its_optimum_scores_1() {
    let set = passing(count() / 10, generator::homework, |scenario| {
        let options = ListOptions::default();
        let graded = |answer: &Scenario| -> Result<Vec<String>> {
            let answers = format!("s001,{}", link::encode(answer)?);
            Ok(grade(&scenario, &answers, &options)?.rows.remove(0))
        };
        assert_eq!(graded(&scenario)?[3].parse(), Ok(0.0));
        let mut answer =
            link::decode(&assign(&scenario, "s001", &options, "")?.rows[0][1]).unwrap();
        assert_sound(&watari::run(&answer).unwrap(), &answer);
        assert!(graded(&answer).unwrap()[4].starts_with("unfinished"));
        answer.attempt.as_mut().unwrap().hosts = optimum(&answer);
        assert_eq!(graded(&answer).unwrap()[3].parse(), Ok(1.0));
        Ok(())
    });
    assert!(set > count() / 100);
}

fn optimum(challenge: &Scenario) -> Vec<HostId> {
    let report = watari::run(&Scenario { attempt: None, ..challenge.clone() }).unwrap();
    let Body::Plan(job) = &report.body else { panic!("homework is one job") };
    let route = &job.plans[&Strategy::Optimal].route;
    route.iter().map(|&host| report.network.hosts[host].id.as_str().into()).collect()
}

#[test]
fn every_field_of_the_format_is_generated() {
    fn each_field(value: &Value, visit: &mut dyn FnMut(&str, &Value)) {
        value.as_array().into_iter().flatten().for_each(|entry| each_field(entry, visit));
        for (name, inner) in value.as_object().into_iter().flatten() {
            visit(name, inner);
            each_field(inner, visit);
        }
    }
    let mut missing = BTreeSet::new();
    each_field(schemars::schema_for!(Scenario).as_value(), &mut |name, inner| {
        if name == "properties" {
            missing.extend(inner.as_object().unwrap().keys().cloned());
        }
    });
    assert!(missing.contains("hide_hints"));
    for seed in 0..300 {
        each_field(&generator::scenario(seed), &mut |name, _| _ = missing.remove(name));
    }
    assert_eq!(missing, BTreeSet::new());
}
