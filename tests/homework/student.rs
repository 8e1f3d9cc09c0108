//! What a student's Report holds, and what it keeps back.

use crate::oracle::Case;
use crate::{answered, fork, links, scenario, short};
use serde_json::{Value, json};
use watari::draw::{self, Frame};
use watari::scenario::{Action, Kind, Show, link};

fn challenge(mut fields: Value, terms: Value) -> String {
    fields["homework"] = terms;
    links(&fields, "s001").remove(0)
}

#[test]
fn with_all_hidden_no_report_holds_a_hint_or_an_optimum_and_every_figure_draws() {
    for fields in [short(), fork()] {
        let sent = challenge(fields, json!({"hide_hints": true, "hide_answers": true}));
        for placed in 0..=4 {
            let report = watari::run(&answered(&sent, &vec![2; placed])).unwrap();
            let whole: Value = watari::to_json(&report).parse().unwrap();
            let (race, offers) = (&whole["race"], &whole["race"]["offers"]);
            assert!(race["optimum"].is_null() && race["single"].is_null());
            assert_eq!([&whole["plans"], &race["runs"]], [&json!({}), &json!([])]);
            if placed < 4 {
                let hosts: Vec<usize> = serde_json::from_value(offers["hosts"].clone()).unwrap();
                assert!(hosts.len() > 1 && hosts.is_sorted() && offers["costs"] == json!([]));
                assert_eq!(
                    draw::table(&report, &Show::default(), "candidates").unwrap().head,
                    ["Host"]
                );
            } else {
                assert_eq!(race["attempt"]["cost"], Case::of(&sent).cost(&[2; 4]));
            }
            for moment in [None, Some(0.0), Some(2.5), Some(9.0)] {
                let show = Show { moment, ..Show::default() };
                for figure in ["race", "standings", "chain", "choice", "table", "graph"] {
                    let frame =
                        Frame { figure: figure.to_owned(), show: show.clone(), ..Frame::default() };
                    let scene = draw::scene(&report, &frame).unwrap();
                    assert!(scene.spots.iter().all(|spot| !spot.text.contains("would cost")));
                }
                for name in
                    ["standings", "hosts", "candidates", "bill", "transfers", "job", "table"]
                {
                    assert!(
                        !draw::table(&report, &show, name).unwrap().to_csv().contains("optimal")
                    );
                }
            }
        }
    }
}

#[test]
fn unless_the_answers_are_hidden_a_finished_attempt_is_scored() {
    let sent = challenge(short(), json!({"hide_hints": true}));
    let report = watari::run(&answered(&sent, &[0; 4])).unwrap();
    let whole: Value = watari::to_json(&report).parse().unwrap();
    assert_eq!(whole["plans"]["optimal"]["cost"], Case::of(&sent).least(|_| true));
}

#[test]
fn giving_up_shows_the_optimum_unless_the_answers_are_hidden() {
    for hide_answers in [false, true] {
        let sent = challenge(short(), json!({"hide_answers": hide_answers}));
        let mut begun = answered(&sent, &[0]);
        begun.attempt.as_mut().unwrap().gave_up = true;
        let whole: Value = watari::to_json(&watari::run(&begun).unwrap()).parse().unwrap();
        let expected = (!hide_answers).then(|| Case::of(&sent).least(|_| true));
        assert_eq!(whole["plans"]["optimal"]["cost"].as_f64(), expected);
    }
}

#[test]
fn neither_a_challenge_nor_the_lecturers_terms_get_lost() {
    let sent = link::decode(&challenge(short(), json!({}))).unwrap();
    let (left, _) = sent.clone().apply(Action::SetAside(Kind::Attempt)).unwrap();
    assert_eq!(left.aside[0].work.attempt, sent.attempt);

    let set = scenario(&json!({"homework": {"instructions": "By Friday"}}));
    let (opened, _) = set.clone().apply(Action::Open(Box::new(scenario(&fork())))).unwrap();
    assert_eq!(opened.homework, set.homework);
    assert_eq!(set.apply(Action::Trim).unwrap().0.to_json(), r#"{"version":1}"#);
}
