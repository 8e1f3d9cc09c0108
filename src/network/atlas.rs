//! A network with what is dear to work out about it, each worked out once and only if asked for.

use super::{Map, Metric, Network, NetworkSpec, presets};
use crate::Result;
use std::sync::OnceLock;

pub struct Atlas {
    pub network: Network,
    /// What a preset's user should know about where it comes from.
    pub origin: Option<&'static str>,
    metrics: Vec<OnceLock<Metric>>,
    map: OnceLock<Map>,
}

impl Atlas {
    pub fn new(spec: &NetworkSpec) -> Result<Self> {
        let (network, origin) = match spec {
            NetworkSpec::Preset(name) => {
                (Network::new(&presets::listing(name)?)?, presets::origin(name))
            }
            NetworkSpec::Listed(listing) => (Network::new(listing)?, None),
        };
        let metrics = network.hosts.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { network, origin, metrics, map: OnceLock::new() })
    }

    /// The distances in the connected part that holds `host`.
    pub fn metric(&self, host: usize) -> &Metric {
        self.metrics[self.network.part[host]].get_or_init(|| Metric::new(&self.network, host))
    }

    pub fn map(&self) -> &Map {
        self.map.get_or_init(|| Map::new(&self.network))
    }
}
