//! Where a stage runs, for a placement in each lane, with one more thing to bring from each host.
//!
//! The min-plus product gives the least totals. Tracing it back gives the few hosts that may have
//! them. Mostly that is one host; where it is more, their totals settle who ties.

use super::model::TIE;
use crate::network::{Lanes, Metric, each_lane, members};

const BITS: usize = u64::BITS as usize;

pub struct Winners<'a> {
    metric: &'a Metric,
    /// The size of the one more thing.
    size: f64,
    /// For each host that it may be on, the least total.
    pub best: Vec<Lanes>,
    /// Each host's cost without it. This and the rest are empty if only `best` is wanted.
    costs: Vec<Lanes>,
    /// The hosts that are best from themselves in some lane. No other is best from anywhere.
    candidates: Vec<usize>,
    /// For each host, the ranks among `candidates` of those that may be best from it, modulo `BITS`.
    sets: Vec<Lanes>,
    /// By rank, what has been shared and not yet collected.
    shares: Vec<Lanes>,
}

impl<'a> Winners<'a> {
    pub fn new(metric: &'a Metric, size: f64, with_hosts: bool) -> Self {
        let count = if with_hosts { metric.count() } else { 0 };
        Self {
            metric,
            size,
            best: vec![Lanes::ZERO; metric.count()],
            costs: vec![Lanes::ZERO; count],
            candidates: Vec::new(),
            sets: vec![Lanes::ZERO; count],
            shares: vec![Lanes::ZERO; count.next_multiple_of(BITS)],
        }
    }

    /// For stages that cost `gathered` on each host, plus bringing an item of this size `from` one.
    pub fn find(&mut self, gathered: &[Lanes], size: f64, from: usize) {
        let (count, ways) = (gathered.len(), self.metric.rows(gathered.len())(from));
        let (best, wants_hosts) = (&mut self.best[..count], !self.costs.is_empty());
        for host in 0..count {
            let cost = gathered[host] + Lanes::splat(size * ways[host]);
            best[host] = cost;
            if wants_hosts {
                self.costs[host] = cost;
            }
        }
        self.metric.relax(&mut self.best, self.size);
        if wants_hosts {
            self.trace();
        }
    }

    fn trace(&mut self) {
        // No total is higher than this, so no tie is wider.
        let highest = self.best[0] + Lanes::splat(self.size * self.metric.diameter);
        let slack = highest * Lanes::splat(1.01 * TIE);
        let (count, mut rank) = (self.costs.len(), 0);
        self.candidates.resize(count, 0);
        let (costs, best, sets) = (&self.costs[..], &self.best[..count], &mut self.sets[..count]);
        for host in 0..count {
            let is_own_best = costs[host].simd_le(best[host] + slack);
            sets[host] = is_own_best & Lanes::from_set(1 << (rank % BITS));
            self.candidates[rank] = host;
            rank += usize::from(is_own_best.union() != 0);
        }
        self.candidates.truncate(rank);
        self.metric.trace(best, self.size, slack, sets);
    }

    /// Shares each host's weight among the hosts that are best from it.
    pub fn share_all(&mut self, weights: &[f64]) {
        for (from, &weight) in weights.iter().enumerate() {
            self.share(from, Lanes::splat(weight));
        }
    }

    /// Shares `weight` evenly among the hosts that are best `from` one. Gives their ranks.
    #[inline(always)]
    pub fn share(&mut self, from: usize, weight: Lanes) -> u64 {
        let sets = &self.sets[from];
        let ranks = sets.union();
        if sets.but_first().union() == 0 && self.candidates.len() <= BITS {
            // All are read before any is written, so that no load waits on a store.
            let ranks = each_lane!(lane => sets.as_sets()[lane].trailing_zeros() as usize % BITS);
            let shares = &mut self.shares[..BITS];
            each_lane!(lane => shares[ranks[lane]].as_mut_array()[lane] += weight.as_array()[lane]);
        } else {
            self.share_among(ranks, from, weight);
        }
        ranks
    }

    fn share_among(&mut self, ranks: u64, from: usize, weight: Lanes) {
        let (ways, limit) = (self.metric.row(from), self.best[from] * Lanes::splat(1.0 + TIE));
        let (costs, size, shares) = (&self.costs[..ways.len()], self.size, &mut self.shares);
        macro_rules! ties {
            ($host:expr) => {
                (costs[$host] + Lanes::splat(size * ways[$host])).simd_le(limit)
            };
        }
        let mut tied = Lanes::ZERO;
        each_ranked(&self.candidates, ranks, |_, host| tied += ties!(host) & Lanes::ONE);
        let share = weight / tied;
        each_ranked(&self.candidates, ranks, |rank, host| shares[rank] += ties!(host) & share);
    }

    /// Hands over what the hosts with these ranks have been given.
    #[inline(always)]
    pub fn collect(&mut self, ranks: u64, mut take: impl FnMut(usize, Lanes)) {
        each_ranked(&self.candidates, ranks, |rank, host| {
            take(host, std::mem::replace(&mut self.shares[rank], Lanes::ZERO));
        });
    }
}

/// Visits each candidate whose rank, modulo `BITS`, is in the set.
#[inline(always)]
fn each_ranked(candidates: &[usize], ranks: u64, mut visit: impl FnMut(usize, usize)) {
    let mut first = 0;
    while first < candidates.len() {
        for rank in members(ranks) {
            let Some(&host) = candidates.get(first + rank) else { return };
            visit(first + rank, host);
        }
        first += BITS;
    }
}
