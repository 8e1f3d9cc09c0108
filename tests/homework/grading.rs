//! Scores, and the reasons for a score of 0.

use crate::oracle::Case;
use crate::{answer, answered, fork, grade, links, roster, scenario, short};
use serde_json::{Value, json};
use watari::Scenario;
use watari::homework::{self, ListOptions};
use watari::network::{NetworkSpec, presets};
use watari::scenario::link;

const ROUTE: [usize; 4] = [1, 2, 2, 0];

fn row_for(link: &str) -> Vec<String> {
    grade(&short(), &format!("student,link\ns001,\"{link}\"\n")).remove(0)
}

fn after(scenario: &Scenario, actions: &Value) -> String {
    let act = |now: Scenario, action: &Value| {
        now.apply(serde_json::from_value(action.clone()).unwrap()).unwrap().0
    };
    link::encode(&actions.as_array().unwrap().iter().fold(scenario.clone(), act)).unwrap()
}

#[test]
fn scores_are_the_optimum_over_the_cost() {
    for fields in [short(), fork(), json!({"network": "random:6", "job": {"stages": 3}})] {
        let (mut answers, mut expected) = (String::new(), Vec::new());
        for (at, challenge) in links(&fields, &roster(12)).iter().enumerate().rev() {
            let case = Case::of(challenge);
            let mut routes = case.routes();
            routes.sort_by(|a, b| case.cost(a).total_cmp(&case.cost(b)));
            let (cost, optimum) = (case.cost(&routes[at * at]), case.cost(&routes[0]));
            answers += &format!("s{:03},{}\n", at + 1, answer(challenge, &routes[at * at]));
            expected.push([cost, optimum, optimum / cost]);
        }
        let rows = grade(&fields, &answers);
        assert_eq!((rows.len(), &*rows[11][3]), (12, "1"));
        for (row, expected) in rows.iter().zip(expected) {
            let is_close =
                |at: usize| (row[at + 1].parse::<f64>().unwrap() - expected[at]).abs() < 1e-9;
            assert!((0..3).all(is_close) && row[4].is_empty(), "{row:?} is not {expected:?}");
        }
    }
}

#[test]
fn harmless_changes_keep_the_score() {
    let done = answered(&links(&short(), "s001")[0], &ROUTE);
    let plain = link::encode(&done).unwrap();
    let mut looked = done.clone();
    (looked.show.moment, looked.title) = (Some(1.5), Some("Mine".to_owned()));
    looked.network = NetworkSpec::Listed(presets::listing("paper-a").unwrap());
    looked.attempt.as_mut().unwrap().homework = None;
    let forms = [
        format!(" <https://example.org/other/embed.html?theme=dark{plain}> "),
        format!("Here it is: https://example.org/{}\n> {}. Thanks!", &plain[..40], &plain[40..]),
        format!("https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23{}&data=1", &plain[1..]),
        link::encode(&looked).unwrap(),
        after(&done, &json!([{"open_view": "memory"}, {"open_view": "plan"}])),
        after(&done, &json!([{"open_view": "failures"}])),
        after(&done, &json!([{"set_aside": "attempt"}])),
        after(&done, &json!([{"draw_job": 5}])),
        after(&done, &json!([{"set_network": "abilene"}])),
    ];
    let expected = row_for(&plain);
    assert_eq!(expected[4], "");
    forms.iter().for_each(|form| assert_eq!(row_for(form), expected, "{form}"));
    let retold = json!({"view": "plan", "job": {"stages": 4}, "homework": {"hide_hints": true}});
    assert_eq!(grade(&retold, &format!("s001,{plain}"))[0], expected);
}

#[test]
fn an_edited_problem_or_a_classmates_scores_nothing() {
    let class = links(&short(), &roster(2));
    let done: Value = answered(&class[0], &ROUTE).to_json().parse().unwrap();
    let edits = [
        ("seed", json!(done["seed"].as_u64().unwrap() + 1)),
        ("job", json!({"stages": 4})),
        ("job", json!({"stages": 4, "program": 1.5, "request": 0})),
        ("job", json!({"stages": 4, "program": 1.5, "data": [1]})),
        ("job", json!({"stages": 5, "program": 1.5})),
        ("network", json!("paper-c")),
        ("terminals", json!(["2"])),
        ("failed", json!(["8"])),
        ("locality", json!(0.01)),
        ("pipeline", json!({"stages": [{}, {}, {}, {}]})),
    ];
    let edited = edits.map(|(field, value)| {
        let mut fields = done.clone();
        fields[field] = value;
        link::encode(&scenario(&fields)).unwrap()
    });
    let other_week = links(&json!({"job": {"stages": 4, "program": 2.5}}), "s001").remove(0);
    for link in edited.iter().chain(&[answer(&class[1], &ROUTE), answer(&other_week, &ROUTE)]) {
        let row = row_for(link);
        assert!(row[3] == "0" && row[4].starts_with("answers another problem: "), "{row:?}");
    }

    let mut moved = answered(&links(&fork(), "s001")[0], &[2; 4]);
    moved.pipeline.as_mut().unwrap().items_mut().for_each(|item| item.at = Some(vec!["3".into()]));
    let rows = grade(&fork(), &format!("s001,{}", link::encode(&moved).unwrap()));
    assert!(rows[0][4].starts_with("answers another problem: the job"));
}

#[test]
fn one_bad_row_stops_nothing() {
    let sent = links(&short(), "s001").remove(0);
    let good = answer(&sent, &ROUTE);
    let rows = [
        (format!("s001,{}", &good[..good.len() - 9]), "damaged: the link is cut short"),
        (format!("s001,\"{good}"), ""),
        ("s001".to_owned(), "damaged: this row holds no Watari link"),
        (format!("s001,\"{}", answer(&sent, &[0, 1])), "unfinished: 2 of 4"),
        (format!("s001,{}", answer(&sent, &[0, 1, 2, 99])), "damaged: there is no host"),
        (format!("s001,{}", answer(&sent, &[0; 5])), "damaged: this names 5 hosts"),
        (format!(",{good}"), "this row has no student id"),
        (format!("s001,#v1.{}", "é".repeat(600_000)), "damaged"),
        (format!("s001,{}", good.replace("#v1", "#v2")), "damaged: this link is format version 2"),
        (format!("s001,{sent},{good},more"), ""),
        (format!("s001,{good}"), ""),
    ];
    let text: String = rows.iter().map(|row| format!("{}\n", row.0)).collect();
    let graded = grade(&short(), &format!("student,link\n{text}"));
    assert_eq!(graded.len(), rows.len());
    for (row, (_, reason)) in graded.iter().zip(rows) {
        assert!(row[4].starts_with(reason) && (row[3] == "0") != reason.is_empty(), "{row:?}");
    }
}

#[test]
fn repeats_and_the_wrong_scenario_are_pointed_out() {
    let link = answer(&links(&short(), "s001")[0], &ROUTE);
    let (other, answers) =
        (json!({"job": {"stages": 4}, "seed": 2}), format!("s001,{link}\nS001,{link}"));
    let table = homework::grade(&scenario(&other), &answers, &ListOptions::default()).unwrap();
    assert_eq!(table.summary, "0 of 2 answers are complete.");
    assert!(table.warning.unwrap().cause.contains("1 student: the seed differs"));
    assert!(table.notices[0].ends_with("a row for each answer: \"S001\"."));
}

fn handed_in(links: &[String]) -> String {
    let row = |(at, link): (usize, &String)| format!("s{:03},{}\n", at + 1, answer(link, &ROUTE));
    links.iter().enumerate().map(row).collect()
}

#[test]
fn the_k_that_was_set_grades_as_the_lecturers_own_does() {
    let answers = handed_in(&links(&short(), &roster(6)));
    let rows = grade(&json!({"job": {"stages": 4, "program": 1.5}}), &answers);
    assert!(rows.iter().all(|row| row[4].is_empty()), "{rows:?}");
    assert_eq!(rows, grade(&short(), &answers));

    let (mut nudged, answers) =
        (fork(), format!("s001,{}", answer(&links(&fork(), "s001")[0], &[2; 4])));
    nudged["job"] = json!({"program": 3});
    assert_eq!(grade(&nudged, &answers)[0][4], "");
}

#[test]
fn grading_by_another_scenario_names_what_differs() {
    let mut class = links(&short(), &roster(5));
    let graded = |fields: &Value, links: &[String]| {
        homework::grade(&scenario(fields), &handed_in(links), &ListOptions::default())
    };
    let changes = [
        ("job", json!({"stages": 4, "program": 1.1}), "k is 1.5, not 1.1"),
        ("job", json!({"stages": 6}), "4 stages, not 6"),
        ("job", json!({"stages": 4, "request": 2}), "its sizes"),
        ("seed", json!(2), "the seed differs"),
        ("network", json!("ring:8"), "the network differs"),
        ("terminals", json!(["2"]), "its terminal"),
        ("failed", json!(["8"]), "its failed hosts"),
    ];
    for (field, value, named) in changes {
        let mut fields = short();
        fields[field] = value;
        let table = graded(&fields, &class).unwrap();
        assert!(table.warning.unwrap().cause.contains(named), "{named}");
        assert!(table.rows.iter().all(|row| row[4].starts_with("answers another problem")));
    }
    class.swap(0, 1);
    assert_eq!(graded(&short(), &class).unwrap().warning, None);
    class[2..].rotate_left(1);
    assert_eq!(graded(&short(), &class).unwrap().summary, "0 of 5 answers are complete.");
}

/// Each line has a scenario, an id, a link that was handed in, and its cost and optimum.
/// Add lines; never change one.
#[test]
fn released_homework_keeps_its_grades() {
    for line in include_str!("released.tsv").lines() {
        let [fields, id, link, cost, optimum] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let row = grade(&fields.parse().unwrap(), &format!("{id},{link}")).remove(0);
        assert_eq!(row[1..3], [cost, optimum], "{row:?}");
        let sent = links(&fields.parse().unwrap(), id).remove(0);
        assert_eq!(answered(&sent, &[]), answered(link, &[]));
    }
}
