//! A stage's placements, in the order that a `Step` goes through them fastest.
//!
//! The request and the items play one part: each comes from some host to the stage. One of them is
//! *swept*: a single min-plus product tries it on every host. One is *inner*: it goes through its
//! hosts in a loop, alike in all lanes. The rest are listed, a placement to a lane.
//!
//! Usually the request is swept. But if it is as large as some items, it can be listed among them,
//! with each set of hosts listed once. For the paper's job that leaves a third as many.

use super::draws::Draws;
use super::model::Model;
use super::needs::{Hosts, Needs};
use crate::network::{LANES, Lanes, each_lane};

pub struct Listing {
    /// The size of what is swept.
    pub swept: f64,
    /// 0 if nothing is inner.
    pub inner_size: f64,
    /// How many slots could be the request, listed or not. 0 if only the swept one can.
    pub request_slots: usize,
    listed: Draws,
    /// How many listed slots, from the first, are like the inner one.
    like: usize,
}

impl Listing {
    pub fn every(model: &Model, needs: &Needs) -> Self {
        let (mut rest, mut swept, mut request_slots) = (needs.clone(), needs.request, 0);
        if model.can_list_request(needs) {
            let all = needs.with_request();
            let like = all.like(needs.request);
            for (item, &(size, copies)) in all.items.iter().enumerate().skip(like) {
                let others = all.without(item);
                let is_shorter = Draws::possible(model, &others) < Draws::possible(model, &rest);
                if copies == 1 && like > 1 && is_shorter {
                    (rest, swept, request_slots) = (others, size, like);
                }
            }
        }
        let mut moving = rest.items.iter().filter(|item| item.0 > 0.0);
        match (moving.next(), moving.next()) {
            (Some(&(inner_size, 1)), Some(_)) => {
                let rest = rest.led_by(inner_size).without(0);
                let (listed, like) = (Draws::every(model, &rest), rest.like(inner_size));
                if swept == inner_size && model.can_list_request(needs) {
                    request_slots = like + 2;
                }
                Self { swept, inner_size, request_slots, listed, like }
            }
            _ => Self::of(Draws::every(model, needs)),
        }
    }

    /// Just these draws.
    pub fn of(listed: Draws) -> Self {
        Self { swept: listed.needs.request, inner_size: 0.0, request_slots: 0, listed, like: 0 }
    }

    pub fn blocks<'a>(&'a self, model: &'a Model) -> impl Iterator<Item = Block<'a>> {
        self.listed.blocks().map(move |(places, chance)| Block {
            listing: self,
            model,
            places,
            chance,
        })
    }
}

/// A listed placement in each lane.
pub struct Block<'a> {
    listing: &'a Listing,
    model: &'a Model<'a>,
    places: &'a [Hosts],
    chance: Lanes,
}

impl Block<'_> {
    /// Sets `costs` to `base` plus the cost of bringing what is listed to each host.
    pub fn gather(&self, base: &[f64], costs: &mut [Lanes]) {
        self.listing.listed.needs.gather(self.model.metric, self.places, base, costs);
    }

    pub fn like_slots(&self) -> &[Hosts] {
        &self.places[..self.listing.like]
    }

    /// Each host of the inner slot, with the chance of the placement that it completes. Like slots
    /// are listed in ascending order, so it goes no higher than the first of them.
    pub fn inner(&self) -> Vec<(usize, Lanes)> {
        if self.listing.inner_size == 0.0 {
            return vec![(0, self.chance)];
        }
        let (like, count) = (self.like_slots(), self.model.count());
        let tops = like.first().copied().unwrap_or([count; LANES]);
        let below = self.chance * Lanes::splat((like.len() + 1) as f64);
        let level = below / (self.repeats(&tops) + Lanes::ONE);
        let top = Lanes::from(tops.map(|top| top as f64));
        let mut inner = Vec::with_capacity(count);
        for (host, &chance) in self.model.chance.iter().enumerate() {
            let at = Lanes::splat(host as f64);
            let (is_below, is_allowed) = (at.simd_lt(top), at.simd_le(top));
            if chance > 0.0 && is_allowed.union() != 0 {
                let ways = is_below & below | (is_below ^ is_allowed) & level;
                inner.push((host, ways * Lanes::splat(chance)));
            }
        }
        inner
    }

    /// The same for a swept slot that is like the inner one, after one of those.
    #[inline(always)]
    pub fn swept(&self, inner: usize, chance: Lanes) -> impl Iterator<Item = (usize, Lanes)> {
        let below = chance * Lanes::splat(self.listing.request_slots as f64);
        let level = below / (self.repeats(&[inner; LANES]) + Lanes::splat(2.0));
        self.model.chance[..inner + 1].iter().enumerate().map(move |(host, &chance)| {
            (host, Lanes::splat(chance) * if host < inner { below } else { level })
        })
    }

    /// In each lane, how many like slots have this host.
    fn repeats(&self, hosts: &Hosts) -> Lanes {
        let mut repeats = Lanes::ZERO;
        for slot in self.like_slots() {
            repeats += Lanes::from(each_lane!(lane => f64::from(slot[lane] == hosts[lane])));
        }
        repeats
    }
}
