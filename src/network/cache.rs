//! A network with what is dear to work out about it, each worked out once and only if asked for.

use super::{Map, Metric, Network, NetworkSpec, presets};
use crate::Result;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

pub struct NetworkCache {
    pub network: Network,
    /// Where a preset comes from, what the lengths are, and what an import assumed.
    pub notes: Vec<String>,
    /// The same for networks with the same distances, within one program's run.
    pub fingerprint: u64,
    metrics: Vec<OnceLock<Metric>>,
    map: OnceLock<Map>,
}

impl NetworkCache {
    pub fn new(spec: &NetworkSpec) -> Result<Self> {
        Ok(match spec {
            NetworkSpec::Preset(name) => {
                Self::of(Network::new(&presets::listing(name)?)?, presets::origin(name))
            }
            NetworkSpec::Listed(listing) => Self::of(Network::new(listing)?, None),
        })
    }

    pub fn of(network: Network, origin: Option<&str>) -> Self {
        let notes = origin.map(str::to_owned).into_iter().chain(network.notes()).collect();
        let metrics = network.hosts.iter().map(|_| OnceLock::new()).collect();
        let mut hasher = DefaultHasher::new();
        hasher.write_usize(network.hosts.len());
        for edge in &network.edges {
            (edge.from, edge.to, edge.length.to_bits(), edge.back.to_bits()).hash(&mut hasher);
        }
        Self { network, notes, fingerprint: hasher.finish(), metrics, map: OnceLock::new() }
    }

    /// The distances in the part that holds `host`.
    pub fn metric(&self, host: usize) -> &Metric {
        self.metrics[self.network.part[host]].get_or_init(|| Metric::new(&self.network, host))
    }

    /// Spares laying the network out, given the map that was made of it elsewhere.
    pub fn adopt_map(&self, map: &Map) {
        if map.hosts.len() == self.network.hosts.len() {
            self.map.get_or_init(|| map.clone());
        }
    }

    pub fn map(&self) -> &Map {
        self.map.get_or_init(|| Map::new(&self.network))
    }
}
