//! What a network's lengths are called, and what is said of them.

use super::{Edge, Host, geo};
use crate::currency::is_currency;
use crate::sheet::{is_among, words};
use crate::words::{quoted, shortened};

pub const HOPS: &str = "hops";
pub const GEO: &str = "geo";
/// For lengths that nothing has named.
pub const AS_WRITTEN: &str = "as written";
const EDITED: &str = ", edited";

/// The name of the lengths in use. They are called hops or km only if they are.
pub fn in_use(given: Option<&str>, hosts: &[Host], edges: &[Edge]) -> String {
    let is_km = |edge: &Edge| match geo::between(&hosts[edge.from], &hosts[edge.to]) {
        Some(km) => edge.is_always(km) || edge.is_always(km.round()),
        // An import estimates where such a host is.
        None => given.is_some(),
    };
    match given {
        None | Some(HOPS) if edges.iter().all(|edge| edge.is_always(1.0)) => HOPS.to_owned(),
        None | Some(GEO) if edges.iter().all(is_km) => GEO.to_owned(),
        None => AS_WRITTEN.to_owned(),
        Some(name @ (HOPS | GEO)) => edited(name),
        Some(name) => name.to_owned(),
    }
}

/// What lengths are called once one of them is typed.
pub fn edited(name: &str) -> String {
    match name {
        GEO => format!("km{EDITED}"),
        _ if name.starts_with(AS_WRITTEN) || name.contains(EDITED) => name.to_owned(),
        _ => shortened(name, 100) + EDITED,
    }
}

/// What a Report says of the lengths.
pub fn sentence(name: &str) -> Option<String> {
    match name {
        HOPS => Some("Lengths are hops: each link counts 1.".to_owned()),
        GEO => Some("Lengths are great-circle kilometres.".to_owned()),
        AS_WRITTEN => None,
        _ if price_units(name).is_some() => Some(format!("Lengths are prices, in {name}.")),
        _ => Some(format!("The lengths in use are {}.", quoted(name))),
    }
}

/// The units of cost and of size, for lengths with a name like `$ per GB`.
pub fn price_units(name: &str) -> Option<(&str, &str)> {
    let units = name.trim_end_matches(EDITED).split_once(" per ");
    units.filter(|(cost, _)| is_currency(cost))
}

/// What lengths of this name are, if they are plainly no money: `distances` or `delays`.
pub fn physical(name: &str) -> Option<&'static str> {
    const DISTANCES: &str = "geo km kms kilometers kilometres miles dist distance";
    const DELAYS: &str = "ms msec latency delay rtt ping";
    let words = words(name);
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    let found = [(DISTANCES, "distances"), (DELAYS, "delays")].into_iter().find(|it| has(it.0));
    found.map(|it| it.1).filter(|_| !has("cost price per"))
}

/// The notes that hold whatever the lengths are.
pub fn lasting(notes: &[String]) -> Vec<String> {
    notes.iter().filter(|note| !note.starts_with("Lengths")).cloned().collect()
}

/// 1 if there are none.
pub fn median(lengths: &[f64]) -> f64 {
    let order = crate::order::ascending(lengths.iter().copied());
    order.get(lengths.len() / 2).map_or(1.0, |&at| lengths[at])
}
