//! Scenarios made at random: mostly sound, and now and then absurd.

use serde_json::{Value, json};
use watari::random::Random;

pub fn scenario(seed: u64) -> Value {
    let mut generator =
        Generator { random: Random::new(seed), hosts: 1 + seed as usize % 6, is_tame: false };
    let view = generator.pick(&VIEWS);
    generator.scenario(view)
}

/// A small network, a short job or wild sizes seldom make an exercise.
pub fn homework(seed: u64) -> Value {
    let mut generator =
        Generator { random: Random::new(seed), hosts: 6 + seed as usize % 4, is_tame: true };
    let view = generator.pick(&["plan", "cost"]);
    let mut scenario = generator.scenario(view);
    scenario["job"]["stages"] = json!(5);
    scenario
}

pub const VIEWS: [&str; 7] =
    ["cost", "sweep", "failures", "copies", "plan", "rendezvous", "memory"];

struct Generator {
    random: Random,
    hosts: usize,
    is_tame: bool,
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

    /// Adds each of these fields to an object, with odds of one in `odds`.
    fn now_and_then(&mut self, object: &mut Value, odds: usize, fields: Value) {
        for (name, value) in fields.as_object().unwrap() {
            if self.one_in(odds) {
                object[name] = value.clone();
            }
        }
    }

    fn amount(&mut self) -> f64 {
        match self.random.below(400) {
            _ if self.is_tame => self.pick(&[1.0, 1.0, 1.5, 2.0]),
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
            let place = json!({"x": this.amount(), "y": this.amount(), "lon": 179.0 - 50.0 * i as f64, "lat": 90, "label": this.pick(&["", "<b>", "札幌"]), "zones": ["east"]});
            let mut host = this.some_of(place);
            host["id"] = json!(i + 1);
            host
        };
        let link = |this: &mut Self, _| {
            let mut link = json!({"from": this.host(), "to": this.host(), "length": this.amount()});
            match this.random.below(6) {
                0 => link["one_way"] = json!(true),
                1 => link["spare"] = json!([[this.positive(), 2]]),
                _ => link["back"] = json!(this.amount()),
            }
            link
        };
        let mut network = json!({"hosts": self.list(self.hosts, self.hosts, host), "links": self.list(0, 3 * self.hosts, link), "spare": ["ms"]});
        let measure = self.pick(&["hops", "geo", "$ per GB", "<b>"]);
        self.now_and_then(&mut network, 4, json!({"measure": measure, "notes": ["Lengths <b>"]}));
        network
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
                "on": [this.host(), this.pick(&["ours", "ours", "ours", "1", "1", "east"])], "result": this.amount()});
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
        let step = |this: &mut Self, i: usize| {
            let (by, port) = this.pick(&[("A", "P"), ("B", "Q"), ("C", "R"), ("A", "Q")]);
            let (other, wait) =
                (this.pick(&["P", "Q", "R"]), this.pick(&[0, 0, 0, 3, 40, 4_000_000_000u32]));
            let mut step = match this.random.below(7) {
                0 | 1 => json!({"do": "send", "to": other, "size": this.amount(), "text": "<b>"}),
                2 | 3 => {
                    json!({"do": "receive", "from": other, "retries": this.random.below(3), "buffer": this.amount()})
                }
                4 => json!({"do": "send-from-any", "to": other, "site": this.host()}),
                5 => {
                    json!({"do": this.pick(&["receive-any", "withdraw", "receive-any", "withdraw", "unique"])})
                }
                _ => json!({"do": "give", "to": this.pick(&["A", "B", "C"])}),
            };
            (step["by"], step["port"], step["wait"]) = (json!(by), json!(port), json!(wait));
            if i > 0 {
                let earlier = json!({"after": [1 + this.random.below(i)], "after_failure": i});
                this.now_and_then(&mut step, 5, earlier);
            }
            step
        };
        let fork = |this: &mut Self, _| {
            let mut fork = match this.random.below(4) {
                0 => json!({"stop": this.host()}),
                1 => json!({"drop": this.random.below(3)}),
                2 => json!({"stop_centre": true, "mode": "star"}),
                _ => json!({"add": step(this, 0)}),
            };
            fork["moment"] = json!(this.random.below(7));
            fork
        };
        let mut script = json!({"processes": self.list(3, 3, process), "steps": self.list(1, 6, step), "capacity": self.pick(&[1, 2, 16]), "forks": self.list(0, 1, fork)});
        let more = json!({"centre": self.host(), "timeout": self.pick(&[1, 5, u32::MAX]), "labels": [{"site": self.host(), "label": "K"}]});
        self.now_and_then(&mut script, 3, more);
        script
    }

    fn jobs(&mut self) -> Value {
        self.list(1, 8, |this, _| {
            json!({"name": "<b>", "type": this.pick(&["a", "b"]), "arrival": this.amount(), "memory": this.positive(), "groups": 1 + this.random.below(3),
                "local_time": this.positive(), "pooled_time": this.positive(), "access": this.amount()})
        })
    }

    fn terms(&mut self) -> Value {
        let mut terms = self.some_of(json!({"instructions": "<b>", "hide_answers": true}));
        self.now_and_then(&mut terms, 4, json!({"hide_hints": true}));
        terms
    }

    /// Work that the engine skips, with ids and homes that need not fit together.
    fn kept(&mut self) -> Value {
        let kinds = [
            "view",
            "network",
            "job",
            "attempt",
            "before-attempt",
            "exchange",
            "forks",
            "workload",
            "settings",
            "heuristic",
        ];
        let work = json!({"view": self.pick(&VIEWS), "network": self.network(), "pipeline": self.pipeline(), "script": self.script(),
            "attempt": {"hosts": [self.host()]}, "heuristics": [{"name": "kept", "score": "data"}]});
        let mut kept = json!({"id": self.random.below(3), "kind": self.pick(&kinds), "work": self.some_of(work)});
        let more = json!({"home": self.random.below(3), "waiting": true});
        self.now_and_then(&mut kept, 2, more);
        kept
    }

    fn scenario(&mut self, view: &str) -> Value {
        let hosts = |this: &mut Self, least| this.list(least, 2, |this, _| json!(this.host()));
        let show = json!({"relative": true, "moment": self.amount(), "strategy": "lookahead", "selected": self.pick(&["1", "job:99", "stage:7", "item:logs", ""]),
            "figure": "map", "controls": ["k"], "cursor": true, "policy": "claimed"});
        let mut optional = json!({"terminals": hosts(self, 1), "failed": hosts(self, 0), "locality": self.amount(), "show": self.some_of(show)});
        if self.one_in(8) {
            optional["terminals"] = json!("all");
        }
        match view {
            "cost" | "sweep" | "failures" | "copies" => optional["pipeline"] = self.pipeline(),
            "plan" => {
                (optional["pipeline"], optional["why"]) = (self.pipeline(), json!("s0"));
                let mut attempt = json!({"hosts": hosts(self, 0), "hidden": self.one_in(2)});
                let more = json!({"gave_up": true, "homework": self.terms()});
                self.now_and_then(&mut attempt, 3, more);
                optional["attempt"] = attempt;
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
                let cluster = json!({"nodes": self.random.below(5), "slots": 1, "local": self.amount(), "pool": self.amount(), "pool_share": self.pick(&[0.0, 0.3, 1.0]), "bandwidth": self.amount(), "contention": true});
                let rule = json!({"ratio": self.amount(), "access": self.amount(), "times_known": false, "several": self.pick(&["inverse", "off"]),
                    "access_override": false, "stored": [{"type": "a", "groups": 1, "local_time": self.positive(), "pooled_time": self.positive()}]});
                optional["jobs_notes"] = json!(["<b>"]);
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
        (optional["homework"], optional["seed"]) = (self.terms(), json!(self.random.bits() as u32));
        (optional["title"], optional["$schema"], optional["version"]) =
            (json!("<b>"), json!("s.json"), json!(1));
        optional["draft"] = json!({"pipeline": self.pipeline()});
        optional["aside"] = self.list(1, 3, |this, _| this.kept());
        let mut scenario = self.some_of(optional);
        let strategies = ["lookahead", self.pick(&["greedy", "optimal", "fetch"])];
        self.now_and_then(&mut scenario, 4, json!({"strategies": strategies}));
        scenario["zones"] = json!({"ours": hosts(self, 1)});
        if view == "memory" {
            scenario["jobs"] = self.jobs();
        }
        scenario["job"] = json!({"stages": 1 + self.random.below(4), "request": self.amount(), "program": self.amount(), "data": self.list(0, 2, |this, _| json!(this.amount()))});
        scenario["sweep"] = json!({"over": self.pick(&["k", "c"]), "values": self.list(1, 3, |this, _| json!(this.amount()))});
        if scenario.pointer("/pipeline/items").is_some() {
            scenario["sweep"]["over"] = json!("size");
            self.now_and_then(&mut scenario["sweep"], 2, json!({"item": "logs"}));
        }
        (scenario["view"], scenario["network"], scenario["precision"]) =
            (json!(view), self.network(), json!(0.2));
        scenario
    }
}
