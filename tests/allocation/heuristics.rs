//! Users' formulas against the same arithmetic in Rust, with every placement listed.

use crate::brute::distances;
use crate::{assert_close, cost, random_network, run, with};
use serde_json::{Value, json};
use watari::allocation::{Heuristic, Strategy};
use watari::random::Random;
use watari::{Diagnostic, Scenario, draw};

#[derive(Clone, Copy)]
struct Terms {
    request: f64,
    program: f64,
    data: f64,
    home: f64,
    spread: f64,
    left: f64,
}

type Score = fn(Terms) -> f64;

const FORMULAS: [(&str, Score); 9] = [
    ("data", |t| t.data),
    ("7", |_| 7.0),
    ("-request - -program*2", |t| 2.0 * t.program - t.request),
    ("Max(request, program + data, 2)", |t| t.request.max(t.program + t.data).max(2.0)),
    ("request + data + .5*spread + home/(left + 1)", |t| {
        t.request + t.data + 0.5 * t.spread + t.home / (t.left + 1.0)
    }),
    ("request − data − program ÷ 2 × 3", |t| t.request - t.data - 1.5 * t.program),
    (
        "(left ≥ 1) * program + last * home + work",
        |t| if t.left > 0.0 { t.program } else { t.home },
    ),
    ("(data > request) + 2*(data = program) - (home != 2) + (program < 1e0)", |t| {
        f64::from(t.data > t.request) + 2.0 * f64::from(t.data == t.program)
            - f64::from(t.home != 2.0)
            + f64::from(t.program < 1.0)
    }),
    ("min(request <= 1, data) * (1 + 2 * spread)", |t| {
        f64::from(t.request <= 1.0).min(t.data) * (1.0 + 2.0 * t.spread)
    }),
];

fn mine() -> Strategy {
    Strategy::named("mine").unwrap()
}

fn scored(scenario: &Value, score: &str) -> Value {
    with(scenario, "heuristics", json!([{"name": "mine", "score": score}]))
}

fn json_of(scenario: &Value) -> Value {
    serde_json::to_value(run(scenario)).unwrap()
}

/// Three stages with a request of 2, a program of 1 and data of 1 and 0.5, from host 0, with c = 2.
fn listed(d: &[Vec<f64>], working: &[usize], score: Score) -> (f64, Vec<f64>) {
    let hosts = d.len();
    let weights: Vec<f64> = d[0].iter().map(|way| 1.0 / (1.0 + way / 2.0)).collect();
    let chance = |host: usize| weights[host] / weights.iter().sum::<f64>();
    let (mut at, mut mean, mut load) = (vec![0.0; hosts], 0.0, vec![0.0; hosts]);
    at[0] = 1.0;
    for left in [2.0, 1.0, 0.0] {
        let mut next = vec![0.0; hosts];
        for case in 0..hosts.pow(4) {
            let [last, p, a, b] = [0, 1, 2, 3].map(|digit| case / hosts.pow(digit) % hosts);
            let terms = |h: usize| Terms {
                request: 2.0 * d[last][h],
                program: d[p][h],
                data: d[a][h] + 0.5 * d[b][h],
                home: 2.0 * d[h][0],
                spread: (0..hosts).map(|item| chance(item) * d[item][h]).sum(),
                left,
            };
            let best = working.iter().map(|&h| score(terms(h))).fold(f64::MAX, f64::min);
            let tied: Vec<_> = working.iter().filter(|&&h| score(terms(h)) < best + 1e-9).collect();
            for &h in tied.iter().copied() {
                let share = at[last] * chance(p) * chance(a) * chance(b) / tied.len() as f64;
                let t = terms(h);
                mean += share * (t.request + t.program + t.data + f64::from(left == 0.0) * t.home);
                next[h] += share;
                load[h] += share / 3.0;
            }
        }
        at = next;
    }
    (mean, load)
}

fn small(random: &mut Random) -> Value {
    json!({
        "network": random_network(random, 5, 3), "terminals": ["0"], "locality": 2,
        "job": {"stages": 3, "request": 2, "program": 1, "data": [1, 0.5]},
    })
}

#[test]
fn means_loads_and_failures_match_a_listing() {
    let mut random = Random::new(16);
    for (text, score) in FORMULAS.iter().cycle().take(27) {
        let scenario = scored(&with(&small(&mut random), "view", json!("failures")), text);
        let (d, report) = (distances(&scenario["network"]), json_of(&scenario));
        let (mean, load) = listed(&d, &[0, 1, 2, 3, 4], *score);
        assert_close(report["costs"]["mine"]["mean"].as_f64().unwrap(), mean, text);
        assert_eq!(report["costs"]["mine"]["error"], 0.0);
        for (host, share) in load.into_iter().enumerate() {
            assert_close(report["load"]["mine"][host].as_f64().unwrap(), share, text);
        }
        for row in report["failures"].as_array().unwrap() {
            let working: Vec<usize> = (0..5).filter(|&host| row["index"] != host).collect();
            let got = row["impacts"]["mine"]["cost"]["mean"].as_f64().unwrap();
            assert_close(got, listed(&d, &working, *score).0, text);
        }
    }
}

#[test]
fn one_job_takes_the_least_score_and_shows_it() {
    let mut random = Random::new(17);
    for (seed, (text, score)) in FORMULAS.iter().cycle().take(27).enumerate() {
        let mut scenario = scored(&small(&mut random), text);
        (scenario["view"], scenario["seed"], scenario["locality"]) =
            (json!("plan"), json!(seed), json!("uniform"));
        let (d, report) = (distances(&scenario["network"]), json_of(&scenario));
        let host = |id: &Value| id.as_str().unwrap().parse::<usize>().unwrap();
        let review = report["race"]["runs"].as_array().unwrap().last().unwrap();
        let mut last = 0;
        for (stage, task) in report["race"]["job"]["stages"].as_array().unwrap().iter().enumerate()
        {
            let [p, a, b] =
                [&task["program"], &task["data"][0], &task["data"][1]].map(|it| host(&it["at"][0]));
            let of = |h: usize| {
                score(Terms {
                    request: 2.0 * d[last][h],
                    program: d[p][h],
                    data: d[a][h] + 0.5 * d[b][h],
                    home: 2.0 * d[h][0],
                    spread: d.iter().map(|row| row[h] / 5.0).sum(),
                    left: 2.0 - stage as f64,
                })
            };
            let chosen = host(&report["plans"]["mine"]["hosts"][stage]);
            assert_close(of(chosen), (0..5).map(of).fold(f64::MAX, f64::min), text);
            let choices = &review["choices"][stage];
            let shown = &choices["terms"].as_array().unwrap().last().unwrap()[1];
            for row in 0..5 {
                let host = choices["hosts"][row].as_u64().unwrap() as usize;
                assert_close(shown[row].as_f64().unwrap(), of(host), text);
            }
            last = chosen;
        }
    }
}

#[test]
fn greedys_formula_is_greedy_in_every_view() {
    let fork = json!({"stages": [
        {"name": "a", "data": [{"size": 9, "at": ["3", "8"]}], "work": {"cpu": 2}},
        {"name": "b", "inputs": [], "data": [{"size": 4, "at": ["6"]}], "on": ["2", "5", "7"]},
        {"name": "c", "inputs": [{"from": "a", "size": 1}, {"from": "b", "size": 3}]},
    ]});
    let prices = json!({"cpu": {"1": 5, "3": 9, "4": 1}});
    let scenarios = [
        json!({"view": "sweep", "network": "abilene", "locality": 900, "sweep": {"values": [0, 1.5]}}),
        json!({"view": "cost", "network": "paper-d", "terminals": "all", "failed": ["2"]}),
        json!({"view": "cost", "job": {"stages": 1, "program": 0, "data": []}}),
        // Sampled, on the same jobs.
        json!({"view": "cost", "network": "random:200", "strategies": ["greedy"]}),
        json!({"view": "plan", "network": "grid:4x5", "seed": 5}),
        json!({"view": "plan", "pipeline": fork, "prices": prices}),
        json!({"view": "cost", "pipeline": fork, "prices": prices, "terminals": "all"}),
    ];
    for scenario in scenarios {
        let report = json_of(&scored(&scenario, &format!("{} + work", Heuristic::GREEDY)));
        if let Some(plans) = report.get("plans") {
            assert_eq!(plans["mine"], plans["greedy"], "{scenario}");
            continue;
        }
        let points = report["points"].as_array().into_iter().flatten();
        for costs in points.chain([&report]).map(|point| &point["costs"]) {
            for part in ["mean", "error"] {
                let [got, want] = ["mine", "greedy"].map(|one| costs[one][part].as_f64().unwrap());
                assert_close(got, want, &scenario);
            }
        }
    }
}

#[test]
fn a_sampled_mean_holds_the_exact_one() {
    // A part that is always 0 only adds work, until the mean is too dear to be exact.
    let scenario = json!({"network": "random:24", "strategies": [], "precision": 0.003});
    for (text, _) in [FORMULAS[3], FORMULAS[4], FORMULAS[5]] {
        let exact = cost(&run(&scored(&scenario, text)), mine());
        let dear = format!("{text} + 0 * (left{})", " + request".repeat(20));
        let sampled = cost(&run(&scored(&scenario, &dear)), mine());
        assert!(exact.error == 0.0 && sampled.error > 0.0, "{text}");
        assert!((sampled.mean - exact.mean).abs() < 1.5 * sampled.error, "{text}");
    }
}

#[test]
fn rounding_decides_no_comparison_and_no_tie() {
    let scenario = json!({"network": "ring:6", "job": {"request": 0.1, "program": 0.3}});
    let mean = |score| cost(&run(&scored(&scenario, score)), mine()).mean;
    assert_close(
        mean("(request + request + request == 3 * request + 0.1 + 0.2 - 0.3) * data"),
        mean("data"),
        &"==",
    );
    assert_close(mean("request * 3 / 7 - request / 7 * 3"), mean("0"), &"-");
}

fn refusal(scenario: &Value) -> Diagnostic {
    Scenario::from_json(&scenario.to_string()).and_then(|it| watari::run(&it)).unwrap_err()
}

#[test]
fn a_fault_names_its_character() {
    let faults = [
        ("", 1, "is empty"),
        ("data + reqest", 8, "no name \"reqest\" Did you mean \"request\""),
        ("data +  ", 7, "ends too soon"),
        ("× data", 1, "missing before"),
        ("2 × 2 home", 7, "operator is missing"),
        ("0,5 * data", 2, "decimals as 0.5"),
        ("1.2.3", 1, "not a number"),
        ("1e999", 1, "past the limit"),
        ("1 + (data", 5, "never closed"),
        ("data)", 5, "never opened"),
        ("data ^ 2", 6, "Multiply instead"),
        ("sqrt(data)", 1, "no function"),
        ("min(data)", 1, "two or more"),
        ("max", 1, "two or more"),
        ("1 < left < 4", 10, "chained"),
        ("0 / 0", 3, "not a number"),
        ("data + home / left", 13, "divides by 0"),
        ("min(1 / request, 2)", 7, "divides by 0"),
        ("1e30*1e30*1e30*1e30*1e30*1e30*1e30*1e30*1e30*1e29*1e29", 50, "too large"),
    ];
    let views = ["cost", "sweep", "failures", "plan", "rendezvous"];
    for ((text, at, words), view) in faults.iter().flat_map(|it| views.map(|view| (it, view))) {
        let scenario = json!({"view": view, "strategy": "mine"});
        let Diagnostic { place, cause, hint } = refusal(&scored(&scenario, text));
        assert_eq!(place, format!("heuristics[0].score, character {at}"), "{text}");
        assert!(format!("{cause} {hint}").contains(words), "{text}: {cause} {hint}");
    }
    // Only the terminal is at home, and it runs nothing.
    run(&scored(&json!({"failed": ["1"]}), "1 / home"));
}

#[test]
fn names_and_lists_are_checked() {
    let named = |names: &[&str]| {
        let list: Vec<_> = names.iter().map(|name| json!({"name": name, "score": "1"})).collect();
        json!({"heuristics": list})
    };
    let faults = [
        (named(&["Greedy "]), "heuristics[0].name", "already taken"),
        (named(&["a", "A"]), "heuristics[1].name", "already taken"),
        (named(&[" "]), "heuristics[0].name", "empty"),
        (named(&["a\tb"]), "heuristics[0].name", "control"),
        (named(&[&"x".repeat(21)]), "heuristics[0].name", "limit of 20"),
        (named(&["1", "2", "3", "4", "5", "6", "7", "8", "9"]), "heuristics", "limit of 8"),
        (scored(&json!({}), &"(".repeat(301)), "heuristics[0].score", "limit of 300"),
        (with(&named(&["a"]), "strategies", json!(["a", "b"])), "strategies[1]", "no strategy"),
        (json!({"show": {"strategy": "mine"}}), "show.strategy", "no strategy"),
    ];
    for (scenario, place, words) in faults {
        let fault = refusal(&scenario);
        assert!(fault.place == place && fault.cause.contains(words), "{fault}");
    }
    let longest = "𠮷".repeat(20);
    assert!(json_of(&named(&[&longest]))["costs"][&longest].is_object());
}

#[test]
fn the_score_is_the_share_of_the_gap_that_is_closed() {
    let remark = |scenario: &Value, score| draw::remark(&run(&scored(scenario, score))).unwrap();
    let (plain, better) = (json!({}), "request + program + data + last * home + spread / 2");
    let report = run(&scored(&plain, better));
    let [own, greedy, goal] =
        [mine(), Strategy::Greedy, Strategy::Lookahead].map(|one| cost(&report, one).mean);
    let share = 100.0 * (greedy - own) / (greedy - goal);
    assert!(share > 10.0 && share < 100.0);
    let closes = format!("It closes {share:.1}% of the gap from greedy to lookahead.");
    assert_eq!(remark(&plain, better), format!("“mine” costs {own:.2}. {closes}"));
    assert!(remark(&plain, Heuristic::GREEDY).contains("the same as greedy"));
    // This is fetch, at 60 against 42.97.
    assert!(remark(&plain, "home").ends_with("That is 40% more than greedy."));
    assert!(remark(&json!({"strategies": ["fetch"]}), "1").contains("needs greedy and lookahead"));
    assert!(remark(&json!({"job": {"stages": 1}}), Heuristic::GREEDY).contains("no gap"));
}
