//! Distances, paths and presets.

use crate::brute::distances;
use crate::{cost, random_network, run};
use serde_json::json;
use watari::allocation::Strategy::Fetch;
use watari::network::{NetworkCache, NetworkSpec};
use watari::random::Random;

#[test]
fn distances_and_paths_match_floyd_and_warshall() {
    for seed in 0..60 {
        let hosts = 1 + seed as usize;
        let listing =
            random_network(&mut Random::new(seed), hosts, hosts * [0, 1, 3, 12][hosts % 4]);
        let (want, cache) = (
            distances(&listing),
            NetworkCache::new(&serde_json::from_value(listing).unwrap()).unwrap(),
        );
        let metric = cache.metric(0);
        for (from, row) in want.iter().enumerate() {
            assert_eq!(metric.row(from), row);
            let path = metric.path(&cache.network, from, hosts / 2);
            let length = |leg: &[usize]| {
                cache.network.neighbours[leg[0]].iter().find(|near| near.0 == leg[1]).unwrap().1
            };
            assert_eq!((path[0], path[path.len() - 1]), (from, hosts / 2));
            assert_eq!(path.windows(2).map(length).sum::<f64>(), row[hosts / 2]);
        }
    }
}

#[test]
fn presets_have_their_known_sizes_and_diameters() {
    for (name, hosts, links, diameter) in [
        ("grid:3x5", 15, 22, 6.0),
        ("ring:7", 7, 7, 3.0),
        ("ring:2", 2, 1, 1.0),
        ("line:5", 5, 4, 4.0),
        ("star:6", 6, 5, 2.0),
        ("tree:15", 15, 14, 6.0),
        ("complete:6", 6, 15, 1.0),
        ("hypercube:5", 32, 80, 5.0),
        ("paper-b", 8, 7, 4.24),
    ] {
        let cache = NetworkCache::new(&NetworkSpec::Preset(name.to_owned())).unwrap();
        assert_eq!(
            (cache.network.hosts.len(), cache.network.edges.len(), cache.metric(0).diameter),
            (hosts, links, diameter),
            "{name}"
        );
    }
    for (name, hosts, links) in [("arpanet-1970", 9, 10), ("abilene", 11, 14)] {
        let cache = NetworkCache::new(&NetworkSpec::Preset(name.to_owned())).unwrap();
        assert_eq!((cache.metric(0).count(), cache.network.edges.len()), (hosts, links), "{name}");
    }
    for seed in 0..20 {
        assert_eq!(
            NetworkCache::new(&NetworkSpec::Preset(format!("random:200:{seed}")))
                .unwrap()
                .metric(0)
                .count(),
            200
        );
    }
}

#[test]
fn hosts_cut_off_from_the_terminal_are_left_out_by_name() {
    let hosts = json!([{"id": "isle", "label": "Isle"}, {"id": "a"}, {"id": "b"}]);
    let report = run(
        &json!({"network": {"hosts": hosts, "links": [{"from": "a", "to": "b", "length": 2, "back": 4}]}}),
    );
    assert_eq!(report.terminals, [1]);
    assert!(report.notices[0].contains("Isle"));
    assert!(report.network.notes.last().unwrap().ends_with("1 host."));
    // Half of 30 items come back from b.
    assert_eq!(cost(&report, Fetch).mean, 60.0);
    assert!(report.means().unwrap().load.values().all(|load| load.len() == 3 && load[0] == 0.0));
}
