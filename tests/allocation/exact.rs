//! Exact means and loads.

use crate::brute::{Brute, distances};
use crate::{assert_close, cost, random_network, run, with};
use serde_json::json;
use watari::allocation::Strategy::{self, *};
use watari::random::Random;

#[test]
fn every_strategy_matches_brute_force() {
    for seed in 0..90 {
        let random = &mut Random::new(seed);
        let (hosts, stages, items) =
            [(4, 3, 2), (3, 2, 3), (5, 4, 1), (10, 1, 3), (9, 3, 1), (2, 2, 4)][seed as usize % 6];
        let network = random_network(random, hosts, 2);
        let mut size = || [0.0, 0.5, 1.0, 1.0, 1.0, 2.0, 3.0][random.below(7)];
        let (request, sizes) = (size(), (0..items).map(|_| size()).collect::<Vec<_>>());
        let failed: Vec<usize> = (1..hosts).filter(|_| random.below(4) == 0).collect();
        let brute = Brute {
            d: distances(&network),
            terminal: random.below(hosts),
            working: (0..hosts).filter(|host| !failed.contains(host)).collect(),
            c: [None, Some(0.5), Some(3.0)][random.below(3)],
            stages,
            request,
            sizes,
        };
        let scenario = json!({
            "network": network, "terminals": [brute.terminal], "failed": failed,
            "job": {"stages": stages, "request": request, "program": brute.sizes[0], "data": brute.sizes[1..]},
            "locality": brute.c.map_or(json!("uniform"), |c| json!(c)),
        });
        let report = run(&scenario);
        for &strategy in Strategy::ALL {
            let ((mean, load), context) =
                (brute.mean(strategy), format!("{strategy:?} on {scenario}"));
            assert_eq!(cost(&report, strategy).error, 0.0, "{context}");
            assert_close(cost(&report, strategy).mean, mean, &context);
            for (got, want) in report.means().unwrap().load[&strategy].iter().zip(load) {
                assert_close(*got, want, &context);
            }
        }
    }
}

#[test]
fn optimal_is_at_most_lookahead_which_is_at_most_the_rest() {
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let hosts = [5, 9, 14, 130][seed as usize % 4];
        let scenario = json!({
            "network": random_network(random, hosts, hosts / 3), "seed": seed, "precision": 0.01, "failed": [1],
            "job": {"program": random.unit() * 4.0, "request": random.unit() * 2.0},
            "locality": 0.05 + 5.0 * random.unit(),
        });
        let report = run(&scenario);
        let mean = |strategy| cost(&report, strategy).mean;
        assert!(mean(Optimal) <= mean(Lookahead) * (1.0 + 1e-9), "{scenario}");
        for other in [Migrate, Fetch, Switch, Greedy] {
            assert!(mean(Lookahead) <= mean(other) * (1.0 + 1e-9), "{other:?} on {scenario}");
        }
        // Together, sampled means are put in order. Alone, they have to be in order by themselves.
        let [optimal, lookahead, greedy] = [Optimal, Lookahead, Greedy]
            .map(|one| cost(&run(&with(&scenario, "strategies", json!([one]))), one));
        for (low, high) in [(optimal, lookahead), (lookahead, greedy)] {
            assert!(low.mean - low.error <= (high.mean + high.error) * (1.0 + 1e-9), "{scenario}");
        }
        for load in report.means().unwrap().load.values() {
            assert_close(load.iter().sum(), 1.0, &scenario);
            assert_eq!(load[1], 0.0);
        }
    }
}

#[test]
fn scaling_every_length_scales_costs_and_keeps_loads() {
    let ring = |unit: f64| {
        let links: Vec<_> =
            (0..6).map(|i| json!({"from": i, "to": (i + 1) % 6, "length": unit})).collect();
        run(
            &json!({"network": {"hosts": (0..6).map(|id| json!({"id": id})).collect::<Vec<_>>(), "links": links}}),
        )
    };
    let plain = ring(1.0);
    for unit in [1e-25, 0.1, 1e25 / 3.0] {
        let scaled = ring(unit);
        for &strategy in Strategy::ALL {
            assert_close(cost(&scaled, strategy).mean / unit, cost(&plain, strategy).mean, &unit);
            let loads = [&scaled, &plain].map(|report| &report.means().unwrap().load[&strategy]);
            loads[0].iter().zip(loads[1]).for_each(|(got, want)| assert_close(*got, *want, &unit));
        }
    }
}

#[test]
fn a_request_too_heavy_to_move_makes_fetching_optimal() {
    let report = run(&json!({"network": "paper-c", "job": {"request": 1e12}}));
    for strategy in [Greedy, Lookahead, Optimal] {
        assert_close(cost(&report, strategy).mean, cost(&report, Fetch).mean, &strategy.name());
    }
}

#[test]
fn each_further_stage_of_a_long_job_adds_the_same() {
    let [short, middle, long] =
        [200, 600, 1000].map(|stages| run(&json!({"job": {"stages": stages}})));
    for &strategy in Strategy::ALL {
        let mean = |report| cost(report, strategy).mean;
        assert_eq!(cost(&long, strategy).error, 0.0);
        assert_close(mean(&long) - mean(&middle), mean(&middle) - mean(&short), &strategy.name());
    }
}

#[test]
fn several_terminals_are_averaged_evenly() {
    let scenario = json!({"network": "paper-b", "locality": 2});
    let [one, six, both] = [json!(["1"]), json!(["6"]), json!(["6", "1"])]
        .map(|ids| run(&with(&scenario, "terminals", ids)));
    for &strategy in Strategy::ALL {
        let mean = |report| cost(report, strategy).mean;
        assert_close(mean(&both), (mean(&one) + mean(&six)) / 2.0, &strategy.name());
    }
}

#[test]
fn migrate_and_fetch_cost_the_same_at_the_crossover() {
    for failed in [json!([]), json!(["6", "2"])] {
        let scenario = json!({"view": "sweep", "sweep": {"values": [1]}, "network": "paper-d", "failed": failed, "strategies": ["migrate", "fetch"]});
        let there = run(&with(
            &scenario,
            "job",
            json!({"program": run(&scenario).means().unwrap().crossover.unwrap()}),
        ));
        assert_close(cost(&there, Migrate).mean, cost(&there, Fetch).mean, &scenario);
    }
}

#[test]
fn a_sweep_gives_the_cost_views_numbers() {
    let scenario = json!({"network": "paper-c", "view": "sweep", "sweep": {"over": "c", "values": [3, 0, 0.5]}});
    let watari::report::Body::Compare(body) = run(&scenario).body else { panic!() };
    for point in body.sweep.unwrap().points {
        assert_eq!(
            Some(&point.costs),
            run(&json!({"network": "paper-c", "locality": point.at})).costs()
        );
    }
}
