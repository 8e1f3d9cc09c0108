use crate::{cache, import, run};
use serde_json::json;
use watari::Scenario;
use watari::network::edit::{Edit, apply};

#[test]
fn a_name_may_have_a_thousand_characters_and_no_more() {
    let scenarios = |name: String| {
        [
            ("id", json!({"network": {"hosts": [{"id": name}]}})),
            ("label", json!({"network": {"hosts": [{"id": 1, "label": name}]}})),
            ("notes", json!({"network": {"hosts": [], "notes": ["\\", name]}})),
            (
                "ports",
                json!({"script": {"processes": [{"name": "A", "site": 1, "ports": [name]}]}}),
            ),
        ]
    };
    for letter in ["a", "東", "\"", "\\"] {
        for (_, scenario) in scenarios(letter.repeat(1000)) {
            Scenario::from_json(&scenario.to_string()).unwrap();
        }
        for (field, scenario) in scenarios(letter.repeat(1001)) {
            let error = Scenario::from_json(&scenario.to_string()).unwrap_err();
            assert!(error.place.contains(field) && error.cause.contains("1,000 char"), "{error}");
        }
    }
    let long = "a".repeat(1001);
    Scenario::from_json(&json!({"$schema": long}).to_string()).unwrap();
    for text in [
        format!("graph {{ {long} }}"),
        format!("graph [ node [ id 1 label \"{long}\" ] ]"),
        format!("<graphml><graph><node id='{long}'/></graph></graphml>"),
        format!("from,to\na,{long}"),
    ] {
        let refusal = watari::network::import::read(&text, &Default::default()).unwrap_err();
        assert!(refusal.problem.cause.contains("1,000 char"), "{}", refusal.problem);
    }
    assert!(apply(&cache(&import("graph { a }")), &Edit::Rename(0, &long)).is_err());
    let notes = json!({"network": {"hosts": [{"id": 1}], "notes": vec!["a"; 101]}});
    assert!(run(&notes).unwrap_err().cause.contains("100 notes"));
}

#[test]
fn long_ids_on_many_links_are_refused_before_they_are_copied() {
    let ids: String = (0..300).map(|host| format!("h{host:0>900} ")).collect();
    let text = format!("graph {{ subgraph s {{ {ids} }} -- subgraph s {{}} }}");
    let refusal = watari::network::import::read(&text, &Default::default()).unwrap_err();
    assert!(refusal.problem.cause.contains("50 MB"));
}
