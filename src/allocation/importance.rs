//! Drawing the rare, costly placements on purpose.
//!
//! An item on a far host may turn up in one job of a million and still make most of the mean. So one
//! item of each job is drawn again, in proportion to its chance times what is at stake there. The
//! job then counts for the mean stake divided by its own, which keeps every mean unbiased. A
//! weighted cost stays near the mean however far the host is, and a weight is at most 2.

use super::lottery::Lottery;
use super::model::Model;
use super::needs::{Hosts, Needs, at_hosts};
use super::vectors::dot;
use crate::network::Lanes;
use crate::random::Random;

pub struct Importance {
    /// For each slot of a stage and each host, about what an item there adds to the cost.
    stakes: Vec<Vec<f64>>,
    /// The mean of a stage's stakes in all.
    mean: f64,
    slots: Lottery,
    hosts: Vec<Lottery>,
}

impl Importance {
    pub fn new(model: &Model, needs: &Needs) -> Self {
        let sizes = needs.items.iter().flat_map(|&(size, copies)| vec![size; copies]);
        let stakes: Vec<Vec<f64>> = sizes.map(|size| stakes(model, needs, size)).collect();
        let means: Vec<f64> = stakes.iter().map(|stakes| dot(stakes, &model.chance)).collect();
        let by_stake = |stakes: &Vec<f64>| {
            Lottery::new(stakes.iter().zip(&model.chance).map(|(stake, chance)| stake * chance))
        };
        Self {
            mean: means.iter().sum(),
            slots: Lottery::new(means),
            hosts: stakes.iter().map(by_stake).collect(),
            stakes,
        }
    }

    /// Draws one of a lane's `places` again. They hold this many whole stages.
    #[inline(always)]
    pub fn redraw(&self, places: &mut [Hosts], stages: usize, lane: usize, random: &mut Random) {
        if self.mean > 0.0 {
            let (stage, slot) = (random.below(stages), self.slots.draw(random));
            places[stage * self.stakes.len() + slot][lane] = self.hosts[slot].draw(random);
        }
    }

    /// What each lane counts for, once it has been redrawn.
    pub fn weights(&self, places: &[Hosts]) -> Lanes {
        if self.mean == 0.0 {
            return Lanes::ONE;
        }
        let (mut usual, mut at_stake) = (0.0, Lanes::ZERO);
        for stage in places.chunks_exact(self.stakes.len()) {
            for (hosts, stakes) in stage.iter().zip(&self.stakes) {
                at_stake += at_hosts(stakes, hosts);
            }
            usual += self.mean;
        }
        Lanes::splat(usual) / at_stake
    }

    /// About the weight of a job that has an item on `host`.
    pub fn weight_with(&self, host: usize, stages: usize) -> f64 {
        let usual = stages as f64 * self.mean;
        if usual == 0.0 { 1.0 } else { usual / (usual + self.largest_stake(host)) }
    }

    /// The most that one item, wherever it turns up, does to a job's weighted cost.
    pub fn jump(&self, model: &Model) -> f64 {
        let weighted =
            |host: usize| self.largest_stake(host) * self.weight_with(host, model.job.stages);
        model.holders().into_iter().map(weighted).fold(0.0, f64::max)
    }

    fn largest_stake(&self, host: usize) -> f64 {
        self.stakes.iter().map(|row| row[host]).fold(0.0, f64::max)
    }
}

/// For each host, about what an item of this size costs there: either it goes to the rest of the
/// stage or the rest comes to it, and it has to leave a failed host.
fn stakes(model: &Model, needs: &Needs, size: f64) -> Vec<f64> {
    let rest = (needs.total_size() - size).max(0.0) + 2.0 * needs.request;
    let remoteness = model.remoteness();
    let stake = |host: usize| {
        let (outward, inward) = (remoteness.outward[host], remoteness.inward[host]);
        let meeting = (size * outward).min(rest * (outward + inward) / 2.0);
        meeting.max(size * remoteness.to_working[host])
    };
    let stakes: Vec<f64> = (0..model.count()).map(stake).collect();
    // Raised until none is below half the mean, so that no usual job gets a large weight.
    let least = stakes.iter().copied().fold(f64::INFINITY, f64::min);
    let lift = (dot(&stakes, &model.chance) - 2.0 * least).max(0.0);
    stakes.into_iter().map(|stake| stake + lift).collect()
}
