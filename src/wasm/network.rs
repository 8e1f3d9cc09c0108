//! A scenario's network, held on the main thread so that editing never waits for a run.

use super::convert::{from_js, to_js};
use super::links::{self, LongLinks};
use super::picture::Picture;
use super::report::ReportHandle;
use super::scenario::apply_with;
use crate::network::edit::rows;
use crate::network::{HostId, Network, NetworkCache};
use crate::scenario::Terminals;
use crate::{Diagnostic, Scenario, draw};
use js_sys::Uint8Array;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone)]
pub struct NetworkHandle {
    cache: Rc<NetworkCache>,
    terminals: Vec<usize>,
    failed: Vec<usize>,
}

#[wasm_bindgen]
impl NetworkHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "T.Scenario")] scenario: JsValue,
        links: Option<Uint8Array>,
    ) -> Result<Self, Diagnostic> {
        let scenario: Scenario = from_js(&scenario)?;
        let cache = links::read_network(&scenario.network, links.as_ref())?;
        let hosts = &cache.network.hosts;
        let among = |ids: &[HostId]| -> Vec<usize> {
            (0..hosts.len()).filter(|&at| ids.contains(&hosts[at].id)).collect()
        };
        let terminals = match &scenario.terminals {
            None => vec![cache.network.default_terminal()],
            Some(Terminals::All) => Vec::new(),
            Some(Terminals::Listed(ids)) => among(ids),
        };
        Ok(Self { terminals, failed: among(&scenario.failed), cache: Rc::new(cache) })
    }

    /// Takes the layout from a Report on the same network.
    #[wasm_bindgen(js_name = drawAs)]
    pub fn draw_as(&self, report: &ReportHandle) {
        self.cache.adopt_map(&report.0.network);
    }

    /// As the function `apply`, for a scenario on this network, which an edit then need not read or lay out.
    #[wasm_bindgen(unchecked_return_type = "[T.Scenario, T.ActionOutcome]")]
    pub fn apply(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Scenario")] scenario: JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Action")] action: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Map<string, Uint8Array>")] long: Option<
            LongLinks,
        >,
    ) -> Result<JsValue, Diagnostic> {
        apply_with(&scenario, &action, long, &|_| Ok(self.cache.clone()))
    }

    /// The figure `map`.
    pub fn picture(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Frame")] frame: JsValue,
    ) -> Result<Picture, Diagnostic> {
        Ok(Picture::new(draw::editor_scene(self.marked(), &from_js(&frame)?)))
    }

    /// A page of the links or hosts that match `filter`. With a `wanted` key, it is the page that
    /// holds that one.
    #[wasm_bindgen(unchecked_return_type = "T.EditorRows")]
    pub fn rows(&self, links: bool, filter: &str, first: usize, wanted: &str) -> JsValue {
        to_js(&rows::page(&self.cache, links, filter, first, wanted))
    }
}

impl NetworkHandle {
    pub(super) fn network(&self) -> &Network {
        &self.cache.network
    }

    pub(super) fn marked(&self) -> draw::MarkedNetwork<'_> {
        let Self { cache, terminals, failed } = self;
        draw::MarkedNetwork { map: cache.map(), terminals, failed }
    }
}
