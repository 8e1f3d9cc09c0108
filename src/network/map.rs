//! A network as a Report carries it: enough to draw it.

use super::{Edge, Host, HostId, Network, layout, switch};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// More links than this would only blacken the picture.
const MOST_LINKS: usize = 20_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Map {
    pub hosts: Vec<Place>,
    /// Whether the hosts are on a map. Then `x` is degrees east, running past 180 where the network
    /// spans the date line, and `y` is degrees south. It is left out where it is false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_earth: bool,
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
    /// No other host has it: namesakes have their ids added, as in `Portland (or)`.
    pub label: String,
    pub x: f64,
    pub y: f64,
    /// On a map, whether its place was not given. It is left out where it is false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guessed: bool,
    /// Hosts with the same number can reach one another. It is left out where it is 0.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub part: usize,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl Map {
    pub(super) fn new(network: &Network) -> Self {
        let (positions, on_earth) = layout::positions(network);
        let place = |(at, (label, [x, y])): (usize, (String, [f64; 2]))| Place {
            id: network.hosts[at].id.0.clone(),
            label,
            x,
            y,
            guessed: on_earth && network.hosts[at].lon.and(network.hosts[at].lat).is_none(),
            part: network.part[at],
        };
        let named = labels(&network.hosts).into_iter().zip(positions);
        let hosts = named.enumerate().map(place).collect();
        let mut links = network.edges.clone();
        if links.len() > MOST_LINKS {
            let order = crate::order::ascending(links.iter().map(|link| link.length));
            links = order[..MOST_LINKS].iter().map(|&i| links[i]).collect();
        }
        Self {
            hosts,
            on_earth,
            links,
            link_count: network.edges.len(),
            measures: switch::choices(network),
            notes: network.notes(),
        }
    }

    /// A host's position as a reader gives it: longitude and latitude on a map, else x and y.
    pub fn position(&self, host: &Place) -> [f64; 2] {
        [host.x, if self.on_earth { 0.0 - host.y } else { host.y }]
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

fn labels(hosts: &[Host]) -> Vec<String> {
    let mut labels: Vec<HostId> = hosts.iter().map(|host| host.name().into()).collect();
    // A label with an id added may be a third host's own, so this repeats.
    loop {
        let mut uses: FxHashMap<HostId, usize> = FxHashMap::default();
        labels.iter().for_each(|label| *uses.entry(label.clone()).or_default() += 1);
        if uses.len() == labels.len() {
            return labels.into_iter().map(|label| label.0).collect();
        }
        for (label, host) in labels.iter_mut().zip(hosts) {
            if uses[label] > 1 && *label != host.id {
                label.0 += &format!(" ({})", host.id.0);
            }
        }
    }
}
