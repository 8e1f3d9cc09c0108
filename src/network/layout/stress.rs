//! A drawing of one connected part in which distances follow the number of hops.
//!
//! It starts from pivot MDS (Brandes and Pich, 2006) and lowers the stress by stochastic gradient
//! descent (Zheng, Pawar and Goodman, 2018). A large part keeps only the terms for its links, for
//! some hosts two hops apart, and for each host with each pivot, so the time is linear in its size.

use super::bounds::Point;
use crate::network::walk::{UNREACHED, walk};
use crate::random::Random;

/// Up to this many hosts, every one is a pivot.
const MOST_PIVOTS: usize = 100;
/// Of a host's neighbours, this many pull on it.
const MOST_PULLS: usize = 12;
const ROUNDS: usize = 30;

/// The wish that `host` stand `span` from `other`.
struct Term {
    host: u16,
    other: u16,
    span: f32,
    /// For how many hosts `other` stands. With 0 it stands for itself, and both move.
    proxy: u16,
}

/// Positions in units of about one link, wider than tall. `length` gives a link's length.
pub fn layout(neighbours: &[Vec<usize>], length: &dyn Fn(usize, usize) -> f64) -> Vec<Point> {
    if neighbours.len() < 3 {
        return (0..neighbours.len()).map(|host| [host as f64, 0.0]).collect();
    }
    let mut random = Random::new(1);
    let pivots = pivots(neighbours);
    let mut at = sketch(&pivots, &mut random);
    let mut terms = terms(neighbours, &pivots, &mut random);
    let ends: usize = neighbours.iter().map(Vec::len).sum();
    if pivots.len() == at.len() && at.len() > 4 && 4 * ends > 3 * at.len() * (at.len() - 1) {
        follow_lengths(&mut terms, length);
    }
    for last in (1..terms.len()).rev() {
        terms.swap(last, random.below(last + 1));
    }
    let longest = f64::from(terms.iter().map(|term| term.span).fold(1.0, f32::max));
    // A small part can afford to be shaken out of the sketch; a large one only settles.
    let first = if pivots.len() == at.len() { longest * longest } else { longest };
    for round in 0..ROUNDS {
        let step = first * libm::pow(0.03 / first, round as f64 / (ROUNDS - 1) as f64);
        let (head, tail) = terms.split_at(random.below(terms.len()));
        tail.iter().chain(head).for_each(|term| relax(&mut at, term, step));
    }
    level(&mut at);
    at
}

/// Hosts far from one another, each with its hops to every host.
fn pivots(neighbours: &[Vec<usize>]) -> Vec<(usize, Vec<u16>)> {
    let count = neighbours.len();
    let links: usize = neighbours.iter().map(Vec::len).sum();
    let wanted = count.min(MOST_PIVOTS).min((20_000_000 / links).max(10));
    let (mut nearest, mut pivots) = (vec![UNREACHED; count], Vec::new());
    for _ in 0..wanted {
        let pivot = (0..count).rev().max_by_key(|&host| nearest[host]).unwrap_or(0);
        let mut hops = vec![UNREACHED; count];
        walk(vec![pivot], neighbours, &mut hops);
        nearest.iter_mut().zip(&hops).for_each(|(nearest, &hops)| *nearest = hops.min(*nearest));
        pivots.push((pivot, hops));
    }
    pivots
}

/// The two main axes of the hosts' squared distances to the pivots.
fn sketch(pivots: &[(usize, Vec<u16>)], random: &mut Random) -> Vec<Point> {
    let count = pivots[0].1.len();
    let squares = |(_, hops): &(usize, Vec<u16>)| {
        centred(hops.iter().map(|&hops| f64::from(hops).powi(2)).collect())
    };
    let columns: Vec<Vec<f64>> = pivots.iter().map(squares).collect();
    let mut axes: Vec<Vec<f64>> = Vec::new();
    for _ in 0..2 {
        let mut axis: Vec<f64> = (0..count).map(|_| random.unit() - 0.5).collect();
        for _ in 0..20 {
            let weights = centred(columns.iter().map(|column| dot(column, &axis)).collect());
            axis.fill(0.0);
            columns.iter().zip(weights).for_each(|(column, weight)| add(&mut axis, weight, column));
            for earlier in &axes {
                let overlap = dot(earlier, &axis);
                add(&mut axis, -overlap, earlier);
            }
            let length = dot(&axis, &axis).sqrt().max(1e-9);
            axis.iter_mut().for_each(|value| *value /= length);
        }
        axes.push(axis);
    }
    let reach = pivots[0].1.iter().max().map_or(1.0, |&hops| f64::from(hops));
    let scale = 0.3 * reach * (count as f64).sqrt();
    // The jitter parts hosts that are alike to every pivot.
    (0..count)
        .map(|host| [0, 1].map(|axis| axes[axis][host] * scale + 0.2 * random.unit()))
        .collect()
}

fn terms(
    neighbours: &[Vec<usize>],
    pivots: &[(usize, Vec<u16>)],
    random: &mut Random,
) -> Vec<Term> {
    let count = neighbours.len();
    let term = |host: usize, other: usize, hops: u16, proxy| Term {
        host: host as u16,
        other: other as u16,
        span: hops.into(),
        proxy,
    };
    let mut terms = Vec::new();
    if pivots.len() == count {
        for (pivot, hops) in pivots {
            terms.extend((0..*pivot).map(|host| term(host, *pivot, hops[host], 0)));
        }
        return terms;
    }
    // A pivot stands for the hosts nearest to it, as far out as half the way to the host it moves.
    let mut within = vec![vec![0u16; count]; pivots.len()];
    for host in 0..count {
        let nearest = (0..pivots.len()).min_by_key(|&pivot| pivots[pivot].1[host]).unwrap_or(0);
        within[nearest][usize::from(pivots[nearest].1[host])] += 1;
    }
    for ((pivot, hops), within) in pivots.iter().zip(&mut within) {
        (1..count).for_each(|reach| within[reach] += within[reach - 1]);
        let others = (0..count).filter(|host| host != pivot);
        terms.extend(
            others.map(|host| term(host, *pivot, hops[host], within[usize::from(hops[host] / 2)])),
        );
    }
    for (host, near) in neighbours.iter().enumerate() {
        let pulls = near.iter().step_by(near.len().div_ceil(MOST_PULLS));
        terms.extend(pulls.map(|&other| term(host, other, 1, 0)));
        for _ in 0..MOST_PULLS / 2 {
            let via = &neighbours[near[random.below(near.len())]];
            let other = via[random.below(via.len())];
            terms
                .extend((other != host && !near.contains(&other)).then(|| term(host, other, 2, 0)));
        }
    }
    terms
}

/// Where nearly all hosts are linked, as in a table of latencies, hops say nothing and lengths do.
fn follow_lengths(terms: &mut [Term], length: &dyn Fn(usize, usize) -> f64) {
    let of = |term: &Term| length(term.host.into(), term.other.into());
    let mut links: Vec<&mut Term> = terms.iter_mut().filter(|term| term.span == 1.0).collect();
    let mean = links.iter().map(|term| of(term)).sum::<f64>() / links.len() as f64;
    for term in links.iter_mut().filter(|_| mean > 0.0) {
        term.span = (0.35 + 0.65 * of(term) / mean).min(3.0) as f32;
    }
}

fn relax(at: &mut [Point], term: &Term, step: f64) {
    let (host, other, span) =
        (usize::from(term.host), usize::from(term.other), f64::from(term.span));
    let apart = [at[host][0] - at[other][0], at[host][1] - at[other][1]];
    let distance = (apart[0] * apart[0] + apart[1] * apart[1]).sqrt() + 1e-9;
    let pull = step * f64::from(term.proxy.max(1)) / (span * span);
    let share = if pull < 1.0 { pull } else { 1.0 } * (distance - span) / distance / 2.0;
    at[host] = [at[host][0] - share * apart[0], at[host][1] - share * apart[1]];
    if term.proxy == 0 {
        at[other] = [at[other][0] + share * apart[0], at[other][1] + share * apart[1]];
    }
}

/// Turns the drawing so that its long side lies across the page.
fn level(at: &mut [Point]) {
    let [x, y] = [0, 1].map(|axis| centred(at.iter().map(|point| point[axis]).collect()));
    let angle = libm::atan2(2.0 * dot(&x, &y), dot(&x, &x) - dot(&y, &y)) / 2.0;
    let (sin, cos) = (libm::sin(angle), libm::cos(angle));
    for (host, point) in at.iter_mut().enumerate() {
        *point = [x[host] * cos + y[host] * sin, y[host] * cos - x[host] * sin];
    }
}

fn centred(mut values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.iter_mut().for_each(|value| *value -= mean);
    values
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut [f64], weight: f64, values: &[f64]) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
}
