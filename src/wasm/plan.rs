//! What the page asks of `plan` besides a Report.

use super::from_json;
use super::report::ReportHandle;
use crate::{Diagnostic, Scenario, draw, to_json, views};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl ReportHandle {
    /// `PlanFacts` as JSON, or `null` for another view's Report.
    #[wasm_bindgen(js_name = planFacts)]
    pub fn plan_facts(&self, show: &str) -> Result<String, Diagnostic> {
        Ok(to_json(&draw::plan_facts(&self.report, &from_json(show)?)))
    }
}

/// A seed whose job suits a strategy badly. Both arguments are JSON.
#[wasm_bindgen(js_name = hardJob)]
pub fn hard_job(scenario: &str, strategy: &str) -> Result<u32, Diagnostic> {
    views::hard_job(&Scenario::read(scenario)?, from_json(strategy)?)
}
