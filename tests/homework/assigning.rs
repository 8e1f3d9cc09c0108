//! What a class is set, held against brute force.

use crate::oracle::Case;
use crate::{answer, assign, fork, grade, links, roster, short};
use serde_json::json;
use std::collections::BTreeSet;
use watari::scenario::link;

#[test]
fn every_job_differs_and_puts_each_lazy_answer_five_percent_above_the_optimum() {
    let classes = [
        (short(), 120),
        (json!({"job": {"stages": 2}}), 120),
        (json!({"view": "sweep", "network": "random:6", "job": {"stages": 4}, "locality": 9}), 20),
        (
            json!({"network": "grid:2x3", "job": {"stages": 5, "data": [1, 0.5]}, "failed": ["2"], "terminals": ["5", "1"]}),
            20,
        ),
        (fork(), 60),
    ];
    for (fields, count) in classes {
        let cases: Vec<Case> =
            links(&fields, &roster(count)).iter().map(|it| Case::of(it)).collect();
        assert_eq!(cases.iter().map(Case::signature).collect::<BTreeSet<_>>().len(), count);
        let gap = |case: &Case| {
            let optimum = case.least(|_| true);
            let on_one_host = case.least(|route| route.iter().all(|&host| host == route[0]));
            assert!(on_one_host >= 1.05 * optimum, "{fields}");
            case.least(|route| case.is_greedy(route)) / optimum - 1.0
        };
        let mut gaps: Vec<f64> = cases.iter().map(gap).collect();
        gaps.sort_by(f64::total_cmp);
        assert!(gaps[0] >= 0.05 && gaps[count - 1] <= 2.0 * gaps[0], "{fields}: {gaps:?}");
    }
}

#[test]
fn a_link_follows_from_the_scenario_and_the_id_alone() {
    let class = links(&short(), &roster(40));
    assert_eq!(links(&short(), "late\ns031\ns007")[1..], [class[30].clone(), class[6].clone()]);
    assert_ne!(links(&json!({"job": {"stages": 4}, "seed": 2}), "s001")[0], class[0]);
    assert!(!link::unpack(&class[0]).unwrap().contains("s001"));
}

#[test]
fn where_jobs_are_few_order_does_not_matter_and_nobody_can_copy() {
    let (fields, ids) = (json!({"job": {"stages": 2}}), roster(120));
    let table = assign(&fields, &ids).unwrap();
    assert!(table.notices[0].contains("few different jobs"));
    let reversed: Vec<&str> = ids.lines().rev().collect();
    assert!(
        links(&fields, &reversed.join("\n")).iter().rev().eq(table.rows.iter().map(|it| &it[1]))
    );

    let moved = table.rows.iter().find(|row| links(&fields, &row[0])[0] != row[1]).unwrap();
    let alone = links(&fields, &moved[0]).remove(0);
    let is_twin =
        |row: &&Vec<String>| Case::of(&row[1]).signature() == Case::of(&alone).signature();
    let twin = table.rows.iter().find(is_twin).unwrap();
    let rows =
        [&moved[1], &alone, &twin[1]].map(|it| format!("{},{}\n", moved[0], answer(it, &[0, 0])));
    let reasons: Vec<String> =
        grade(&fields, &rows.concat()).into_iter().map(|it| it[4].clone()).collect();
    assert_eq!(reasons, ["", "", "answers another problem: this job was not set for this student"]);
}

#[test]
fn k_changes_only_where_it_must_and_the_summary_says_so() {
    let ladder = assign(&json!({}), "a").unwrap();
    assert_eq!(link::decode(&ladder.rows[0][1]).unwrap().job.program, 1.5);
    assert!(ladder.summary.starts_with("1 challenge of 10 stages at k = 1.5."));
    assert!(ladder.summary.ends_with("At k = 1, too few jobs put it 5% above."));
    let abilene = assign(&json!({"network": "abilene"}), "a").unwrap();
    assert_eq!(link::decode(&abilene.rows[0][1]).unwrap().job.program, 1.0);
    assert!(!abilene.summary.contains("At k"));
}

#[test]
fn a_link_holds_the_terms_and_none_of_the_lecturers_other_work() {
    let terms = json!({"instructions": "Due <b>Friday</b>", "hide_hints": true});
    let fields = json!({"view": "sweep", "job": {"stages": 3}, "homework": terms, "show": {"figure": "curves"},
        "heuristics": [{"name": "mine", "score": "data"}],
        "attempt": {"hosts": ["2"], "hidden": true}, "aside": [{"id": 1, "kind": "job", "work": {"title": "exam"}}]});
    let mut sent: serde_json::Value =
        link::unpack(&links(&fields, "a")[0]).unwrap().parse().unwrap();
    sent["seed"] = json!(0);
    let attempt = json!({"hidden": true, "homework": terms});
    let job = json!({"stages": 3, "program": 1.5});
    assert_eq!(
        sent,
        json!({"version": 1, "view": "plan", "job": job, "seed": 0, "attempt": attempt})
    );
}

#[test]
fn a_scenario_that_cannot_set_homework_says_why() {
    let hidden = json!({"hide_hints": true});
    let cases = [
        (json!({"job": {"stages": 1}}), 1, "job", "too few put greedy"),
        (json!({"network": "line:1"}), 1, "job", "too few put greedy"),
        (json!({"network": "line:3", "job": {"stages": 2}}), 120, "job", "too few for the class"),
        (json!({"job": {"stages": 51}}), 1, "job.stages", "limit of 50"),
        (json!({"pipeline": {"stages": [{}, {}]}}), 1, "pipeline", "reads no items"),
        (json!({"network": "clouds-2022", "units": {"cost": "€"}}), 1, "units", "not in"),
        (json!({"view": "memory"}), 1, "view", "not set from this view"),
        (json!({"attempt": {"homework": {}}}), 1, "attempt.homework", "one student's"),
        (json!({"failed": ["9"]}), 1, "failed[0]", "no host"),
        (json!({"network": "clouds-2022", "homework": hidden}), 1, "homework.hide_hints", "guess"),
        (json!({"network": "grid:9x9", "homework": hidden}), 1, "homework.hide_hints", "guess"),
        (short(), 5001, "roster", "limit of 5,000"),
        (short(), 0, "roster", "nothing in it"),
    ];
    for (fields, count, place, cause) in cases {
        let error = assign(&fields, &roster(count)).unwrap_err();
        assert!(error.place == place && error.cause.contains(cause), "{fields}: {error}");
    }
}

#[test]
fn the_hint_for_a_job_that_is_too_easy_gives_homework() {
    let cards = [
        (include_str!("../../www/examples/mapreduce.json"), "multiplied by 8"),
        (include_str!("../../www/examples/video.json"), "multiplied by 8"),
        (include_str!("../../www/examples/genome.json"), "prices are removed"),
    ];
    for (card, change) in cards {
        let mut fields: serde_json::Value = serde_json::from_str(card).unwrap();
        let error = assign(&fields, "s001").unwrap_err();
        assert!(error.hint.contains(change), "{error}");
        if change.starts_with("prices") {
            fields["prices"].take();
        } else {
            for stage in fields["pipeline"]["stages"].as_array_mut().unwrap() {
                for input in stage["inputs"].as_array_mut().unwrap() {
                    input["size"] = json!(8.0 * input["size"].as_f64().unwrap());
                }
            }
        }
        assert_eq!(assign(&fields, &roster(5)).unwrap().total, 5);
    }
}
