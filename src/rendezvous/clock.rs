//! Turns a network's distances, in whatever unit, into whole ticks.

use crate::network::{Metric, NetworkCache};

/// Crossing the whole network takes at most this many ticks.
const MOST_TICKS_ACROSS: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Clock<'a> {
    pub metric: &'a Metric,
    /// The distance covered in one tick: the shortest link, unless that is tiny.
    pub tick: f64,
}

impl<'a> Clock<'a> {
    /// For the connected part that holds `host`.
    pub fn new(cache: &'a NetworkCache, host: usize) -> Self {
        let metric = cache.metric(host);
        let lengths = metric.hosts.iter().flat_map(|&host| &cache.network.neighbours[host]);
        let positive = lengths.map(|&(_, length)| length).filter(|&length| length > 0.0);
        let tick =
            positive.fold(metric.diameter, f64::min).max(metric.diameter / MOST_TICKS_ACROSS);
        Self { metric, tick: if tick > 0.0 { tick } else { 1.0 } }
    }

    /// Between two of the network's hosts, both in this part.
    pub fn distance(&self, from: usize, to: usize) -> f64 {
        let local = |host| self.metric.local(host).unwrap_or_default();
        self.metric.distance(local(from), local(to))
    }

    pub fn delay(&self, distance: f64) -> u32 {
        ((distance / self.tick + 0.5) as u32).max(1)
    }

    /// The longest that any message takes.
    pub fn crossing(&self) -> u32 {
        self.delay(self.metric.diameter)
    }

    pub fn timeout(&self) -> u32 {
        (5 * self.crossing()).max(20)
    }

    /// The host of this part with the least `key`; the first, if several.
    pub fn least(&self, key: &dyn Fn(usize) -> f64) -> usize {
        let keyed = self.metric.hosts.iter().map(|&host| (host, key(host)));
        keyed.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(host, _)| host)
    }

    pub fn round_trip(&self, from: usize, to: usize) -> f64 {
        self.distance(from, to) + self.distance(to, from)
    }
}
