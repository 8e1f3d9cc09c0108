//! Every figure, table and sentence, at awkward moments and sizes.

use crate::run;
use serde_json::json;
use watari::Report;
use watari::allocation::Strategy;
use watari::draw::{self, Frame, Theme};
use watari::scenario::Show;

fn everything(report: &Report, show: &Show) -> String {
    let mut text = draw::headline(report, show) + &watari::to_json(&draw::plan_facts(report, show));
    for name in draw::tables(report) {
        text += &draw::table(report, show, name).unwrap().to_csv();
    }
    for (figure, width) in
        draw::figures(report).into_iter().flat_map(|figure| [(figure, 0.0), (figure, 120.0)])
    {
        let frame =
            Frame { figure: figure.to_owned(), width, show: show.clone(), ..Frame::default() };
        let scene = draw::scene(report, &frame).unwrap();
        text.extend(scene.spots.iter().map(|spot| spot.text.as_str()));
        text += &draw::svg(&scene, &Theme::LIGHT);
    }
    text
}

#[test]
fn all_of_it_can_be_drawn_at_any_moment() {
    let odd = json!({"hosts": [{"id": "a:b <&>"}, {"id": "東京"}, {"id": "alone"}], "links": [{"from": "a:b <&>", "to": "東京"}]});
    for fields in [
        json!({}),
        json!({"locality": 0}),
        json!({"network": "line:1", "job": {"stages": 1, "data": []}}),
        json!({"network": "grid:6x6", "failed": ["1"], "job": {"stages": 40, "data": vec![2; 16]}, "strategies": ["migrate", "greedy"]}),
        json!({"network": odd, "attempt": {"hosts": ["東京"], "hidden": true}}),
        json!({"attempt": {}}),
        json!({"attempt": {"hosts": vec![3; 10]}, "strategies": ["fetch"]}),
    ] {
        let report = run(fields);
        for moment in [None, Some(-3.0), Some(0.4), Some(1.0), Some(9.5), Some(10.5), Some(1e300)] {
            for strategy in [None, Some(Strategy::Lookahead)] {
                let text = everything(
                    &report,
                    &Show { moment, strategy, selected: Some("2".to_owned()), ..Show::default() },
                );
                assert!(!text.contains("NaN") && !text.contains("inf"));
            }
        }
    }
}

#[test]
fn running_costs_grow_with_the_share_of_the_stage_that_is_done() {
    // Fetch pays 3 × 2 for the first program and 1 × 1 for the second.
    let stages = json!([{"program": {"size": 3, "at": [3]}}, {"program": {"at": [2]}}]);
    let report =
        run(json!({"network": "line:3", "pipeline": {"stages": stages}, "strategies": ["fetch"]}));
    for (moment, total) in [(0.0, 0.0), (0.5, 3.0), (1.0, 6.0), (1.25, 6.25), (3.0, 7.0)] {
        let show = Show { moment: Some(moment), ..Show::default() };
        assert_eq!(
            (draw::table(&report, &show, "standings").unwrap().row)(0)[4].value,
            Some(total)
        );
    }
}

/// Going by way of b costs 0.147 + 0.0004, which is less than the direct link.
fn priced() -> Report {
    let links = json!([
        {"from": "a", "to": "b", "length": 0.147},
        {"from": "b", "to": "c", "length": 0.0004},
        {"from": "a", "to": "c", "length": 0.9}]);
    run(json!({
        "network": {"hosts": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "links": links},
        "pipeline": {"result": 10, "stages": [
            {"request": 10, "program": {"size": 10, "at": ["c"]}},
            {"request": 10, "program": {"size": 0.001, "at": ["b"]}}]}}))
}

#[test]
fn small_prices_keep_their_digits_and_relays_are_named() {
    let report = priced();
    let fetch = |moment| Show { strategy: Some(Strategy::Fetch), moment, ..Show::default() };
    for (moment, words) in [(1.0, "program from c (1.474)"), (2.0, "program from b (0.000147)")] {
        let narration = draw::plan_facts(&report, &fetch(Some(moment))).unwrap().narration;
        assert!(narration.contains(words), "{narration}");
    }
    let csv = draw::table(&report, &fetch(None), "transfers").unwrap().to_csv();
    assert!(
        csv.lines().any(|row| row.starts_with("1,program,c,a,") && row.ends_with(",b")),
        "{csv}"
    );
}

#[test]
fn the_finished_race_says_where_the_best_route_runs() {
    let narration = draw::plan_facts(&priced(), &Show::default()).unwrap().narration;
    assert!(narration.contains("The best route runs stages 1–2 on a."), "{narration}");
}
