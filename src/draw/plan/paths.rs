//! The way that each transfer takes. A long job's paths would be most of its Report, so the few in
//! view are found here, from the links.

use super::reading::Reading;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const NONE: usize = usize::MAX;

/// Each host's incoming links, as a chain through one list.
pub struct Roads {
    first: Vec<usize>,
    /// Where it comes from, its length, and the host's next link.
    inward: Vec<(usize, f64, usize)>,
}

impl Roads {
    pub fn new(reading: &Reading) -> Self {
        let map = &reading.report.network;
        let links = if map.links.len() < map.link_count { &reading.race.links } else { &map.links };
        let mut roads = Self { first: vec![NONE; map.hosts.len()], inward: Vec::new() };
        for link in links {
            for (from, to, length) in
                [(link.from, link.to, link.length), (link.to, link.from, link.back)]
            {
                roads.inward.push((from, length, roads.first[to]));
                roads.first[to] = roads.inward.len() - 1;
            }
        }
        roads
    }

    /// A shortest path between each of these pairs of hosts.
    pub fn paths(&self, ends: &[[usize; 2]]) -> Vec<Vec<usize>> {
        let mut paths = vec![Vec::new(); ends.len()];
        while let Some(first) = paths.iter().position(Vec::is_empty) {
            let goal = ends[first][1];
            let alike: Vec<usize> = (first..ends.len()).filter(|&at| ends[at][1] == goal).collect();
            let next = self.towards(goal, &alike.iter().map(|&at| ends[at][0]).collect::<Vec<_>>());
            let onward = |&host: &usize| Some(next[host].1).filter(|&next| next != NONE);
            for at in alike {
                paths[at] = std::iter::successors(Some(ends[at][0]), onward).collect();
            }
        }
        paths
    }

    /// Each host's distance and next host, by Dijkstra from `goal` until it has reached `starts`.
    fn towards(&self, goal: usize, starts: &[usize]) -> Vec<(f64, usize)> {
        let mut best = vec![(f64::INFINITY, NONE); self.first.len()];
        best[goal].0 = 0.0;
        // Lengths are never negative, so their bits sort as they do.
        let mut pending = BinaryHeap::from([Reverse((0, goal))]);
        while let Some(Reverse((bits, host))) = pending.pop() {
            let distance = f64::from_bits(bits);
            if starts.iter().all(|&start| best[start].0 <= distance) {
                break;
            }
            let mut link = if distance > best[host].0 { NONE } else { self.first[host] };
            while let Some(&(from, length, next)) = self.inward.get(link) {
                if distance + length < best[from].0 {
                    best[from] = (distance + length, host);
                    pending.push(Reverse(((distance + length).to_bits(), from)));
                }
                link = next;
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::scenario::Show;

    /// Links that differ by direction, some of them free.
    fn network(hosts: usize, reach: usize) -> String {
        let mut random = Random::new(7);
        let pairs = (0..hosts).flat_map(|a| (a + 1..hosts.min(a + 1 + reach)).map(move |b| (a, b)));
        let link = |(a, b)| {
            let [length, back] = [(); 2].map(|()| random.below(40) + if a == 0 { 100 } else { 0 });
            format!(r#"{{"from": {a}, "to": {b}, "length": {length}, "back": {back}}}"#)
        };
        let links: Vec<String> = pairs.map(link).collect();
        let hosts: Vec<String> =
            (0..hosts).map(|id| format!(r#"{{"id": {id}, "x": {id}, "y": 0}}"#)).collect();
        format!(r#"{{"hosts": [{}], "links": [{}]}}"#, hosts.join(","), links.join(","))
    }

    #[test]
    fn each_path_is_as_long_as_its_transfer_was_charged() {
        // The second network has more links than a Report lists, and the terminal's are the longest.
        for (hosts, reach) in [(40, 3), (210, 210)] {
            let text = format!(
                r#"{{"view": "plan", "strategies": ["migrate", "fetch"], "network": {}}}"#,
                network(hosts, reach)
            );
            let scenario = crate::Scenario::from_json(&text).unwrap();
            let real =
                crate::network::NetworkCache::new(&scenario.network).unwrap().network.neighbours;
            let report = crate::run(&scenario).unwrap();
            let crate::report::Body::Plan(body) = &report.body else { panic!() };
            let reading = Reading::new(&report, body, &Show::default());
            let length =
                |leg: &[usize]| real[leg[0]].iter().find(|link| link.0 == leg[1]).unwrap().1;
            for (runner, step) in
                reading.runners.iter().flat_map(|&runner| (0..=10).map(move |step| (runner, step)))
            {
                let transfers = runner.step(step);
                let ends: Vec<_> = transfers.iter().map(|one| [one.from, one.to]).collect();
                for (one, path) in transfers.iter().zip(Roads::new(&reading).paths(&ends)) {
                    assert_eq!((path[0], path[path.len() - 1]), (one.from, one.to));
                    assert_eq!(path.windows(2).map(length).sum::<f64>() * one.size, one.cost);
                }
            }
        }
    }
}
