//! Plans, bounds and bills.

use crate::listing::{Case, hosts_of, least};
use crate::{assert_close, list, number, run, with};
use serde_json::json;
use watari::allocation::plan::written_means;
use watari::allocation::{Effort, Strategy};

fn cases() -> impl Iterator<Item = Case> {
    let mixed =
        (0..240).map(|seed| Case::random(seed, 1 + seed as usize % 7, 2 + seed as usize % 4));
    let wide = (0..30).map(|seed| Case::random(seed, 4, 12));
    mixed
        .chain(wide)
        .chain((0..120).map(|seed| Case::knot(seed, 6 + seed as usize % 8, 3 + seed as usize % 2)))
}

#[test]
fn the_optimum_and_its_bound_match_listing_every_plan() {
    for case in cases() {
        let (plan, best) = (&run(&case.scenario)["plans"]["optimal"], case.optimum());
        assert_close(number(&plan["cost"]), best);
        assert_close(number(&plan["bound"]), best);
        assert!(number(&plan["bound"]) <= best * (1.0 + 1e-13));
    }
}

#[test]
fn every_plan_is_allowed_and_its_bill_adds_up() {
    for case in cases() {
        for plan in run(&case.scenario)["plans"].as_object().unwrap().values() {
            assert_close(number(&plan["cost"]), case.cost(&hosts_of(plan)));
            let sent: f64 = list(&plan["transfers"]).iter().map(|one| number(&one["cost"])).sum();
            assert_close(
                sent + list(&plan["work"]).iter().map(number).sum::<f64>(),
                number(&plan["cost"]),
            );
        }
    }
}

#[test]
fn greedy_takes_the_host_where_each_stage_alone_is_cheapest() {
    for case in cases() {
        let hosts = hosts_of(&run(&case.scenario)["plans"]["greedy"]);
        for (stage, &chosen) in hosts.iter().enumerate() {
            let cost = |at| case.own(stage, at) + case.inputs(stage, at, &hosts);
            assert_close(cost(chosen), (0..case.hosts).map(cost).fold(f64::INFINITY, f64::min));
        }
    }
}

#[test]
fn the_best_single_host_is_the_least_of_those_that_can_run_everything() {
    for case in cases() {
        let single = least(&case.plans(), |hosts| hosts.iter().all(|&host| host == hosts[0]));
        match run(&case.scenario)["race"]["single"]["cost"].as_f64() {
            Some(cost) => assert_close(cost, single),
            None => assert_eq!(single, f64::INFINITY),
        }
    }
}

#[test]
fn forcing_a_stage_costs_the_least_of_the_plans_that_put_it_there() {
    for case in cases().step_by(3) {
        let (report, plans) = (run(&with(&case.scenario, json!({"why": "s0"}))), case.plans());
        let (forced, stage) = (&report["race"]["forced"], case.index(&json!("s0")));
        let allowed = (0..case.hosts).filter(|&at| case.own(stage, at).is_finite()).count();
        assert_eq!(list(&forced["hosts"]).len(), allowed);
        for (host, cost) in list(&forced["hosts"]).iter().zip(list(&forced["costs"])) {
            assert_close(number(cost), least(&plans, |hosts| hosts[stage] == *host));
        }
    }
}

#[test]
fn a_choice_loses_what_it_adds_to_the_least_total_within_reach() {
    for case in cases().step_by(3) {
        let (report, plans) = (run(&case.scenario), case.plans());
        let order: Vec<usize> =
            list(&report["race"]["order"]).iter().map(|at| number(at) as usize).collect();
        for review in list(&report["race"]["runs"]) {
            let own = hosts_of(&report["plans"][review["strategy"].as_str().unwrap()]);
            let within = |placed: usize| {
                least(&plans, |hosts| order[..placed].iter().all(|&at| hosts[at] == own[at]))
            };
            assert_eq!(list(&review["losses"]).len(), order.len());
            for (turn, loss) in list(&review["losses"]).iter().enumerate() {
                assert_close(number(loss), within(turn + 1) - within(turn));
            }
        }
    }
}

#[test]
fn a_search_that_is_cut_short_keeps_the_optimum_within_its_gap() {
    let mut gaps = 0;
    for case in (0..60).map(|seed| Case::knot(seed, 13, 3)) {
        let (cache, setting, written) = case.resolved();
        for work in [0.0, 1e4, 4e4] {
            let asked = (
                &[Strategy::Greedy, Strategy::Optimal][..],
                Effort::draft(false).with_proving(work),
            );
            let (means, _) = written_means(&cache, &setting, &written.workflow, asked, &|_| ());
            let (found, best) = (means[&Strategy::Optimal].cost, case.optimum());
            assert!(found.mean - found.error <= best + 1e-5 && best <= found.mean + 1e-9);
            assert!(found.mean <= means[&Strategy::Greedy].cost.mean);
            gaps += usize::from(found.error > 0.0);
        }
    }
    assert!(gaps > 20, "only {gaps} searches were cut short");
}

/// Many hosts that are all worth a look make the messages follow the links, in both directions.
#[test]
fn a_diamond_on_a_large_ring_with_a_dear_way_round_matches_listing() {
    let count = 90;
    let hosts: Vec<_> = (0..count).map(|id| json!({"id": id})).collect();
    let links: Vec<_> =
        (0..count).map(|i| json!({"from": i, "to": (i + 1) % count, "back": 3})).collect();
    let distance =
        |a: usize, b: usize| ((b + count - a) % count).min(3 * ((a + count - b) % count)) as f64;
    let price = |kind: usize, host: usize| {
        ((host * (7 + 4 * kind) + 31 * kind) % 23) as f64 / 7.0 + distance(20 * kind, host)
    };
    let kinds = ["a", "b", "c", "d"];
    let row =
        |kind: usize| (0..count).map(|host| (host.to_string(), json!(price(kind, host)))).collect();
    let prices: serde_json::Map<_, _> =
        (0..4).map(|kind| (kinds[kind].to_owned(), row(kind))).collect();
    let senders: [&[&str]; 4] = [&[], &["a"], &["a"], &["b", "c"]];
    let stage = |(name, senders): (&str, &[&str])| {
        let inputs: Vec<_> =
            senders.iter().map(|from| json!({"from": from, "size": 0.9})).collect();
        json!({"name": name, "inputs": inputs, "work": {name: 1}})
    };
    let stages: Vec<_> = kinds.into_iter().zip(senders).map(stage).collect();
    let report = run(&json!({"network": {"hosts": hosts, "links": links}, "prices": prices,
        "pipeline": {"result": 0, "stages": stages}}));

    let lowest = |cost: &dyn Fn(usize) -> f64| (0..count).map(cost).fold(f64::INFINITY, f64::min);
    let by = |kind, a, d| lowest(&|at| price(kind, at) + 0.9 * (distance(a, at) + distance(at, d)));
    let best = lowest(&|a| lowest(&|d| price(0, a) + by(1, a, d) + by(2, a, d) + price(3, d)));
    assert_close(number(&report["costs"]["optimal"]["mean"]), best);
}
