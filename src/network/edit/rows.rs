//! The editor's tables of hosts and links, a page at a time.

use crate::network::{Edge, NetworkCache, edge::link_between, geo};
use schemars::JsonSchema;
use serde::Serialize;

const PAGE: usize = 7;
/// What stands for the length of a way that is not there.
pub(super) const NO_WAY: &str = "none";

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "EditorRows")]
pub struct Rows {
    /// Each is a key and then four cells: a host's id, label, x and y, or a link's two hosts, its
    /// length and, where that differs, the length back.
    pub rows: Vec<Vec<String>>,
    /// The position of the first row among the `total` that match.
    pub first: usize,
    pub total: usize,
    pub page_size: usize,
    pub hosts: usize,
    pub links: usize,
    /// Whether a host's x and y are its longitude and latitude.
    pub on_earth: bool,
}

/// The key of the link between two hosts, on the canvas and in the table.
pub fn link_key([from, to]: [usize; 2]) -> String {
    format!("link:{from}-{to}")
}

pub fn link_ends(key: &str) -> Option<[usize; 2]> {
    let (from, to) = key.strip_prefix("link:")?.split_once('-')?;
    Some([from.parse().ok()?, to.parse().ok()?])
}

/// The page that holds the row with the key `wanted`, or else the row at `first`.
pub fn page(cache: &NetworkCache, links: bool, filter: &str, first: usize, wanted: &str) -> Rows {
    let (hosts, edges) = (&cache.map().hosts, &cache.network.edges);
    let filter = filter.trim().to_lowercase();
    let matches: Vec<bool> = (hosts.iter())
        .map(|host| host.id.to_lowercase() == filter || host.label.to_lowercase().contains(&filter))
        .collect();
    let ends = |at: usize| [edges[at].from, edges[at].to];
    let (shown, wanted): (Vec<usize>, _) = if links {
        let shown = (0..edges.len()).filter(|&at| ends(at).iter().any(|&end| matches[end]));
        (shown.collect(), link_ends(wanted).and_then(|ends| link_between(edges, ends)))
    } else {
        let wanted = wanted.strip_prefix("host:").and_then(|id| cache.map().find(id));
        ((0..hosts.len()).filter(|&at| matches[at]).collect(), wanted)
    };
    let first = shown.iter().position(|&at| Some(at) == wanted).unwrap_or(first);
    let first = first.min(shown.len().saturating_sub(1)) / PAGE * PAGE;
    let row = |&at: &usize| {
        if links {
            let Edge { from, to, length, back } = edges[at];
            let back = match back {
                f64::INFINITY => NO_WAY.to_owned(),
                _ if back == length => String::new(),
                _ => back.to_string(),
            };
            let [from, to] = [from, to].map(|end| hosts[end].label.clone());
            vec![link_key(ends(at)), from, to, length.to_string(), back]
        } else {
            let host = &hosts[at];
            // Six digits place a host to a pixel at any zoom.
            let [x, y] = cache.map().position(host);
            let [x, y] = [if cache.map().on_earth { geo::wrapped(x) } else { x }, y]
                .map(|value| format!("{value:.5e}").parse().unwrap_or(value).to_string());
            // The name as it was given, since this cell edits it.
            let name = cache.network.hosts[at].name().to_owned();
            vec![format!("host:{}", host.id), host.id.clone(), name, x, y]
        }
    };
    let rows = shown[first..].iter().take(PAGE).map(row).collect();
    Rows {
        rows,
        first,
        total: shown.len(),
        page_size: PAGE,
        hosts: hosts.len(),
        links: edges.len(),
        on_earth: cache.map().on_earth,
    }
}
