//! Ready-made exchanges. Each picks its sites and its waits to suit the network, and tells the
//! same story in both modes.

use super::Verb::{Give, Receive, ReceiveAny, Send, SendFromAny, Unique};
use super::clock::Clock;
use super::{Label, Process, Script, Step};
use crate::network::NetworkCache;
use crate::words::counted;
use crate::{Diagnostic, Result};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ExchangePreset")]
pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    pub story: &'static str,
    /// Each process's name and ports. Each has a site of its own.
    #[serde(skip)]
    cast: &'static [&'static [&'static str]],
    #[serde(skip)]
    capacity: Option<u32>,
    #[serde(skip)]
    steps: fn(&Clock) -> Vec<Step>,
}

const SITE_LABELS: [&str; 4] = ["K", "L", "J", "H"];
const PAIR: &[&[&str]] = &[&["A", "P"], &["B", "Q"]];
const CALLERS: &[&[&str]] = &[&["A", "N", "P"], &["B", "M", "Q"]];

const fn preset(
    [name, title, story]: [&'static str; 3],
    cast: &'static [&'static [&'static str]],
    steps: fn(&Clock) -> Vec<Step>,
) -> Preset {
    Preset { name, title, story, cast, capacity: None, steps }
}

pub static ALL: [Preset; 10] = [
    preset(
        [
            "walden",
            "RFC 61’s example",
            "B listens at a well-known port. A calls it and names two ports for the answer, which then meet at B’s site.",
        ],
        CALLERS,
        walden,
    ),
    preset(
        [
            "remote-pair",
            "A remote pair",
            "A’s RECEIVE travels to the sender’s site and waits there for B’s SEND.",
        ],
        PAIR,
        |clock| vec![receive("A"), send("B").wait(clock.crossing() + 1)],
    ),
    preset(
        [
            "send-first",
            "Send before receive",
            "B sends first. Its data stays at home until somebody asks for it.",
        ],
        PAIR,
        |clock| vec![send("B"), receive("A").wait(clock.crossing() + 1)],
    ),
    preset(
        [
            "retry",
            "A time-out and a retry",
            "B is slow, so A’s RECEIVE expires. A is told, asks again, and succeeds.",
        ],
        PAIR,
        |clock| {
            let late = clock.timeout() + 3 * clock.crossing() + 2;
            vec![Step { retries: Some(1), ..receive("A") }, send("B").wait(late)]
        },
    ),
    preset(
        [
            "lost-send-from-any",
            "A lost SEND FROM ANY",
            "A calls before B listens. The call is discarded and nobody is told, so B listens in vain and A’s RECEIVE expires.",
        ],
        CALLERS,
        |clock| {
            let listen = Step::new("B", ReceiveAny, "M", "").wait(clock.crossing() + 1);
            vec![call(), receive("A").after(&[1]), listen, send("B").after(&[3])]
        },
    ),
    preset(
        [
            "move-receive",
            "Moving a RECEIVE port",
            "A hands port P to C, which asks at the same rendezvous site. The sender notices nothing.",
        ],
        &[&["A", "P"], &["B", "Q"], &["C"]],
        |_| moving("C", "B"),
    ),
    preset(
        [
            "move-send",
            "Moving a SEND port",
            "B hands port Q to C. The next pair meets at the old site and is forwarded; after that, A knows the new one.",
        ],
        &[&["A", "P"], &["B", "Q"], &["C"]],
        |_| moving("A", "C"),
    ),
    preset(
        [
            "move-both",
            "Moving both ports",
            "Both ports change hands at once. Their new owners still find each other, through the old site.",
        ],
        &[&["A", "P"], &["B", "Q"], &["C"], &["D"]],
        |_| moving("D", "C"),
    ),
    Preset {
        capacity: Some(2),
        ..preset(
            [
                "full-table",
                "A full table",
                "A table with two slots turns the third RECEIVE away. A asks again once there is room.",
            ],
            &[&["A", "P1", "P2", "P3"], &["B", "Q1", "Q2", "Q3"]],
            full_table,
        )
    },
    preset(
        [
            "server",
            "A server and its clients",
            "Three clients call one well-known port. The server makes a unique port for each, hands it over, and serves it there.",
        ],
        &[&["S", "M"], &["C1", "N1"], &["C2", "N2"], &["C3", "N3"]],
        server,
    ),
];

pub fn find(name: &str) -> Result<&'static Preset> {
    ALL.iter().find(|preset| preset.name == name).ok_or_else(|| {
        Diagnostic::unknown("preset", "exchange", name, &ALL.each_ref().map(|preset| preset.name))
    })
}

impl Preset {
    /// Spreads the processes over the network's largest part, each as far as can be from the rest.
    pub fn script(&self, cache: &NetworkCache) -> Result<Script> {
        let mut sites = vec![cache.network.default_terminal()];
        let clock = Clock::new(cache, sites[0]);
        if clock.metric.count() < self.cast.len() {
            let cause = format!(
                "\"{}\" needs {}, and this network has {}",
                self.title,
                counted(self.cast.len(), "connected host"),
                clock.metric.count()
            );
            return Err(Diagnostic::new("preset", cause, "Choose a larger network."));
        }
        while sites.len() < self.cast.len() {
            let room = |host: usize| {
                let apart =
                    |&site: &usize| if site == host { -1.0 } else { clock.round_trip(site, host) };
                sites.iter().map(apart).fold(f64::MAX, f64::min)
            };
            sites.push(clock.least(&|host| -room(host)));
        }
        let mut script = Script {
            steps: Some((self.steps)(&clock)),
            capacity: self.capacity,
            ..Script::default()
        };
        for ((names, host), label) in self.cast.iter().zip(sites).zip(SITE_LABELS) {
            let site = cache.network.hosts[host].id.clone();
            let ports = names[1..].iter().map(|&port| port.to_owned()).collect();
            script.labels.push(Label { site: site.clone(), label: label.to_owned() });
            script.processes.push(Process { name: names[0].to_owned(), site, ports });
        }
        Ok(script)
    }
}

fn send(by: &str) -> Step {
    Step::new(by, Send, "Q", "P")
}

fn receive(by: &str) -> Step {
    Step::new(by, Receive, "P", "Q")
}

fn call() -> Step {
    Step::new("A", SendFromAny, "N", "M").text("send from Q to P")
}

fn walden(clock: &Clock) -> Vec<Step> {
    vec![
        Step::new("B", ReceiveAny, "M", ""),
        // In a star, the RECEIVE ANY must reach the centre first.
        call().wait(clock.crossing()),
        receive("A").after(&[1]),
        send("B").text("the answer").after(&[1]).wait(clock.crossing() + 1),
    ]
}

/// One transfer from B to A, the hand-overs, then two transfers between the ports' new owners.
fn moving(receiver: &str, sender: &str) -> Vec<Step> {
    let mut steps = vec![receive("A"), send("B").text("first")];
    for (owner, port, heir) in [("A", "P", receiver), ("B", "Q", sender)] {
        if owner != heir {
            steps.push(Step::new(owner, Give, port, heir).after(&[1]));
        }
    }
    for text in ["second", "third"] {
        let last = [steps.len()];
        steps.extend([send(sender).text(text).after(&last), receive(receiver).after(&last)]);
    }
    steps
}

fn full_table(clock: &Clock) -> Vec<Step> {
    let receive = |i: u8| Step::new("A", Receive, &format!("P{i}"), &format!("Q{i}"));
    let send = |i: u8| Step::new("B", Send, &format!("Q{i}"), &format!("P{i}"));
    let late = 2 * clock.crossing() + 1;
    vec![
        receive(1),
        receive(2),
        receive(3),
        send(1).wait(late),
        send(2).wait(late),
        Step { after_failure: Some(3), ..receive(3).after(&[1, 2]) },
        send(3).after(&[1, 2]),
    ]
}

fn server(clock: &Clock) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut previous_call = Vec::new();
    for i in 1..=3 {
        let [client, own, new] = ["C", "N", "U"].map(|letter| format!("{letter}{i}"));
        let base = steps.len();
        steps.extend([
            Step::new("S", ReceiveAny, "M", "").after(&previous_call),
            Step::new(&client, SendFromAny, &own, "M").after(&previous_call).wait(clock.crossing()),
            Step::new(&client, Receive, &own, "M").after(&[base + 2]),
            Step::new("S", Unique, &new, "").after(&[base + 1]),
            Step::new("S", Give, &new, &client).after(&[base + 4]),
            Step::new("S", Send, "M", &own).text(&format!("{new} is yours")).after(&[base + 5]),
            Step::new(&client, Receive, &new, "M").after(&[base + 3]),
            Step::new("S", Send, "M", &new).text("the service").after(&[base + 6]),
        ]);
        previous_call = vec![base + 1];
    }
    steps
}
