//! Generated scenarios, mostly sound and now and then absurd: each gives a sound Report or a Diagnostic.

use rayon::prelude::*;
use serde_json::{Value, json};
use watari::Scenario;
use watari::random::Random;

struct Generator {
    random: Random,
    hosts: usize,
}

impl Generator {
    fn one_in(&mut self, odds: usize) -> bool {
        self.random.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())].clone()
    }

    fn list(
        &mut self,
        least: usize,
        most: usize,
        mut item: impl FnMut(&mut Self, usize) -> Value,
    ) -> Value {
        let count = if self.one_in(200) { 0 } else { least + self.random.below(most - least + 1) };
        (0..count).map(|i| item(self, i)).collect()
    }

    /// An object that keeps each of these fields with even odds.
    fn some_of(&mut self, mut object: Value) -> Value {
        object.as_object_mut().unwrap().retain(|_, _| self.one_in(2));
        object
    }

    fn amount(&mut self) -> f64 {
        match self.random.below(400) {
            0 => self.pick(&[-1.0, 1e308, 1e-300]),
            1..30 => self.pick(&[1e-30, 1e-9, 1e12, 1e30]),
            30..70 => 0.0,
            _ => self.pick(&[0.1, 0.95, 1.0, 1.0, 2.0, 3.5, 60.0]),
        }
    }

    fn positive(&mut self) -> f64 {
        let amount = self.amount();
        if amount == 0.0 && !self.one_in(20) { 7.0 } else { amount }
    }

    fn host(&mut self) -> String {
        (1 + self.random.below(self.hosts) + if self.one_in(300) { 99 } else { 0 }).to_string()
    }

    fn network(&mut self) -> Value {
        if self.one_in(3) {
            return json!(format!(
                "{}:{}",
                self.pick(&["ring", "line", "star", "tree", "complete", "random"]),
                self.hosts
            ));
        }
        let host = |this: &mut Self, i: usize| {
            let place = json!({"x": this.amount(), "y": this.amount(), "lon": 179.0 - 50.0 * i as f64, "lat": 90, "label": this.pick(&["", "<b>", "札幌"])});
            let mut host = this.some_of(place);
            host["id"] = json!(i + 1);
            host
        };
        let link = |this: &mut Self, _| json!({"from": this.host(), "to": this.host(), "length": this.amount(), "back": this.amount()});
        json!({"hosts": self.list(self.hosts, self.hosts, host), "links": self.list(0, 2 * self.hosts, link)})
    }

    fn pipeline(&mut self) -> Value {
        let item = |this: &mut Self, _| json!({"size": this.amount(), "at": this.list(1, 2, |this, _| json!(this.host()))});
        let stage = |this: &mut Self, _| json!({"request": this.amount(), "program": item(this, 0), "data": this.list(0, 2, item)});
        if self.one_in(2) {
            return json!({"result": self.amount(), "stages": self.list(1, 3, stage)});
        }
        let task = |this: &mut Self, i: usize| {
            let input = |this: &mut Self, _| json!({"from": format!("s{}", this.random.below(i.max(1))), "size": this.amount()});
            let optional = json!({"kind": this.pick(&["map", "<b>"]), "program": "logs", "data": this.list(0, 2, item), "work": {"cpu": this.amount()},
                "on": [this.host(), this.host()], "result": this.amount()});
            let mut task = this.some_of(optional);
            (task["name"], task["inputs"]) =
                (json!(format!("s{i}")), this.list(0, i.min(3), input));
            task
        };
        json!({"items": {"logs": item(self, 0)}, "stages": self.list(1, 6, task)})
    }

    fn formula(&mut self, depth: usize) -> String {
        if depth == 0 || self.one_in(4) {
            let names = ["request", "program", "data", "work", "home", "spread", "left", "last"];
            return if self.one_in(4) {
                self.amount().to_string()
            } else {
                self.pick(&names).into()
            };
        }
        let (a, b) = (self.formula(depth - 1), self.formula(depth - 1));
        match self.pick(&["+", "-", "*", "<", "==", "min", "max", "/", "+", "-"]) {
            name @ ("min" | "max") => format!("{name}({a}, {b})"),
            sign => format!("({a} {sign} {b})"),
        }
    }

    fn script(&mut self) -> Value {
        let process = |this: &mut Self, i: usize| json!({"name": (["A", "B", "C"][i]), "site": this.host(), "ports": [(["P", "Q", "R"][i])]});
        let step = |this: &mut Self, _| {
            let (by, port) = this.pick(&[("A", "P"), ("B", "Q"), ("C", "R"), ("A", "Q")]);
            let (other, wait) =
                (this.pick(&["P", "Q", "R"]), this.pick(&[0, 0, 0, 3, 40, 4_000_000_000u32]));
            let mut step = match this.random.below(7) {
                0 | 1 => json!({"do": "send", "to": other, "size": this.amount()}),
                2 | 3 => json!({"do": "receive", "from": other, "retries": this.random.below(3)}),
                4 => json!({"do": "send-from-any", "to": other}),
                5 => json!({"do": this.pick(&["receive-any", "withdraw"])}),
                _ => json!({"do": "give", "to": this.pick(&["A", "B", "C"])}),
            };
            (step["by"], step["port"], step["wait"]) = (json!(by), json!(port), json!(wait));
            step
        };
        let fork = |this: &mut Self, _| match this.one_in(2) {
            true => json!({"moment": this.random.below(6), "stop": this.host()}),
            false => json!({"moment": this.random.below(9), "drop": this.random.below(3)}),
        };
        json!({"processes": self.list(3, 3, process), "steps": self.list(1, 6, step), "capacity": self.pick(&[1, 2, 16]), "forks": self.list(0, 1, fork)})
    }

    fn jobs(&mut self) -> Value {
        self.list(1, 8, |this, _| {
            json!({"type": this.pick(&["a", "b"]), "arrival": this.amount(), "memory": this.positive(), "groups": 1 + this.random.below(3),
                "local_time": this.positive(), "pooled_time": this.positive(), "access": this.amount()})
        })
    }

    fn scenario(&mut self) -> Value {
        let view =
            self.pick(&["cost", "sweep", "failures", "copies", "plan", "rendezvous", "memory"]);
        let hosts = |this: &mut Self, least| this.list(least, 2, |this, _| json!(this.host()));
        let show = json!({"relative": true, "moment": self.amount(), "strategy": "lookahead", "selected": self.pick(&["1", "job:99", "stage:7", ""])});
        let mut optional = json!({"terminals": hosts(self, 1), "failed": hosts(self, 0), "locality": self.amount(), "show": self.some_of(show)});
        match view {
            "cost" | "sweep" | "failures" | "copies" => optional["pipeline"] = self.pipeline(),
            "plan" => {
                (optional["pipeline"], optional["why"]) = (self.pipeline(), json!("s0"));
                optional["attempt"] = json!({"hosts": hosts(self, 0), "hidden": self.one_in(2)});
            }
            "rendezvous" => {
                let (field, value) = match self.random.below(4) {
                    0 => ("pipeline", self.pipeline()),
                    1 => (
                        "preset",
                        json!(self.pick(&["server", "move-both", "retry", "full-table"])),
                    ),
                    _ => ("script", self.script()),
                };
                (optional[field], optional["mode"], optional["strategy"]) =
                    (value, json!("star"), json!("migrate"));
            }
            "memory" => {
                let cluster = json!({"nodes": self.random.below(5), "slots": 1, "local": self.amount(), "pool": self.amount(), "pool_share": self.pick(&[0.0, 0.3, 1.0]), "bandwidth": self.amount()});
                let rule = json!({"ratio": self.amount(), "access": self.amount(), "times_known": false, "several": "inverse"});
                (optional["cluster"], optional["rule"]) =
                    (self.some_of(cluster), self.some_of(rule));
            }
            _ => unreachable!(),
        }
        let prices: Value =
            (1..=self.hosts).map(|host| (host.to_string(), self.amount())).collect();
        (optional["prices"], optional["units"]) =
            (json!({"cpu": prices}), json!({"size": "GB", "cost": "$"}));
        optional["heuristics"] = self.list(
            1,
            2,
            |this, i| json!({"name": (["<b>", "渡"][i]), "score": this.formula(2)}),
        );
        let mut scenario = self.some_of(optional);
        if view == "memory" {
            scenario["jobs"] = self.jobs();
        }
        scenario["job"] = json!({"stages": 1 + self.random.below(4), "request": self.amount(), "program": self.amount(), "data": self.list(0, 2, |this, _| json!(this.amount()))});
        scenario["sweep"] = json!({"over": self.pick(&["k", "c"]), "values": self.list(1, 3, |this, _| json!(this.amount()))});
        (scenario["view"], scenario["network"], scenario["precision"]) =
            (json!(view), self.network(), json!(0.2));
        scenario
    }
}

#[test]
fn no_scenario_panics() {
    let count = std::env::var("SCENARIOS").map_or(300, |count| count.parse().unwrap());
    let gives_report = |&seed: &u64| {
        let text = Generator { random: Random::new(seed), hosts: 1 + seed as usize % 6 }
            .scenario()
            .to_string();
        let check = || match Scenario::from_json(&text)
            .and_then(|scenario| Ok((watari::run(&scenario)?, scenario)))
        {
            Ok((report, scenario)) => {
                crate::assert_sound(&report, &scenario);
                true
            }
            Err(error) => {
                assert!(
                    !error.place.is_empty() && !error.cause.is_empty() && !error.hint.is_empty()
                );
                false
            }
        };
        std::panic::catch_unwind(check).unwrap_or_else(|_| panic!("seed {seed}: {text}"))
    };
    let reports = (0..count).into_par_iter().filter(gives_report).count();
    println!("{reports} Reports and {} Diagnostics", count as usize - reports);
    assert!(reports > count as usize / 2);
}
