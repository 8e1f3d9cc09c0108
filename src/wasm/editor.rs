//! Changing the scenario in hand, and showing its network for editing.

use super::report::Picture;
use super::{from_json, to_js};
use crate::network::edit::rows;
use crate::network::{HostId, NetworkCache};
use crate::scenario::{Terminals, link};
use crate::{Diagnostic, Scenario, draw, to_json};
use wasm_bindgen::prelude::*;

/// The scenario after an `Action`, and the `ActionOutcome`, as a JSON pair.
#[wasm_bindgen]
pub fn apply(scenario: &str, action: &str) -> Result<String, Diagnostic> {
    // Work may outgrow the limit on a file, and it must still be possible to delete some.
    let scenario = from_json(scenario).or_else(|_| Scenario::from_json(scenario))?;
    Ok(to_json(&scenario.apply(from_json(action)?)?))
}

/// The JSON in a link, so that a refused one can be corrected.
#[wasm_bindgen]
pub fn unpack(link: &str) -> Option<String> {
    link::unpack(link).ok()
}

/// A scenario's network, held on the main thread so that editing never waits for a run.
#[wasm_bindgen]
pub struct NetworkHandle {
    cache: NetworkCache,
    terminals: Vec<usize>,
    failed: Vec<usize>,
}

#[wasm_bindgen]
impl NetworkHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str) -> Result<Self, Diagnostic> {
        let scenario: Scenario = from_json(scenario)?;
        let cache = NetworkCache::new(&scenario.network)?;
        let hosts = &cache.network.hosts;
        let among = |ids: &[HostId]| -> Vec<usize> {
            (0..hosts.len()).filter(|&at| ids.contains(&hosts[at].id)).collect()
        };
        let terminals = match &scenario.terminals {
            None => vec![cache.network.default_terminal()],
            Some(Terminals::All) => Vec::new(),
            Some(Terminals::Listed(ids)) => among(ids),
        };
        Ok(Self { terminals, failed: among(&scenario.failed), cache })
    }

    /// The figure `map`.
    pub fn picture(&self, frame: &str) -> Result<Picture, Diagnostic> {
        let Self { cache, terminals, failed } = self;
        let network = draw::MarkedNetwork { map: cache.map(), terminals, failed };
        Ok(Picture(draw::editor_scene(network, &from_json(frame)?)))
    }

    /// `EditorRows`: a page of the links or hosts that match `filter`. With a `wanted` key, it is
    /// the page that holds that one.
    pub fn rows(&self, links: bool, filter: &str, first: usize, wanted: &str) -> JsValue {
        to_js(&rows::page(&self.cache, links, filter, first, wanted))
    }
}
