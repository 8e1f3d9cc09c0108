//! Sampled means where most of the cost comes from placements that are rare. Each network is a few
//! sites, with a crowd of hosts on each, so that the true mean can be found by listing.

use crate::brute::{Brute, distances};
use crate::{run, with};
use serde_json::{Value, json};
use watari::allocation::Strategy::{self, *};
use watari::allocation::{Baseline, Estimate, Job, Locality, Setting};
use watari::network::NetworkCache;

const PRECISION: f64 = 0.01;
const SEEDS: u32 = 20;

/// Site 0 has the terminal. Each link joins the next site to an earlier one: (site, there, back).
struct Sites {
    crowds: [usize; 4],
    links: [(usize, f64, f64); 3],
    c: Option<f64>,
}

const FAR_HOST: Sites = Sites {
    crowds: [60, 50, 40, 1],
    links: [(0, 0.1, 0.1), (0, 0.2, 0.2), (1, 1e4, 1e4)],
    c: None,
};
const FAR_CLUSTER: Sites = Sites {
    crowds: [90, 70, 2, 1],
    links: [(0, 0.1, 0.1), (0, 900.0, 900.0), (2, 1.0, 1.0)],
    c: None,
};
const SIX_ORDERS: Sites = Sites {
    crowds: [120, 30, 4, 1],
    links: [(0, 1.0, 1.0), (1, 1e3, 1e3), (0, 1e6, 1e6)],
    c: None,
};
const FAR_ONE_WAY: Sites = Sites {
    crowds: [80, 70, 1, 1],
    links: [(0, 1.0, 1.0), (0, 1e6, 1.0), (1, 2.0, 50.0)],
    c: None,
};
const SMALL_C: Sites = Sites {
    crowds: [1, 80, 70, 1],
    links: [(0, 1.0, 1.0), (1, 2.0, 2.0), (0, 7.0, 7.0)],
    c: Some(1e-12),
};

/// No two sets of these sizes weigh the same, so that sites never tie.
fn job(program: f64) -> Job {
    Job { stages: 2, request: 0.8, program, data: vec![1.0, 0.55] }
}

impl Sites {
    /// A site's first host has its number. The others are no distance from it.
    fn network(&self, crowded: bool) -> Value {
        let mut links: Vec<_> = (self.links.iter().zip(1..))
            .map(|(&(from, there, back), to)| json!({"from": from, "to": to, "length": there, "back": back}))
            .collect();
        for (site, &crowd) in self.crowds.iter().enumerate().filter(|_| crowded) {
            for _ in 1..crowd {
                links.push(json!({"from": site, "to": links.len() + 1, "length": 0}));
            }
        }
        let hosts: Vec<_> = (0..=links.len()).map(|id| json!({"id": id})).collect();
        json!({"hosts": hosts, "links": links})
    }

    fn locality(&self) -> Locality {
        self.c.map_or(Locality::Uniform, Locality::Near)
    }

    fn truth(&self, strategy: Strategy, job: &Job, working: &[usize]) -> f64 {
        let brute = Brute {
            d: distances(&self.network(false)),
            terminal: 0,
            working: working.to_vec(),
            stages: job.stages,
            request: job.request,
            sizes: job.item_sizes(),
            c: self.c,
        };
        brute.mean_of_crowds(&self.crowds, strategy).0
    }
}

#[track_caller]
fn assert_honest(estimates: impl Iterator<Item = Estimate>, truth: f64, widest: f64, case: &str) {
    let estimates: Vec<_> = estimates.collect();
    assert!(estimates.iter().all(|got| got.error > 0.0), "{case} should be sampled");
    assert!(estimates.iter().all(|got| got.error <= widest), "{case} is too wide: {estimates:?}");
    let held = estimates.iter().filter(|got| (got.mean - truth).abs() <= got.error).count();
    assert!(held >= 17, "{case}: {held} of {SEEDS} hold {truth}: {estimates:?}");
}

/// Each strategy runs alone, so that no other's mean can pull it into order.
#[test]
fn costs_and_sweeps_hold_the_listed_mean() {
    for (case, sites) in
        [FAR_HOST, FAR_CLUSTER, SIX_ORDERS, FAR_ONE_WAY, SMALL_C].iter().enumerate()
    {
        for strategy in [Greedy, Lookahead, Optimal] {
            let scenario = json!({
                "view": "sweep", "sweep": {"values": [40]}, "network": sites.network(true), "job": job(1.3),
                "locality": sites.locality(), "strategies": [strategy], "precision": PRECISION,
            });
            let reports: Vec<Value> =
                (0..SEEDS).map(|seed| json!(run(&with(&scenario, "seed", json!(seed))))).collect();
            for (path, program) in [("/costs", 1.3), ("/points/0/costs", 40.0)] {
                let truth = sites.truth(strategy, &job(program), &[0, 1, 2, 3]);
                let estimates = reports.iter().map(|report| {
                    serde_json::from_value(report.pointer(path).unwrap()[strategy.name()].clone())
                        .unwrap()
                });
                let case = format!("{strategy:?} at k = {program} in case {case}");
                assert_honest(estimates, truth, 1.05 * PRECISION * truth, &case);
            }
        }
    }
}

/// Without the far host, a job pays more only if it had two items there or a large program.
#[test]
fn a_failure_holds_the_listed_cost_and_rise() {
    for (sites, program) in [(FAR_HOST, 1.3), (FAR_HOST, 40.0), (SMALL_C, 40.0)] {
        let cache =
            NetworkCache::new(&serde_json::from_value(sites.network(true)).unwrap()).unwrap();
        for strategy in [Greedy, Lookahead, Optimal] {
            let impact = |seed| {
                let setting = Setting {
                    formulas: vec![],
                    terminals: vec![0],
                    failed: vec![],
                    job: job(program),
                    locality: sites.locality(),
                    precision: PRECISION,
                    seed,
                };
                let baseline = Baseline::new(&cache, &setting, &[strategy], &|_| ());
                baseline.without(&cache, &setting, 3).remove(&strategy).unwrap()
            };
            let impacts: Vec<_> = (0..SEEDS).map(impact).collect();
            let before = sites.truth(strategy, &job(program), &[0, 1, 2, 3]);
            let after = sites.truth(strategy, &job(program), &[0, 1, 2]);
            let (case, widest) = (format!("{strategy:?} at k = {program}"), PRECISION * after);
            assert_honest(impacts.iter().map(|impact| impact.cost), after, 1.05 * widest, &case);
            assert_honest(
                impacts.iter().map(|impact| impact.rise),
                after - before,
                2.0 * widest,
                &case,
            );
        }
    }
}
