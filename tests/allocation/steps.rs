//! Exact greedy and lookahead on networks too large to list whole jobs on, against a plain chain.

use crate::brute::distances;
use crate::{random_network, run, with};
use serde_json::{Value, json};
use watari::allocation::Strategy::{self, *};
use watari::random::Random;

const STAGES: usize = 6;

struct Case {
    network: Value,
    request: f64,
    sizes: Vec<f64>,
    c: Option<f64>,
}

impl Case {
    /// Its lengths are whole, real, a hair apart on either side of the ties' tolerance, or of any scale.
    fn new(seed: u64, hosts: usize, extra_links: usize, sizes: &[f64]) -> Self {
        let random = &mut Random::new(seed);
        let mut network = random_network(random, hosts, extra_links);
        for link in network["links"].as_array_mut().unwrap() {
            let whole = link["back"].as_f64().unwrap();
            let length = match seed % 4 {
                0 => continue,
                // With no request, lookahead settles at once, and its tolerance with it.
                kind if kind == 1 || sizes[0] == 0.0 => whole + random.unit(),
                2 => whole + [0.0, 1.37e-10, 2.11e-9][random.below(3)],
                _ => (whole + random.unit()) * [1.0, 1.0, 1e-6, 1e7][random.below(4)],
            };
            link["length"] = json!(length);
            link["back"] = json!(if seed.is_multiple_of(3) { length * 1.5 } else { length });
        }
        let c = [None, None, Some(0.7), Some(1e-9)][random.below(4)];
        Self { network, request: sizes[0], sizes: sizes[1..].to_vec(), c }
    }

    fn scenario(&self) -> Value {
        json!({
            "network": self.network, "terminals": [0], "strategies": ["greedy", "lookahead"],
            "job": {"stages": STAGES, "request": self.request, "program": self.sizes[0], "data": self.sizes[1..]},
            "locality": self.c.map_or(json!("uniform"), |c| json!(c)),
        })
    }

    /// The mean and the load, with every placement tried from every last host on every host.
    fn truth(&self, strategy: Strategy, failed: Option<usize>) -> (f64, Vec<f64>) {
        let d = distances(&self.network);
        let n = d.len();
        let weights: Vec<f64> = d[0].iter().map(|d| self.c.map_or(1.0, |c| c / (c + d))).collect();
        let total: f64 = weights.iter().sum();
        let mut to_go: Vec<f64> = d.iter().map(|row| self.request * row[0]).collect();
        let mut steps = Vec::new();
        for left in 0..STAGES {
            let looks = strategy == Lookahead || left == 0;
            let (mut before, mut moves) = (vec![0.0; n], vec![vec![0.0; n]; n]);
            for mut draw in 0..n.pow(self.sizes.len() as u32) {
                let (mut items, mut chance) = (vec![0.0; n], 1.0);
                for size in &self.sizes {
                    items.iter_mut().zip(&d[draw % n]).for_each(|(cost, d)| *cost += size * d);
                    chance *= weights[draw % n] / total;
                    draw /= n;
                }
                for last in 0..n {
                    let cost = |host: usize| items[host] + self.request * d[last][host];
                    let score = |host: usize| cost(host) + if looks { to_go[host] } else { 0.0 };
                    let working = || (0..n).filter(|&host| Some(host) != failed);
                    let limit = working().map(score).fold(f64::MAX, f64::min) * (1.0 + 1e-10);
                    let tied: Vec<usize> = working().filter(|&host| score(host) <= limit).collect();
                    for &host in &tied {
                        moves[last][host] += chance / tied.len() as f64;
                        before[last] += chance / tied.len() as f64 * (cost(host) + to_go[host]);
                    }
                }
            }
            to_go = before;
            steps.push(moves);
        }
        let (mut at, mut load) = (vec![0.0; n], vec![0.0; n]);
        at[0] = 1.0;
        for moves in steps.iter().rev() {
            at = (0..n).map(|host| (0..n).map(|last| at[last] * moves[last][host]).sum()).collect();
            load.iter_mut().zip(&at).for_each(|(load, at)| *load += at / STAGES as f64);
        }
        (to_go[0], load)
    }
}

#[track_caller]
fn assert_near(got: f64, want: f64, scale: f64, case: &Case) {
    assert!((got - want).abs() <= 1e-9 * scale, "{got} is not {want}: {}", case.scenario());
}

/// The request first. It is like some items, all or none, and one item may outweigh the rest.
const SIZES: [&[f64]; 7] = [
    &[1.0, 1.5, 1.0, 1.0],
    &[1.0, 1.0, 1.0, 1.0],
    &[1.0, 0.3, 1.0, 2.0],
    &[0.6, 1.0, 1.0, 0.0],
    &[1.0, 5.0, 1.0, 1.0],
    &[0.0, 2.0, 1.0, 1.0],
    &[2.0, 2.0, 0.7],
];

#[test]
fn means_and_loads_match_a_plain_chain() {
    let small =
        (0..56).map(|seed| Case::new(seed, 11, seed as usize % 5 * 3, SIZES[seed as usize % 7]));
    // Links too many to eliminate, and more hosts in the running than a word has bits.
    let dense = (0..4).map(|seed| Case::new(seed, 24, 500, &[1.0, 1.5, 1.0]));
    let wide = [Case::new(1, 70, 30, &[1.0, 1.0]), Case::new(4, 135, 60, &[3.0, 1.0])];
    for case in small.chain(dense).chain(wide) {
        let report = run(&case.scenario());
        let means = report.means().unwrap();
        for strategy in [Greedy, Lookahead] {
            let (mean, load) = case.truth(strategy, None);
            assert_eq!(means.costs[&strategy].error, 0.0);
            assert_near(means.costs[&strategy].mean, mean, mean, &case);
            for (got, want) in means.load[&strategy].iter().zip(load) {
                assert_near(*got, want, 1.0, &case);
            }
        }
    }
}

#[test]
fn failures_match_a_plain_chain() {
    let small = (0..56).map(|seed| Case::new(seed, 7, seed as usize % 5, SIZES[seed as usize % 7]));
    for case in small.chain([Case::new(5, 70, 30, &[1.0, 1.0])]) {
        let report = run(&with(&case.scenario(), "view", json!("failures")));
        let watari::report::Body::Failures(body) = &report.body else { panic!() };
        for (row, strategy) in
            body.failures.iter().take(7).flat_map(|row| [(row, Greedy), (row, Lookahead)])
        {
            let (impact, (mean, load)) =
                (&row.impacts[&strategy], case.truth(strategy, Some(row.index)));
            assert_eq!(impact.cost.error, 0.0);
            assert_near(impact.cost.mean, mean, mean, &case);
            // Once settled, lookahead repeats a step, where the plain chain's tolerance grows on.
            for shift in &impact.shifts {
                let want = load[shift.0] - body.means.load[&strategy][shift.0];
                assert_near(shift.1, want, 10.0, &case);
            }
        }
    }
}
