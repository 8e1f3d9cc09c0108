//! Editing the network in hand.

use super::report::ReportHandle;
use super::to_js;
use crate::network::edit::{self, Edit, rows};
use crate::network::{HostId, NetworkCache, NetworkSpec};
use crate::scenario::Terminals;
use crate::{Diagnostic, Report, Scenario, to_json};
use wasm_bindgen::prelude::*;

/// A scenario's network, held on the main thread so that editing never waits for a run.
/// Hosts and links go by the keys of their spots. Each edit gives a `Change`.
#[wasm_bindgen]
pub struct NetworkHandle {
    scenario: Scenario,
    cache: NetworkCache,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Change {
    /// The edited scenario's JSON.
    pub scenario: String,
    pub said: String,
    /// The key of what was added; else empty.
    pub added: String,
}

#[wasm_bindgen]
impl NetworkHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str) -> Result<Self, Diagnostic> {
        let scenario = Scenario::from_json(scenario)?;
        Ok(Self { cache: NetworkCache::new(&scenario.network)?, scenario })
    }

    /// A Report with only the network, for the figure `map`.
    pub fn report(&self) -> ReportHandle {
        let network = &self.cache.network;
        let among = |ids: &[HostId]| -> Vec<usize> {
            (0..network.hosts.len()).filter(|&at| ids.contains(&network.hosts[at].id)).collect()
        };
        let terminals = match &self.scenario.terminals {
            None => vec![network.default_terminal()],
            Some(Terminals::All) => Vec::new(),
            Some(Terminals::Listed(ids)) => among(ids),
        };
        let (network, failed) = (self.cache.map().clone(), among(&self.scenario.failed));
        ReportHandle { report: Report { network, terminals, failed, ..Report::default() } }
    }

    /// `EditorRows`: a page of the links or hosts that match `filter`. With a `wanted` key, it is
    /// the page that holds that one.
    pub fn rows(&self, links: bool, filter: &str, first: usize, wanted: &str) -> JsValue {
        to_js(&rows::page(&self.cache, links, filter, first, wanted))
    }

    pub fn add_host(&self, x: Option<f64>, y: Option<f64>) -> Result<Change, Diagnostic> {
        self.change(&Edit::AddHost(x.zip(y).map(Into::into)))
    }

    /// The coordinates are as typed.
    pub fn move_host(&self, key: &str, x: &str, y: &str) -> Result<Change, Diagnostic> {
        let at = [edit::number(x, "x")?, edit::number(y, "y")?].map(Option::unwrap_or_default);
        self.change(&Edit::Move(self.host(key)?, at))
    }

    pub fn rename(&self, key: &str, name: &str) -> Result<Change, Diagnostic> {
        self.change(&Edit::Rename(self.host(key)?, name))
    }

    /// The ends are ids or labels.
    pub fn add_link(&self, from: &str, to: &str, length: &str) -> Result<Change, Diagnostic> {
        let hosts = &self.cache.network.hosts;
        let ends = [edit::host_called(hosts, from, "from")?, edit::host_called(hosts, to, "to")?];
        self.change(&Edit::AddLink(ends, length))
    }

    pub fn set_length(&self, key: &str, back: bool, length: &str) -> Result<Change, Diagnostic> {
        let link = self.link(key)?;
        self.change(&if back { Edit::SetBack(link, length) } else { Edit::SetLength(link, length) })
    }

    pub fn remove(&self, key: &str) -> Result<Change, Diagnostic> {
        self.change(
            &self
                .link(key)
                .map(Edit::RemoveLink)
                .or_else(|_| self.host(key).map(Edit::RemoveHost))?,
        )
    }
}

impl NetworkHandle {
    fn host(&self, key: &str) -> Result<usize, Diagnostic> {
        key.strip_prefix("host:").and_then(|id| self.cache.map().find(id)).ok_or_else(gone)
    }

    fn link(&self, key: &str) -> Result<usize, Diagnostic> {
        let edges = &self.cache.network.edges;
        rows::link_ends(key).and_then(|ends| edit::link_between(edges, ends)).ok_or_else(gone)
    }

    fn change(&self, edit: &Edit) -> Result<Change, Diagnostic> {
        let edit::Edited { network, mut said } = edit::apply(&self.cache, edit)?;
        let added = match (edit, network.hosts.last()) {
            (Edit::AddHost(_), Some(host)) => format!("host:{}", host.id.0),
            (&Edit::AddLink(ends, _), _) => rows::link_key(ends),
            _ => String::new(),
        };
        let mut scenario =
            Scenario { network: NetworkSpec::Listed(network), ..self.scenario.clone() };
        if let Edit::RemoveHost(host) = *edit {
            let near = &self.cache.network.neighbours[host];
            let nearest = crate::order::ascending(near.iter().map(|link| link.1));
            let heir = nearest.first().map_or(usize::from(host == 0), |&at| near[at].0);
            let hosts = &self.cache.network.hosts;
            if scenario.remove_host(&hosts[host].id, &hosts[heir].id) {
                said += &format!(" What only it held is now at {}.", self.cache.map().called(heir));
            }
            // With the last working host gone, no stage could run.
            if scenario.failed.len() + 1 >= hosts.len() {
                scenario.failed.clear();
                said += " The failed hosts work again, since no other is left.";
            }
        }
        Ok(Change { scenario: to_json(&scenario), said, added })
    }
}

fn gone() -> Diagnostic {
    Diagnostic::new("network", "that host or link is no longer there", "Choose another.")
}
