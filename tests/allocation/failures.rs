//! The failures view against the cost view with that host failed.

use crate::{assert_close, cost, run, with};
use serde_json::json;
use watari::allocation::Strategy::*;

#[test]
fn each_row_agrees_with_a_run_of_its_own() {
    for (scenario, rows) in [
        (json!({"network": "paper-c"}), 8),
        (json!({"network": "random:130", "precision": 0.004}), 3),
    ] {
        let report = run(&with(&scenario, "view", json!("failures")));
        let failures = failures(&report);
        assert_eq!(failures.len(), report.network.hosts.len());
        assert!(failures.is_sorted_by_key(|row| -row.impacts[&Greedy].rise.mean));
        for row in &failures[..rows] {
            let alone = run(&with(&scenario, "failed", json!([row.host])));
            for (&strategy, impact) in &row.impacts {
                let (want, before) = (cost(&alone, strategy), cost(&report, strategy));
                let slack = 1.6 * want.error.hypot(impact.cost.error) + 1e-9;
                assert!(
                    (impact.cost.mean - want.mean).abs() <= slack,
                    "{strategy:?} without {}",
                    row.host
                );
                assert!(
                    (before.mean + impact.rise.mean - want.mean).abs()
                        <= slack + before.error + impact.rise.error
                );
            }
        }
    }
}

#[test]
fn the_star_misses_its_hub_most_and_the_load_goes_to_its_nearest_hosts() {
    let report = run(&json!({"view": "failures", "network": "paper-b"}));
    let worst = &failures(&report)[0];
    assert_eq!(worst.host, "6");
    let shifts = &worst.impacts[&Greedy].shifts;
    let mut takers: Vec<usize> = shifts[..3].iter().map(|shift| shift.0 + 1).collect();
    takers.sort();
    assert_eq!(takers, [3, 5, 7]);
    assert_close(
        shifts.iter().map(|shift| shift.1).sum(),
        report.means().unwrap().load[&Greedy][5],
        &"the hub's load",
    );
}

#[test]
fn the_last_working_host_cannot_be_spared() {
    let failures =
        failures(&run(&json!({"view": "failures", "network": "line:2", "failed": ["1"]})));
    assert_eq!((failures.len(), &*failures[0].host, failures[0].impacts.len()), (1, "2", 0));
}

fn failures(report: &watari::Report) -> Vec<watari::report::Failure> {
    let watari::report::Body::Failures(body) = &report.body else { panic!() };
    body.failures.clone()
}
