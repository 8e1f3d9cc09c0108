use crate::{job, run, with};
use serde_json::{Value, json};
use watari::Report;
use watari::draw::Snap::{Access, Ratio};
use watari::draw::{self, Frame, Theme};
use watari::scenario::Show;

fn headline(scenario: Value) -> String {
    let report = run(scenario);
    draw::headline(&report, &Show::default())
}

#[test]
fn the_headline_says_when_the_rule_wins_and_when_it_loses() {
    let won = headline(json!({"preset": "hand-check"}));
    assert!(won.contains("1 of 2 synthetic jobs") && won.contains("101 s, 19% better"), "{won}");
    assert!(headline(json!({})).contains("worse than first-fit"));
    assert!(
        headline(json!({"preset": "groups"})).contains("1638.9 s, 4.5 times first-fit’s 363.5 s")
    );
}

#[test]
fn a_decision_names_its_claims_and_enough_digits() {
    let report = run(json!({"jobs": [with(job(1.0, 94.999, 100.0), json!({"access": 100}))]}));
    let csv = draw::table(&report, &Show::default(), "decisions").unwrap().to_csv();
    let reason = "Its ratio 0.94999 is below 0.95, so local; but its access 100 is at or above 100";
    assert!(csv.contains("Claims 3 and 5") && csv.contains(reason), "{csv}");
}

#[test]
fn the_narration_counts_the_moment() {
    let show = Show { moment: Some(101.0), ..Show::default() };
    let facts = draw::memory_facts(&run(json!({"preset": "hand-check"})), &show).unwrap();
    assert_eq!(
        facts.narration,
        "At 101 s under claimed: 1 job running (1 pooled), 0 waiting, 1 done. \
         In use: 30 of 100 GB on the nodes, 30 of 100 GB in the pool."
    );
}

#[test]
fn a_dragged_threshold_is_short_and_stays_on_the_plot() {
    let report = run(json!({}));
    let snaps = [Ratio(0.900_123), Access(80.2), Ratio(7.0), Access(-40.0)];
    let values = snaps.map(|snap| draw::snap(&report, &Show::default(), snap).unwrap());
    assert_eq!(values, [0.9, 80.0, 1.01, 0.0]);
}

#[test]
fn awkward_workloads_draw_within_their_pictures() {
    let late = with(job(0.0, 1e-6, 2e-6), json!({"arrival": 1.7e9, "name": "<b>\n"}));
    for scenario in [
        json!({"preset": "groups", "rule": {"times_known": false}}),
        json!({"preset": "bandwidth:3000", "cluster": {"nodes": 40, "bandwidth": 1e-3}}),
        json!({"rule": {"ratio": 0, "access": 0}, "cluster": {"pool": 0}}),
        json!({"rule": {"ratio": 1e30, "access": 1e30}, "cluster": {"local": 1e30, "pool": 1e30}}),
        json!({"cluster": {"local": 0, "pool": 0}}),
        json!({"jobs": [late]}),
        json!({"jobs": [job(1e-30, 1e-30, 1e-29)]}),
        json!({"jobs": [job(1e30, 1e30, 1e29)], "cluster": {"local": 1e30}}),
        json!({"jobs": [job(1.0, 0.1 + 0.2, 1.0 / 3.0), job(1.0 / 3.0, 1e4, 1e-3)]}),
    ] {
        // The page draws from a Report that has been through JSON, which refuses NaN.
        let report: Report =
            serde_json::from_str(&watari::to_json(&run(scenario.clone()))).unwrap();
        let show = Show { selected: Some("job:1".to_owned()), ..Show::default() };
        let mut text = watari::to_json(&draw::memory_facts(&report, &show));
        for (figure, width) in
            draw::figures(&report).into_iter().flat_map(|figure| [(figure, 320.0), (figure, 0.0)])
        {
            let frame =
                Frame { figure: figure.to_owned(), width, show: show.clone(), ..Frame::default() };
            let scene = draw::scene(&report, &frame).unwrap();
            let bounds = scene.bounds().inset(-1.0, -1.0);
            assert!(
                scene.spots.iter().all(|spot| bounds.holds(spot.area)),
                "{} {scenario}",
                figure
            );
            text += &draw::svg(&scene, &Theme::LIGHT);
        }
        assert!(!text.contains("<b>\n"));
        text.extend(
            draw::tables(&report)
                .iter()
                .map(|name| draw::table(&report, &show, name).unwrap().to_csv()),
        );
        assert!(!text.contains("NaN") && !text.contains("inf"), "{scenario}");
    }
}
