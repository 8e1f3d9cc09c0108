//! What a figure must name, however small it is, and what a saved one holds.

use crate::*;
use serde_json::json;
use watari::allocation::Strategy::Greedy;
use watari::draw::{Frame, Rect, Scene, Shape};

/// A phone's column: at 320 px with large type, at 320 px and at 360 px.
pub const NARROW: [f64; 3] = [205.0, 288.0, 328.0];

pub fn scene(report: &Report, figure: &str, [width, height]: [f64; 2]) -> Scene {
    draw::scene(report, &Frame { figure: figure.to_owned(), width, height, ..Frame::default() })
        .unwrap()
}

pub fn saved(report: &Report, figure: &str, show: Show) -> Scene {
    draw::scene(
        report,
        &Frame { figure: figure.to_owned(), show, export: true, ..Frame::default() },
    )
    .unwrap()
}

pub fn labels(scene: &Scene) -> Vec<(&str, Rect)> {
    let labels = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(at, text, font) => Some((&**text, font.area(*at, text).inset(0.0, 1.0))),
        _ => None,
    });
    labels.collect()
}

pub fn has(scene: &Scene, start: &str) -> bool {
    labels(scene).iter().any(|label| label.0.starts_with(start))
}

#[track_caller]
pub fn assert_legible(scene: &Scene) {
    let labels = labels(scene);
    for (i, (text, area)) in labels.iter().enumerate() {
        assert!(scene.bounds().holds(area.inset(1.0, 0.5)), "{text} is clipped at {}", scene.width);
        let hidden = labels[..i].iter().find(|other| other.1.overlaps(*area));
        assert!(hidden.is_none(), "{text} overlaps {hidden:?} at {}", scene.width);
    }
}

#[test]
fn the_break_even_line_is_labelled_wherever_the_cursor_stands() {
    for k in [0.0, 0.5, 0.738, 1.0, 2.0, 10.0] {
        let report = run(
            &json!({"view": "sweep", "strategies": ["migrate", "fetch"], "job": {"program": k}}),
        );
        for width in NARROW.into_iter().chain([600.0]) {
            let scene = scene(&report, "curves", [width, 320.0]);
            for label in ["break-even 0.738", &format!("k = {k}"), "all exact"] {
                assert!(has(&scene, label), "{label} at k = {k} and {width} px");
            }
            assert_legible(&scene);
        }
    }
}

#[test]
fn sampled_curves_state_their_intervals_on_a_phone() {
    let report = run(
        &json!({"view": "sweep", "network": "ring:12", "precision": 0.05, "sweep": {"values": [0, 2, 4]}}),
    );
    for width in NARROW {
        let scene = scene(&report, "curves", [width, 320.0]);
        assert!(has(&scene, "break-even") && has(&scene, "95% intervals"), "at {width} px");
        assert_legible(&scene);
    }
}

#[test]
fn a_saved_curve_has_the_cursor_only_if_asked() {
    let sweep = run(&json!({"view": "sweep", "strategies": ["fetch"]}));
    let memory = run(&json!({"view": "memory", "preset": "hand-check"}));
    for (report, figure, cursor) in [(sweep, "curves", "k = 1"), (memory, "threshold", "now ")] {
        assert!(has(&scene(&report, figure, [0.0; 2]), cursor));
        assert!(!has(&saved(&report, figure, Show::default()), cursor));
        assert!(has(&saved(&report, figure, show(json!({"cursor": true}))), cursor));
    }
}

#[test]
fn a_formula_that_matches_greedy_hides_no_curve() {
    let mine = json!({"name": "mine", "score": "request + program + data + last * home"});
    let report = run(&json!({"view": "sweep", "strategies": ["greedy", "lookahead"],
        "heuristics": [mine], "sweep": {"values": [0, 1, 2]}}));
    let scene = scene(&report, "curves", [0.0; 2]);
    let curves = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Path(points, pen) if points.len() == 3 => Some(pen.width),
        _ => None,
    });
    let [lowest, second, third] = curves.collect::<Vec<_>>()[..] else { panic!() };
    assert!(lowest > 2.0 * second.max(third));
}

#[test]
fn the_policies_labels_keep_apart_on_a_phone() {
    let slow = json!([{"memory": 1, "local_time": 1e6, "pooled_time": 3e8}]);
    for fields in [json!({"view": "memory"}), json!({"view": "memory", "jobs": slow})] {
        let report = run(&fields);
        for size in
            NARROW.map(|width| [width, 480.0]).into_iter().chain([[470.0, 320.0], [710.0, 160.0]])
        {
            let scene = scene(&report, "policies", size);
            assert_legible(&scene);
            assert!(has(&scene, "Turnaround (s)") && has(&scene, "Rejected"));
        }
    }
}

#[test]
fn the_busiest_host_and_the_lost_one_are_named_on_a_phone() {
    for network in ["abilene", "arpanet-1970", "grid:7x7", "star:40"] {
        let fields = json!({"view": "failures", "network": network, "strategies": ["greedy"], "job": {"stages": 2, "data": []}});
        let failures = run(&fields);
        let watari::report::Body::Failures(body) = &failures.body else { panic!() };
        let mut costs = fields.clone();
        costs["view"] = json!("cost");
        let (costs, load) = (run(&costs), &body.means.load[&Greedy]);
        let most = load.iter().copied().fold(0.0, f64::max);
        let busiest = load.iter().position(|&share| share == most).unwrap();
        for (report, figure, host) in
            [(&costs, "load", busiest), (&failures, "shift", body.failures[0].index)]
        {
            let name = &report.network.hosts[host].label;
            for width in NARROW {
                let scene = scene(report, figure, [width, 240.0]);
                let is_named =
                    labels(&scene).iter().any(|label| label.0.split(", ").next() == Some(name));
                assert!(is_named, "{name} in {network}'s {figure} at {width} px");
            }
        }
    }
}

#[test]
fn namesakes_are_told_apart_everywhere() {
    let long = "Portland Internet Exchange";
    let hosts =
        [("or", long), ("me", long), ("a", "X"), ("X", "X"), ("b", "X (a)"), ("c", "Salem")];
    let links: Vec<Value> =
        hosts.windows(2).map(|pair| json!({"from": pair[0].0, "to": pair[1].0})).collect();
    let network = json!({"hosts": hosts.map(|(id, label)| json!({"id": id, "label": label})), "links": links});
    let report = run(&json!({"view": "failures", "network": network, "strategies": ["greedy"]}));
    let names: Vec<&str> = report.network.hosts.iter().map(|host| &*host.label).collect();
    assert_eq!(names[..2], [format!("{long} (or)"), format!("{long} (me)")]);
    assert_eq!(names[2..], ["X (a) (a)", "X", "X (a) (b)", "Salem"]);
    assert!(draw::headline(&report, &show(json!({"selected": "me"}))).contains("Exchange (me)"));
    assert!(rows(&report, &Show::default(), "failures").iter().any(|row| row[0].text == names[0]));
    let ranking = scene(&report, "ranking", [288.0, 320.0]);
    for ending in ["… (or)", "… (me)"] {
        assert!(labels(&ranking).iter().any(|label| label.0.ends_with(ending)), "{ending}");
    }
}

#[test]
fn the_editor_edits_a_namesakes_own_name() {
    let hosts = ["a", "b"].map(|id| json!({"id": id, "label": "Twin"}));
    let network =
        scenario(&json!({"network": {"hosts": hosts, "links": [{"from": "a", "to": "b"}]}}))
            .network;
    let cache = watari::network::NetworkCache::new(&network).unwrap();
    let row = |links| watari::network::edit::rows::page(&cache, links, "", 0, "").rows.remove(0);
    assert_eq!(row(false)[2], "Twin");
    assert_eq!(row(true)[1..3], ["Twin (a)", "Twin (b)"]);
}

#[test]
fn a_saved_sequence_diagram_follows_the_moment_and_fits_a_page() {
    let report = run(&json!({"view": "rendezvous", "strategy": "fetch", "job": {"stages": 30}}));
    let count = rows(&report, &Show::default(), "events").len();
    for moment in [1, 100, count] {
        let scene = saved(&report, "sequence", show(json!({"moment": moment})));
        let events = scene.spots.iter().filter_map(|spot| spot.key.strip_prefix("event:"));
        let events: Vec<usize> = events.map(|number| number.parse().unwrap()).collect();
        assert!(scene.height < 1000.0 && events.len() == 30 && events.contains(&moment));
        assert!(has(&scene, &format!("Events {} to {} of {count}.", events[0], events[29])));
    }
}

#[test]
fn a_saved_sequence_diagram_fades_what_is_still_to_come() {
    let report = run(&json!({"view": "rendezvous"}));
    let inks = |scene: Scene| -> Vec<String> {
        let texts = scene.shapes.into_iter().filter_map(|shape| match shape {
            Shape::Text(_, text, font) if text.contains(" → ") => {
                Some(draw::Theme::LIGHT.hex(font.ink))
            }
            _ => None,
        });
        texts.collect()
    };
    let show = show(json!({"moment": 4}));
    let on_screen =
        draw::scene(&report, &Frame { show: show.clone(), ..Frame::default() }).unwrap();
    let early = inks(saved(&report, "sequence", show));
    assert_eq!(early, inks(on_screen));
    assert_ne!(early, inks(saved(&report, "sequence", Show::default())));
}

#[test]
fn no_table_entry_covers_a_name() {
    let report = run(&json!({"view": "rendezvous", "network": "abilene", "strategy": "greedy"}));
    let mut entries = 0;
    for moment in 0..60 {
        let scene = saved(&report, "sites", show(json!({"moment": moment})));
        let squares = scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Polygon(corners, _) if corners.len() == 4 => Some(Rect::holding(corners)),
            _ => None,
        });
        for entry in squares.filter(|square| (square.width() - 6.5).abs() < 1e-6) {
            let is_name =
                |text: &str| report.network.hosts.iter().any(|it| text.starts_with(&it.label));
            let covered =
                labels(&scene).into_iter().find(|it| is_name(it.0) && it.1.overlaps(entry));
            assert!(covered.is_none(), "{covered:?} at {moment}");
            entries += 1;
        }
    }
    assert!(entries > 60);
}

#[test]
fn no_speck_shows_through_a_name() {
    let join = serde_json::from_str(include_str!("../../www/examples/join.json")).unwrap();
    let scene = saved(&run(&join), "graph", Show::default());
    let specks = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Disc(at, 1.5..2.5, _) => Some(Rect::new(*at, *at)),
        _ => None,
    });
    let specks: Vec<Rect> = specks.collect();
    assert!(specks.len() > 50);
    for pair in scene.shapes.windows(2) {
        let [before, Shape::Text(at, text, font)] = pair else { continue };
        let letters = font.area(*at, text).inset(1.0, 1.5);
        let is_backed = matches!(before, Shape::Polygon(it, _) if Rect::holding(it).holds(letters));
        assert!(is_backed || !specks.iter().any(|&speck| letters.holds(speck)), "{text}");
    }
}
