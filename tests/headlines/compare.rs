use crate::*;
use serde_json::json;
use watari::allocation::Estimate;
use watari::allocation::Strategy::{Fetch, Greedy, Migrate};
use watari::random::Random;
use watari::report::Body;

fn is_cheaper(one: Estimate, other: Estimate) -> bool {
    one.mean + one.error < other.mean - other.error
}

fn is_same(one: Estimate, other: Estimate) -> bool {
    one.error + other.error == 0.0 && (one.mean - other.mean).abs() <= 1e-8 * one.mean
}

#[track_caller]
fn assert_saving(text: &str, before: &str, cheap: Estimate, dear: Estimate) {
    assert!(is_cheaper(cheap, dear), "{cheap:?}, {dear:?}: {text}");
    assert_says(text, before, 100.0 * (1.0 - cheap.mean / dear.mean));
    assert!(!text.contains(&format!("{before}100% ")) || cheap.mean < 1e-9 * dear.mean, "{text}");
}

fn check(report: &Report) -> String {
    let (text, costs) = (draw::headline(report, &Show::default()), report.costs().unwrap());
    if text.contains("every strategy shown costs 0") {
        assert!(costs.values().all(|cost| cost.mean == 0.0));
        return text;
    }
    if text.contains("move the job") {
        assert_saving(&text, "migrating costs ", costs[&Migrate], costs[&Fetch]);
    } else if text.contains("move the data") {
        assert_saving(&text, "fetching costs ", costs[&Fetch], costs[&Migrate]);
    } else if text.contains("their break-even") {
        assert_says(&text, "At k = ", report.means().unwrap().crossover.unwrap());
    } else if text.contains("a tie") {
        assert!(is_same(costs[&Migrate], costs[&Fetch]), "{text}");
    } else {
        assert!(!costs.contains_key(&Migrate) || !costs.contains_key(&Fetch), "{text}");
    }
    if text.contains("break even") {
        assert_says(&text, "break even at k = ", report.means().unwrap().crossover.unwrap());
    }
    if let Some((_, clause)) = text.split_once("(greedy) ") {
        let (greedy, rival) =
            (costs[&Greedy], costs[if clause.contains("migrating") { &Migrate } else { &Fetch }]);
        let simple = [Migrate, Fetch].into_iter().filter_map(|one| costs.get(&one));
        assert!(simple.into_iter().all(|cost| rival.mean <= cost.mean), "{text}");
        match clause {
            _ if clause.contains("the same") => assert!(is_same(greedy, rival), "{text}"),
            _ if clause.contains("worse") => assert_saving(clause, "costs ", rival, greedy),
            _ if clause.contains("too close") => {
                assert!(greedy.error > 0.0, "{text}");
                assert!(!is_cheaper(greedy, rival) && !is_cheaper(rival, greedy), "{text}");
            }
            _ => {
                assert_saving(clause, "costs ", greedy, rival);
                assert!(greedy.error < 0.01 * rival.mean || clause.contains('±'), "{text}");
            }
        }
    }
    text
}

#[test]
fn each_claim_is_in_the_report() {
    let mut said = Vec::new();
    for seed in 0..300 {
        for mut report in generated::reports(&generated::means("cost", seed)) {
            said.push(check(&report));
            let Body::Compare(body) = &mut report.body else { panic!() };
            if let Some(greedy) = body.means.costs.get_mut(&Greedy) {
                generated::blur(greedy, &mut Random::new(!seed));
                said.push(check(&report));
            }
        }
    }
    let forms = ["the job", "the data", "a tie", "costs 0", "same as", "worse", "too close", "% ±"];
    assert_met(&said, &forms);
}

#[test]
fn greedy_beside_fetch_alone_names_its_rival() {
    assert_eq!(
        headline(json!({"strategies": ["fetch", "greedy"]})),
        "Choosing afresh at each stage (greedy) costs 28% less than fetching."
    );
}

#[test]
fn the_printed_break_even_has_no_winner() {
    let text = headline(json!({"view": "cost", "job": {"program": 0.738}}));
    assert!(text.contains("their break-even") && !text.contains("move the"), "{text}");
}

#[test]
fn the_excess_over_a_sampled_optimum_has_its_interval_and_over_0_is_a_dash() {
    let excesses = |fields: Value| -> Vec<String> {
        let rows = rows(&run(&fields), &Show::default(), "costs");
        let rivals = rows.iter().filter(|row| row[0].text != "optimal");
        rivals.map(|row| row[3].text.clone()).collect()
    };
    let sampled = excesses(
        json!({"view": "cost", "network": "random:120", "precision": 0.5, "locality": 0.01}),
    );
    assert!(sampled.iter().all(|text| text.contains("% ± ") && text.ends_with('%')), "{sampled:?}");
    let free = excesses(json!({"view": "cost", "network": "line:1"}));
    assert!(free.iter().all(|text| text == "–"), "{free:?}");
}
