//! One stage in expectation: from each last host, the mean cost of the best choice, and where it goes.

use super::draws::Draws;
use super::listing::Listing;
use super::model::{Model, TIE};
use super::needs::Needs;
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
        let Self { best, moves } = Self::zero(model.count(), with_moves);
        let winners = Winners::new(model.metric, listing.swept, with_moves);
        let mut sums = Sums { model, listing, base, winners, best, moves };
        match listing.request_slots {
            0 => sums.sweep_last_hosts(),
            _ => sums.sweep_an_item(),
        }
        let column = |to: usize| sums.moves.iter().map(|row| row[to]).collect();
        Self { moves: (0..sums.moves.len()).map(column).collect(), best: sums.best }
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

/// A step while its placements are gone through.
struct Sums<'a> {
    model: &'a Model<'a>,
    listing: &'a Listing,
    /// What each host costs before anything is brought there.
    base: Vec<f64>,
    winners: Winners<'a>,
    best: Vec<f64>,
    /// Unlike a step's, these have a row for each last host.
    moves: Vec<Vec<f64>>,
}

impl Sums<'_> {
    /// Each draw places the items, and is tried from every last host.
    fn sweep_last_hosts(&mut self) {
        let [mut gathered, mut sums] = [(); 2].map(|()| vec![Lanes::ZERO; self.model.count()]);
        for block in self.listing.blocks(self.model) {
            block.gather(&self.base, &mut gathered);
            for (host, chance) in block.inner() {
                self.winners.find(&gathered, self.listing.inner_size, host);
                for (sum, best) in sums.iter_mut().zip(&self.winners.best) {
                    *sum += chance * *best;
                }
                for (last, row) in self.moves.iter_mut().enumerate() {
                    self.winners.share(last, chance, row);
                }
            }
        }
        self.best = sums.into_iter().map(Lanes::sum).collect();
    }

    /// Each draw places the request and all items but one, and is tried with that one on every
    /// host. It then counts for each of its like slots, as any of them could be the request.
    fn sweep_an_item(&mut self) {
        let (model, listing) = (self.model, self.listing);
        let mut gathered = vec![Lanes::ZERO; model.count()];
        let mut block_moves = vec![Lanes::ZERO; self.moves.len()];
        for block in listing.blocks(model) {
            block.gather(&self.base, &mut gathered);
            let mut block_best = Lanes::ZERO;
            for (host, chance) in block.inner() {
                self.winners.find(&gathered, listing.inner_size, host);
                let (spent, weight) = match listing.swept == listing.inner_size {
                    true => (self.sweep_in_order(block.swept(host, chance)), Lanes::ONE),
                    false => (chance * self.sweep_everywhere(), chance),
                };
                block_best += spent;
                self.best[host] += spent.sum();
                if let Some(row) = self.moves.get_mut(host) {
                    self.winners.collect(|to, share| {
                        block_moves[to] += weight * share;
                        row[to] += (weight * share).sum();
                    });
                }
            }
            for (lane, &last) in block.like_slots().iter().flat_map(|it| it.iter().enumerate()) {
                self.best[last] += block_best.as_array()[lane];
                for (to, shares) in block_moves.iter().enumerate() {
                    self.moves[last][to] += shares.as_array()[lane];
                }
            }
            block_moves.fill(Lanes::ZERO);
        }
        // So far each last host has come with its chance, once for each slot.
        for (last, chance) in model.chance.iter().enumerate() {
            let row = self.moves.get_mut(last).into_iter().flatten();
            for sum in row.chain([&mut self.best[last]]) {
                *sum /= listing.request_slots as f64 * chance;
            }
        }
    }

    /// The mean of the best totals, over the swept item's hosts.
    fn sweep_everywhere(&mut self) -> Lanes {
        let mut mean = Lanes::ZERO;
        for (best, &chance) in self.winners.best.iter().zip(&self.model.chance) {
            mean += *best * Lanes::splat(chance);
        }
        if !self.moves.is_empty() {
            for (from, &chance) in self.model.chance.iter().enumerate() {
                self.winners.share(from, Lanes::splat(chance), &mut []);
            }
        }
        mean
    }

    /// A swept slot that is like the others goes in order as they do, and may be the request.
    fn sweep_in_order(&mut self, hosts: impl Iterator<Item = (usize, Lanes)>) -> Lanes {
        let mut all = Lanes::ZERO;
        for (last, chance) in hosts {
            let spent = chance * self.winners.best[last];
            all += spent;
            self.best[last] += spent.sum();
            if let Some(row) = self.moves.get_mut(last) {
                self.winners.share(last, chance, row);
            }
        }
        all
    }
}
