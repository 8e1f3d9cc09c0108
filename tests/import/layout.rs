use crate::import;
use watari::network::{Map, NetworkCache, NetworkSpec};

fn map(dot: &str) -> Map {
    let network = import(&format!("graph {{ {dot} }}")).network;
    NetworkCache::new(&NetworkSpec::Listed(network)).unwrap().map().clone()
}

fn span(map: &Map, a: usize, b: usize) -> f64 {
    (map.hosts[a].x - map.hosts[b].x).hypot(map.hosts[a].y - map.hosts[b].y)
}

fn least_gap(map: &Map) -> f64 {
    let pairs = (0..map.hosts.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| span(map, a, b)).fold(f64::MAX, f64::min)
}

#[test]
fn a_drawing_is_kept_and_its_gaps_are_filled() {
    let map = map("a [x=0 y=0]; c [x=8 y=2]; a -- b -- c");
    let at: Vec<_> = map.hosts.iter().map(|host| (host.x, host.y)).collect();
    assert_eq!(at, [(0.0, 0.0), (8.0, 2.0), (4.0, 1.0)]);
}

#[test]
fn a_map_has_north_up_and_spans_the_pacific() {
    let map = map("tokyo [lon=140 lat=36]; hawaii [lon=-158 lat=21]; sydney [lon=151 lat=-34]");
    let [tokyo, hawaii, sydney] = &map.hosts[..] else { panic!("three hosts") };
    assert!(tokyo.x < sydney.x && sydney.x < hawaii.x);
    assert!(tokyo.y < hawaii.y && hawaii.y < sydney.y);
}

#[test]
fn no_host_hides_another() {
    for dot in [
        "node [x=0 y=0]; a -- b -- c -- d",
        "a [x=0 y=0]; b [x=0 y=0]; c [x=3 y=0]; c -- {d e f}; g -- h; i",
        "a -- {b c d e f g h}; i -- j -- k -- i; l; m; n -- o",
    ] {
        let map = map(dot);
        let reach = (0..map.hosts.len()).map(|host| span(&map, 0, host)).fold(0.0, f64::max);
        assert!(least_gap(&map) > 0.03 * reach, "{dot}");
    }
}

#[test]
fn a_grid_unfolds() {
    for side in [5, 30] {
        let mut dot = String::new();
        for (a, b) in (0..side).flat_map(|a| (1..side).map(move |b| (a, b))) {
            dot += &format!("n{a}_{} -- n{a}_{b}; n{}_{a} -- n{b}_{a};", b - 1, b - 1);
        }
        let map = map(&dot);
        let longest =
            map.links.iter().map(|link| span(&map, link.from, link.to)).fold(0.0, f64::max);
        assert!(least_gap(&map) > 0.4 * longest, "{side}: {} of {longest}", least_gap(&map));
    }
}

#[test]
fn a_full_table_of_lengths_is_drawn_by_them() {
    let map =
        map("edge [cost=5]; a -- b -- c -- a; x -- y -- z -- x; {a b c} -- {x y z} [cost=100]");
    let longest = |cost| {
        let links = map.links.iter().filter(move |link| link.length == cost);
        links.map(|link| span(&map, link.from, link.to)).fold(0.0, f64::max)
    };
    assert!(2.0 * longest(5.0) < longest(100.0));
}
