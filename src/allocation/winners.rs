//! Where a stage runs, for a placement in each lane, with one more thing to bring from each host.
//!
//! The min-plus product gives the least totals. Tracing it back gives the few hosts that may have
//! them. Mostly that is one host; where it is more, their totals settle who ties.

use super::model::TIE;
use crate::network::{Lanes, Marked, Metric, Rounding, each_lane, members};

/// A set of ranks has a bit for each, modulo this.
const BITS: usize = u16::BITS as usize;
/// Marks can name one of this many ranks.
const NAMED: usize = 256;

/// From the top: the rank's bit, a byte for its complement, and a byte for itself. Once two ranks'
/// marks are merged, those bytes overlap.
#[inline(always)]
fn marks(rank: usize) -> u32 {
    1 << (16 + rank % BITS) | u32::from(!(rank as u8)) << 8 | u32::from(rank as u8)
}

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
    /// For each host, the marks of the ranks among `candidates` of those that may be best from it.
    marked: Vec<Marked>,
    /// By rank, what has been shared and not yet collected.
    shares: Vec<Lanes>,
    /// Room for the ranks that tie from one host, each with its lanes.
    tied: Vec<(usize, Lanes)>,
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
            marked: vec![Marked::default(); count],
            shares: vec![Lanes::ZERO; count.next_multiple_of(NAMED)],
            tied: vec![(0, Lanes::ZERO); count],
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
        let reach = self.size * self.metric.diameter;
        let slack = (self.best[0] + Lanes::splat(reach)) * Lanes::splat(1.01 * TIE);
        let rounding = Rounding::new(self.best[0], reach, slack);
        let (count, mut rank) = (self.costs.len(), 0);
        self.candidates.resize(count, 0);
        let (costs, best, marked) =
            (&self.costs[..], &self.best[..count], &mut self.marked[..count]);
        for host in 0..count {
            let is_own_best = costs[host].simd_le(best[host] + slack);
            marked[host] = rounding.mark(best[host], is_own_best, marks(rank));
            self.candidates[rank] = host;
            rank += usize::from(is_own_best.union() != 0);
        }
        self.candidates.truncate(rank);
        self.metric.trace(marked, &rounding);
    }

    /// Shares `weight` evenly among the hosts that are best `from` one. Also adds their shares,
    /// over all lanes, to `sums`, unless that is empty.
    #[inline(always)]
    pub fn share(&mut self, from: usize, weight: Lanes, sums: &mut [f64]) {
        let marked = &self.marked[from];
        if marked.bytes_overlap() || self.candidates.len() > NAMED {
            return self.share_among((marked.all_marks() >> 16) as u16, from, weight, sums);
        }
        // All are read before any is written, so that no load waits on a store.
        let ranks = each_lane!(lane => marked.marks()[lane] as usize % NAMED);
        let (shares, weights) = (&mut self.shares[..NAMED], weight.as_array());
        each_lane!(lane => shares[ranks[lane]].as_mut_array()[lane] += weights[lane]);
        if !sums.is_empty() {
            each_lane!(lane => sums[self.candidates[ranks[lane]]] += weights[lane]);
        }
    }

    fn share_among(&mut self, bits: u16, from: usize, weight: Lanes, sums: &mut [f64]) {
        let (ways, limit) = (self.metric.row(from), self.best[from] * Lanes::splat(1.0 + TIE));
        let (costs, size, tied) = (&self.costs[..ways.len()], self.size, &mut self.tied[..]);
        let (mut count, mut found) = (Lanes::ZERO, 0);
        each_ranked(&self.candidates, bits, |rank, host| {
            let ties = (costs[host] + Lanes::splat(size * ways[host])).simd_le(limit);
            count += ties & Lanes::ONE;
            tied[found] = (rank, ties);
            found += usize::from(ties.union() != 0);
        });
        let share = weight / count;
        for &(rank, ties) in &tied[..found] {
            self.shares[rank] += ties & share;
            if let Some(sum) = sums.get_mut(self.candidates[rank]) {
                *sum += (ties & share).sum();
            }
        }
    }

    /// Hands over what each host has been given since `find`.
    #[inline(always)]
    pub fn collect(&mut self, mut take: impl FnMut(usize, Lanes)) {
        for (&host, share) in self.candidates.iter().zip(&mut self.shares) {
            take(host, std::mem::replace(share, Lanes::ZERO));
        }
    }
}

/// Visits each candidate whose rank has one of these bits.
#[inline(always)]
fn each_ranked(candidates: &[usize], bits: u16, mut visit: impl FnMut(usize, usize)) {
    // The bits, four times over.
    let (ranks, mut first) = (u64::from(bits) * 0x0001_0001_0001_0001, 0);
    while first < candidates.len() {
        for rank in members(ranks) {
            let Some(&host) = candidates.get(first + rank) else { return };
            visit(first + rank, host);
        }
        first += 64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::allocation::model::least;
    use crate::network::{LANES, NetworkCache, NetworkSpec};
    use crate::random::Random;

    /// The grid has many ties, and more candidates than marks can name.
    #[test]
    fn the_hosts_that_share_a_stage_are_those_with_the_least_total() {
        for network in ["paper-a", "random:70", "grid:6x7", "grid:17x17"] {
            let cache = NetworkCache::new(&NetworkSpec::Preset(network.to_owned())).unwrap();
            let (metric, mut random) = (cache.metric(0), Random::new(1));
            let count = metric.count();
            for size in [0.0, 1e-30, 1e-9, 0.4, 1.0, 2.0, 50.0, 1e30] {
                let mut gathered = vec![Lanes::ZERO; count];
                for lane in 0..LANES {
                    let items: Vec<usize> = (0..lane % 4).map(|_| random.below(count)).collect();
                    for (host, cost) in gathered.iter_mut().enumerate() {
                        let ways = items.iter().map(|&item| metric.distance(item, host));
                        cost.as_mut_array()[lane] = ways.sum();
                    }
                    gathered[random.below(count)].as_mut_array()[lane] = f64::INFINITY;
                }
                let mut winners = Winners::new(metric, size, true);
                winners.find(&gathered, 0.0, 0);
                for from in 0..count {
                    let (mut found, mut listed) = (vec![0.0; count], vec![0.0; count]);
                    winners.share(from, Lanes::ONE, &mut found);
                    for lane in 0..LANES {
                        let total = |host: usize| {
                            gathered[host].as_array()[lane] + size * metric.distance(from, host)
                        };
                        let best = least(&(0..count).map(total).collect::<Vec<_>>());
                        best.iter().for_each(|&host| listed[host] += 1.0 / best.len() as f64);
                    }
                    let agree = found.iter().zip(&listed).all(|(a, b)| (a - b).abs() < 1e-12);
                    assert!(agree, "size {size} from {from} on {network}");
                }
            }
        }
    }
}
