use crate::{job, try_run, with};
use serde_json::json;

#[test]
fn bad_input_is_refused_by_its_place() {
    let good = job(1.0, 1.0, 1.0);
    let second = |fields| json!({"jobs": [good, with(good.clone(), fields)]});
    let stored = |row| json!({"preset": "hand-check", "rule": {"stored": [row]}});
    for (scenario, place) in [
        (second(json!({"local_time": 0})), "jobs[1].local_time"),
        (second(json!({"pooled_time": -3})), "jobs[1].pooled_time"),
        (second(json!({"memory": -1})), "jobs[1].memory"),
        (second(json!({"arrival": 1e300})), "jobs[1].arrival"),
        (second(json!({"groups": 0})), "jobs[1].groups"),
        (second(json!({"acess": 1})), "jobs[1].acess"),
        (second(json!({"arrival": 1e25})), "jobs[0].local_time"),
        (json!({"jobs": []}), "jobs"),
        (json!({"jobs": vec![with(good.clone(), json!({"groups": 10_000})); 101]}), "jobs"),
        (json!({"rule": {"ratio": -1}}), "rule.ratio"),
        (json!({"cluster": {"nodes": 0}}), "cluster.nodes"),
        (json!({"cluster": {"nodes": 4_000_000_000u32}}), "cluster.nodes"),
        (json!({"cluster": {"pool_share": 50}}), "cluster.pool_share"),
        (json!({"cluster": {"bandwidth": 0}}), "cluster.bandwidth"),
        (json!({"preset": "sinthetic"}), "preset"),
        (json!({"preset": "synthetic:100001"}), "preset"),
        (json!({"preset": "hand-check:3"}), "preset"),
        (json!({"show": {"policy": "best"}}), "show.policy"),
        (stored(json!({"type": "C"})), "rule.stored[0].type"),
        (stored(json!({"type": "A", "local_time": 0})), "rule.stored[0].local_time"),
    ] {
        assert_eq!(try_run(scenario).unwrap_err().place, place);
    }
}
