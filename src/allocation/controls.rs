//! Control variates: figures of a drawn job that follow its cost and have a mean of exactly 0.
//! Subtracting them takes out most of the luck, so far fewer jobs are needed.

use super::Effort;
use super::batch::Batch;
use super::draws::Draws;
use super::model::Model;
use super::needs::{Hosts, at_hosts};
use super::remoteness::Remoteness;
use super::step::Step;
use super::steps::Steps;
use super::vectors::dot;
use crate::network::{LANES, Lanes, each_lane};

/// Looking further ahead than this makes the control little better.
const DEPTH: usize = 3;
/// Fewer jobs than this cannot fit factors for the program and for the data apart.
const JOBS_TO_TELL_APART: usize = 256;

pub enum Controls {
    /// Exact costs to go, from the end back. A stage's luck is its best total less the mean of that.
    Surprise(Vec<Vec<f64>>),
    Spread(Spread),
}

/// Distances between items: within a stage, from one stage to the next, and to the terminal.
pub struct Spread {
    items: Vec<Item>,
    /// The mean distance between two items.
    apart: f64,
    /// The mean distance from the terminal to an item and back.
    round_trip: f64,
}

struct Item {
    slot: usize,
    size: f64,
    /// 0 for the program, and 1 for data if that is told apart.
    kind: usize,
}

impl Controls {
    pub fn new(model: &Model, effort: &Effort) -> Self {
        let depth = DEPTH.min(model.job.stages);
        let stages_saved = 0.01 / (effort.precision * effort.precision) * model.job.stages as f64;
        let worthwhile =
            Draws::possible(model, &model.needs) * depth as f64 <= stages_saved.max(2000.0);
        if worthwhile && Step::work(model, &model.needs) * depth as f64 <= effort.exact {
            let mut exact = Steps::new(model, None);
            let mut to_go = vec![model.way_home(model.job.request)];
            for left in 0..depth {
                to_go.push(exact.before(&to_go[left], false).best);
            }
            return Self::Surprise(to_go);
        }
        let sizes = model.job.item_sizes();
        let largest = crate::order::ascending(sizes.iter().map(|size| -size));
        // A host that is far only on the way in costs a job nothing, so it is not drawn on purpose.
        // It would still upset the mean of the distances, unseen.
        let Remoteness { outward, inward, .. } = model.remoteness();
        let lopsided = inward.iter().zip(outward).any(|(inward, outward)| *inward > 10.0 * outward);
        let count = if lopsided { 0 } else { 4 };
        let is_apart = effort.least_jobs >= JOBS_TO_TELL_APART;
        let item = |slot| Item { slot, size: sizes[slot], kind: usize::from(is_apart && slot > 0) };
        Self::Spread(Spread {
            items: largest.into_iter().take(count).map(item).collect(),
            apart: dot(&model.chance, inward),
            round_trip: dot(&model.chance, model.metric.row(model.terminal))
                + inward[model.terminal],
        })
    }

    /// How many figures `measure` gives.
    pub fn count(&self) -> usize {
        match self {
            Self::Surprise(_) => 2,
            Self::Spread(_) => 7,
        }
    }

    /// Adds them to `sums`, for a batch that is drawn and not yet run.
    pub fn measure(&self, batch: &Batch, sums: &mut [Lanes]) {
        match self {
            Self::Surprise(to_go) => {
                // The optimum knows both ends of a job, so luck from its end back counts as much.
                sums[0] += surprise(batch, to_go, false);
                sums[1] += surprise(batch, to_go, true);
            }
            Self::Spread(spread) => spread.measure(batch.model, &batch.places, sums),
        }
    }
}

fn surprise(batch: &Batch, to_go: &[Vec<f64>], is_backward: bool) -> Lanes {
    let stages = batch.model.job.stages;
    let (mut last, mut luck) = ([batch.model.terminal; LANES], Lanes::ZERO);
    for left in (0..stages).rev() {
        let stage = if is_backward { left } else { stages - 1 - left };
        let depth = left.min(to_go.len() - 2);
        let (hosts, best) = batch.least(stage, &last, &to_go[depth]);
        luck += best - at_hosts(&to_go[depth + 1], &last);
        last = hosts;
    }
    luck
}

impl Spread {
    fn measure(&self, model: &Model, places: &[Hosts], sums: &mut [Lanes]) {
        let (ends, sums) = sums.split_at_mut(2);
        let (within, onward) = sums.split_at_mut(2);
        let (slots, home) = (model.needs.slots(), [model.terminal; LANES]);
        let distance = |from: &Hosts, to: &Hosts| {
            Lanes::from(each_lane!(lane => model.metric.distance(from[lane], to[lane])))
        };
        let excess = |from: usize, to: usize| {
            distance(&places[from], &places[to]) - Lanes::splat(self.apart)
        };
        for (rank, a) in self.items.iter().enumerate() {
            let trip = distance(&home, &places[a.slot])
                + distance(&places[places.len() - slots + a.slot], &home);
            ends[a.kind] += Lanes::splat(a.size) * (trip - Lanes::splat(self.round_trip));
            for (other, b) in self.items.iter().enumerate() {
                let weight =
                    Lanes::splat(a.size / self.items[0].size.max(f64::MIN_POSITIVE) * b.size);
                for first in (0..places.len()).step_by(slots) {
                    if other > rank {
                        within[a.kind & b.kind] += weight * excess(first + b.slot, first + a.slot);
                    }
                    if first > 0 {
                        onward[a.kind + b.kind] +=
                            weight * excess(first - slots + a.slot, first + b.slot);
                    }
                }
            }
        }
    }
}
