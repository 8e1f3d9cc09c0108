//! One stage in expectation: from each last host, the mean cost of the best choice, and where it goes.

use super::draws::Draws;
use super::model::{Model, TIE};
use super::shape::Shape;
use crate::network::{LANES, Lanes};

pub struct Step {
    /// For each last host x, the mean of `min over h of (request + items + ahead[h])`.
    pub best: Vec<f64>,
    /// Row h holds, for each last host, the chance of choosing h. Empty unless asked for.
    pub moves: Vec<Vec<f64>>,
}

impl Step {
    /// Roughly the additions that `new` takes over every draw, without moves.
    pub fn work(model: &Model, shape: &Shape) -> f64 {
        Draws::possible(model, shape)
            * (model.count() * (shape.slots() + 2) + model.metric.relax_steps()) as f64
    }

    /// The same, with moves. The dearer the request, the more hosts are best from somewhere.
    pub fn work_with_moves(model: &Model, shape: &Shape) -> f64 {
        let hosts = model.count() as f64;
        let pull = (shape.request / shape.total_size()).min(1.0);
        let candidates = 1.0 + hosts * pull * pull;
        Self::work(model, shape)
            + Draws::possible(model, shape) * hosts * 2.0 * candidates
            + 8.0 * hosts * hosts
    }

    /// The expectation is outside the minimum, and tied hosts share a draw's chance evenly.
    pub fn new(model: &Model, draws: &Draws, ahead: &[f64], with_moves: bool) -> Self {
        let base: Vec<f64> =
            ahead.iter().zip(&model.barred).map(|(ahead, barred)| ahead + barred).collect();
        let [mut costs, mut best, mut sums] = [(); 3].map(|()| vec![Lanes::ZERO; model.count()]);
        let mut moves = with_moves.then(|| Moves::new(model, draws.shape.request));
        for (places, chance) in draws.blocks() {
            draws.shape.gather(model, places, &base, &mut best);
            if with_moves {
                costs.copy_from_slice(&best);
            }
            model.metric.relax(&mut best, draws.shape.request);
            for (sum, best) in sums.iter_mut().zip(&best) {
                *sum += chance * *best;
            }
            if let Some(moves) = &mut moves {
                moves.add(&costs, &best, chance);
            }
        }
        Self {
            best: sums.iter().map(|sum| sum.as_array().iter().sum()).collect(),
            moves: moves.map(Moves::rows).unwrap_or_default(),
        }
    }

    /// The share of stages on each host. `steps` run from the last stage back, and the final one
    /// serves every earlier stage.
    pub fn load(model: &Model, steps: &[Self]) -> Vec<f64> {
        let (mut at, mut load) = (model.at_terminal(), vec![0.0; model.count()]);
        for left in (0..model.job.stages).rev() {
            at = steps[left.min(steps.len() - 1)]
                .moves
                .iter()
                .map(|row| super::model::dot(row, &at))
                .collect();
            load.iter_mut()
                .zip(&at)
                .for_each(|(load, share)| *load += share / model.job.stages as f64);
        }
        load
    }
}

/// Counts choices. Here the lanes run across last hosts, in blocks.
struct Moves {
    blocks: usize,
    /// Row h: the cost of sending the request to h from each last host.
    toward: Vec<Lanes>,
    chosen: Vec<Lanes>,
    farthest: f64,
    /// For each draw, the highest total that ties with the best, from each last host.
    limits: Vec<Lanes>,
    /// For each draw, the hosts that are best from themselves. No other is best from anywhere.
    candidates: [Vec<(usize, f64)>; LANES],
}

impl Moves {
    fn new(model: &Model, request: f64) -> Self {
        let (count, blocks) = (model.count(), model.count().div_ceil(LANES));
        let mut toward = vec![Lanes::ZERO; count * blocks];
        for last in 0..count {
            for (host, distance) in model.metric.row(last).iter().enumerate() {
                toward[host * blocks + last / LANES].as_mut_array()[last % LANES] =
                    request * distance;
            }
        }
        Self {
            blocks,
            toward,
            chosen: vec![Lanes::ZERO; count * blocks],
            farthest: request * model.metric.diameter,
            limits: vec![Lanes::splat(f64::INFINITY); LANES * blocks],
            candidates: Default::default(),
        }
    }

    fn add(&mut self, costs: &[Lanes], best: &[Lanes], chance: Lanes) {
        self.candidates.iter_mut().for_each(Vec::clear);
        for (host, (cost, best)) in costs.iter().zip(best).enumerate() {
            let limit = *best * Lanes::splat(1.0 + TIE);
            for lane in 0..LANES {
                self.limits[lane * self.blocks + host / LANES].as_mut_array()[host % LANES] =
                    limit.as_array()[lane];
            }
            let mut own_best = cost.simd_le(limit + Lanes::splat(TIE * self.farthest)).to_bitmask();
            while own_best != 0 {
                let lane = own_best.trailing_zeros() as usize;
                self.candidates[lane].push((host, cost.as_array()[lane]));
                own_best &= own_best - 1;
            }
        }
        for (lane, candidates) in self.candidates.iter().enumerate() {
            let chance = Lanes::splat(chance.as_array()[lane]);
            for (block, &limit) in
                self.limits[lane * self.blocks..][..self.blocks].iter().enumerate()
            {
                let mut tied = Lanes::ZERO;
                for &(host, cost) in candidates {
                    tied += (self.toward[host * self.blocks + block] + Lanes::splat(cost))
                        .simd_le(limit)
                        & Lanes::ONE;
                }
                let share = chance / tied;
                for &(host, cost) in candidates {
                    let at = host * self.blocks + block;
                    self.chosen[at] +=
                        (self.toward[at] + Lanes::splat(cost)).simd_le(limit) & share;
                }
            }
        }
    }

    fn rows(self) -> Vec<Vec<f64>> {
        let count = self.chosen.len() / self.blocks;
        self.chosen
            .chunks(self.blocks)
            .map(|row| row.iter().flat_map(|block| block.to_array()).take(count).collect())
            .collect()
    }
}
