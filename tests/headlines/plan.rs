//! One job's headline, reasons and bill.

use crate::listing::Case;
use crate::*;
use serde_json::json;
use watari::allocation::Strategy;
use watari::report::{Body, OneJob};

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn job(report: &Report) -> &OneJob {
    let Body::Plan(body) = &report.body else { panic!("this is another view's Report") };
    body
}

fn following(strategy: Strategy, moment: Option<f64>) -> Show {
    Show { strategy: Some(strategy), moment, ..Show::default() }
}

fn reason(report: &Report, show: &Show) -> String {
    draw::plan_facts(report, show).unwrap().reason
}

/// On the line 1 – 2 – 3, with the terminal at 1. The cheapest plan masks and joins at 3.
/// It sends the count (2 × 100) and the result (2 × 10), and computes 40 × 0.5.
pub fn join() -> Value {
    json!({"view": "plan", "network": "line:3", "title": "Orders and clicks",
        "units": {"size": "GB", "cost": "$"}, "zones": {"ours": ["2", "3"]},
        "prices": {"cpu": {"2": 0.25, "3": 0.5}},
        "pipeline": {"result": 10, "items": {"orders": {"size": 2000, "at": ["3"]}}, "stages": [
            {"name": "mask", "inputs": [], "data": ["orders"], "work": {"cpu": 40}, "on": ["ours"]},
            {"name": "count", "inputs": [], "data": [{"size": 800, "at": ["1"]}]},
            {"name": "join", "inputs": [{"from": "mask", "size": 600}, {"from": "count", "size": 100}]}]}})
}

#[test]
fn the_answer_gives_the_cost_its_parts_and_the_best_single_host() {
    // All on host 3 would fetch the clicks instead: 2 × 800 + 20 + 20 = 1,640.
    assert_eq!(
        headline(join()),
        "The cheapest plan costs $240.00, and no plan costs less: $220.00 sending and $20.00 computing. \
         That is 85% below the best single host ($1,640.00 on host 3)."
    );
    let mut free = join();
    free["prices"] = Value::Null;
    free["pipeline"]["stages"][1]["on"] = json!(["1"]);
    assert_eq!(
        headline(free),
        "The cheapest plan costs $220.00, and no plan costs less. No single host can run the whole job. \
         There are no prices, so computing is free."
    );
}

#[test]
fn the_answer_agrees_with_listing_every_plan() {
    let mut said = Vec::new();
    for seed in 0..120 {
        let case = Case::random(seed, 1 + seed as usize % 5, 4);
        let (report, plans) = (run(&case.scenario), case.plans());
        let (text, least) = (draw::headline(&report, &Show::default()), case.optimum());
        // A part that is "under" the last digit counts as 0 in the sum.
        let read = |before: &str| match text.contains(&format!("{before}under ")) {
            true => Some(0.0),
            false => number_after(&text, before).map(|number| number.0),
        };
        let (cost, slack) = number_after(&text, "The cheapest plan costs ").unwrap();
        assert!((cost - least).abs() <= 1.001 * slack, "{least} in: {text}");
        if let Some((sending, computing)) = read("costs less: ").zip(read("sending and ")) {
            assert!((sending + computing - cost).abs() < 1e-9, "{text}");
            let work: f64 = job(&report).plans[&Strategy::Optimal].work.iter().sum();
            assert!((computing - work).abs() <= 2.0 * slack, "{work} in: {text}");
        } else {
            let is_unplaced = least == 0.0 && text.contains("no work has a price");
            assert!(is_unplaced || text.contains("Computing is free"), "{text}");
        }
        let single = listing::least(&plans, |hosts| hosts.iter().all(|&host| host == hosts[0]));
        assert_eq!(text.contains("No single host"), single.is_infinite(), "{text}");
        match single - least {
            f64::INFINITY => {}
            1e-9.. => assert_says(&text, "That is ", 100.0 * (1.0 - least / single)),
            _ => assert!(text.contains("every stage on") || text.contains("the same"), "{text}"),
        }
        let fetch = job(&report).plans[&Strategy::Fetch].cost;
        let verdict = draw::headline(&report, &following(Strategy::Fetch, None));
        assert_eq!(verdict.contains("Fetch matches"), fetch - least < 1e-9, "{verdict}");
        said.extend([text, verdict]);
    }
    assert_met(&said, &["No single host", "That is", "every stage on", "out of reach"]);
}

#[test]
fn a_plan_that_is_not_proven_is_never_called_the_cheapest() {
    let mut fields = join();
    fields["why"] = json!("join");
    let mut report = serde_json::to_value(run(&fields)).unwrap();
    report["race"]["optimum"]["bound"] = json!(237.599);
    report["plans"]["optimal"]["bound"] = json!(237.599);
    for review in report["race"]["runs"].as_array_mut().unwrap() {
        (review["losses"], review["ties"]) = (json!([]), json!([]));
    }
    let report: Report = serde_json::from_str(&report.to_string()).unwrap();
    let text = draw::headline(&report, &Show::default());
    assert!(text.starts_with("The best plan found costs $240.00: "), "{text}");
    assert!(text.ends_with("a gap of 1.00%: no plan costs less than $237.59."), "{text}");
    for show in [Show::default(), following(Strategy::Fetch, None)] {
        let mut text = draw::headline(&report, &show) + &reason(&report, &show);
        text += &draw::table(&report, &show, "standings").unwrap().to_csv();
        for figure in draw::figures(&report) {
            let scene = figures::saved(&report, figure, show.clone());
            text.extend(figures::labels(&scene).iter().map(|label| label.0));
        }
        assert!(!text.contains("optim") && !text.contains("cheapest"), "{text}");
    }
}

#[test]
fn bad_luck_is_not_taught_as_short_sight() {
    let report = run(&json!({"view": "plan", "seed": 946}));
    let text = draw::headline(&report, &Show::default());
    assert!(text.contains("by bad luck alone") && !text.contains("out of reach"), "{text}");
    let chain = figures::saved(&report, "chain", Show::default());
    let labels = figures::labels(&chain);
    assert_eq!(labels.iter().filter(|label| label.0.starts_with("bad luck")).count(), 8);
    assert!(!figures::has(&chain, "loses"));
    let why = reason(&report, &Show::default());
    assert!(why.contains("It tied with host") && why.contains("That is bad luck"), "{why}");
}

#[test]
fn a_choice_is_blamed_only_if_no_tie_could_have_saved_it() {
    let mut said = Vec::new();
    for seed in 0..80 {
        let network = if seed < 60 { "paper-a" } else { "abilene" };
        let report = run(
            &json!({"view": "plan", "seed": seed, "network": network, "strategies": ["greedy", "optimal"],
            "job": {"stages": 6, "program": 1 + seed % 2 * 2, "data": [1, 1 + seed % 3]}}),
        );
        let OneJob { plans, race } = job(&report);
        let (review, least) = (&race.runs[0], plans[&Strategy::Optimal].cost);
        let text = draw::headline(&report, &Show::default());
        let is_luck =
            |stage| review.ties.iter().any(|it| it.stage == stage && it.least_loss == 0.0);
        let first = review.losses.iter().position(|&loss| loss > 0.0);
        let is_all_luck = first.is_some() && review.luckiest.is_some_and(|it| it < least + 1e-9);
        assert_eq!(text.contains("bad luck alone"), is_all_luck, "{text}");
        assert_eq!(
            count_after(&text, "once it runs stage ").map(|it| it - 1),
            first.filter(|&it| !is_luck(it))
        );
        for (stage, &loss) in review.losses.iter().enumerate() {
            let why = reason(&report, &following(Strategy::Greedy, Some(stage as f64 + 1.0)));
            assert_eq!(why.contains("bad luck"), loss > 0.0 && is_luck(stage), "{why}");
            assert_eq!(why.contains("It tied"), review.ties.iter().any(|it| it.stage == stage));
        }
        said.push(text);
    }
    assert_met(&said, &["matches it", "out of reach", "bad luck alone", "first loses by bad luck"]);
}

#[test]
fn why_this_host_gives_what_each_other_host_would_cost() {
    let mut fields = join();
    fields["why"] = json!("join");
    let (report, show) = (run(&fields), Show::default());
    // On host 2, 600 + 100 + 10 are sent. On host 1, 1,200.
    let texts: Vec<Vec<String>> =
        (0..3).map(|row| draw::table(&report, &show, "candidates").unwrap().texts(row)).collect();
    assert_eq!(
        texts,
        [["3 (chosen)", "240.00", "0.00"], ["2", "730.00", "490.00"], ["1", "1,220.00", "980.00"]]
    );
    assert_eq!(
        reason(&report, &show),
        "The cheapest plan runs \"join\" on host 3. Of the 2 other hosts that may run it, the best is \
         host 2: $490.00 more, with the rest placed afresh."
    );
}

#[test]
fn the_bill_adds_up_to_the_plans_cost() {
    for seed in 0..30 {
        let report = run(&Case::random(seed, 6, 5).scenario);
        for (&strategy, plan) in &job(&report).plans {
            let show = following(strategy, None);
            let sum = |rows: &[Vec<Cell>], column: usize| -> f64 {
                rows.iter().map(|row| row[column].value.unwrap()).sum()
            };
            let (bill, lines) = (rows(&report, &show, "bill"), rows(&report, &show, "transfers"));
            let last = bill[0].len() - 1;
            for total in [sum(&bill[..1], last), sum(&bill[1..], last), sum(&lines, 5)] {
                assert!(
                    (total - plan.cost).abs() <= 1e-9 * plan.cost,
                    "{total} is not {}",
                    plan.cost
                );
            }
        }
    }
}

#[test]
fn the_bill_names_stages_items_work_and_relays() {
    let csv = draw::table(&run(&join()), &Show::default(), "transfers").unwrap().to_csv();
    for line in [
        "Stage,What,From,To,Size (GB),Cost ($),By way of",
        "mask,orders,3,3,2000,0,",
        "mask,computing: 40 cpu,,3,,20,",
        "join,output of count,1,3,100,200,2",
        "end,result of join,3,1,10,20,2",
    ] {
        assert!(csv.lines().any(|other| other == line), "{line} in {csv}");
    }
}

/// Splitting it saves only the sending of a crumb: `crumb` GB at $1 each, less a tenth of that.
fn with_crumb(view: &str, crumb: f64) -> Value {
    json!({"view": view, "network": "line:2", "units": {"size": "GB", "cost": "$"},
        "prices": {"cpu": {"1": 1, "2": 1}},
        "pipeline": {"result": 0, "stages": [
            {"name": "big", "inputs": [], "work": {"cpu": 4}, "on": ["1"]},
            {"name": "read", "inputs": [], "data": [{"size": crumb, "at": ["2"]}]},
            {"name": "end", "inputs": [{"from": "read", "size": crumb / 10.0}], "on": ["1"]}]}})
}

#[test]
fn a_crumb_is_neither_free_nor_a_saving() {
    let text = headline(with_crumb("plan", 4e-6));
    assert!(text.contains("under $0.01 sending and $4.00 computing"), "{text}");
    for view in ["plan", "cost"] {
        let text = headline(with_crumb(view, 4e-6));
        assert!(text.contains("about the same") && !text.contains('%'), "{text}");
        // 4.01 against 4.10.
        assert!(headline(with_crumb(view, 0.1)).contains("That is 2.2% below"));
    }
    let report = run(&with_crumb("plan", 4e-6));
    let show = Show::default();
    let bill = draw::table(&report, &show, "bill").unwrap();
    assert_eq!(bill.texts(3)[2..], ["<0.01", "0.00", "0.00", "<0.01"]);
}

#[test]
fn a_job_with_nothing_placed_says_why_it_is_free() {
    let of = |at: Value| {
        let stages = json!([{"name": "a", "inputs": [], "data": [{"size": 5, "at": at}]}]);
        headline(json!({"view": "plan", "pipeline": {"result": 0, "stages": stages}}))
    };
    let text = of(Value::Null);
    assert!(text.contains("every item is at the terminal") && text.contains("set where"), "{text}");
    assert!(!of(json!(["2"])).contains("terminal"));
}
