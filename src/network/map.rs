//! A network as a Report carries it: enough to draw it.

use super::{Edge, Network, layout, switch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// More links than this would only blacken the picture.
const MOST_LINKS: usize = 20_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Map {
    pub hosts: Vec<Place>,
    /// `from` and `to` are indices into `hosts`. Of more than 20,000 links, the shortest.
    pub links: Vec<Edge>,
    pub link_count: usize,
    /// What the lengths are (`hops`, `geo` or another name), and then what else they could be.
    pub measures: Vec<String>,
    /// The Report's notices that say what the lengths are and what an import assumed.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    pub id: String,
    pub label: String,
    pub x: f64,
    pub y: f64,
}

impl Map {
    pub(super) fn new(network: &Network) -> Self {
        let hosts = (network.hosts.iter().zip(layout::positions(network)))
            .map(|(host, [x, y])| Place {
                id: host.id.0.clone(),
                label: host.name().to_owned(),
                x,
                y,
            })
            .collect();
        let mut links = network.edges.clone();
        if links.len() > MOST_LINKS {
            let order = crate::order::ascending(links.iter().map(|link| link.length));
            links = order[..MOST_LINKS].iter().map(|&i| links[i]).collect();
        }
        Self {
            hosts,
            links,
            link_count: network.edges.len(),
            measures: switch::choices(network),
            notes: network.notes(),
        }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.hosts.iter().position(|host| host.id == id)
    }

    /// A host's name in a sentence: `host 3` or `Denver`.
    pub fn called(&self, host: usize) -> String {
        let label = &self.hosts[host].label;
        if label.parse::<u64>().is_ok() { format!("host {label}") } else { label.clone() }
    }
}
