//! Changing a run part-way.

use crate::invariants::{check, random_scenario};
use crate::*;
use watari::random::Random;

fn headline(forks: Value) -> String {
    let report = run(json!({"preset": "walden", "script": {"forks": forks}}));
    watari::draw::headline(&report, &Default::default())
}

#[test]
fn the_past_stays_and_the_invariants_hold_after_any_forks() {
    for seed in 0..200 {
        let (mut scenario, mut random) = (random_scenario(seed, false), Random::new(!seed));
        let (mut before, mut forks, mut moment) = (trace(scenario.clone()), Vec::new(), 0);
        for kind in [0, 1, 0, 2] {
            moment += random.below((before.events.count() - moment) / 2 + 1);
            let flying = before.messages.rows().position(|m| m.sent < moment && moment <= m.ended);
            let change = match (kind, flying) {
                (0, Some(index)) => json!({"drop": index + 1}),
                (2, _) if seed % 4 == 1 => json!({"stop_centre": true}),
                (2, _) => json!({"stop": before.homes[0] + 1}),
                _ => json!({"add": {"by": "A", "do": "send", "port": "p0", "to": "p1"}}),
            };
            forks.push(with(change, json!({"moment": moment})));
            scenario["script"]["forks"] = json!(forks);
            let forked = trace(scenario.clone());
            assert!(forked.events.rows().take(moment).eq(before.events.rows().take(moment)));
            assert_eq!(forked.forks.last(), Some(&moment));
            assert_eq!(
                forked.events.tick[moment],
                forked.events.tick[..moment].last().map_or(0, |&t| t)
            );
            assert_eq!(forked.modes, before.modes);
            check(&forked);
            (before, moment) = (forked, moment + 1);
        }
    }
}

#[test]
fn lost_data_leaves_the_receiver_waiting_for_good() {
    let forks = json!([{"moment": 7, "drop": 3}]);
    assert!(headline(forks.clone()).ends_with("A’s RECEIVE Q → P waits for good."));
    let traffic = traffic(json!({"script": {"forks": forks}}));
    assert_eq!((traffic.messages, traffic.stranded, traffic.data_cost), (3, 1, 4.0));
}

#[test]
fn a_stopped_site_loses_its_table_and_tells_nobody() {
    let text = headline(json!([{"moment": 5, "stop": "5"}]));
    assert!(text.ends_with("A’s RECEIVE Q → P waits for good. 1 step never started."), "{text}");
}

#[test]
fn an_added_operation_can_rescue_an_exchange() {
    let forks = json!([{"moment": 1, "add": listen()}]);
    let traffic = traffic(json!({"preset": "lost-send-from-any", "script": {"forks": forks}}));
    assert_eq!(traffic.deliveries, 1);
}

#[test]
fn a_fork_for_one_mode_leaves_the_other_alone() {
    let script = json!({"forks": [{"moment": 7, "drop": 3, "mode": "distributed"}]});
    assert_eq!(trace(json!({"mode": "star", "script": script})), trace(json!({"mode": "star"})));
}
