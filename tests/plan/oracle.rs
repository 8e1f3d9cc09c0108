//! Small random jobs, priced by Floyd–Warshall and by trying every route.

use serde_json::{Value, json};
use watari::random::Random;

pub struct Case {
    pub fields: Value,
    pub distance: Vec<Vec<f64>>,
    pub working: Vec<usize>,
    pub terminal: usize,
    /// One for each stage, then the result.
    requests: Vec<f64>,
    /// Each stage's program and data items: a size, and where the copies are.
    pub items: Vec<Vec<(f64, Vec<usize>)>>,
}

impl Case {
    /// Directions differ, lengths and sizes may be 0, hosts may have failed and items have copies.
    pub fn new(seed: u64, hosts: usize, stages: usize) -> Self {
        let mut random = Random::new(seed);
        let row = |a: usize| (0..hosts).map(|b| if a == b { 0.0 } else { f64::INFINITY }).collect();
        let mut distance: Vec<Vec<f64>> = (0..hosts).map(row).collect();
        let mut links = Vec::new();
        let pairs = || (0..hosts * hosts).map(|pair| (pair / hosts, pair % hosts));
        let is_linked =
            |a: usize, b: usize| b + 1 == a || (seed as usize + a * b).is_multiple_of(4);
        for (a, b) in pairs().filter(|&(a, b)| b < a && is_linked(a, b)) {
            (distance[a][b], distance[b][a]) =
                (random.below(9) as f64 * 0.7, random.below(9) as f64);
            links.push(
                json!({"from": a, "to": b, "length": distance[a][b], "back": distance[b][a]}),
            );
        }
        for via in 0..hosts {
            for (a, b) in pairs() {
                distance[a][b] = distance[a][b].min(distance[a][via] + distance[via][b]);
            }
        }
        let (failed, working): (Vec<usize>, Vec<usize>) =
            (0..hosts).partition(|&host| host > 0 && random.below(5) == 0);
        let requests: Vec<f64> = (0..=stages).map(|_| random.below(5) as f64).collect();
        let mut items = vec![Vec::new(); stages];
        for stage in &mut items {
            for _ in 0..=random.below(3) {
                let copies: Vec<usize> =
                    (0..=random.below(3)).map(|_| random.below(hosts)).collect();
                stage.push((random.below(6) as f64 / 2.0, copies));
            }
        }
        let stage = |(items, request): (&Vec<(f64, Vec<usize>)>, &f64)| {
            let items: Vec<Value> =
                items.iter().map(|(size, at)| json!({"size": size, "at": at})).collect();
            json!({"request": request, "program": items[0], "data": items[1..]})
        };
        let terminal = random.below(hosts);
        let fields = json!({
            "network": {"hosts": (0..hosts).map(|id| json!({"id": id})).collect::<Vec<_>>(), "links": links},
            "terminals": [terminal],
            "failed": failed,
            "precision": 0.01,
            "pipeline": {"result": requests[stages], "stages": items.iter().zip(&requests).map(stage).collect::<Vec<_>>()},
        });
        Self { fields, distance, working, terminal, requests, items }
    }

    /// The request, the program and the data, for `stage` on `host` after `last`.
    pub fn split(&self, stage: usize, last: usize, host: usize) -> [f64; 3] {
        let fetch = |(size, at): &(f64, Vec<usize>)| {
            at.iter().map(|&from| size * self.distance[from][host]).fold(f64::MAX, f64::min)
        };
        let items = &self.items[stage];
        [
            self.requests[stage] * self.distance[last][host],
            fetch(&items[0]),
            items[1..].iter().map(fetch).sum(),
        ]
    }

    /// The least cost of the stages from `stage` on, when the first of them take the `fixed` hosts.
    pub fn least(&self, stage: usize, last: usize, fixed: &[usize]) -> f64 {
        if stage == self.items.len() {
            return self.requests[stage] * self.distance[last][self.terminal];
        }
        let (hosts, later) = fixed.split_at_checked(1).unwrap_or((&self.working, &[]));
        let through = |&host: &usize| {
            self.split(stage, last, host).iter().sum::<f64>() + self.least(stage + 1, host, later)
        };
        hosts.iter().map(through).fold(f64::MAX, f64::min)
    }

    pub fn before(&self, route: &[usize], stage: usize) -> usize {
        if stage == 0 { self.terminal } else { route[stage - 1] }
    }
}

/// The last few have more hosts than the DP table shows.
pub fn cases() -> impl Iterator<Item = Case> {
    let small = (0..60).map(|seed| Case::new(seed, 1 + seed as usize % 6, 1 + seed as usize % 5));
    small.chain((60..64).map(|seed| Case::new(seed, 26, 3)))
}

pub fn route(plan: &watari::allocation::plan::Plan) -> Vec<usize> {
    plan.hosts.iter().map(|id| id.0.parse().unwrap()).collect()
}
