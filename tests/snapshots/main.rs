//! Pins every view's figures, tables and sentences. Every mean here is exact or made up, so a
//! change to sampling moves nothing. To accept a change: `INSTA_UPDATE=always cargo test --test snapshots`.

mod describe;
mod sentences;

use serde_json::{Value, json};
use watari::draw::{self, Frame, Rect, Scene, Shape};
use watari::scenario::Show;
use watari::{Report, Scenario};

const EXACT: [&str; 4] = ["migrate", "fetch", "switch", "greedy"];
/// A figure's own size, and a phone's.
const SIZES: [[f64; 2]; 2] = [[0.0, 0.0], [328.0, 480.0]];

fn run(scenario: &Value) -> (Report, Show) {
    let scenario = Scenario::from_json(&scenario.to_string()).unwrap();
    (watari::run(&scenario).unwrap(), scenario.show)
}

fn pin(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => "pinned", prepend_module_to_snapshot => false, omit_expression => true
    }, { insta::assert_snapshot!(name, text) });
}

/// Labels that overlap or leave the picture, and shapes that are nowhere.
fn faults(scene: &Scene) -> Vec<String> {
    let mut faults = Vec::new();
    let mut labels: Vec<(&str, Rect)> = Vec::new();
    for (i, shape) in scene.shapes.iter().enumerate() {
        let (style, points) = describe::parts(shape);
        if style.contains("NaN") || !points.iter().flatten().all(|value| value.is_finite()) {
            faults.push(format!("{style} is at {points:?}"));
        }
        let Shape::Text(at, text, font) = shape else { continue };
        // Widths are estimated on the wide side, and a line is taller than its letters.
        let area = font.area(*at, text).inset(1.0, 1.5);
        if !text.is_empty() {
            if !scene.bounds().holds(area) {
                faults.push(format!("{text:?} is clipped"));
            }
            // A token on the move brings its own backing, and passes over what is there.
            let is_token = i > 0 && is_backing(&scene.shapes[i - 1], *at);
            let hidden = labels.iter().filter(|other| !is_token && other.1.overlaps(area));
            faults.extend(hidden.map(|other| format!("{text:?} overlaps {:?}", other.0)));
            labels.push((text, area));
        }
    }
    faults
}

fn is_backing(shape: &Shape, at: [f64; 2]) -> bool {
    let is_near = |point: &[f64; 2]| (point[0] - at[0]).hypot(point[1] - at[1]) < 16.0;
    matches!(shape, Shape::Disc(..) | Shape::Polygon(..))
        && describe::parts(shape).1.iter().all(is_near)
}

fn figures(report: &Report, show: &Show, names: &[&str]) -> String {
    let mut text = String::new();
    for (name, [width, height]) in names.iter().flat_map(|name| SIZES.map(|size| (name, size))) {
        let frame = Frame {
            figure: name.to_string(),
            width,
            height,
            show: show.clone(),
            ..Frame::default()
        };
        let scene = draw::scene(report, &frame).unwrap();
        text += &format!("\n# figure {name}, {} × {}\n", scene.width, scene.height);
        assert_eq!(faults(&scene), [""; 0], "in {name} at {width}");
        text += &describe::scene(&scene);
        if width == 0.0 {
            text += &describe::spots(&scene);
        }
    }
    text
}

fn everything(report: &Report, show: &Show) -> String {
    let mut text = format!("{}\n", draw::headline(report, show));
    for name in draw::tables(report) {
        let table = draw::table(report, show, name).unwrap();
        text += &format!("\n# table {name}: {}", describe::table(&table));
    }
    text + &figures(report, show, &draw::figures(report))
}

fn check(name: &str, scenario: Value, more: impl Fn(&Report, Show) -> String) {
    let (report, show) = run(&scenario);
    pin(name, &(everything(&report, &show) + &more(&report, show)));
}

/// A sweep's Report as JSON, with a made-up optimum that has an interval.
fn sweep(over: &str, values: &[f64]) -> Value {
    let scenario =
        json!({"view": "sweep", "strategies": EXACT, "sweep": {"over": over, "values": values}});
    let mut report = serde_json::to_value(run(&scenario).0).unwrap();
    let add = |holder: &mut Value| {
        let greedy = holder["costs"]["greedy"]["mean"].as_f64().unwrap();
        holder["costs"]["optimal"] = json!({"mean": 0.95 * greedy, "error": 0.001 * greedy});
    };
    add(&mut report);
    report["points"].as_array_mut().unwrap().iter_mut().for_each(add);
    report
}

fn read(report: &Value) -> Report {
    serde_json::from_str(&report.to_string()).unwrap()
}

#[test]
fn compare() {
    let report = read(&sweep("k", &[0.0, 0.5, 1.0, 2.0, 4.0]));
    let relative = Show { relative: Some(true), ..Show::default() };
    let text = everything(&report, &Show::default()) + &figures(&report, &relative, &["curves"]);
    pin("compare", &text);
}

#[test]
fn editor() {
    let (report, show) = run(&json!({
        "network": "abilene", "strategies": ["fetch"], "failed": ["denver"], "show": {"selected": "host:houston"}}));
    pin("editor", &figures(&report, &show, &["map"]));
}

#[test]
fn failures() {
    let scenario = json!({"view": "failures", "network": "paper-b", "strategies": EXACT});
    check("failures", scenario, |_, _| String::new());
}

#[test]
fn plan() {
    let scenario = json!({"view": "plan", "job": {"stages": 4}, "strategies": ["fetch", "greedy", "optimal"], "seed": 3});
    check("plan", scenario, |report, show| {
        let strategy = Some(watari::allocation::Strategy::Greedy);
        figures(report, &Show { strategy, moment: Some(1.5), ..show }, &["race"])
    });
}

#[test]
fn rendezvous() {
    let scenario = json!({"view": "rendezvous", "show": {"moment": 7.5, "selected": "message:3"}});
    check("rendezvous", scenario, |_, _| String::new());
}

#[test]
fn memory() {
    let scenario = json!({"view": "memory", "preset": "groups:12", "cluster": {"nodes": 4}, "show": {"selected": "job:2"}});
    check("memory", scenario, |_, _| String::new());
}

#[test]
fn paper() {
    let sweep = sweep("c", &[0.01, 1.0, 100.0]);
    let row = |printed: Value, computed: Value| json!([{"label": "(a)", "scenario": "{}", "printed": printed, "computed": computed}]);
    let report = read(&json!({
        "view": "paper", "notices": [], "terminals": [], "failed": [],
        "network": watari::network::Map::default(),
        "paper": {
            "networks": [sweep["network"]],
            "panels": [{"name": "5-1", "title": "", "scenario": "{}", "over": "c", "points": sweep["points"]}],
            "tables": [
                row(json!([5.24, 19.76]), json!([5.245, 19.9])),
                row(json!([42.97, 43.02]), json!([42.97, null])),
                row(json!([5.64, null]), json!([5.64, 0.0]))],
            "claims": [{"source": "Figure 3", "claim": "A claim.", "holds": false, "finding": "A finding."}]}}));
    pin("paper", &everything(&report, &Show::default()));
}
