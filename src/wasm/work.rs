//! The work that a worker does.

use super::convert::to_js;
use crate::views::Agenda;
use crate::{Diagnostic, Scenario, Work, to_json};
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

    #[wasm_bindgen(unchecked_return_type = "T.Agenda")]
    pub fn open(&mut self, scenario: &str) -> Result<JsValue, Diagnostic> {
        let work = Work::new(Scenario::read(scenario)?.as_shown(), self.work.take())?;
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
