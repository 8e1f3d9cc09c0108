//! Choosing what a network's lengths are.

use super::report::ReportHandle;
use crate::network::{self, NetworkCache};
use crate::{Diagnostic, Scenario, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl ReportHandle {
    /// What the lengths are, and then what else they could be.
    pub fn measures(&self) -> Vec<String> {
        self.report.network.measures.clone()
    }
}

/// The scenario's network as JSON, with the lengths called `name`.
#[wasm_bindgen]
pub fn switch_lengths(scenario: &str, name: &str) -> Result<String, Diagnostic> {
    let cache = NetworkCache::new(&Scenario::from_json(scenario)?.network)?;
    Ok(to_json(&network::switch_lengths(&cache.network, name)?))
}
