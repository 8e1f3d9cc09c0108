//! Reading the user's files.

use super::from_json;
use crate::memory::JobsFile;
use crate::network::import;
use crate::{Diagnostic, to_json};
use wasm_bindgen::prelude::*;

/// An `Imported`, or else an `ImportRefusal`: that is an answer too, since it may be a question.
#[wasm_bindgen]
pub fn import_network(text: &str, options: &str) -> Result<String, Diagnostic> {
    Ok(match import::read(text, &from_json(options)?) {
        Ok(imported) => to_json(&imported),
        Err(refusal) => to_json(&refusal),
    })
}

/// A `JobsFile` as JSON.
#[wasm_bindgen]
pub fn read_jobs(text: &str) -> Result<String, Diagnostic> {
    Ok(to_json(&JobsFile::read(text)?))
}
