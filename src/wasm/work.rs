//! The work that a worker does.

use super::convert::to_js;
use super::links;
use crate::views::Agenda;
use crate::{Diagnostic, Scenario, Work, limits, to_json};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// A scenario's Report, all at once.
#[wasm_bindgen]
pub fn run(scenario: &str) -> Result<String, Diagnostic> {
    Ok(to_json(&crate::run(&Scenario::read(scenario)?)?))
}

/// One worker's hold on the scenario in hand.
#[wasm_bindgen]
#[derive(Default)]
pub struct WorkHandle {
    work: Option<Work>,
}

#[wasm_bindgen]
impl WorkHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `links` are those for which the scenario's network has a stand-in, if it has one.
    #[wasm_bindgen(unchecked_return_type = "T.Agenda")]
    pub fn open(
        &mut self,
        scenario: &str,
        links: Option<Uint8Array>,
    ) -> Result<JsValue, Diagnostic> {
        // Work that no file can hold could not be saved.
        let apart = links.as_ref().map_or(0, |links| links.length() as usize);
        limits::FILE_BYTES.check("scenario", scenario.len() + apart)?;
        let read = |network: &_| links::read_network(network, links.as_ref());
        let work = Work::reading(Scenario::read(scenario)?.as_shown(), self.work.take(), &read)?;
        Ok(to_js(&Agenda::of(self.work.insert(work))))
    }

    /// One question's answer, as JSON for `report` on this worker or another.
    pub fn answer(
        &self,
        index: usize,
        draft: bool,
        progress: &js_sys::Function,
    ) -> Result<Vec<u8>, Diagnostic> {
        let progress = |share: f64| drop(progress.call1(&JsValue::NULL, &share.into()));
        self.work()?.answer(index, draft, &progress)
    }

    /// The Report in pieces, with these answers and those that it was given before.
    pub fn report(&self, indices: &[usize], answers: Vec<String>) -> Result<Vec<u8>, Diagnostic> {
        let tasks = self.work()?.tasks();
        for (&index, answer) in indices.iter().zip(&answers) {
            tasks[index].accept(answer)?;
        }
        Ok(self.work()?.report()?.into_pieces())
    }

    fn work(&self) -> Result<&Work, Diagnostic> {
        self.work
            .as_ref()
            .ok_or_else(|| Diagnostic::new("page", "no scenario is open", "Reload the page."))
    }
}
