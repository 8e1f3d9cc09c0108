//! One-way links, the choice of lengths, the limits on names, and closed streams.

#[path = "../allocation/brute.rs"]
#[expect(dead_code, reason = "its distances know no one-way links")]
mod brute;
mod clouds;
mod lengths;
mod names;
mod one_way;
mod streams;

use serde_json::Value;
use watari::network::import::{Options, read};
use watari::network::{Listing, NetworkCache, NetworkSpec};
use watari::{Report, Result, Scenario};

fn run(scenario: &Value) -> Result<Report> {
    watari::run(&Scenario::from_json(&scenario.to_string())?)
}

/// The Report as its JSON holds it.
fn report(scenario: &Value) -> Value {
    let report = run(scenario).unwrap_or_else(|error| panic!("{scenario}\n{error}"));
    serde_json::to_value(report).unwrap()
}

fn import(text: &str) -> Listing {
    read(text, &Options::default()).unwrap_or_else(|refusal| panic!("{}", refusal.problem)).network
}

/// By way of JSON, as after a reload.
fn cache(listing: &Listing) -> NetworkCache {
    let spec: NetworkSpec = serde_json::from_str(&watari::to_json(listing)).unwrap();
    NetworkCache::new(&spec).unwrap()
}

/// `a-b=2 b-c=3/4 c>d=1`.
fn links(listing: &Listing) -> String {
    let text = |link: &watari::network::Link| {
        let mark = if link.one_way { '>' } else { '-' };
        let back = link.back.map_or(String::new(), |back| format!("/{back}"));
        format!("{}{mark}{}={}{back}", link.from.0, link.to.0, link.length.unwrap_or(1.0))
    };
    listing.links.iter().map(text).collect::<Vec<_>>().join(" ")
}
