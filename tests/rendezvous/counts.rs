//! RFC 61's worked example, and the messages between sites that each kind of exchange takes.

use crate::*;
use watari::rendezvous::Verb;
use watari::rendezvous::protocol::{Kind, What};

/// Distributed, then as a star.
fn counts(steps: Value) -> [usize; 2] {
    MODES.map(|mode| traffic(with(scenario(steps.clone()), json!({"mode": mode}))).messages)
}

/// The messages of the first and of the second transfer after a port is handed over.
fn after_move(handover: Value, sender: &str, receiver: &str) -> [[usize; 2]; 2] {
    let first = [handover, after(send(sender), 1), after(receive(receiver), 1)];
    let later = [after(send(sender), 3), after(receive(receiver), 3)];
    let (one, both) = (counts(json!(first)), counts(json!([&first[..], &later].concat())));
    [0, 1].map(|mode| [one[mode], both[mode] - one[mode]])
}

#[test]
fn the_example_of_k_and_l_runs_as_the_rfc_tells_it() {
    let trace = trace(json!({"preset": "walden"}));
    let [k, l] = [trace.homes[0], trace.homes[1]];
    let told: Vec<_> = trace
        .events
        .rows()
        .map(|e| (e.site, e.what, trace.operations.verb[e.op.unwrap()]))
        .collect();
    assert_eq!(
        told,
        [
            (l, What::Stored, Verb::ReceiveAny),
            (k, What::Asked, Verb::SendFromAny),
            (l, What::Delivered, Verb::SendFromAny),
            (k, What::Asked, Verb::Receive),
            (l, What::Stored, Verb::Receive),
            (l, What::Asked, Verb::Send),
            (l, What::Matched, Verb::Send),
            (k, What::Delivered, Verb::Send),
        ]
    );
    let sent: Vec<_> = trace.messages.rows().map(|m| (m.sent, m.kind, m.from, m.to)).collect();
    assert_eq!(sent, [(1, Kind::Data, k, l), (3, Kind::Request, k, l), (6, Kind::Data, l, k)]);
    assert_eq!(trace.operations.ended, [2, 1, 7, 6].map(Some));
    assert_eq!(trace.operations.cleared, [Some(2), None, Some(6), None]);
    assert_eq!(traffic(json!({"mode": "star"})).messages, 8);
}

#[test]
fn a_pair_on_one_site() {
    let send = json!({"by": "E", "do": "send", "port": "S", "to": "P"});
    assert_eq!(counts(json!([send, with(receive("A"), json!({"from": "S"}))])), [0, 5]);
}

#[test]
fn a_remote_pair_in_either_order() {
    assert_eq!(counts(json!([receive("A"), wait(send("B"), 9)])), [2, 5]);
    assert_eq!(counts(json!([send("B"), wait(receive("A"), 9)])), [2, 5]);
}

#[test]
fn receive_any_and_send_from_any() {
    assert_eq!(counts(json!([listen()])), [0, 1]);
    assert_eq!(counts(json!([listen(), wait(call(), 9)])), [1, 1 + 2]);
    assert_eq!(counts(json!([call()])), [1, 1]);
}

#[test]
fn moved_ports() {
    assert_eq!(after_move(give("A", "P", "C"), "B", "C"), [[2, 2], [5, 5]]);
    assert_eq!(after_move(give("B", "Q", "C"), "C", "A"), [[5, 2], [5, 5]]);
    assert_eq!(after_move(give("B", "Q", "E"), "E", "A"), [[4, 0], [5, 5]]);
}

#[test]
fn a_rendezvous_at_the_receivers_site() {
    let steps = [send("B"), receive("A")].map(|step| with(step, json!({"site": "1"})));
    assert_eq!(counts(json!(steps))[0], 4);
}

#[test]
fn expiry_in_a_local_and_in_a_remote_table() {
    assert_eq!(counts(json!([send("B")])), [0, 2]);
    assert_eq!(counts(json!([receive("A")])), [2, 2]);
}

#[test]
fn unique() {
    assert_eq!(counts(json!([{"by": "A", "do": "unique", "port": "U"}])), [0, 2]);
}

#[test]
fn delays_and_costs_follow_the_direction_of_travel() {
    let network = json!({"hosts": [{"id": 1}, {"id": 3}, {"id": 5}], "links": [
        {"from": 1, "to": 3, "length": 0.5, "back": 3.5}, {"from": 3, "to": 5, "length": 1}]});
    let steps = json!([receive("A"), with(send("B"), json!({"size": 2.5}))]);
    let traffic = traffic(with(scenario(steps), json!({"network": network})));
    assert_eq!((traffic.finish, traffic.latency), (1 + 7, Some(8.0)));
    assert_eq!((traffic.data_cost, traffic.control), (2.5 * 3.5, 1));
}
