use crate::generated::pick;
use crate::*;
use serde_json::json;
use watari::memory::Group;
use watari::random::Random;
use watari::report::Body;

fn check(report: &Report) -> String {
    let Body::Memory(found) = &report.body else { panic!() };
    let (ours, theirs) = (&found.policies.claimed, &found.policies.first_fit);
    let text = draw::headline(report, &Show::default());
    let ran = |letter| ours.placed.matches(letter).count();
    if text.starts_with("No job fits") {
        assert_eq!(ran('-'), found.decisions.len());
        return text;
    }
    let moved = |chosen, letter| {
        let jobs = found.decisions.iter().zip(ours.placed.chars());
        jobs.filter(|(decision, ran)| decision.group == chosen && *ran == letter).count()
    };
    let said = |before| count_after(&text, before).unwrap_or(0);
    assert_eq!([said("pools "), said(" of ")], [ran('P'), found.decisions.len()], "{text}");
    assert_eq!(said("would keep "), moved(Group::Local, 'P'), "{text}");
    assert_eq!(said("would pool "), moved(Group::Pooled, 'L'), "{text}");
    assert_eq!([said("Both reject "); 2], [ran('-'), theirs.rejected], "{text}");
    let times = ours.turnaround.unwrap() / theirs.turnaround.unwrap();
    assert_says(&text, "turnaround is ", ours.turnaround.unwrap());
    match &text {
        _ if text.contains("better") => assert_says(&text, " s, ", 100.0 * (1.0 - times)),
        _ if text.contains("worse") => assert_says(&text, " s, ", 100.0 * (times - 1.0)),
        _ if text.contains("times") => assert_says(&text, " s, ", times),
        _ => assert!((times - 1.0).abs() < 1e-8, "{text}"),
    }
    text
}

#[test]
fn each_claim_is_in_the_report() {
    let case = |seed| {
        let random = &mut Random::new(seed);
        let job = |_| {
            json!({"arrival": random.below(20), "memory": pick(random, &[20, 60, 150, 900]),
                "local_time": 10, "pooled_time": pick(random, &[10.001, 10.2, 14.0, 60.0])})
        };
        let jobs: Vec<Value> = (0..1 + seed % 9).map(job).collect();
        let cluster = json!({"nodes": 1 + random.below(2), "local": 100, "pool": pick(random, &[0, 40, 400])});
        let rule = json!({"ratio": pick(random, &[0.0, 0.95, 2.0])});
        check(&run(&json!({"view": "memory", "jobs": jobs, "cluster": cluster, "rule": rule})))
    };
    let said: Vec<String> = (0..300).map(case).collect();
    assert_met(&said, &["No job", "would keep", "would pool", "reject"]);
    assert_met(&said, &["better", "worse", "times", "level"]);
}

#[test]
fn nothing_is_pooled_in_an_empty_pool() {
    let text = headline(json!({"view": "memory", "cluster": {"pool": 0}}));
    assert!(text.contains("pools 0 of 200") && text.contains("would pool 95 more"), "{text}");
}

#[test]
fn a_policy_does_not_win_by_rejecting_the_long_job() {
    let job = |arrival, memory, time| json!({"arrival": arrival, "memory": memory, "local_time": time, "pooled_time": time});
    let jobs = [job(0, 10, 1), job(1, 150, 100), job(2, 10, 1)];
    let report = run(&json!({"view": "memory", "jobs": jobs, "cluster": {"local": 100}}));
    let rows = rows(&report, &Show::default(), "pace");
    assert!(!rows.is_empty());
    for row in rows {
        let (local_only, first_fit) = (&row[1], &row[3]);
        assert!(local_only.value < first_fit.value && !local_only.strong && first_fit.strong);
    }
}

#[test]
fn a_pool_share_of_0_is_not_called_pooling() {
    let text =
        headline(json!({"view": "memory", "preset": "synthetic:20", "cluster": {"pool_share": 0}}));
    assert!(text.contains("none takes any pool memory") && !text.contains("pools"), "{text}");
}
