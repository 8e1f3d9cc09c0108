//! One job's figures: the graph, the chain and the race.

use crate::figures::{NARROW, assert_legible, has, labels, saved, scene};
use crate::listing::Case;
use crate::plan::{job, join};
use crate::*;
use serde_json::json;
use watari::draw::{Frame, Rect, Scene, Shape, Spot};

fn whole(report: &Report, width: f64) -> Scene {
    scene(report, "graph/whole", [width, 0.0])
}

fn boxes(scene: &Scene) -> Vec<&Spot> {
    scene.spots.iter().filter(|spot| spot.key.starts_with("why:")).collect()
}

#[track_caller]
fn assert_tidy(scene: &Scene) {
    assert_legible(scene);
    let boxes = boxes(scene);
    for (i, one) in boxes.iter().enumerate() {
        assert!(scene.bounds().holds(one.area), "{} is outside", one.key);
        assert!(!boxes[..i].iter().any(|other| other.area.overlaps(one.area)), "{}", one.key);
    }
}

/// Stage i is fed by stage `from(i)`, and reads an item that ties it to one host of eight.
fn workflow(
    stages: usize,
    kind: impl Fn(usize) -> Option<String>,
    from: fn(usize) -> usize,
) -> Report {
    let stage = |i: usize| {
        let inputs = Vec::from_iter((i > 0).then(|| json!({"from": format!("s{}", from(i))})));
        let data = json!([{"size": 100, "at": [1 + i % 8]}]);
        json!({"name": format!("s{i}"), "kind": kind(i), "inputs": inputs, "data": data})
    };
    let stages: Vec<Value> = (0..stages).map(stage).collect();
    run(&json!({"view": "plan", "strategies": ["optimal"], "pipeline": {"stages": stages}}))
}

#[test]
fn the_graph_names_stages_items_sizes_and_hosts() {
    let report = run(&join());
    let scene = saved(&report, "graph", Show::default());
    for text in [
        "Orders and clicks",
        "mask",
        "on 3",
        "orders",
        "600 GB",
        "100 GB: $200.00",
        "optimal $240.00",
    ] {
        assert!(has(&scene, text), "{text}");
    }
    let top = |name: &str| scene.spots.iter().find(|spot| spot.key == name).unwrap().area.top;
    assert!(top("reads:1") < top("why:mask") && top("why:mask") < top("why:join"));
    NARROW.into_iter().for_each(|width| assert_tidy(&whole(&report, width)));
}

#[test]
fn pointing_at_a_host_fades_the_stages_that_run_elsewhere() {
    let report = run(&join());
    let ink = |hover: Option<&str>, name: &str| {
        let frame =
            Frame { figure: "graph".into(), hover: hover.map(Into::into), ..Frame::default() };
        draw::scene(&report, &frame).unwrap().shapes.into_iter().find_map(|shape| match shape {
            Shape::Text(_, text, font) if text == name => Some(font.ink),
            _ => None,
        })
    };
    assert_eq!(ink(Some("host:3"), "mask"), ink(None, "mask"));
    assert_ne!(ink(Some("host:3"), "count"), ink(None, "count"));
}

#[test]
fn stages_of_one_kind_fold_into_a_box_even_if_the_kinds_form_a_cycle() {
    let report = workflow(48, |i| Some(["map", "reduce"][i % 2].to_owned()), |i| i - 1);
    let scene = whole(&report, 1100.0);
    assert!(has(&scene, "map ×24") && has(&scene, "reduce ×24") && has(&scene, "on 4 hosts"));
    assert_eq!(boxes(&scene).len(), 2);
    assert!(boxes(&scene)[0].text.contains("on host 7\t6"), "{}", boxes(&scene)[0].text);
    assert_tidy(&scene);
}

#[test]
fn many_kinds_with_long_names_stay_legible_on_a_phone() {
    let kind = |i: usize| Some(format!("NFCORE_RNA.RNA.ALIGN_AND_SORT.SAMTOOLS_{}", i % 70));
    let report = workflow(210, kind, |i| i / 3);
    for width in [288.0, 720.0, 1100.0] {
        let scene = whole(&report, width);
        assert_eq!(boxes(&scene).len(), 70);
        assert!(has(&scene, "SAMTOOLS_69 ×3"), "at {width}");
        assert_tidy(&scene);
    }
    assert_tidy(&scene(&report, "graph", [800.0, 400.0]));
}

#[test]
fn ten_thousand_stages_with_no_kinds_fold_by_depth() {
    for from in [(|i| i - 1) as fn(usize) -> usize, |i| i / 2] {
        let scene = whole(&workflow(10_000, |_| None, from), 1100.0);
        let count = |spot: &&Spot| {
            count_after(&spot.text, ": ").filter(|_| spot.text.contains(" stages\n"))
        };
        assert_eq!(
            boxes(&scene).iter().map(|spot| count(spot).unwrap_or(1)).sum::<usize>(),
            10_000
        );
        assert!(boxes(&scene).len() <= 16);
        assert_tidy(&scene);
    }
}

#[test]
fn only_allowed_hosts_can_be_picked() {
    let mut fields = join();
    fields["attempt"] = json!({});
    let spots = scene(&run(&fields), "race", [0.0; 2]).spots;
    let keys: Vec<&str> = spots.iter().map(|spot| &*spot.key).collect();
    assert_eq!(keys, ["barred:1", "host:2", "host:3"]);
    assert_eq!(headline(fields), "Where should \"mask\" run? It is stage 1 of 3.");
}

#[test]
fn a_saved_chain_has_every_stage_that_a_screen_shows() {
    for (stages, moment) in [(9, 1.0), (9, 9.0), (100, 50.0)] {
        let fields = json!({"view": "plan", "network": "abilene", "strategies": ["greedy"],
            "job": {"stages": stages, "program": 2}});
        let (report, show) = (run(&fields), show(json!({"moment": moment})));
        let frame =
            Frame { figure: "chain".into(), width: 1900.0, show: show.clone(), ..Frame::default() };
        let (screen, file) = (draw::scene(&report, &frame).unwrap(), saved(&report, "chain", show));
        let shown = labels(&screen).into_iter().filter(|label| label.0.starts_with("stage "));
        let kept = shown.map(|label| labels(&file).iter().any(|other| other.0 == label.0));
        assert_eq!(kept.collect::<Vec<_>>(), vec![true; stages.min(10)]);
        assert_legible(&file);
    }
}

#[test]
fn the_races_labels_do_not_collide_on_a_phone() {
    let drawn = |network| json!({"view": "plan", "network": network, "job": {"stages": 4}, "precision": 0.05});
    for fields in [drawn("paper-a"), drawn("abilene"), drawn("ring:12")] {
        let report = run(&fields);
        for (width, moment) in
            NARROW.into_iter().flat_map(|it| [0.0, 1.0, 2.0, 3.0, 9.0].map(|at| (it, at)))
        {
            for (figure, height) in [("race", 420.0), ("standings", 336.0)] {
                let show = show(json!({"moment": moment}));
                let frame =
                    Frame { figure: figure.into(), width, height, show, ..Frame::default() };
                assert_legible(&draw::scene(&report, &frame).unwrap());
            }
        }
    }
}

#[test]
fn no_token_at_rest_covers_a_name() {
    let mut tokens = 0;
    for (network, seed) in [("abilene", 1), ("abilene", 2), ("arpanet-1970", 3), ("grid:5x5", 4)] {
        let report = run(&json!({"view": "plan", "network": network, "seed": seed,
            "strategies": ["greedy"], "job": {"stages": 6}}));
        for (figure, moment) in
            ["race", "choice"].into_iter().flat_map(|it| (0..7).map(move |at| (it, at)))
        {
            let show = show(json!({"moment": moment}));
            let frame = Frame { figure: figure.into(), show, ..Frame::default() };
            let scene = draw::scene(&report, &frame).unwrap();
            let (letters, names): (Vec<_>, Vec<_>) =
                labels(&scene).into_iter().partition(|label| ["R", "P", "D"].contains(&label.0));
            for token in letters.iter().map(|it| Rect::around(it.1.centre(), 12.0, 12.0)) {
                let covered = names.iter().find(|name| name.1.overlaps(token));
                assert!(covered.is_none(), "{covered:?} in {network}'s {figure} at {moment}");
                tokens += 1;
            }
        }
    }
    assert!(tokens > 400);
}

#[test]
fn no_arrow_crosses_a_label_in_the_cards() {
    for (card, paid) in [
        (include_str!("../../www/examples/mapreduce.json"), ["8.00 GB-hops", "4.00 GB-hops"]),
        (include_str!("../../www/examples/video.json"), ["$0.80", "$1.20"]),
    ] {
        let report = run(&serde_json::from_str(card).unwrap());
        for width in [328.0, 720.0, 1100.0] {
            let scene = whole(&report, width);
            let arrows = scene.shapes.iter().filter_map(|shape| match shape {
                Shape::Path(points, _) if points.len() > 8 => Some(points),
                _ => None,
            });
            for leg in arrows.flat_map(|points| points.windows(2)) {
                let crossed = labels(&scene).into_iter().find(|it| it.1.is_crossed(leg[0], leg[1]));
                assert!(crossed.is_none(), "{crossed:?} at {width}");
            }
            assert_tidy(&scene);
        }
        let scene = whole(&report, 1100.0);
        assert!(paid.iter().all(|cost| labels(&scene).iter().any(|it| it.0.ends_with(cost))));
    }
}

#[test]
fn all_of_a_generated_graph_can_be_drawn_at_any_moment() {
    for seed in 0..40 {
        let stages = [1, 2, 5, 9, 30][seed as usize % 5];
        let mut fields = Case::random(seed, stages, 2 + seed as usize % 19).scenario;
        for (i, stage) in
            fields["pipeline"]["stages"].as_array_mut().unwrap().iter_mut().enumerate()
        {
            stage["kind"] = json!((seed % 3 == 0).then(|| format!("種{}", i % 4)));
            if seed % 7 == 0 {
                stage["data"] = json!([]);
            }
        }
        let route = job(&run(&fields)).plans.values().next().unwrap().route.clone();
        match seed % 4 {
            0 => fields["why"] = json!("s0"),
            1 => fields["attempt"] = json!({"hosts": route[..stages / 2], "hidden": seed % 8 == 1}),
            2 => fields["attempt"] = json!({"hosts": route}),
            _ => fields["units"] = json!({"size": "TB", "cost": "€"}),
        }
        let report = run(&fields);
        for moment in [None, Some(0.0), Some(1.5), Some(stages as f64 + 0.5)] {
            for strategy in [None, Some("migrate")] {
                let show = show(json!({"moment": moment, "strategy": strategy}));
                let text = watari::to_json(&draw::Facts::new(&report, &show))
                    + &everything(&report, &show);
                assert!(!text.contains("NaN") && !text.contains("inf"), "seed {seed}");
            }
        }
    }
}

fn everything(report: &Report, show: &Show) -> String {
    let tables = draw::tables(report).into_iter();
    let mut text: String =
        tables.map(|name| draw::table(report, show, name).unwrap().to_csv()).collect();
    for figure in draw::figures(report) {
        let frame =
            Frame { figure: figure.into(), width: 300.0, show: show.clone(), ..Frame::default() };
        let scene = draw::scene(report, &frame).unwrap();
        text.extend(labels(&scene).iter().map(|(label, area)| format!("{label} {area:?}")));
        text.extend(scene.spots.iter().map(|spot| format!("{} {:?}", spot.text, spot.area)));
    }
    text
}

#[test]
fn an_arrow_between_kinds_gives_only_what_travels() {
    let map =
        |name: &str, host: &str| json!({"name": name, "kind": "map", "inputs": [], "on": [host]});
    let mut stages = vec![map("near", "1"), map("far", "2")];
    stages.extend((0..40).map(|i| map(&format!("idle{i}"), "1")));
    let inputs = json!([{"from": "near", "size": 500}, {"from": "far", "size": 1200}]);
    stages.push(json!({"name": "sum", "kind": "reduce", "inputs": inputs, "on": ["1"]}));
    let scene = whole(
        &run(&json!({"view": "plan", "network": "line:2", "units": {"size": "GB", "cost": "$"},
            "pipeline": {"stages": stages}})),
        1100.0,
    );
    assert!(has(&scene, "map ×42") && has(&scene, "1,200 GB: $1,200.00") && !has(&scene, "1,700"));
}
