//! What is drawn and told about a trace.

use crate::*;
use watari::draw::{self, Frame, Scene, Theme};
use watari::scenario::Show;

fn scene(report: &Report, figure: &str, moment: f64) -> Scene {
    let show = Show { moment: Some(moment), ..Show::default() };
    draw::scene(report, &Frame { figure: figure.to_owned(), show, ..Frame::default() }).unwrap()
}

fn keys(scene: &Scene, kind: &str) -> Vec<String> {
    scene.spots.iter().map(|spot| spot.key.clone()).filter(|key| key.starts_with(kind)).collect()
}

fn rows(report: &Report, name: &str, show: &Show) -> Vec<Vec<String>> {
    let table = draw::table(report, show, name).unwrap();
    (0..table.rows).map(|i| (table.row)(i).into_iter().map(|cell| cell.text).collect()).collect()
}

fn long_run() -> Report {
    run(scenario(json!([with(receive("A"), json!({"retries": 2_499}))])))
}

#[test]
fn a_message_is_on_the_network_from_its_sending_to_its_arrival() {
    let report = run(json!({}));
    let flying = |moment| keys(&scene(&report, "sites", moment), "message").concat();
    assert_eq!(
        [1.9, 2.0, 2.9, 3.0, 7.5].map(flying),
        ["", "message:1", "message:1", "", "message:3"]
    );
}

#[test]
fn a_sites_card_shows_its_table_filling_and_clearing() {
    let report = run(json!({}));
    let card = |moment| {
        let scene = scene(&report, "sites", moment);
        scene.spots.into_iter().find(|spot| spot.key == "site:4").unwrap().text
    };
    assert_eq!(card(5.0), "Site L, host 5\nB owns M, Q\nTable: 1 of 16\nRECEIVE Q → P");
    assert_eq!(card(7.0), "Site L, host 5\nB owns M, Q\nTable: 0 of 16");
}

#[test]
fn data_has_three_layouts() {
    let show = Show { selected: Some("message:3".to_owned()), ..Show::default() };
    assert_eq!(
        rows(&run(json!({})), "fields", &show)[..5],
        [
            ["Rendezvous site", "L", "", ""],
            ["Destination site", "", "K", ""],
            ["Source site", "", "L", "L"],
            ["RECEIVE port", "P", "P", "P"],
            ["SEND port", "Q", "Q", "Q"],
        ]
    );
}

#[test]
fn every_event_has_a_sentence_and_every_moment_a_picture() {
    for seed in 0..12 {
        let mut scenario = invariants::random_scenario(seed, false);
        scenario["script"]["forks"] =
            json!([{"moment": 40, "stop": scenario["script"]["processes"][0]["site"]}]);
        let report = run(scenario);
        let events = rows(&report, "events", &Show::default());
        assert!(events.iter().all(|row| row[2].ends_with('.') && !row[2].contains('$')));
        for i in 0..=report.found().trace.messages.count() + 1 {
            let show = Show { selected: Some(format!("message:{i}")), ..Show::default() };
            assert!(rows(&report, "fields", &show).len() <= 6);
        }
        for moment in (-3..events.len() as i32 + 9).step_by(3) {
            for figure in ["sequence", "sites"] {
                let scene = scene(&report, figure, f64::from(moment) + 0.5);
                assert!(
                    scene
                        .spots
                        .iter()
                        .all(|spot| spot.area.left.is_finite() && spot.area.top.is_finite())
                );
            }
        }
    }
}

#[test]
fn the_page_lays_out_only_the_rows_around_the_moment() {
    let events = keys(&scene(&long_run(), "sequence", 5_000.0), "event");
    assert!(events.len() < 20 && events.contains(&"event:5000".to_owned()));
}

#[test]
fn an_export_holds_a_short_trace_whole_and_says_which_part_of_a_long_one() {
    let export = |report, height| {
        draw::scene(&report, &Frame { export: true, height, ..Frame::default() }).unwrap()
    };
    let server = || run(json!({"preset": "server", "mode": "star"}));
    let count = server().found().trace.events.count();
    assert_eq!(keys(&export(server(), 5_000.0), "event").len(), count);
    assert_eq!(keys(&export(run(json!({})), 0.0), "event").len(), 8);
    let svg = draw::svg(&export(long_run(), 0.0), &Theme::LIGHT);
    assert!(svg.contains("Events 9,971 to 10,000 of 10,000."));
}

#[test]
fn an_empty_script_draws() {
    let report = run(json!({"script": {"steps": []}}));
    assert!(keys(&scene(&report, "sequence", 0.0), "").is_empty());
    assert_eq!(keys(&scene(&report, "sites", 0.0), "host").len(), 8);
}
