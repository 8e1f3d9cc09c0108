//! Compare, Failures and Messages with a job that the user wrote.

use crate::figures::{NARROW, assert_legible, has, scene};
use crate::generated::pick;
use crate::*;
use serde_json::json;
use watari::allocation::Strategy::{Greedy, Optimal};
use watari::random::Random;
use watari::report::Body;

/// Masking runs only on a, for $4. Joining on b costs $1, plus $2 to send it the masked data and
/// $1 to send the result home: $8 in all. All on a costs $4 + $10 + $5 for the clicks: $19.
pub fn join(view: &str) -> Value {
    json!({"view": view, "units": {"size": "GB", "cost": "$"},
        "network": {"hosts": [{"id": "a"}, {"id": "b"}], "links": [{"from": "a", "to": "b", "length": 0.1}]},
        "prices": {"cpu": {"a": 1, "b": 0.1}},
        "pipeline": {"result": 10, "items": {"clicks": {"size": 50, "at": ["b"]}}, "stages": [
            {"name": "mask", "inputs": [], "work": {"cpu": 4}, "on": ["a"]},
            {"name": "join", "inputs": [{"from": "mask", "size": 20}], "data": ["clicks"], "work": {"cpu": 10}}]}})
}

fn random_job(view: &str, seed: u64) -> Value {
    let random = &mut Random::new(seed);
    let host = |random: &mut Random| (1 + random.below(4)).to_string();
    let stage = |stage: usize| {
        let input = |from| json!({"from": format!("s{from}"), "size": random.below(9)});
        let inputs: Vec<Value> = (stage.saturating_sub(2)..stage).map(input).collect();
        let data = [json!({"size": random.below(9), "at": [host(random)]})];
        let mut stage = json!({"name": format!("s{stage}"), "inputs": inputs, "data": data});
        if random.below(6) == 0 {
            stage["on"] = json!([host(random)]);
        }
        stage
    };
    let stages: Vec<Value> = (0..1 + seed as usize % 5).map(stage).collect();
    let strategies = [&["greedy", "optimal"][..], &["fetch", "migrate"], &["fetch", "optimal"]];
    json!({"view": view, "units": {"cost": "$"}, "pipeline": {"stages": stages},
        "network": pick(random, &["ring:4", "line:4"]), "strategies": pick(random, &strategies),
        "terminals": pick(random, &[json!(["1"]), json!("all")])})
}

fn check(report: &Report) -> String {
    let (text, means) = (draw::headline(report, &Show::default()), report.means().unwrap());
    let least = means.costs.values().map(|cost| cost.mean).fold(f64::MAX, f64::min);
    let (said, slack) = number_after(&text, "$").unwrap();
    assert!((said - least).abs() <= 1.001 * slack, "{text}");
    let gap = means.costs.get(&Optimal).map(|cost| cost.error);
    assert_eq!(text.contains("cheapest"), gap == Some(0.0), "{text}");
    if let Some(gap) = gap.filter(|&gap| gap > 0.0) {
        assert!(number_after(&text, "costs less than ").unwrap().0 <= least - gap + 1e-9, "{text}");
    }
    match means.written.as_ref().unwrap().single {
        None => assert!(text.contains("No single host"), "{text}"),
        Some(single) if (single - least).abs() < 1e-9 => {
            assert!(text.contains("the same"), "{text}")
        }
        Some(single) if single < least => assert_says(&text, "does better, at ", single),
        Some(single) => assert_says(&text, "That is ", 100.0 * (1.0 - least / single)),
    }
    if text.contains("(greedy) costs") {
        assert!(means.costs[&Greedy].mean > least);
        assert_says(&text, "(greedy) costs ", means.costs[&Greedy].mean);
    } else if text.contains("does as well") {
        assert!(means.costs[&Greedy].mean - least < 1e-9, "{text}");
    }
    assert_eq!(text.contains("4 terminals"), report.terminals.len() == 4);
    text
}

#[test]
fn compare_claims_only_what_the_plans_cost() {
    let mut said = Vec::new();
    for seed in 0..200 {
        let mut report = run(&random_job("cost", seed));
        said.push(check(&report));
        let Body::Compare(body) = &mut report.body else { panic!() };
        body.means.costs.entry(Optimal).and_modify(|cost| cost.error = 0.123 * cost.mean);
        said.push(check(&report));
    }
    assert_met(&said, &["cheapest", "best plan found", "strategies shown", "No single host"]);
    assert_met(&said, &["below", "the same", "does better", "as well", "more"]);
}

#[test]
fn failures_claim_only_what_the_plans_cost() {
    let mut said = Vec::new();
    for report in (0..150).flat_map(|seed| generated::reports(&random_job("failures", seed))) {
        failures::check(&report, &mut said);
    }
    assert_met(&said, &["cannot run without", "needs each of", "most costly", "then costs $"]);
    assert_met(&said, &["runs more stages on"]);
}

#[test]
fn the_join_is_told_in_dollars_and_gigabytes() {
    let report = run(&join("sweep"));
    let text = draw::headline(&report, &Show::default());
    assert_eq!(report.means().unwrap().focus(None), Optimal);
    let start = "The cheapest plan costs $8.00, and no plan costs less. That is 58% below the best single host’s $19.00.";
    assert!(text.starts_with(start), "{text}");
    for width in NARROW {
        let curves = scene(&report, "curves", [width, 320.0]);
        assert!(["50 GB", "size of clicks (GB)", "cost ($)"].iter().all(|it| has(&curves, it)));
        let bars = scene(&run(&join("cost")), "curves", [width, 320.0]);
        assert!(has(&bars, "$8.00") && has(&bars, "one host"));
        [curves, bars].iter().for_each(assert_legible);
    }
    assert_eq!(
        headline(join("failures")),
        "The job cannot run without a: “mask” can run nowhere else."
    );
    let text = headline(join("rendezvous"));
    assert!(
        text.starts_with("The data delivered costs $3.00; the plan’s cost is $3.00 for sending."),
        "{text}"
    );
}

#[test]
fn a_search_cut_short_is_never_called_an_interval() {
    for view in ["sweep", "failures"] {
        let mut report = serde_json::to_value(run(&join(view))).unwrap();
        for place in
            ["/costs/optimal", "/points/3/costs/optimal", "/failures/1/impacts/optimal/rise"]
        {
            if let Some(cost) = report.pointer_mut(place) {
                cost["error"] = json!(0.5);
            }
        }
        let report: Report = serde_json::from_str(&report.to_string()).unwrap();
        let show = show(json!({"strategy": "optimal", "relative": true}));
        let mut all = draw::headline(&report, &show);
        for name in draw::tables(&report) {
            let table = draw::table(&report, &show, name).unwrap();
            all += &(table.to_csv() + &table.title);
        }
        let frame = draw::Frame { show, ..Default::default() };
        all += &draw::svg(&draw::scene(&report, &frame).unwrap(), &draw::Theme::LIGHT);
        assert!(all.contains("best found"), "{view}");
        for word in ["95%", "optimum", "cheapest plan"] {
            assert!(!all.contains(word), "{word} in {view}");
        }
    }
}

#[test]
fn messages_offers_only_the_strategies_that_can_place_the_job() {
    let planners = |fields: Value| match run(&fields).body {
        Body::Rendezvous(exchange) => exchange.trace.planners,
        _ => panic!(),
    };
    assert_eq!(planners(join("rendezvous")), ["migrate", "fetch", "greedy", "optimal"]);
    assert_eq!(planners(json!({"view": "rendezvous", "strategy": "fetch"})).len(), 6);
}
