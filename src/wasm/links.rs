//! A long list of links travels apart from its scenario, as the bytes of its JSON.
//!
//! In its place the network has a stand-in: one link, whose ends are a mark made from those bytes.
//! Equal lists get equal marks. No host has such an id, so a stand-in is never mistaken for the list.

use crate::network::{Link, Listing, Network, NetworkCache, NetworkSpec};
use crate::{Result, Scenario, from_json, to_json};
use js_sys::Uint8Array;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::hash::{DefaultHasher, Hasher};

const LONG: usize = 1000;

/// The bytes of each list, by its mark.
pub type LongLinks = js_sys::Map;

pub fn take_from(listing: &mut Listing, long: &LongLinks) {
    if listing.links.len() <= LONG {
        return;
    }
    let json = to_json(&std::mem::take(&mut listing.links));
    let mut hasher = DefaultHasher::new();
    hasher.write(json.as_bytes());
    let mark = format!("links {}", hasher.finish());
    long.set(&mark.as_str().into(), &Uint8Array::from(json.as_bytes()));
    listing.links.push(Link {
        from: mark.as_str().into(),
        to: mark.as_str().into(),
        ..Link::default()
    });
}

/// From the network in use and those set aside. With nowhere to put them, the links stay.
pub fn take_all(scenario: &mut Scenario, long: Option<&LongLinks>) {
    if let (NetworkSpec::Listed(listing), Some(long)) = (&mut scenario.network, long) {
        take_from(listing, long);
    }
    scenario.aside.iter_mut().for_each(|kept| take_all(&mut kept.work, long));
}

/// Reads a network that has a stand-in for `links`, if those are given.
pub fn read_network(network: &NetworkSpec, links: Option<&Uint8Array>) -> Result<NetworkCache> {
    let (NetworkSpec::Listed(listing), Some(links)) = (network, links) else {
        return NetworkCache::new(network);
    };
    let json = String::from_utf8(links.to_vec()).unwrap_or_default();
    Ok(NetworkCache::of(Network::with_links(listing, &mut one_by_one(&json))?, None))
}

/// A million links as one `Vec` would take 100 MB, which a module never gives back.
fn one_by_one(mut json: &str) -> impl Iterator<Item = Result<Cow<'_, Link>>> {
    std::iter::from_fn(move || {
        // Each follows a bracket or a comma.
        let rest = json.get(1..)?;
        let mut reader = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let link = reader.next()?.map_or("", RawValue::get);
        json = &rest[reader.byte_offset()..];
        Some(from_json(link).map(Cow::Owned))
    })
}
