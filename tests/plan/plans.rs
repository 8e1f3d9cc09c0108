//! Plans and their explanations, against brute force.

use crate::oracle::{cases, route};
use crate::{Found, assert_close, run};
use watari::allocation::Strategy;

#[test]
fn every_plan_costs_what_its_route_does_and_the_optimum_is_the_least() {
    for case in cases() {
        let plans = run(case.fields.clone()).found().plans;
        assert_eq!(plans.len(), Strategy::ALL.len());
        assert_close(plans[&Strategy::Optimal].cost, case.least(0, case.terminal, &[]));
        for plan in plans.values() {
            assert!(route(plan).iter().all(|host| case.working.contains(host)));
            assert_close(plan.cost, case.least(0, case.terminal, &route(plan)));
        }
    }
}

#[test]
fn transfers_add_up_to_the_cost() {
    for case in cases() {
        for plan in run(case.fields.clone()).found().plans.values() {
            let items: usize = case.items.iter().map(|items| items.len() + 1).sum();
            assert_eq!(plan.transfers.len(), items + 1);
            for one in &plan.transfers {
                assert_close(one.cost, one.size * case.distance[one.from][one.to]);
            }
            assert_close(plan.transfers.iter().map(|one| one.cost).sum(), plan.cost);
        }
    }
}

#[test]
fn greedy_takes_a_cheapest_host_for_each_stage() {
    for case in cases() {
        let route = route(&run(case.fields.clone()).found().plans[&Strategy::Greedy]);
        for (stage, &chosen) in route.iter().enumerate() {
            let last = case.before(&route, stage);
            let cost = |&host: &usize| match stage + 1 == route.len() {
                true => case.least(stage, last, &[host]),
                false => case.split(stage, last, host).iter().sum(),
            };
            assert_close(cost(&chosen), case.working.iter().map(cost).fold(f64::MAX, f64::min));
        }
    }
}

#[test]
fn a_stage_loses_what_it_adds_to_the_best_total_still_possible() {
    let mut missteps = 0;
    for case in cases() {
        let report = run(case.fields.clone());
        for run in &report.found().race.runs {
            let route = route(&report.found().plans[&run.strategy.unwrap()]);
            let possible = |placed: usize| case.least(0, case.terminal, &route[..placed]);
            for (stage, &loss) in run.losses.iter().enumerate() {
                let expected = possible(stage + 1) - possible(stage);
                assert_close(loss, expected);
                assert_eq!(loss > 0.0, expected > 1e-9);
                missteps += usize::from(loss > 0.0);
            }
        }
    }
    assert!(missteps > 50);
}

#[test]
fn candidates_are_split_rightly_and_a_search_takes_the_first() {
    for case in cases() {
        let report = run(case.fields.clone());
        for run in &report.found().race.runs {
            let strategy = run.strategy.unwrap();
            let route = route(&report.found().plans[&strategy]);
            for (stage, choices) in run.choices.iter().enumerate() {
                for (&host, costs) in choices.hosts.iter().zip(&choices.costs) {
                    let split = case.split(stage, case.before(&route, stage), host);
                    (0..3).for_each(|part| assert_close(costs[part], split[part]));
                    if strategy == Strategy::Optimal {
                        assert_close(costs[3], case.least(stage + 1, host, &[]));
                    }
                }
                let chosen = choices.hosts.iter().position(|&host| host == route[stage]).unwrap();
                if strategy >= Strategy::Greedy {
                    assert_close(choices.costs[chosen].iter().sum(), choices.costs[0].iter().sum());
                }
            }
        }
    }
}

#[test]
fn the_table_holds_the_least_cost_to_finish_and_the_way_on() {
    for case in cases() {
        let optimum = run(case.fields.clone()).found().race.optimum.unwrap();
        assert_eq!(optimum.whole, case.working.len() <= 16);
        assert_close(*optimum.spent.last().unwrap(), case.least(0, case.terminal, &[]));
        for (stage, column) in optimum.table.iter().enumerate() {
            assert!(column.hosts.contains(&optimum.route[stage]));
            for (row, &host) in column.hosts.iter().enumerate() {
                assert_close(column.to_go[row], case.least(stage, host, &[host]));
                assert_close(column.to_go[row], case.least(stage, host, &[host, column.next[row]]));
            }
        }
    }
}
