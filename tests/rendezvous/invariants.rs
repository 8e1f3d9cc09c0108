//! The invariants on seeded random scripts, checked from the trace alone.

use crate::*;
use std::collections::{HashMap, HashSet};
use watari::random::Random;
use watari::rendezvous::protocol::{Kind, What};
use watari::rendezvous::trace::Operation;
use watari::rendezvous::{Mode, Verb};

/// With `calm`, nothing moves and nothing names a site.
pub fn random_scenario(seed: u64, calm: bool) -> Value {
    let mut random = Random::new(seed);
    let names = ["A", "B", "C", "D"];
    let processes = [0, 1, 2, 3].map(
        |i| json!({"name": names[i], "site": 1 + random.below(8), "ports": [format!("p{i}")]}),
    );
    let (mut owners, mut steps) = (names, Vec::new());
    while steps.len() < 30 {
        let [a, b] = [random.below(4), random.below(4)];
        let (own, other, by) = (format!("p{a}"), format!("p{b}"), owners[a]);
        let send =
            json!({"by": by, "do": "send", "port": own, "to": other, "size": random.below(4)});
        let receive =
            json!({"by": owners[b], "do": "receive", "port": other, "from": own, "buffer": 2});
        let new = match random.below(if calm { 4 } else { 11 }) {
            0..4 => vec![send, receive],
            4 => [send, receive].map(|step| with(step, json!({"site": 1 + b}))).to_vec(),
            5 => vec![with(send, json!({"retries": 1}))],
            6 => vec![
                json!({"by": owners[b], "do": "receive-any", "port": other}),
                with(send, json!({"do": "send-from-any"})),
            ],
            7 => vec![
                json!({"by": by, "do": "receive-any", "port": own}),
                json!({"by": by, "do": "withdraw", "port": own}),
            ],
            8 => vec![json!({"by": by, "do": "unique", "port": format!("u{}", steps.len())})],
            _ => vec![give(std::mem::replace(&mut owners[a], names[b]), &own, names[b])],
        };
        for step in new {
            let tick = (if calm { 2 } else { 4 }) * steps.len() + random.below(8);
            steps.push(wait(step, tick as u32));
        }
    }
    let capacity = if calm { 99 } else { 1 + random.below(4) };
    json!({"network": "paper-c", "mode": MODES[seed as usize % 2],
        "script": {"processes": processes, "steps": steps, "capacity": capacity}})
}

pub fn check(trace: &Trace) {
    let ops: Vec<Operation> = trace.operations.rows().collect();
    assert!(trace.events.tick.is_sorted());
    for moment in 0..=trace.events.count() {
        let past = |event: Option<usize>| event.is_some_and(|event| event < moment);
        let stored: Vec<&Operation> =
            ops.iter().filter(|op| past(op.stored) && !past(op.cleared)).collect();
        for a in &stored {
            let mut table = stored.iter().filter(|b| b.table == a.table);
            assert!(table.clone().count() <= trace.capacity);
            let pairs =
                |b: &&Operation| (b.verb, b.port, b.peer) == (Verb::Receive, a.peer, a.port);
            assert!(a.verb != Verb::Send || !table.any(pairs), "a matchable pair is kept");
            assert!(moment < trace.events.count() || a.verb == Verb::ReceiveAny);
        }
    }
    let mut consumed = HashSet::new();
    for (i, event) in trace.events.rows().enumerate().filter(|(_, e)| e.what == What::Delivered) {
        let [send, receive] = [event.op, event.mate].map(Option::unwrap);
        assert!(consumed.insert(send) && consumed.insert(receive));
        let (send, receive) = (ops[send], ops[receive]);
        let any = send.verb == Verb::SendFromAny;
        assert_eq!(receive.verb, if any { Verb::ReceiveAny } else { Verb::Receive });
        assert!(send.peer == receive.port && (any || receive.peer == send.port));
        let cut = receive.size.is_some_and(|buffer| buffer < send.size.unwrap());
        assert_eq!((send.end, receive.ended), (Some(End::Done), Some(i)));
        assert_eq!(receive.end, Some(if cut { End::Truncated } else { End::Done }));
        assert_eq!(event.site, trace.homes[receive.process]);
    }
    for message in trace.messages.rows() {
        let op = ops[message.op];
        assert!(message.lost || trace.events.tick[message.ended] == message.due);
        assert!(message.due > trace.events.tick[message.sent]);
        assert!(trace.mode == Mode::Star || op.verb != Verb::ReceiveAny);
        if (message.kind, op.verb) == (Kind::Data, Verb::Send) {
            let matched = op.cleared.or(ops[message.mate.unwrap()].cleared).unwrap();
            assert!(matched <= message.sent, "data left before its match");
        }
    }
    let mut owners = trace.owners.clone();
    for (i, op) in trace.events.op.iter().enumerate().filter_map(|(i, op)| Some((i, ops[(*op)?]))) {
        let done_now = (op.ended, op.end) == (Some(i), Some(End::Done));
        if op.started == i && op.verb != Verb::Unique {
            assert_eq!(op.end == Some(End::NotOwner), owners[op.port] != Some(op.process));
        }
        match op.verb {
            Verb::Unique if done_now => assert_eq!(owners[op.port].replace(op.process), None),
            Verb::Give if done_now => owners[op.port] = Some(op.peer),
            _ => {}
        }
    }
    let numbers: Vec<_> = trace.numbers.iter().flatten().collect();
    assert_eq!(numbers.iter().collect::<HashSet<_>>().len(), numbers.len());
}

#[test]
fn the_invariants_hold_on_random_scripts() {
    let mut seen = Vec::new();
    for seed in 0..400 {
        let trace = trace(random_scenario(seed, false));
        check(&trace);
        for op in trace.operations.rows() {
            let listening = op.verb == Verb::ReceiveAny && op.cleared.is_none();
            assert!(op.ended.is_some() || listening, "seed {seed}: {op:?} never ends");
        }
        seen.extend(trace.events.what);
    }
    use What::*;
    for what in [
        Refused, TurnedAway, Matched, Forwarded, Approved, Discarded, Expired, Withdrew, Missed,
        Gave,
    ] {
        assert!(seen.contains(&what), "no script reached {what:?}");
    }
}

#[test]
fn without_moves_each_pair_delivers_in_order() {
    for seed in 0..200 {
        let trace = trace(random_scenario(seed, true));
        let mut latest = HashMap::new();
        for event in trace.events.rows().filter(|event| event.what == What::Delivered) {
            let op = trace.operations.get(event.op.unwrap());
            let before = latest.insert((op.port, op.peer), (event.op, event.mate));
            assert!(before.is_none_or(|(send, receive)| send < event.op && receive < event.mate));
        }
        assert!(!latest.is_empty());
    }
}
