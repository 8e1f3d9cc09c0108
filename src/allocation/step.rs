//! One stage in expectation: from each last host, the mean cost of the best choice, and where it goes.

use super::draws::Draws;
use super::model::{Model, TIE};
use super::needs::Needs;
use super::vectors::dot;
use crate::network::{LANES, Lanes, each_lane};

pub struct Step {
    /// For each last host x, the mean of `min over h of (request + items + ahead[h])`.
    pub best: Vec<f64>,
    /// Row h holds, for each last host, the chance of choosing h. Empty unless asked for.
    pub moves: Vec<Vec<f64>>,
}

impl Step {
    /// Roughly the additions that `new` takes over every draw, without moves.
    pub fn work(model: &Model, needs: &Needs) -> f64 {
        Draws::possible(model, needs)
            * (model.count() * (needs.slots() + 2) + model.metric.relax_steps()) as f64
    }

    /// The same, with moves. The dearer the request, the more hosts are best from somewhere.
    pub fn work_with_moves(model: &Model, needs: &Needs) -> f64 {
        let hosts = model.count() as f64;
        let pull = (needs.request / needs.total_size()).min(1.0);
        let candidates = 1.0 + hosts * pull * pull;
        Self::work(model, needs)
            + Draws::possible(model, needs) * hosts * 2.0 * candidates
            + 8.0 * hosts * hosts
    }

    /// The expectation is outside the minimum, and tied hosts share a draw's chance evenly.
    pub fn new(model: &Model, draws: &Draws, ahead: &[f64], with_moves: bool) -> Self {
        let base: Vec<f64> =
            ahead.iter().zip(&model.barred).map(|(ahead, barred)| ahead + barred).collect();
        let [mut costs, mut best, mut sums] = [(); 3].map(|()| vec![Lanes::ZERO; model.count()]);
        let mut moves = with_moves.then(|| Moves::new(model, draws.needs.request));
        for (places, chance) in draws.blocks() {
            draws.needs.gather(model.metric, places, &base, &mut best);
            if with_moves {
                costs.copy_from_slice(&best);
            }
            model.metric.relax(&mut best, draws.needs.request);
            for (sum, best) in sums.iter_mut().zip(&best) {
                *sum += chance * *best;
            }
            if let Some(moves) = &mut moves {
                moves.add(&costs, &best, chance);
            }
        }
        Self {
            best: sums.into_iter().map(Lanes::sum).collect(),
            moves: moves.map(Moves::rows).unwrap_or_default(),
        }
    }

    /// The share of stages on each host. `steps` run from the last stage back, and the final one
    /// serves every earlier stage.
    pub fn load(model: &Model, steps: &[Self]) -> Vec<f64> {
        let (mut at, mut load) = (model.at_terminal(), vec![0.0; model.count()]);
        for left in (0..model.job.stages).rev() {
            at = steps[left.min(steps.len() - 1)].moves.iter().map(|row| dot(row, &at)).collect();
            load.iter_mut()
                .zip(&at)
                .for_each(|(load, share)| *load += share / model.job.stages as f64);
        }
        load
    }
}

/// Counts choices. Here the lanes run across last hosts, in blocks.
struct Moves {
    count: usize,
    /// Block by block, for each host: the cost of sending the request there, and its chance so far.
    cells: Vec<[Lanes; 2]>,
    farthest: f64,
    /// Block by block, for each draw: the highest total that ties with the best.
    limits: Vec<[Lanes; LANES]>,
    /// For each draw, the hosts that are best from themselves. No other is best from anywhere.
    candidates: [Vec<(usize, f64)>; LANES],
}

impl Moves {
    fn new(model: &Model, request: f64) -> Self {
        let (count, blocks) = (model.count(), model.count().div_ceil(LANES));
        let mut cells = vec![[Lanes::ZERO; 2]; count * blocks];
        for last in 0..count {
            for (cell, distance) in
                cells[last / LANES * count..].iter_mut().zip(model.metric.row(last))
            {
                cell[0].as_mut_array()[last % LANES] = request * distance;
            }
        }
        Self {
            count,
            cells,
            farthest: request * model.metric.diameter,
            limits: vec![[Lanes::splat(f64::INFINITY); LANES]; blocks],
            candidates: Default::default(),
        }
    }

    fn add(&mut self, costs: &[Lanes], best: &[Lanes], chance: Lanes) {
        self.candidates.iter_mut().for_each(Vec::clear);
        for (host, (cost, best)) in costs.iter().zip(best).enumerate() {
            let (limit, limits) = (*best * Lanes::splat(1.0 + TIE), &mut self.limits[host / LANES]);
            each_lane!(lane => limits[lane].as_mut_array()[host % LANES] = limit.as_array()[lane]);
            let mut own_best = cost.simd_le(limit + Lanes::splat(TIE * self.farthest)).to_bitmask();
            while own_best != 0 {
                let lane = own_best.trailing_zeros() as usize % LANES;
                self.candidates[lane].push((host, cost.as_array()[lane]));
                own_best &= own_best - 1;
            }
        }
        for (lane, candidates) in self.candidates.iter().enumerate() {
            for (block, limits) in self.limits.iter().enumerate() {
                let (cells, limit) = (&mut self.cells[block * self.count..], limits[lane]);
                let mut tied = Lanes::ZERO;
                for &(host, cost) in candidates {
                    tied += (cells[host][0] + Lanes::splat(cost)).simd_le(limit) & Lanes::ONE;
                }
                let share = Lanes::splat(chance.as_array()[lane]) / tied;
                for &(host, cost) in candidates {
                    let [request, chosen] = &mut cells[host];
                    *chosen += (*request + Lanes::splat(cost)).simd_le(limit) & share;
                }
            }
        }
    }

    fn rows(self) -> Vec<Vec<f64>> {
        let chance = |last: usize, host: usize| {
            self.cells[last / LANES * self.count + host][1].as_array()[last % LANES]
        };
        (0..self.count)
            .map(|host| (0..self.count).map(|last| chance(last, host)).collect())
            .collect()
    }
}
