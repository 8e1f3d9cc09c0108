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
        self.report.trace.as_ref().map_or(0, |trace| trace.events.count())
    }

    /// The numbers of the messages that are on their way at a moment.
    pub fn messages_at(&self, moment: usize) -> Vec<u32> {
        let flying =
            self.report.trace.iter().flat_map(|trace| trace.messages_between(moment, moment));
        flying.map(|index| index as u32 + 1).collect()
    }

    /// The text of one row of a table, or nothing past its end.
    pub fn trace_row(&self, table: &str, row: usize) -> Result<Vec<String>, Diagnostic> {
        let show = Show::default();
        let table = draw::table(&self.report, &show, table)?;
        let cells = if row < table.rows { (table.row)(row) } else { Vec::new() };
        Ok(cells.into_iter().map(|cell| cell.text).collect())
    }
}
