//! The preset whose slowdowns follow Melody's measurements.

use super::*;
use watari::memory::Preset;
use watari::scenario::{Action, View};

#[test]
fn slowdowns_have_the_published_quantiles() {
    let (preset, _) = Preset::named("measured").unwrap();
    let jobs = (1..=300).flat_map(|seed| preset.jobs(200, seed, 1.0));
    let mut drawn: Vec<f64> = jobs.map(|job| job.pooled_time / job.local_time).collect();
    drawn.sort_by(f64::total_cmp);
    for (share, slowdown) in [
        (0.1, 1.0),
        (0.25, 1.03),
        (0.5, 1.09),
        (0.75, 1.26),
        (0.9, 1.75),
        (0.95, 2.72),
        (1.0, 6.65),
    ] {
        let within = drawn.partition_point(|&it| it <= slowdown) as f64 / drawn.len() as f64;
        assert!((within - share).abs() < 0.01, "{within} are within {slowdown}");
    }
    assert!(drawn[0] == 1.0 && drawn[drawn.len() - 1] > 6.5);
}

/// The manual says so.
#[test]
fn the_claimed_rule_against_first_fit_over_a_hundred_seeds() {
    let (mut wins, mut sums) = ([0; 2], [0.0; 3]);
    for seed in 1..=100 {
        let Findings { policies, study, .. } =
            run(json!({"preset": "measured", "seed": seed})).found();
        let rival = policies.first_fit.turnaround.unwrap();
        let rule = [policies.claimed.turnaround.unwrap(), study.curve.best.unwrap().turnaround];
        for (index, turnaround) in rule.into_iter().enumerate() {
            wins[index] += usize::from(turnaround < rival);
            sums[index] += turnaround;
        }
        sums[2] += rival;
    }
    assert_eq!((wins, sums.map(|sum| (sum / 100.0).round())), ([17, 80], [449.0, 352.0, 354.0]));
}

#[test]
fn the_report_and_saved_figures_give_the_credit() {
    let report = run(json!({"preset": "measured:20"}));
    for notes in [&report.notices, &report.network.notes] {
        assert!(notes.iter().any(|note| note.contains("Melody") && note.contains("synthetic")));
    }
    assert!(run(json!({"preset": "synthetic:20"})).network.notes.is_empty());
}

#[test]
fn only_a_first_visit_to_the_tab_chooses_it() {
    let preset_after = |start: Value, tabs: &[View]| {
        let start = Scenario::from_json(&start.to_string()).unwrap();
        let open = |scenario: Scenario, &tab| scenario.apply(Action::OpenView(tab)).unwrap().0;
        tabs.iter().fold(start, open).preset
    };
    assert_eq!(preset_after(json!({}), &[View::Memory]).as_deref(), Some("measured"));
    assert_eq!(preset_after(json!({"view": "memory"}), &[View::Memory]), None);
    assert_eq!(preset_after(json!({"view": "memory"}), &[View::Plan, View::Memory]), None);
    assert_eq!(preset_after(json!({"rule": {"ratio": 0.9}}), &[View::Memory]), None);
    assert_eq!(run(json!({})).found().study.preset.as_deref(), Some("synthetic"));
}
