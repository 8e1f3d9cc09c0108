//! Reading the user's files.

use super::from_json;
use crate::memory::JobsFile;
use crate::network::import;
use crate::{Diagnostic, to_json};
use wasm_bindgen::prelude::*;

/// An `ImportReading` as JSON. A refusal is part of it, since it may be a question.
#[wasm_bindgen]
pub fn import_network(text: &str, options: &str) -> Result<String, Diagnostic> {
    let mut preview = import::Preview::default();
    let (imported, refusal) =
        match import::read_with_preview(text, &from_json(options)?, &mut preview) {
            Ok(imported) => (Some(imported), None),
            Err(refusal) => (None, Some(refusal)),
        };
    Ok(to_json(&import::Reading { preview, imported, refusal }))
}

#[wasm_bindgen]
pub fn declared_encoding(start: &str) -> Option<String> {
    import::declared_encoding(start).map(str::to_owned)
}

/// A `JobsFile` as JSON.
#[wasm_bindgen]
pub fn read_jobs(text: &str) -> Result<String, Diagnostic> {
    Ok(to_json(&JobsFile::read(text)?))
}
