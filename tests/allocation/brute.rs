//! The model by its definitions alone: every placement, every route, no shortcuts.

use serde_json::Value;
use watari::allocation::Strategy;

/// Floyd and Warshall, on a network from `random_network`.
pub fn distances(network: &Value) -> Vec<Vec<f64>> {
    let count = network["hosts"].as_array().unwrap().len();
    let mut d = vec![vec![f64::INFINITY; count]; count];
    (0..count).for_each(|host| d[host][host] = 0.0);
    for link in network["links"].as_array().unwrap() {
        let [a, b] = ["from", "to"].map(|end| link[end].as_u64().unwrap() as usize);
        d[a][b] = d[a][b].min(link["length"].as_f64().unwrap());
        d[b][a] = d[b][a].min(link["back"].as_f64().unwrap());
    }
    for via in 0..count {
        for a in 0..count {
            for b in 0..count {
                d[a][b] = d[a][b].min(d[a][via] + d[via][b]);
            }
        }
    }
    d
}

fn tuples(values: &[usize], length: usize) -> Vec<Vec<usize>> {
    (0..length).fold(vec![vec![]], |shorter, _| {
        shorter
            .iter()
            .flat_map(|tuple| values.iter().map(move |&value| [&tuple[..], &[value]].concat()))
            .collect()
    })
}

pub struct Brute {
    pub d: Vec<Vec<f64>>,
    pub terminal: usize,
    pub working: Vec<usize>,
    pub stages: usize,
    pub request: f64,
    /// The program's size first.
    pub sizes: Vec<f64>,
    pub c: Option<f64>,
}

impl Brute {
    /// The mean cost, and the share of stages on each host.
    pub fn mean(&self, strategy: Strategy) -> (f64, Vec<f64>) {
        self.mean_of_crowds(&vec![1; self.d.len()], strategy)
    }

    /// The same where each host stands for a crowd of hosts in one place. No two places may tie.
    pub fn mean_of_crowds(&self, crowds: &[usize], strategy: Strategy) -> (f64, Vec<f64>) {
        if strategy == Strategy::Switch {
            let (migrate, fetch) = [Strategy::Migrate, Strategy::Fetch]
                .map(|one| self.mean_of_crowds(crowds, one))
                .into();
            return if migrate.0 < fetch.0 - 1e-9 { migrate } else { fetch };
        }
        let to_go = self.expected_costs_to_go(crowds);
        let (mut mean, mut load) = (0.0, vec![0.0; self.d.len()]);
        for (places, chance) in self.placements(crowds, self.stages) {
            let job: Vec<&[usize]> = places.chunks(self.sizes.len()).collect();
            let mut routes = vec![(self.terminal, chance)];
            for stage in 0..self.stages {
                let mut longer = Vec::new();
                for (last, chance) in routes {
                    let now = |host| self.stage_cost(last, job[stage], host);
                    let is_last = stage + 1 == self.stages;
                    let tied = self.least(&|host| match strategy {
                        Strategy::Migrate => self.nearness(job[stage][0], host),
                        Strategy::Fetch => self.nearness(self.terminal, host),
                        Strategy::Greedy if !is_last => now(host),
                        Strategy::Optimal => {
                            now(host) + self.cheapest_route(host, &job[stage + 1..])
                        }
                        _ => now(host) + to_go[self.stages - 1 - stage][host],
                    });
                    for &host in &tied {
                        let share = chance / tied.len() as f64;
                        mean += share * (now(host) + if is_last { self.home(host) } else { 0.0 });
                        load[host] += share / self.stages as f64;
                        longer.push((host, share));
                    }
                }
                routes = longer;
            }
        }
        (mean, load)
    }

    fn placements(&self, crowds: &[usize], stages: usize) -> Vec<(Vec<usize>, f64)> {
        let hosts: Vec<usize> = (0..self.d.len()).collect();
        let weight = |host: &usize| {
            crowds[*host] as f64
                * self.c.map_or(1.0, |c| 1.0 / (1.0 + self.d[self.terminal][*host] / c))
        };
        let total: f64 = hosts.iter().map(weight).sum();
        let with_chance = |places: Vec<usize>| {
            (places.clone(), places.iter().map(|host| weight(host) / total).product())
        };
        tuples(&hosts, stages * self.sizes.len()).into_iter().map(with_chance).collect()
    }

    fn stage_cost(&self, last: usize, places: &[usize], host: usize) -> f64 {
        let items = places.iter().zip(&self.sizes).map(|(&place, size)| size * self.d[place][host]);
        self.request * self.d[last][host] + items.sum::<f64>()
    }

    /// A host comes before its neighbours, even those at distance 0.
    fn nearness(&self, wanted: usize, host: usize) -> f64 {
        if host == wanted { -1.0 } else { self.d[wanted][host] }
    }

    fn home(&self, host: usize) -> f64 {
        self.request * self.d[host][self.terminal]
    }

    fn least(&self, cost: &dyn Fn(usize) -> f64) -> Vec<usize> {
        let best = self.working.iter().map(|&host| cost(host)).fold(f64::INFINITY, f64::min);
        self.working.iter().copied().filter(|&host| cost(host) <= best + 1e-9).collect()
    }

    fn cheapest_route(&self, start: usize, job: &[&[usize]]) -> f64 {
        let cost = |route: Vec<usize>| {
            let route = [&[start], &route[..]].concat();
            let stages = route
                .windows(2)
                .zip(job)
                .map(|(leg, places)| self.stage_cost(leg[0], places, leg[1]));
            stages.sum::<f64>() + self.home(route[job.len()])
        };
        tuples(&self.working, job.len()).into_iter().map(cost).fold(f64::INFINITY, f64::min)
    }

    /// By the number of stages left.
    fn expected_costs_to_go(&self, crowds: &[usize]) -> Vec<Vec<f64>> {
        let mut tables = vec![(0..self.d.len()).map(|host| self.home(host)).collect::<Vec<_>>()];
        for left in 0..self.stages {
            let best = |last, places: &[usize]| {
                let totals = self
                    .working
                    .iter()
                    .map(|&host| self.stage_cost(last, places, host) + tables[left][host]);
                totals.fold(f64::INFINITY, f64::min)
            };
            let mean = |last| {
                self.placements(crowds, 1)
                    .iter()
                    .map(|(places, chance)| chance * best(last, places))
                    .sum()
            };
            tables.push((0..self.d.len()).map(mean).collect());
        }
        tables
    }
}
