//! Control variates: figures of a drawn job that follow its cost and have a mean of exactly 0.
//! Subtracting them takes out most of the luck, so far fewer jobs are needed.

use super::Effort;
use super::batch::Batch;
use super::draws::Draws;
use super::model::Model;
use super::remoteness::Remoteness;
use super::step::Step;
use super::vectors::dot;
use crate::network::{LANES, Lanes, each_lane};

/// Looking further ahead than this makes the control little better.
const DEPTH: usize = 3;

pub enum Controls {
    /// Exact costs to go, from the end back. A stage's luck is its best total less the mean of that.
    Surprise(Vec<Vec<f64>>),
    /// Distances between items, within a stage and from one stage to the next.
    Spread { items: Vec<(usize, f64)>, mean: f64 },
}

impl Controls {
    pub fn new(model: &Model, effort: &Effort) -> Self {
        let depth = DEPTH.min(model.job.stages);
        let stages_saved = 0.01 / (effort.precision * effort.precision) * model.job.stages as f64;
        let worthwhile =
            Draws::possible(model, &model.needs) * depth as f64 <= stages_saved.max(2000.0);
        if worthwhile && Step::work(model, &model.needs) * depth as f64 <= effort.exact {
            let draws = Draws::every(model, &model.needs);
            let mut to_go = vec![model.way_home(model.job.request)];
            for left in 0..depth {
                to_go.push(Step::new(model, &draws, &to_go[left], false).best);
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
        let items = largest.into_iter().take(count).map(|slot| (slot, sizes[slot])).collect();
        Self::Spread { items, mean: dot(&model.chance, inward) }
    }

    /// For a batch that is drawn and not yet run.
    pub fn measure(&self, batch: &mut Batch) -> [Lanes; 2] {
        let model = batch.model;
        let mut sums = [Lanes::ZERO; 2];
        match self {
            Self::Surprise(to_go) => {
                let mut last = [model.terminal; LANES];
                for stage in 0..model.job.stages {
                    let left = (model.job.stages - 1 - stage).min(to_go.len() - 2);
                    let (hosts, best) = batch.choose(stage, &last, &to_go[left], false);
                    let expected = &to_go[left + 1];
                    sums[0] += best - Lanes::from(each_lane!(lane => expected[last[lane]]));
                    last = hosts;
                }
            }
            Self::Spread { items, mean } => {
                let slots = model.needs.slots();
                let apart = |a: usize, b: usize| {
                    let distance = |lane: usize| {
                        model.metric.distance(batch.places[a][lane], batch.places[b][lane])
                    };
                    Lanes::from(each_lane!(lane => distance(lane))) - Lanes::splat(*mean)
                };
                for first in (0..batch.places.len()).step_by(slots) {
                    for (rank, &(a, size_a)) in items.iter().enumerate() {
                        for (other, &(b, size_b)) in items.iter().enumerate() {
                            let weight =
                                Lanes::splat(size_a / items[0].1.max(f64::MIN_POSITIVE) * size_b);
                            if other > rank {
                                sums[0] += weight * apart(first + b, first + a);
                            }
                            if first > 0 {
                                sums[1] += weight * apart(first - slots + a, first + b);
                            }
                        }
                    }
                }
            }
        }
        sums
    }
}
