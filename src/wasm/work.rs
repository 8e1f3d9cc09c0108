//! Scenarios, links and the work that a worker does.

use super::to_js;
use crate::allocation::Strategy;
use crate::scenario::link;
use crate::{Diagnostic, Scenario, Work, limits, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A scenario's Report, all at once.
#[wasm_bindgen]
pub fn run(scenario: &str) -> Result<String, Diagnostic> {
    Ok(to_json(&crate::run(&Scenario::read(scenario)?)?))
}

/// The scenario in some JSON or a link, with its defaults filled in.
#[wasm_bindgen]
pub fn complete(scenario: &str) -> Result<String, Diagnostic> {
    Ok(to_json(&Scenario::read(scenario)?))
}

/// The same with its defaults left out.
#[wasm_bindgen]
pub fn shortest(scenario: &str) -> Result<String, Diagnostic> {
    Ok(Scenario::read(scenario)?.to_json())
}

#[wasm_bindgen]
pub fn link(scenario: &str) -> Result<String, Diagnostic> {
    link::encode(&Scenario::read(scenario)?)
}

#[wasm_bindgen]
pub fn is_scenario(text: &str) -> bool {
    Scenario::is_meant_by(text)
}

/// Lets the page refuse a huge file without reading it.
#[wasm_bindgen]
pub fn check_file_size(name: &str, bytes: f64) -> Result<(), Diagnostic> {
    limits::FILE_BYTES.check(name, bytes as usize)
}

#[wasm_bindgen]
pub fn strategies() -> Vec<String> {
    Strategy::ALL.iter().map(|strategy| strategy.name().to_owned()).collect()
}

/// Short enough to read out.
#[wasm_bindgen]
pub fn random_seed() -> Result<u32, js_sys::Error> {
    getrandom::u32()
        .map(|bits| bits % 1_000_000)
        .map_err(|_| js_sys::Error::new("this browser gives no random numbers"))
}

/// One worker's hold on the scenario in hand.
#[wasm_bindgen]
#[derive(Default)]
pub struct WorkHandle {
    work: Option<Work>,
}

#[derive(Serialize)]
struct Agenda {
    pieces: Vec<QuestionKey>,
    /// How many questions make a first Report worth showing.
    first: usize,
    hosts: usize,
    /// Whether there is one question, whose answer is the Report.
    undivided: bool,
}

#[derive(Serialize)]
struct QuestionKey {
    key: Option<String>,
    draft: bool,
}

#[wasm_bindgen]
impl WorkHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn open(&mut self, scenario: &str) -> Result<(), Diagnostic> {
        self.work = Some(Work::new(Scenario::read(scenario)?.as_shown(), self.work.take())?);
        Ok(())
    }

    /// The questions in the order to answer them.
    pub fn agenda(&self) -> Result<JsValue, Diagnostic> {
        let work = self.work()?;
        let tasks = work.tasks().into_iter();
        Ok(to_js(&Agenda {
            pieces: tasks
                .map(|task| QuestionKey { key: task.key(), draft: task.has_draft() })
                .collect(),
            first: work.first(),
            hosts: work.hosts(),
            undivided: work.is_undivided(),
        }))
    }

    pub fn answer(
        &self,
        index: usize,
        draft: bool,
        progress: &js_sys::Function,
    ) -> Result<String, Diagnostic> {
        let progress = |share: f64| drop(progress.call1(&JsValue::NULL, &share.into()));
        self.work()?.answer(index, draft, &progress)
    }

    /// Takes in an answer, from this worker or another.
    pub fn accept(&mut self, index: usize, answer: &str) -> Result<(), Diagnostic> {
        self.work()?.tasks()[index].accept(answer)
    }

    /// The Report, with the answers accepted so far.
    pub fn report(&self) -> Result<String, Diagnostic> {
        Ok(to_json(&self.work()?.report()?))
    }

    fn work(&self) -> Result<&Work, Diagnostic> {
        self.work
            .as_ref()
            .ok_or_else(|| Diagnostic::new("page", "no scenario is open", "Reload the page."))
    }
}
