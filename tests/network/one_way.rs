use crate::brute::Brute;
use crate::{cache, import, links, report, run};
use serde_json::{Value, json};
use watari::allocation::Strategy;
use watari::draw::{self, Frame, Theme};
use watari::network::edit::{Edit, apply, rows};
use watari::random::Random;

/// Mostly one-way links, with repeats and zeros, and its distances by Floyd and Warshall.
fn directed(random: &mut Random, hosts: usize, extra: usize, ring: bool) -> (Value, Vec<Vec<f64>>) {
    let mut pairs: Vec<_> = (0..hosts).filter(|_| ring).map(|a| (a, (a + 1) % hosts)).collect();
    pairs.extend((0..extra).map(|_| (random.below(hosts), random.below(hosts))));
    let (mut d, mut links) = (vec![vec![f64::INFINITY; hosts]; hosts], Vec::new());
    for (a, b) in pairs {
        let (length, one_way) = (random.below(5) as f64, random.below(5) > 0);
        d[a][b] = d[a][b].min(length);
        d[b][a] = if one_way { d[b][a] } else { d[b][a].min(length) };
        links.push(json!({"from": a, "to": b, "length": length, "one_way": one_way}));
    }
    (0..hosts).for_each(|host| d[host][host] = 0.0);
    for via in 0..hosts {
        for a in 0..hosts {
            for b in 0..hosts {
                d[a][b] = d[a][b].min(d[a][via] + d[via][b]);
            }
        }
    }
    let hosts: Vec<_> = (0..hosts).map(|id| json!({"id": id})).collect();
    (json!({"hosts": hosts, "links": links}), d)
}

#[test]
fn parts_distances_and_paths_match_floyd_and_warshall() {
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let hosts = 1 + random.below(60);
        let extra = random.below([2, 4, 15][seed as usize % 3] * hosts);
        let (network, d) = directed(random, hosts, extra, seed % 2 == 0);
        let cache = cache(&serde_json::from_value(network).unwrap());
        assert!(cache.map().hosts.iter().all(|host| (host.x + host.y).is_finite()));
        assert_eq!(cache.map().hosts.len(), hosts);
        for (a, b) in (0..hosts).flat_map(|a| (0..hosts).map(move |b| (a, b))) {
            let metric = cache.metric(a);
            assert_eq!(metric.local(b).is_some(), (d[a][b] + d[b][a]).is_finite(), "seed {seed}");
            let Some((from, to)) = metric.local(a).zip(metric.local(b)) else { continue };
            assert_eq!(metric.distance(from, to), d[a][b], "seed {seed}");
            let near = &cache.network.neighbours;
            let leg = |leg: &[usize]| near[leg[0]].iter().find(|link| link.0 == leg[1]).unwrap().1;
            let path = metric.path(&cache.network, from, to);
            assert_eq!(path.windows(2).map(leg).sum::<f64>(), d[a][b], "seed {seed}");
        }
    }
}

#[test]
fn every_strategy_matches_brute_force_among_the_hosts_that_can_come_back() {
    for seed in 0..120 {
        let random = &mut Random::new(seed);
        let (hosts, stages, items) =
            [(4, 3, 2), (3, 2, 3), (5, 4, 1), (9, 1, 3)][seed as usize % 4];
        let (network, d) = directed(random, hosts, hosts + 1, seed % 3 > 0);
        let part: Vec<usize> = (0..hosts).filter(|&h| (d[0][h] + d[h][0]).is_finite()).collect();
        let mut size = || [0.0, 0.5, 1.0, 1.0, 3.0][random.below(5)];
        let brute = Brute {
            d: part.iter().map(|&a| part.iter().map(|&b| d[a][b]).collect()).collect(),
            terminal: 0,
            working: (0..part.len()).collect(),
            stages,
            request: size(),
            sizes: (0..items).map(|_| size()).collect(),
            c: [None, Some(0.5), Some(3.0)][random.below(3)],
        };
        let scenario = json!({
            "network": network, "terminals": [0],
            "job": {"stages": stages, "request": brute.request, "program": brute.sizes[0], "data": brute.sizes[1..]},
            "locality": brute.c.map_or(json!("uniform"), |c| json!(c)),
        });
        let report = report(&scenario);
        for &strategy in Strategy::ALL {
            let cost = &report["costs"][strategy.name()];
            let miss = (cost["mean"].as_f64().unwrap() - brute.mean(strategy).0).abs();
            assert!(miss < 1e-8, "{strategy:?} is off by {miss} on {scenario}");
        }
        assert_eq!(report["notices"].to_string().contains("Left out"), part.len() < hosts);
    }
}

/// A NaN or an infinity would be written as null, which a Report's reader refuses.
#[test]
fn every_view_gives_a_sound_report_or_an_error() {
    let mut reports = 0;
    for seed in 0..40 {
        let (network, _) = directed(&mut Random::new(seed), 6, 8, seed % 4 == 0);
        let stage = json!({"program": {"size": 0, "at": [1, 2]}, "data": [{"at": [3, 0]}]});
        let script = json!({
            "processes": [{"name": "A", "site": 0, "ports": ["P"]}, {"name": "B", "site": 4, "ports": ["Q"]}],
            "steps": [{"by": "A", "do": "send", "port": "P", "to": "Q"}, {"by": "B", "do": "receive", "port": "Q", "from": "P"}],
        });
        for mut scenario in [
            json!({"view": "sweep", "sweep": {"over": "c", "values": [0, 1]}, "terminals": "all"}),
            json!({"view": "failures", "terminals": [2, 3]}),
            json!({"view": "plan"}),
            json!({"view": "plan", "pipeline": {"stages": [stage]}, "terminals": [0]}),
            json!({"view": "rendezvous"}),
            json!({"view": "rendezvous", "strategy": "greedy"}),
            json!({"view": "rendezvous", "script": script}),
        ] {
            (scenario["network"], scenario["precision"]) = (network.clone(), json!(0.1));
            let Ok(report) = run(&scenario) else {
                assert!(seed % 4 != 0, "every host can reach every other in {scenario}");
                continue;
            };
            let read: watari::Report = serde_json::from_str(&watari::to_json(&report)).unwrap();
            assert_eq!(read.network.links, report.network.links);
            draw::scene(&read, &Frame { export: true, ..Frame::default() }).unwrap();
            reports += 1;
        }
    }
    assert!(reports > 150, "{reports}");
}

#[test]
fn a_directed_ring_costs_more_and_shows_its_arrows() {
    let ring = json!({"network": import("digraph { a -> b -> c -> d -> a }")});
    let found = report(&ring);
    // Thirty items, each 0, 1, 2 or 3 links away.
    assert_eq!(found["costs"]["fetch"]["mean"], 45.0);
    assert!((found["costs"]["optimal"]["mean"].as_f64().unwrap() - 32.26).abs() < 0.04);
    assert_eq!(found["network"]["links"][0]["back"], Value::Null);
    let frame = Frame { figure: "map".into(), export: true, ..Frame::default() };
    let svg = draw::svg(&draw::scene(&run(&ring).unwrap(), &frame).unwrap(), &Theme::LIGHT);
    assert_eq!(svg.matches("<polygon").count(), 4);
}

#[test]
fn an_import_keeps_one_way_links_only_if_they_strand_no_host() {
    for (text, expected) in [
        ("digraph { a -> b -> c -> a; a -> b; z }", "a>b=1 b>c=1 c>a=1"),
        ("digraph { a -> b -> c -> a -> c }", "a>b=1 b>c=1 c-a=1"),
        ("digraph { edge [dir=back] a -> b -> c -> a }", "b>a=1 c>b=1 a>c=1"),
        ("digraph { a -> b -> c -> a -> d }", "a-b=1 b-c=1 c-a=1 a-d=1"),
        ("from,to\na,b\nb,c\nc,a", "a-b=1 b-c=1 c-a=1"),
    ] {
        assert_eq!(links(&import(text)), expected, "{text}");
    }
}

#[test]
fn a_one_way_link_has_no_length_back() {
    let link = json!({"from": 1, "to": 2, "one_way": true, "back": 2});
    let error = run(&json!({"network": {"hosts": [{"id": 1}, {"id": 2}], "links": [link]}}));
    assert_eq!(error.unwrap_err().place, "network.links[0].back");
}

#[test]
fn edits_keep_set_and_undo_direction() {
    let before =
        cache(&import("digraph { a -> b -> c [cost=2]; c -> a [cost=3]; a -> c [cost=4] }"));
    for (edit, expected) in [
        (Edit::Move(0, [1.0, 1.0]), "a>b=2 b>c=2 c-a=3/4"),
        (Edit::SetLength(0, "5"), "a>b=5 b>c=2 c-a=3/4"),
        (Edit::SetBack(0, ""), "a-b=2 b>c=2 c-a=3/4"),
        (Edit::SetBack(2, " None"), "a>b=2 b>c=2 c>a=3"),
        (Edit::SetLength(2, "none"), "a>b=2 b>c=2 a>c=4"),
        (Edit::AddLink([1, 0], "7"), "a-b=2/7 b>c=2 c-a=3/4"),
        (Edit::RemoveHost(0), "b>c=2"),
    ] {
        assert_eq!(links(&apply(&before, &edit).unwrap().network), expected);
    }
    assert!(apply(&before, &Edit::SetLength(0, "none")).is_err());
    assert_eq!(rows::page(&before, true, "", 0, "").rows[0][4], "none");
}
