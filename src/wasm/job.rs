//! The written job, held on the main thread so that its form never waits for a run.

use super::convert::{from_js, to_js_by_text};
use super::network::NetworkHandle;
use super::picture::Picture;
use crate::scenario::job::{Directory, EditableJob};
use crate::{Diagnostic, Scenario, draw, from_json};
use wasm_bindgen::prelude::*;

/// Why the scenario's draft cannot run, if it has one that cannot.
#[wasm_bindgen(js_name = draftFault)]
pub fn draft_fault(
    #[wasm_bindgen(unchecked_param_type = "T.Scenario")] scenario: JsValue,
) -> Result<Option<String>, Diagnostic> {
    from_js::<Scenario>(&scenario)?.draft_fault()
}

#[wasm_bindgen]
pub struct JobHandle {
    network: NetworkHandle,
    job: EditableJob,
}

#[wasm_bindgen]
impl JobHandle {
    /// Gives nothing if no job is written. The scenario's own network is not read.
    pub fn of(network: &NetworkHandle, scenario: &str) -> Result<Option<Self>, Diagnostic> {
        Ok(EditableJob::of(&from_json(scenario)?).map(|job| Self { network: network.clone(), job }))
    }

    #[wasm_bindgen(unchecked_return_type = "T.JobForm")]
    pub fn form(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.JobQuery")] query: JsValue,
    ) -> Result<JsValue, Diagnostic> {
        Ok(to_js_by_text(&self.job.form(&from_js(&query)?, &self.hosts())))
    }

    /// The ids of the hosts that these names of hosts and zones stand for.
    pub fn ids(&self, names: Vec<String>) -> Result<Vec<String>, Diagnostic> {
        Ok(self.hosts().hosts(&names, &self.job.zones)?.into_iter().map(|id| id.0).collect())
    }

    /// These hosts and zones as the form calls them.
    pub fn spelled(&self, names: Vec<String>) -> Result<Vec<String>, Diagnostic> {
        self.hosts().spelled(&names, &self.job.zones)
    }

    /// The same after a click on the host with this id.
    pub fn toggled(&self, names: Vec<String>, id: &str) -> Vec<String> {
        self.hosts().toggled(&names, &id.into(), &self.job.zones)
    }

    /// The network, with these hosts and zones marked.
    pub fn picture(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Frame")] frame: JsValue,
        names: Vec<String>,
    ) -> Result<Picture, Diagnostic> {
        let network = self.network.network();
        let mut picked = vec![false; network.hosts.len()];
        let ids = self.ids(names).unwrap_or_default();
        ids.iter().filter_map(|id| network.index_of(id)).for_each(|host| picked[host] = true);
        Ok(Picture::new(draw::picker_scene(self.network.marked(), &picked, &from_js(&frame)?)))
    }

    fn hosts(&self) -> Directory<'_> {
        Directory::new(self.network.network())
    }
}
