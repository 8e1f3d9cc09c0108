//! The ways in which one stage's items can be placed: all of them, or a sample.

use super::importance::Importance;
use super::model::Model;
use super::needs::{Hosts, Needs};
use crate::network::{LANES, Lanes};

/// Placements in blocks, a lane each. Lanes that pad the last block have no chance.
pub struct Draws {
    pub needs: Needs,
    places: Vec<Hosts>,
    chances: Vec<Lanes>,
    count: usize,
}

impl Draws {
    /// How many `every` would list.
    pub fn possible(model: &Model, needs: &Needs) -> f64 {
        let holders = model.holders().len() as f64;
        let multisets = |group: &Vec<usize>| {
            (0..group.len()).map(|i| (holders + i as f64) / (i + 1) as f64).product::<f64>()
        };
        groups(needs).iter().map(multisets).product()
    }

    /// Every placement with its chance. Those that only swap like items are listed once.
    pub fn every(model: &Model, needs: &Needs) -> Self {
        let mut draws = Self::none(needs);
        let holders = model.holders();
        // Each slot, with its rank in its group; within a group, hosts never go down.
        let slots: Vec<(usize, usize)> =
            groups(needs).into_iter().flat_map(|group| group.into_iter().zip(0..)).collect();
        let mut digits = vec![0; slots.len()];
        let mut hosts = vec![0; needs.slots()];
        loop {
            let (mut chance, mut repeats) = (1.0, 0.0);
            for (i, &(slot, rank)) in slots.iter().enumerate() {
                hosts[slot] = holders[digits[i]];
                repeats = if rank > 0 && digits[i] == digits[i - 1] { repeats + 1.0 } else { 1.0 };
                chance *= model.chance[hosts[slot]] * (rank + 1) as f64 / repeats;
            }
            draws.push(&hosts, chance);
            let Some(turn) = digits.iter().rposition(|&digit| digit + 1 < holders.len()) else {
                return draws;
            };
            digits[turn] += 1;
            for i in turn + 1..digits.len() {
                digits[i] = if slots[i].1 > 0 { digits[i - 1] } else { 0 };
            }
        }
    }

    /// `count` placements, from a stream that no measured job uses.
    pub fn sample(model: &Model, needs: &Needs, count: usize) -> Self {
        let mut draws = Self::none(needs);
        let mut random = model.random.stream(u64::MAX);
        let (importance, mut total) = (Importance::new(model, needs), 0.0);
        let mut places = vec![[0; LANES]; needs.slots()];
        for first in (0..count).step_by(LANES) {
            let lanes = LANES.min(count - first);
            for lane in 0..lanes {
                places.iter_mut().for_each(|slot| slot[lane] = model.place(&mut random));
                importance.redraw(&mut places, 1, lane, &mut random);
            }
            let mut weights = importance.weights(&places);
            weights.as_mut_array()[lanes..].fill(0.0);
            draws.places.extend_from_slice(&places);
            draws.chances.push(weights);
            total += weights.sum();
        }
        draws.chances.iter_mut().for_each(|chance| *chance = *chance / Lanes::splat(total));
        draws
    }

    pub fn blocks(&self) -> impl Iterator<Item = (&[Hosts], Lanes)> {
        self.places.chunks_exact(self.needs.slots()).zip(self.chances.iter().copied())
    }

    /// The draws with these numbers, counting through the blocks' lanes.
    pub fn only(&self, numbers: &[u32]) -> Self {
        let (mut draws, mut hosts) = (Self::none(&self.needs), vec![0; self.needs.slots()]);
        for &number in numbers {
            let chance = self.read(number, &mut hosts);
            draws.push(&hosts, chance);
        }
        draws
    }

    /// Sets `hosts`, a slot each, to one draw's, and gives its chance.
    #[inline]
    pub fn read(&self, number: u32, hosts: &mut [usize]) -> f64 {
        let (block, lane) = (number as usize / LANES, number as usize % LANES);
        let places = &self.places[block * hosts.len()..];
        hosts.iter_mut().zip(places).for_each(|(host, slot)| *host = slot[lane]);
        self.chances[block].as_array()[lane]
    }

    fn none(needs: &Needs) -> Self {
        Self { needs: needs.clone(), places: Vec::new(), chances: Vec::new(), count: 0 }
    }

    fn push(&mut self, hosts: &[usize], chance: f64) {
        let (block, lane) = (self.count / LANES, self.count % LANES);
        if lane == 0 {
            self.places.extend(hosts.iter().map(|&host| [host; LANES]));
            self.chances.push(Lanes::ZERO);
        }
        self.places[block * hosts.len()..]
            .iter_mut()
            .zip(hosts)
            .for_each(|(slot, &host)| slot[lane] = host);
        self.chances[block].as_mut_array()[lane] = chance;
        self.count += 1;
    }
}

/// Sets of slots whose hosts can be swapped at no cost: one item's copies, or single items of one
/// size. An item of size 0 costs nothing anywhere, so it is in none.
fn groups(needs: &Needs) -> Vec<Vec<usize>> {
    let mut groups: Vec<((f64, usize), Vec<usize>)> = Vec::new();
    let mut first = 0;
    for &item @ (size, copies) in &needs.items {
        match groups.iter_mut().find(|group| copies == 1 && group.0 == item) {
            Some(group) => group.1.push(first),
            None if size > 0.0 => groups.push((item, (first..first + copies).collect())),
            None => {}
        }
        first += copies;
    }
    groups.into_iter().map(|group| group.1).collect()
}
