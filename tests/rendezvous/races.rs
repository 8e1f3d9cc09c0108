//! Failures, and what happens when two things coincide.

use crate::*;
use End::*;
use watari::rendezvous::protocol::What;

fn check(steps: Value, expected: &[&[End]]) -> Trace {
    let trace = trace(scenario(steps));
    for (i, expected) in expected.iter().enumerate() {
        let expected: Vec<_> = expected.iter().copied().map(Some).collect();
        assert_eq!(ends(&trace, i + 1), expected, "step {}", i + 1);
    }
    trace
}

#[test]
fn an_arrival_beats_an_expiry_on_the_same_tick() {
    // The SEND is stored at tick 0, and the RECEIVE takes two ticks to come.
    check(json!([send("B"), wait(receive("A"), 18)]), &[&[Done], &[Done]]);
    let late = check(json!([send("B"), wait(receive("A"), 19)]), &[&[Expired], &[Expired]]);
    assert_eq!(late.events.tick[late.operations.ended[0].unwrap()], 20);
}

#[test]
fn a_forwarded_pair_needs_no_slot() {
    let mut scenario = scenario(json!([
        give("B", "M", "C"),
        give("B", "Q", "C"),
        with(listen(), json!({"by": "C"})),
        send("C"),
        receive("A"),
    ]));
    scenario["script"]["capacity"] = json!(1);
    assert_eq!(ends(&trace(scenario), 5), [Some(Done)]);
}

#[test]
fn a_failure_leaves_the_remembered_site_alone() {
    let retried = with(send("C"), json!({"retries": 1}));
    let steps = json!([give("B", "Q", "C"), retried, wait(receive("A"), 30)]);
    check(steps, &[&[Done], &[Expired, Done], &[Done]]);
}

#[test]
fn a_pipelined_request_is_stranded_at_the_old_site_and_its_retry_finds_the_new_one() {
    let second = with(receive("A"), json!({"retries": 1}));
    let next = wait(after(send("C"), 2), 15);
    let steps = json!([give("B", "Q", "C"), send("C"), receive("A"), second, next]);
    let trace = check(steps, &[&[Done], &[Done], &[Done], &[Expired, Done], &[Done]]);
    let tables: Vec<_> =
        trace.operations.rows().filter(|op| op.step == 3).map(|op| op.table).collect();
    assert_eq!(tables, [2, 4]);
}

#[test]
fn a_busy_port_stays_and_a_given_one_is_gone() {
    check(json!([send("B"), give("B", "Q", "C")]), &[&[Expired], &[PortBusy]]);
    check(
        json!([give("B", "Q", "C"), send("B"), give("B", "Q", "A")]),
        &[&[Done], &[NotOwner], &[NotOwner]],
    );
}

#[test]
fn a_port_that_moves_twice_without_traffic_keeps_its_site() {
    let steps = json!([give("B", "Q", "C"), give("C", "Q", "E"), send("E"), receive("A")]);
    let trace = check(steps, &[&[Done][..]; 4]);
    assert_eq!(trace.operations.table[2..], [2, 2]);
}

#[test]
fn one_receive_any_takes_one_message() {
    let count = |steps| traffic(scenario(steps)).deliveries;
    assert_eq!(count(json!([listen(), call(), wait(call(), 1)])), 1);
    assert_eq!(count(json!([listen(), call(), wait(call(), 1), after(listen(), 1)])), 2);
}

#[test]
fn the_any_operations_pair_only_with_each_other() {
    let send = json!({"by": "A", "do": "send", "port": "N", "to": "M", "site": "3"});
    let receive = json!({"by": "B", "do": "receive", "port": "M", "from": "N", "site": "3"});
    for steps in [json!([listen(), send]), json!([receive, call()])] {
        assert_eq!(traffic(scenario(steps)).deliveries, 0);
    }
}

#[test]
fn a_withdrawal_fails_after_a_match() {
    let withdraw = json!({"by": "B", "do": "withdraw", "port": "M"});
    check(json!([listen(), wait(withdraw.clone(), 1), call()]), &[&[Withdrawn], &[Done]]);
    check(json!([listen(), wait(withdraw, 2), call()]), &[&[Done], &[TooLate]]);
}

#[test]
fn a_third_outstanding_operation_fails_and_the_oldest_matches_first() {
    let steps = json!([send("B"), send("B"), send("B"), receive("A")]);
    check(steps, &[&[Done], &[Expired], &[TooMany], &[Done]]);
    check(json!([receive("A"), receive("A"), receive("A")]), &[&[Expired], &[Expired], &[TooMany]]);
}

#[test]
fn data_larger_than_the_buffer_is_cut_and_flagged() {
    for (buffer, end) in [(2.0, Truncated), (2.5, Done)] {
        let steps =
            [with(send("B"), json!({"size": 2.5})), with(receive("A"), json!({"buffer": buffer}))];
        check(json!(steps), &[&[Done], &[end]]);
    }
}

#[test]
fn a_full_table_refuses_a_newcomer_but_not_a_match() {
    let mut scenario = scenario(json!([receive("A"), receive("A"), wait(send("B"), 5)]));
    scenario["script"]["capacity"] = json!(1);
    let trace = trace(scenario);
    assert_eq!(trace.operations.end, [Done, TableFull, Done].map(Some));
    assert!(trace.events.what.contains(&What::Told));
}

#[test]
fn unique_numbers_name_their_creator_and_run_out() {
    let unique = |i| json!({"by": "B", "do": "unique", "port": format!("U{i}")});
    let trace = trace(scenario((256..=65_536).map(unique).collect()));
    let numbers: Vec<usize> = trace.numbers.iter().flatten().copied().collect();
    assert_eq!(numbers, (3 * 65_536 + 256..4 * 65_536).collect::<Vec<_>>());
    assert_eq!(trace.operations.end.last(), Some(&Some(Exhausted)));
}
