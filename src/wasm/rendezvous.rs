//! What the page asks of `rendezvous` besides a Report.

use super::report::ReportHandle;
use super::to_js;
use crate::rendezvous::{Form, Verb, presets};
use crate::scenario::Show;
use crate::{Diagnostic, draw};
use wasm_bindgen::prelude::*;

/// A list of `ExchangePreset`.
#[wasm_bindgen]
pub fn exchange_presets() -> JsValue {
    to_js(&presets::ALL.as_slice())
}

/// A list of `VerbForm`.
#[wasm_bindgen]
pub fn verb_forms() -> JsValue {
    to_js(&Verb::ALL.map(Form::of).as_slice())
}

#[wasm_bindgen]
impl ReportHandle {
    /// How many hosts could be sites.
    pub fn site_count(&self) -> usize {
        self.report.network.hosts.len()
    }

    pub fn event_count(&self) -> usize {
        draw::event_count(&self.report)
    }

    /// The numbers of the messages that are on their way at a moment.
    pub fn messages_at(&self, moment: usize) -> Vec<u32> {
        draw::messages_at(&self.report, moment)
    }

    /// The text of one row of a table, or nothing past its end.
    pub fn trace_row(&self, table: &str, row: usize) -> Result<Vec<String>, Diagnostic> {
        Ok(draw::table(&self.report, &Show::default(), table)?.texts(row))
    }
}
