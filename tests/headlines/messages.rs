use crate::*;
use serde_json::json;
use watari::report::Body;

fn exchanges() -> Vec<Report> {
    let presets = watari::rendezvous::presets::ALL.iter();
    let both = presets.flat_map(|preset| ["distributed", "star"].map(|mode| (preset.name, mode)));
    both.map(|(name, mode)| run(&json!({"view": "rendezvous", "preset": name, "mode": mode})))
        .collect()
}

#[test]
fn the_list_of_messages_adds_up_to_the_headline() {
    let mut said = Vec::new();
    for report in exchanges() {
        let text = draw::headline(&report, &Show::default());
        let rows = rows(&report, &Show::default(), "messages");
        let total: f64 = rows.iter().map(|row| row[7].value.unwrap()).sum();
        assert_eq!(count_after(&text, "takes "), Some(total as usize), "{text}");
        assert_eq!(text.contains("count as two"), rows.len() < total as usize, "{text}");
        said.push(text);
    }
    assert_met(&said, &["count as two"]);
}

#[test]
fn only_a_message_between_sites_is_on_its_way() {
    for report in exchanges() {
        let Body::Rendezvous(exchange) = &report.body else { panic!() };
        for moment in 0..=exchange.trace.events.count() {
            let messages = exchange.trace.messages.rows();
            let flying =
                messages.filter(|message| message.sent < moment && moment <= message.ended);
            let served: usize = flying.map(|one| 1 + usize::from(one.mate.is_some())).sum();
            let rows = rows(&report, &show(json!({"moment": moment})), "waiting");
            assert!(rows.iter().filter(|row| row[1].text.contains("on its way")).count() <= served);
        }
    }
}

#[test]
fn waldens_local_send_waits_at_its_own_site() {
    let report = run(&json!({"view": "rendezvous"}));
    let state = |moment: usize, operation: &str| {
        let rows = rows(&report, &show(json!({"moment": moment})), "waiting");
        rows.iter().find(|row| row[0].text.contains(operation)).unwrap()[1].text.clone()
    };
    assert_eq!(state(6, "B’s SEND"), "waits at L, its own site");
    assert_eq!([4, 7].map(|moment| state(moment, "A’s RECEIVE")), ["a message is on its way"; 2]);
}
