//! One stage in expectation: from each last host, the mean cost of the best choice, and where it goes.

use super::draws::Draws;
use super::listing::Listing;
use super::model::{Model, TIE};
use super::needs::{Hosts, Needs};
use super::vectors::dot;
use super::winners::Winners;
use crate::network::Lanes;

#[derive(Clone)]
pub struct Step {
    /// For each last host x, the mean of `min over h of (request + items + ahead[h])`.
    pub best: Vec<f64>,
    /// Row h holds, for each last host, the chance of choosing h. Empty unless asked for.
    pub moves: Vec<Vec<f64>>,
}

impl Step {
    /// A measure of the work of going through every draw, in additions. It decides what is exact.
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
    pub fn new(model: &Model, listing: &Listing, ahead: &[f64], with_moves: bool) -> Self {
        let base: Vec<f64> =
            ahead.iter().zip(&model.barred).map(|(ahead, barred)| ahead + barred).collect();
        let mut step = Self::zero(model.count(), with_moves);
        let winners = Winners::new(model.metric, listing.swept, with_moves);
        match listing.request_slots {
            0 => step.sweep_last_hosts(model, listing, &base, winners),
            _ => step.sweep_an_item(model, listing, &base, winners),
        }
        step
    }

    pub fn zero(hosts: usize, with_moves: bool) -> Self {
        let moves = if with_moves { vec![vec![0.0; hosts]; hosts] } else { Vec::new() };
        Self { best: vec![0.0; hosts], moves }
    }

    /// If one item is so large that every stage runs where it is, nothing needs listing.
    pub fn on_heaviest(model: &Model, ahead: &[f64], with_moves: bool) -> Option<Self> {
        let (metric, needs, hosts) = (model.metric, &model.needs, 0..model.count());
        let heaviest = needs.items.iter().map(|item| item.0).fold(0.0, f64::max);
        let at = needs.items.iter().position(|item| item.0 == heaviest)?;
        // Summed apart, as the heaviest could swamp them.
        let others: f64 = needs.without(at).total_size();
        let stays = |&holder: &usize| {
            let tie = TIE * ((others + needs.request) * metric.diameter + ahead[holder]);
            let is_dearer = |other: usize| {
                let saved = (others + needs.request) * metric.distance(other, holder);
                heaviest * metric.distance(holder, other) + ahead[other]
                    > saved + ahead[holder] + 2.0 * tie
            };
            model.works(holder) && hosts.clone().all(|other| other == holder || is_dearer(other))
        };
        if !model.holders().iter().all(stays) {
            return None;
        }
        let chance = &model.chance;
        let rest = others * model.items_apart() + dot(ahead, chance);
        let best = hosts.map(|last| needs.request * dot(metric.row(last), chance) + rest).collect();
        let moves = chance.iter().filter(|_| with_moves).map(|&chance| vec![chance; model.count()]);
        Some(Self { best, moves: moves.collect() })
    }

    /// Each draw places the items, and is tried from every last host.
    fn sweep_last_hosts(
        &mut self,
        model: &Model,
        listing: &Listing,
        base: &[f64],
        mut winners: Winners,
    ) {
        let [mut gathered, mut sums] = [(); 2].map(|()| vec![Lanes::ZERO; model.count()]);
        for block in listing.blocks(model) {
            block.gather(base, &mut gathered);
            for (host, chance) in block.inner() {
                winners.find(&gathered, listing.inner_size, host);
                for (sum, best) in sums.iter_mut().zip(&winners.best) {
                    *sum += chance * *best;
                }
                for last in 0..self.moves.len() {
                    let ranks = winners.share(last, chance);
                    winners.collect(ranks, |to, share| self.moves[to][last] += share.sum());
                }
            }
        }
        self.best = sums.into_iter().map(Lanes::sum).collect();
    }

    /// Each draw places the request and all items but one, and is tried with that one on every
    /// host. It then counts for each of its like slots, as any of them could be the request.
    fn sweep_an_item(
        &mut self,
        model: &Model,
        listing: &Listing,
        base: &[f64],
        mut winners: Winners,
    ) {
        let mut gathered = vec![Lanes::ZERO; model.count()];
        let mut block_moves = vec![Lanes::ZERO; self.moves.len()];
        for block in listing.blocks(model) {
            block.gather(base, &mut gathered);
            let mut block_best = Lanes::ZERO;
            for (host, chance) in block.inner() {
                winners.find(&gathered, listing.inner_size, host);
                if listing.swept == listing.inner_size {
                    // The swept slot is like the others, so it too goes in order, and may be the request.
                    for (last, chance) in block.swept(host, chance) {
                        let spent = chance * winners.best[last];
                        block_best += spent;
                        add_to_both(&mut self.best, [host, last], spent.sum());
                        if !self.moves.is_empty() {
                            let ranks = winners.share(last, chance);
                            winners.collect(ranks, |to, share| {
                                block_moves[to] += share;
                                add_to_both(&mut self.moves[to], [host, last], share.sum());
                            });
                        }
                    }
                    continue;
                }
                let mut mean = Lanes::ZERO;
                for (best, &chance) in winners.best.iter().zip(&model.chance) {
                    mean += *best * Lanes::splat(chance);
                }
                block_best += chance * mean;
                self.best[host] += (chance * mean).sum();
                if !self.moves.is_empty() {
                    winners.share_all(&model.chance);
                    winners.collect(u64::MAX, |to, share| {
                        block_moves[to] += chance * share;
                        self.moves[to][host] += (chance * share).sum();
                    });
                }
            }
            for lasts in block.like_slots() {
                add_each(&mut self.best, lasts, block_best);
                for (row, &shares) in self.moves.iter_mut().zip(&block_moves) {
                    add_each(row, lasts, shares);
                }
            }
            block_moves.fill(Lanes::ZERO);
        }
        // So far each last host has come with its chance, once for each slot.
        for row in self.moves.iter_mut().chain([&mut self.best]) {
            for (sum, chance) in row.iter_mut().zip(&model.chance) {
                *sum /= listing.request_slots as f64 * chance;
            }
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

fn add_each(sums: &mut [f64], hosts: &Hosts, values: Lanes) {
    hosts.iter().zip(values.as_array()).for_each(|(&host, value)| sums[host] += value);
}

#[inline(always)]
fn add_to_both(sums: &mut [f64], [first, second]: [usize; 2], value: f64) {
    sums[first] += value;
    sums[second] += value;
}
