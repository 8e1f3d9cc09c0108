//! What the Memory view needs beyond pictures and tables.

use super::from_json;
use super::report::ReportHandle;
use crate::{Diagnostic, draw, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl ReportHandle {
    /// `MemoryFacts` as JSON, or `null` for another view's Report.
    #[wasm_bindgen(js_name = memoryFacts)]
    pub fn memory_facts(&self, show: &str) -> Result<String, Diagnostic> {
        Ok(to_json(&draw::memory_facts(&self.report, &from_json(show)?)))
    }

    /// The timeline's next or previous event, if there is one.
    #[wasm_bindgen(js_name = memoryStep)]
    pub fn memory_step(
        &self,
        show: &str,
        moment: f64,
        forward: bool,
    ) -> Result<Option<f64>, Diagnostic> {
        Ok(draw::memory_step(&self.report, &from_json(show)?, moment, forward))
    }

    /// The ratio and access thresholds for a pointer at a figure's own coordinates.
    #[wasm_bindgen(js_name = memoryThresholds)]
    pub fn memory_thresholds(&self, x: f64, y: f64) -> Option<Vec<f64>> {
        draw::memory_thresholds(&self.report, [x, y]).map(Vec::from)
    }
}
