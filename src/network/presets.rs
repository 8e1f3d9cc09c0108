//! Networks by name. Released links depend on each name meaning the same network for good.

use super::{Host, HostId, Link, Listing, backbones, clouds};
use crate::random::Random;
use crate::{Diagnostic, Result, limits};

/// One example of each kind of preset.
pub const EXAMPLES: &[&str] = &[
    "paper-a",
    "paper-b",
    "paper-c",
    "paper-d",
    "arpanet-1970",
    "abilene",
    "clouds-2022",
    "grid:3x3",
    "ring:8",
    "line:8",
    "star:8",
    "tree:15",
    "complete:6",
    "hypercube:3",
    "random:20",
];

type Point = [f64; 2];

pub fn listing(name: &str) -> Result<Listing> {
    let name = name.trim().to_lowercase();
    let (kind, size) = name.split_once(':').unwrap_or((&name, ""));
    let Some(example) = EXAMPLES.iter().find(|known| known.split(':').next() == Some(kind)) else {
        return Err(Diagnostic::unknown("network", "preset", &name, EXAMPLES));
    };
    let malformed = || {
        let hint = format!("Write it like \"{example}\".");
        Diagnostic::new("network", format!("the size in \"{name}\" cannot be read"), hint)
    };
    let numbers = size.split(['x', '×', ':']).filter(|_| !size.is_empty());
    let numbers: Option<Vec<u64>> = numbers.map(|number| number.trim().parse().ok()).collect();
    let hosts = |count: u64| {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        limits::HOSTS.check("network", count).map(|()| count)
    };
    Ok(match (kind, &numbers.ok_or_else(malformed)?[..]) {
        ("paper-a", []) => paper(true, &[(2, 7), (3, 6)]),
        ("paper-b", []) => paper(false, &[1, 2, 3, 4, 5, 7, 8].map(|host| (6, host))),
        ("paper-c", []) => paper(true, &[(2, 7), (3, 6), (1, 7), (4, 6)]),
        ("paper-d", []) => paper(true, &[1, 2, 3, 4].map(|host| (6, host))),
        ("arpanet-1970", []) => backbones::listing(backbones::ARPANET_1970),
        ("abilene", []) => backbones::listing(backbones::ABILENE),
        ("clouds-2022", []) => clouds::listing(),
        ("grid", &[rows @ (1..), columns @ (1..)]) => {
            grid(hosts(rows.saturating_mul(columns))?, columns as usize)
        }
        ("line", &[count @ (1..)]) => grid(hosts(count)?, count as usize),
        ("ring", &[count @ (1..)]) => ring(hosts(count)?),
        ("star", &[count @ (1..)]) => star(hosts(count)?),
        ("tree", &[count @ (1..)]) => tree(hosts(count)?),
        ("complete", &[count @ (1..)]) => complete(hosts(count)?)?,
        ("hypercube", &[dimensions]) => hypercube(hosts(1 << dimensions.min(32))?),
        ("random", &[count @ (1..)]) => random(hosts(count)?, 1),
        ("random", &[count @ (1..), seed]) => random(hosts(count)?, seed),
        _ => return Err(malformed()),
    })
}

pub fn origin(name: &str) -> Option<&'static str> {
    match name.trim().to_lowercase().as_str() {
        "arpanet-1970" | "abilene" => Some(
            "Sites and links are from the Internet Topology Zoo (Knight et al. 2011, CC BY 4.0).",
        ),
        paper if paper.starts_with("paper-") => Some(
            "This network is reconstructed from the paper's tables, not copied from its Figure 2.",
        ),
        _ => None,
    }
}

/// Hosts numbered from 1 at `points`, joined by links of length 1. `pairs` count from 0.
fn numbered(points: &[Point], pairs: &mut dyn Iterator<Item = (usize, usize)>) -> Listing {
    let id = |index: usize| HostId((index + 1).to_string());
    let host = |(i, &[x, y]): (usize, &Point)| Host {
        id: id(i),
        x: Some(x),
        y: Some(y),
        ..Host::default()
    };
    let link = |(from, to): (usize, usize)| Link { from: id(from), to: id(to), ..Link::default() };
    Listing {
        hosts: points.iter().enumerate().map(host).collect(),
        links: pairs.map(link).collect(),
        ..Listing::default()
    }
}

/// As `numbered`, with straight-line lengths rounded to two decimals.
fn measured(points: &[Point], pairs: &[(usize, usize)]) -> Listing {
    let mut listing = numbered(points, &mut pairs.iter().copied());
    for (link, &(a, b)) in listing.links.iter_mut().zip(pairs) {
        link.length = Some((squared_distance(points[a], points[b]).sqrt() * 100.0).round() / 100.0);
    }
    listing
}

fn squared_distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
}

fn circle(count: usize) -> Vec<Point> {
    let angles = (0..count).map(|i| std::f64::consts::TAU * i as f64 / count as f64);
    angles.map(|angle| [libm::sin(angle), -libm::cos(angle)]).collect()
}

fn paper(with_ring: bool, others: &[(usize, usize)]) -> Listing {
    let points = [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [2, 1], [1, 1], [0, 1]]
        .map(|at| at.map(f64::from));
    let ring = (0..8).filter(|_| with_ring).map(|i| (i, (i + 1) % 8));
    measured(&points, &ring.chain(others.iter().map(|&(a, b)| (a - 1, b - 1))).collect::<Vec<_>>())
}

fn grid(count: usize, columns: usize) -> Listing {
    let points: Vec<Point> =
        (0..count).map(|i| [(i % columns) as f64, (i / columns) as f64]).collect();
    let across = (0..count).filter(|i| i % columns > 0).map(|i| (i - 1, i));
    numbered(&points, &mut across.chain((columns..count).map(|i| (i - columns, i))))
}

fn ring(count: usize) -> Listing {
    numbered(&circle(count), &mut (0..count).map(|i| (i, (i + 1) % count)))
}

/// Host 1 is the hub.
fn star(count: usize) -> Listing {
    numbered(&[vec![[0.0, 0.0]], circle(count - 1)].concat(), &mut (1..count).map(|i| (0, i)))
}

/// A binary tree, filled level by level from host 1.
fn tree(count: usize) -> Listing {
    let place = |number: usize| {
        let level = number.ilog2();
        let across = ((number - (1 << level)) as f64 + 0.5) / f64::from(1 << level);
        [across * 1.8, f64::from(level) / f64::from(count.ilog2().max(1))]
    };
    numbered(&(1..=count).map(place).collect::<Vec<_>>(), &mut (1..count).map(|i| ((i - 1) / 2, i)))
}

fn complete(count: usize) -> Result<Listing> {
    limits::LINKS.check("network", count * (count - 1) / 2)?;
    Ok(numbered(&circle(count), &mut (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)))))
}

fn hypercube(count: usize) -> Listing {
    let bits = 0..count.ilog2();
    let axes = circle(2 * bits.len());
    // Unequal axes keep corners from falling on one another.
    let step = |bit: u32, axis: usize| axes[bit as usize][axis] * (1.0 + 0.23 * f64::from(bit));
    let along = |i: usize, axis: usize| {
        bits.clone().filter(|bit| i >> bit & 1 == 1).map(|bit| step(bit, axis)).sum()
    };
    let points: Vec<Point> = (0..count).map(|i| [along(i, 0), along(i, 1)]).collect();
    let pairs = (0..count).flat_map(|i| bits.clone().map(move |bit| (i, i ^ 1 << bit)));
    numbered(&points, &mut pairs.filter(|(a, b)| a < b))
}

/// Hosts scattered about one unit apart, linked as a Gabriel graph: two hosts are joined when no
/// third lies in the circle between them. It is connected and planar, like a fibre backbone.
fn random(count: usize, seed: u64) -> Listing {
    let mut chance = Random::new(seed);
    let side = (count as f64).sqrt();
    let scattered: Vec<Point> =
        (0..count).map(|_| [chance.unit() * side * 1.25, chance.unit() * side * 0.8]).collect();
    let points: Vec<Point> = crate::order::ascending(scattered.iter().map(|at| at[0]))
        .into_iter()
        .map(|i| scattered[i])
        .collect();
    let mut pairs = Vec::new();
    // A circle 8 units across is all but certain to hold a third host, so longer links are not tried.
    const REACH: f64 = 8.0;
    for (a, &here) in points.iter().enumerate() {
        let first = points.partition_point(|at| at[0] < here[0] - REACH);
        let window = (first..count).take_while(|&b| points[b][0] < here[0] + REACH);
        let near: Vec<usize> = window
            .filter(|&b| b != a && squared_distance(here, points[b]) < REACH * REACH)
            .collect();
        // One of the closest blocks most links, which spares trying the others.
        let is_close = |&c: &usize| squared_distance(here, points[c]) < 4.0;
        let close: Vec<usize> = near.iter().copied().filter(is_close).collect();
        for &b in near.iter().filter(|&&b| b > a) {
            let across = squared_distance(here, points[b]);
            let blocks = |&c: &usize| {
                c != b
                    && squared_distance(here, points[c]) + squared_distance(points[c], points[b])
                        < across
            };
            if !close.iter().any(blocks) && !near.iter().any(blocks) {
                pairs.push((a, b));
            }
        }
    }
    measured(&points, &pairs)
}
