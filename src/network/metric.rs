//! Shortest-path lengths within one part of a network, where every host can reach every other.

use super::relax::Relaxer;
use super::{Edge, LANES, Lanes, Marked, Network, Rounding};
use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

/// Two sums of the same lengths can differ by this share through rounding.
const ROUNDING: f64 = 1e-12;

/// Its methods number the part's hosts from 0, in the network's order. `hosts` and `local`
/// translate from and to the network's own indices.
pub struct Metric {
    pub hosts: Vec<usize>,
    pub diameter: f64,
    distances: Vec<f64>,
    relaxer: Relaxer,
    relax_steps: usize,
    /// The links turned round, unless all are the same both ways.
    turned: Vec<Edge>,
    reversed: OnceLock<Box<Metric>>,
    means: Mutex<BTreeMap<Weighting, f64>>,
}

/// Names a way to weigh hosts: evenly, or by a parameter's bits around a host.
type Weighting = Option<(u64, usize)>;

impl Metric {
    /// The part that holds the network's host `member`.
    pub fn new(network: &Network, member: usize) -> Self {
        let inside = |host: usize| network.part[host] == network.part[member];
        let hosts: Vec<usize> = (0..network.hosts.len()).filter(|&host| inside(host)).collect();
        let local = |host: usize| hosts.partition_point(|&other| other < host);
        // No path between two hosts of a part leaves it.
        let edges: Vec<Edge> = (network.edges.iter())
            .filter(|edge| inside(edge.from) && inside(edge.to))
            .map(|edge| Edge { from: local(edge.from), to: local(edge.to), ..*edge })
            .collect();
        let is_even = edges.iter().all(|edge| edge.length == edge.back);
        let turned = edges.iter().map(|edge| Edge { from: edge.to, to: edge.from, ..*edge });
        let turned = if is_even { Vec::new() } else { turned.collect() };
        let count = hosts.len();
        let relaxer = Relaxer::new(count, &edges);
        let mut distances = vec![0.0; count * count];
        let mut values = vec![Lanes::ZERO; count];
        let mut farthest = Lanes::ZERO;
        for first in (0..count).step_by(LANES) {
            crate::stop::point();
            values.fill(Lanes::splat(f64::INFINITY));
            for lane in 0..LANES {
                values[(first + lane).min(count - 1)].as_mut_array()[lane] = 0.0;
            }
            relaxer.relax(&mut values, 1.0);
            for (row, value) in distances.chunks_exact_mut(count).zip(&values) {
                row[first..].iter_mut().zip(value.as_array()).for_each(|(cell, d)| *cell = *d);
                farthest = farthest.fast_max(*value);
            }
        }
        let diameter = farthest.as_array().iter().copied().fold(0.0, f64::max);
        Self { turned, ..Self::pruned(hosts, diameter, distances, relaxer) }
    }

    /// Drops the links that no shortest path uses.
    fn pruned(hosts: Vec<usize>, diameter: f64, distances: Vec<f64>, mut relaxer: Relaxer) -> Self {
        let distance = |from: usize, to: usize| distances[from * hosts.len() + to];
        relaxer.keep_arcs(|from, to, length| length * (1.0 - ROUNDING) <= distance(from, to));
        let relax_steps = relaxer.steps();
        relaxer.drop_bypassed(hosts.len(), &distance);
        relaxer.round_lengths(diameter);
        let (turned, reversed, means) = Default::default();
        Self { hosts, diameter, distances, relaxer, relax_steps, turned, reversed, means }
    }

    /// The same hosts, with each distance the other way round.
    pub fn reversed(&self) -> &Self {
        if self.turned.is_empty() {
            return self;
        }
        self.reversed.get_or_init(|| {
            let (count, mut distances) = (self.count(), Vec::with_capacity(self.distances.len()));
            for to in 0..count {
                distances.extend(self.distances[to..].iter().step_by(count));
            }
            let relaxer = Relaxer::new(count, &self.turned);
            Box::new(Self::pruned(self.hosts.clone(), self.diameter, distances, relaxer))
        })
    }

    /// The mean distance under a weighting, which `work_out` gives the first time.
    pub fn remembered(&self, weighting: Weighting, work_out: impl FnOnce() -> f64) -> f64 {
        let means = || self.means.lock().expect("nothing panics while it holds the means");
        let known = means().get(&weighting).copied();
        known.unwrap_or_else(|| {
            let mean = work_out();
            means().insert(weighting, mean);
            mean
        })
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.hosts.len()
    }

    /// This part's number for one of the network's hosts, if it is in the part.
    pub fn local(&self, host: usize) -> Option<usize> {
        self.hosts.binary_search(&host).ok()
    }

    #[inline(always)]
    pub fn distance(&self, from: usize, to: usize) -> f64 {
        self.distances[from * self.count() + to]
    }

    /// The distances from one host to each.
    #[inline(always)]
    pub fn row(&self, from: usize) -> &[f64] {
        &self.distances[from * self.count()..][..self.count()]
    }

    /// Gives rows whose length the compiler knows to be the caller's `count`, so loops need no checks.
    #[inline(always)]
    pub fn rows<'a>(&'a self, count: usize) -> impl Fn(usize) -> &'a [f64] {
        let distances = &self.distances[..];
        #[inline(always)]
        move |from| &distances[from * count..][..count]
    }

    /// `values[x] <- min over h of scale * distance(x, h) + values[h]`, in each lane.
    pub fn relax(&self, values: &mut [Lanes], scale: f64) {
        crate::stop::point();
        self.relaxer.relax(values, scale);
    }

    /// After `relax`, with its values: each host gains the marks of every host that gave it its
    /// value to within the slack, and perhaps of some that came nearly as close.
    pub fn trace(&self, hosts: &mut [Marked], rounding: &Rounding) {
        self.relaxer.trace(hosts, rounding);
    }

    /// Roughly how many additions `relax` takes for each lane. It decides which means are exact.
    pub fn relax_steps(&self) -> usize {
        self.relax_steps
    }

    /// A shortest path with the fewest hops, both ends included, as indices of the *network*.
    pub fn path(&self, network: &Network, from: usize, to: usize) -> Vec<usize> {
        let slack = ROUNDING * self.distance(from, to);
        let mut reached = vec![(from, 0)];
        let mut seen = rustc_hash::FxHashSet::from_iter([from]);
        let mut at = 0;
        while reached[at].0 != to {
            let here = reached[at].0;
            for &(neighbour, length) in &network.neighbours[self.hosts[here]] {
                let Some(next) = self.local(neighbour) else { continue };
                let on_the_way =
                    length + self.distance(next, to) <= self.distance(here, to) + slack;
                if on_the_way && seen.insert(next) {
                    reached.push((next, at));
                }
            }
            at += 1;
        }
        let back = std::iter::successors(Some(at), |&at| (at > 0).then(|| reached[at].1));
        let mut path: Vec<usize> = back.map(|at| self.hosts[reached[at].0]).collect();
        path.reverse();
        path
    }
}
