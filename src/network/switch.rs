//! Changing a network's lengths for others without losing any.
//!
//! A link's `length` and `back` are always the ones in use. Hops and kilometres can be worked out
//! again; any other set waits in the links' `spare` until it is chosen.

use super::measure::{AS_WRITTEN, GEO, HOPS, lasting, median};
use super::{Link, Listing, Network, geo};
use crate::words::{counted, plain, quoted, shortened};
use crate::{Diagnostic, Result, limits};

/// Every name that [`switch_lengths`] takes, starting with the one in use.
pub fn choices(network: &Network) -> Vec<String> {
    let is_placed = network.hosts.iter().all(|host| host.lon.and(host.lat).is_some());
    let has_km = !network.edges.is_empty() && (is_placed || worked_out(network, GEO).is_some());
    let km = has_km.then_some(GEO);
    let mut names = vec![network.measure.clone()];
    for name in network.spare_names.iter().map(String::as_str).chain([HOPS]).chain(km) {
        if !names.iter().any(|known| known == name) {
            names.push(name.to_owned());
        }
    }
    names
}

/// The network with other lengths. Those now in use are kept, to be chosen again.
pub fn switch_lengths(network: &Network, name: &str) -> Result<Listing> {
    let mut listing = network.listing(&network.hosts, &network.edges);
    if name == network.measure {
        return Ok(listing);
    }
    let (slot, computed) =
        (listing.spare.iter().position(|spare| spare == name), worked_out(network, name));
    if slot.is_none() && computed.is_none() {
        let known = choices(network);
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        return Err(Diagnostic::unknown("network.measure", "set of lengths", name, &known));
    }
    let kept = slot.map_or_else(Vec::new, |slot| listing.take_spare(slot));
    let is_same = |all: Vec<f64>| network.edges.iter().zip(all).all(|(e, own)| e.is_always(own));
    if !worked_out(network, &network.measure).is_some_and(is_same) {
        limits::SPARE_LENGTHS.check("network.spare", listing.spare.len() + 1)?;
        listing.add_spare(&network.measure, listing.links.iter().map(ways).collect());
    }

    let known: Vec<f64> = kept.iter().filter_map(|ways| ways.first().copied()).collect();
    let middling = median(&known);
    for (at, link) in listing.links.iter_mut().enumerate() {
        let ways = kept.get(at).map_or(&[][..], Vec::as_slice);
        let length = ways.first().or(computed.as_ref().map(|all| &all[at])).unwrap_or(&middling);
        link.set_lengths(*length, *ways.last().unwrap_or(length));
    }
    listing.notes = lasting(&listing.notes);
    if computed.is_none() && known.len() < kept.len() {
        listing.notes.push(format!(
            "Lengths in {} were missing for {}, so the median, {}, stands in.",
            quoted(name),
            counted(kept.len() - known.len(), "added link"),
            plain(middling),
        ));
    }
    listing.measure = Some(name.to_owned()).filter(|name| name != AS_WRITTEN);
    Ok(listing)
}

/// Each edge's length in a measure that needs no record.
fn worked_out(network: &Network, name: &str) -> Option<Vec<f64>> {
    let ends = network.edges.iter().map(|edge| [edge.from, edge.to]);
    match name {
        HOPS => Some(vec![1.0; network.edges.len()]),
        GEO => geo::lengths(&network.hosts, &ends.collect::<Vec<_>>()),
        _ => None,
    }
}

/// A link's lengths as `Link::spare` holds them.
fn ways(link: &Link) -> Vec<f64> {
    [link.length.unwrap_or(1.0)].into_iter().chain(link.back).collect()
}

impl Listing {
    /// Keeps another of a file's lengths: `links` are this listing's own, measured by `name`.
    /// It keeps none that would make the scenario unwieldy.
    pub fn keep_spare(&mut self, name: &str, links: &[Link]) {
        let sets = self.spare.len() + 1;
        if 2 * sets <= limits::SPARE_LENGTHS.most && sets * links.len() <= 200_000 {
            self.add_spare(name, links.iter().map(ways).collect());
        }
    }

    fn add_spare(&mut self, name: &str, lengths: Vec<Vec<f64>>) {
        for (link, ways) in self.links.iter_mut().zip(lengths) {
            link.spare.resize(self.spare.len(), Vec::new());
            link.spare.push(ways);
        }
        let (mut free, mut number) = (name.to_owned(), 1);
        while self.spare.contains(&free) {
            number += 1;
            free = format!("{} {number}", shortened(name, 200));
        }
        self.spare.push(free);
    }

    fn take_spare(&mut self, slot: usize) -> Vec<Vec<f64>> {
        self.spare.remove(slot);
        let take = |link: &mut Link| match slot < link.spare.len() {
            true => link.spare.remove(slot),
            false => Vec::new(),
        };
        self.links.iter_mut().map(take).collect()
    }
}
