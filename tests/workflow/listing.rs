//! Seeded jobs, and their costs worked out from the JSON alone. Host i has the id "i".

use crate::{list, number};
use serde_json::{Value, json};
use watari::Scenario;
use watari::allocation::Setting;
use watari::allocation::plan::Written;
use watari::network::NetworkCache;
use watari::random::Random;

pub struct Case {
    pub scenario: Value,
    pub hosts: usize,
    distances: Vec<Vec<f64>>,
}

fn host(id: &Value) -> usize {
    id.as_str().unwrap().parse().unwrap()
}

fn some_hosts(random: &mut Random, hosts: usize, count: usize) -> Vec<String> {
    let first = random.below(hosts);
    let step = 1 + random.below(hosts - 1);
    (0..count).map(|i| ((first + i * step) % hosts).to_string()).collect()
}

impl Case {
    /// Stages are written out of order. Sizes are whole numbers for even seeds, which makes ties,
    /// and span ten orders of magnitude for a quarter of them.
    pub fn random(seed: u64, stages: usize, hosts: usize) -> Self {
        let random = &mut Random::new(seed);
        let size = |random: &mut Random| match seed % 4 {
            0 | 2 => random.below(4) as f64,
            1 => 10f64.powf(10.0 * random.unit() - 6.0),
            _ => 4.0 * random.unit(),
        };
        let mut links = Vec::new();
        for to in 1..hosts {
            for from in [random.below(to), random.below(to)] {
                let (length, back) = (size(random) + 0.5, size(random) + 0.5);
                links.push(json!({"from": from, "to": to, "length": length, "back": back}));
            }
        }
        let mut written: Vec<Value> = Vec::new();
        for stage in 0..stages {
            let senders = (0..stage).filter(|_| random.below(3) > 0).collect::<Vec<_>>();
            let input = |from| json!({"from": format!("s{from}"), "size": size(random)});
            let inputs: Vec<Value> = senders.into_iter().map(input).collect();
            let copies = 1 + random.below(2);
            let own = json!({"size": 3.0 * size(random), "at": some_hosts(random, hosts, copies)});
            let mut fields = json!({"name": format!("s{stage}"), "inputs": inputs, "data": [own]});
            match random.below(6) {
                0 => fields["on"] = json!(["zone"]),
                1 => fields["on"] = json!(some_hosts(random, hosts, 2)),
                2 => fields["work"] = json!({"gpu": 1, "cpu": size(random)}),
                3 => fields["work"] = json!({"cpu": size(random)}),
                4 => (fields["program"], fields["result"]) = (json!("logs"), json!(size(random))),
                _ => fields["data"] = json!(["logs", "notes"]),
            }
            written.insert(random.below(stage + 1), fields);
        }
        let mut price = |host: usize| (host.to_string(), json!(size(random)));
        let cpu: Value = (0..hosts).map(&mut price).collect();
        let gpu: Value = [0, hosts - 1].into_iter().map(price).collect();
        let logs = json!({"size": size(random), "at": some_hosts(random, hosts, 2)});
        let scenario = json!({
            "terminals": [random.below(hosts).to_string()],
            "zones": {"zone": some_hosts(random, hosts, 2)},
            "prices": {"cpu": cpu, "gpu": gpu},
            "pipeline": {"result": 2, "items": {"logs": logs, "notes": {"size": 1}}, "stages": written},
        });
        Self::new(scenario, hosts, links)
    }

    /// Each stage has two hosts of a full mesh, and wants to be with neighbours that disagree.
    pub fn knot(seed: u64, stages: usize, hosts: usize) -> Self {
        let random = &mut Random::new(seed);
        let pairs =
            (0..hosts).flat_map(|to| (0..to).map(move |from| json!({"from": from, "to": to})));
        let stage = |stage: usize| {
            let senders: Vec<usize> = (0..stage.min(3)).map(|_| random.below(stage)).collect();
            let input = |from| json!({"from": format!("s{from}"), "size": 1.0 + random.unit()});
            let inputs: Vec<Value> = senders.into_iter().map(input).collect();
            json!({"name": format!("s{stage}"), "inputs": inputs, "on": some_hosts(random, hosts, 2)})
        };
        let stages: Vec<Value> = (0..stages).map(stage).collect();
        let scenario = json!({"terminals": ["0"], "pipeline": {"result": 0.5, "stages": stages}});
        Self::new(scenario, hosts, pairs.collect())
    }

    fn new(mut scenario: Value, hosts: usize, links: Vec<Value>) -> Self {
        let mut distances = vec![vec![f64::INFINITY; hosts]; hosts];
        (0..hosts).for_each(|host| distances[host][host] = 0.0);
        for link in &links {
            let [from, to] = ["from", "to"].map(|end| number(&link[end]) as usize);
            let [length, back] = ["length", "back"].map(|way| link[way].as_f64().unwrap_or(1.0));
            distances[from][to] = distances[from][to].min(length);
            distances[to][from] = distances[to][from].min(back);
        }
        for by in 0..hosts {
            for (from, to) in (0..hosts).flat_map(|from| (0..hosts).map(move |to| (from, to))) {
                distances[from][to] =
                    distances[from][to].min(distances[from][by] + distances[by][to]);
            }
        }
        let ids: Vec<Value> = (0..hosts).map(|host| json!({"id": host})).collect();
        scenario["network"] = json!({"hosts": ids, "links": links});
        scenario["view"] = json!("plan");
        Self { scenario, hosts, distances }
    }

    pub fn resolved(&self) -> (NetworkCache, Setting, Written) {
        let scenario = Scenario::from_json(&self.scenario.to_string()).unwrap();
        let cache = NetworkCache::new(&scenario.network).unwrap();
        let Scenario { job, locality, pipeline, zones, prices, .. } = scenario;
        let terminals = vec![host(&self.scenario["terminals"][0])];
        let setting = Setting {
            formulas: vec![],
            terminals,
            failed: vec![],
            job,
            locality,
            precision: 0.1,
            seed: 1,
        };
        let hosting = (zones.as_ref(), prices.as_ref());
        let written = Written::new(pipeline.unwrap(), hosting, &cache, &setting).unwrap();
        (cache, setting, written)
    }

    pub fn nearest(&self, copies: &[Value], at: usize) -> f64 {
        copies.iter().map(|id| self.distances[host(id)][at]).fold(f64::INFINITY, f64::min)
    }

    pub fn stages(&self) -> &[Value] {
        list(&self.scenario["pipeline"]["stages"])
    }

    pub fn index(&self, name: &Value) -> usize {
        self.stages().iter().position(|stage| stage["name"] == *name).unwrap()
    }

    /// What a stage costs on a host, apart from its inputs. Infinite where it may not run.
    pub fn own(&self, index: usize, at: usize) -> f64 {
        let (scenario, stage) = (&self.scenario, &self.stages()[index]);
        let terminal = &scenario["terminals"];
        let is_here = |id: &Value| *id == json!(at.to_string());
        let is_in = |name: &Value| {
            is_here(name) || list(&scenario["zones"][name.as_str().unwrap()]).iter().any(is_here)
        };
        if list(&scenario["failed"]).iter().any(is_here)
            || stage.get("on").is_some_and(|on| !list(on).iter().any(is_in))
        {
            return f64::INFINITY;
        }
        let mut cost = 0.0;
        for read in list(&stage["data"]).iter().chain(stage.get("program")) {
            let item = read.as_str().map_or(read, |name| &scenario["pipeline"]["items"][name]);
            cost +=
                number(&item["size"]) * self.nearest(list(item.get("at").unwrap_or(terminal)), at);
        }
        for (kind, amount) in stage["work"].as_object().into_iter().flatten() {
            let price = scenario["prices"][kind][at.to_string()].as_f64();
            cost += price.map_or(f64::INFINITY, |price| price * number(amount));
        }
        let default = if index + 1 == self.stages().len() {
            number(&scenario["pipeline"]["result"])
        } else {
            0.0
        };
        cost + stage["result"].as_f64().unwrap_or(default) * self.distances[at][host(&terminal[0])]
    }

    /// The cost of a stage's inputs, given the host of each stage as written.
    pub fn inputs(&self, index: usize, at: usize, hosts: &[usize]) -> f64 {
        let cost = |input: &Value| {
            number(&input["size"]) * self.distances[hosts[self.index(&input["from"])]][at]
        };
        list(&self.stages()[index]["inputs"]).iter().map(cost).sum()
    }

    pub fn cost(&self, hosts: &[usize]) -> f64 {
        hosts.iter().enumerate().map(|(i, &at)| self.own(i, at) + self.inputs(i, at, hosts)).sum()
    }

    /// Every plan that is allowed, with its cost.
    pub fn plans(&self) -> Vec<(Vec<usize>, f64)> {
        let mut plans = vec![(Vec::new(), 0.0)];
        for index in 0..self.stages().len() {
            let offers: Vec<(usize, f64)> = (0..self.hosts)
                .map(|at| (at, self.own(index, at)))
                .filter(|offer| offer.1.is_finite())
                .collect();
            let longer = |(hosts, cost): &(Vec<usize>, f64)| {
                offers
                    .iter()
                    .map(|&(at, own)| ([&hosts[..], &[at]].concat(), cost + own))
                    .collect::<Vec<_>>()
            };
            plans = plans.iter().flat_map(longer).collect();
        }
        for (to, stage) in self.stages().iter().enumerate() {
            for input in list(&stage["inputs"]) {
                let (from, size) = (self.index(&input["from"]), number(&input["size"]));
                plans.iter_mut().for_each(|(hosts, cost)| {
                    *cost += size * self.distances[hosts[from]][hosts[to]]
                });
            }
        }
        plans
    }

    pub fn optimum(&self) -> f64 {
        least(&self.plans(), |_| true)
    }
}

pub fn least(plans: &[(Vec<usize>, f64)], allows: impl Fn(&[usize]) -> bool) -> f64 {
    plans.iter().filter(|plan| allows(&plan.0)).map(|plan| plan.1).fold(f64::INFINITY, f64::min)
}

/// A plan's host for each stage as written.
pub fn hosts_of(plan: &Value) -> Vec<usize> {
    list(&plan["hosts"]).iter().map(host).collect()
}
