//! Beat the optimum.

use crate::oracle::{Case, cases};
use crate::{Found, assert_close, run, scenario};
use serde_json::{Value, json};
use watari::draw;
use watari::scenario::{Show, link};
use watari::to_json;

fn with_attempt(fields: &Value, hosts: &[usize], hidden: bool) -> Value {
    let mut fields = fields.clone();
    fields["attempt"] = json!({"hosts": hosts, "hidden": hidden});
    fields
}

#[test]
fn a_finished_attempt_is_priced_and_its_losses_make_up_the_gap() {
    for case in cases() {
        let hosts: Vec<usize> =
            case.working.iter().copied().cycle().take(case.items.len()).collect();
        let race = run(with_attempt(&case.fields, &hosts, true)).found().race;
        let cost = race.attempt.unwrap().cost;
        assert_close(cost, case.least(0, case.terminal, &hosts));
        let own = race.runs.iter().find(|run| run.strategy.is_none()).unwrap();
        assert_close(own.losses.iter().sum(), cost - case.least(0, case.terminal, &[]));
    }
}

#[test]
fn an_unfinished_attempt_is_offered_every_working_host_and_shown_no_plan() {
    for case in cases() {
        let hosts = vec![0; case.items.len() - 1];
        let report = run(with_attempt(&case.fields, &hosts, false));
        let race = report.found().race;
        assert!(report.found().plans.is_empty() && race.optimum.is_none() && race.runs.is_empty());
        let offers = race.offers.unwrap();
        assert_eq!(offers.hosts.len(), case.working.len());
        for (&host, costs) in offers.hosts.iter().zip(&offers.costs) {
            let last = case.before(&hosts, hosts.len());
            assert_close(costs.iter().sum(), case.least(hosts.len(), last, &[host]));
        }
    }
}

/// Every figure, table and headline is made from the Report, so none of them can tell either.
#[test]
fn a_hidden_future_leaves_no_trace_in_the_report() {
    let fields = Case::new(3, 6, 5).fields;
    for placed in 0..4 {
        let mut other = fields.clone();
        for stage in &mut other["pipeline"]["stages"].as_array_mut().unwrap()[placed + 1..] {
            stage["program"]["at"] = json!([5, 4, 3, 2]);
            stage["data"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|item| item["at"] = json!([1]));
        }
        let report =
            |fields: &Value, hidden| to_json(&run(with_attempt(fields, &vec![0; placed], hidden)));
        assert_eq!(report(&fields, true), report(&other, true));
        assert_ne!(report(&fields, false), report(&other, false));
    }
}

#[test]
fn the_score_names_every_strategy() {
    // On a line of three with the program at the far end, staying costs 6 and going costs 4.
    let pipeline = json!({"stages": [{"program": {"size": 3, "at": [3]}}]});
    let headline = |host: usize| {
        let fields = json!({"network": "line:3", "pipeline": pipeline, "strategies": ["migrate", "fetch", "optimal"]});
        let report = run(with_attempt(&fields, &[host], false));
        draw::headline(&report, &Show::default())
    };
    assert!(
        headline(3)
            .ends_with("matches the optimum. You beat fetch. You tied with migrate and optimal.")
    );
    assert!(headline(2).contains("costs 5.00, 25.0% more: once it runs stage 1 on host 2,"));
    assert!(headline(2).ends_with("You beat fetch. You lost to migrate and optimal."));
}

#[test]
fn a_challenge_and_an_attempt_survive_a_link() {
    for attempt in [json!({}), json!({"hidden": true}), json!({"hosts": ["2", "7"]})] {
        let sent = scenario(json!({"attempt": attempt, "seed": 9}));
        assert!(sent.attempt.is_some());
        assert_eq!(link::decode(&link::encode(&sent).unwrap()).unwrap(), sent);
    }
}

#[test]
fn a_wrong_pick_is_refused_by_place() {
    let network =
        json!({"hosts": [{"id": 1}, {"id": 2}, {"id": 3}], "links": [{"from": 1, "to": 2}]});
    let fields = json!({"network": network, "failed": [2], "job": {"stages": 2}});
    for (hosts, place, cause) in [
        (&[1, 2][..], "attempt.hosts[1]", "has failed"),
        (&[3], "attempt.hosts[0]", "no path"),
        (&[1, 9], "attempt.hosts[1]", "no host"),
        (&[1, 1, 1], "attempt.hosts", "3 hosts for a job of 2 stages"),
    ] {
        let error = watari::run(&scenario(with_attempt(&fields, hosts, false))).unwrap_err();
        assert!(error.place == place && error.cause.contains(cause), "{error}");
    }
}
