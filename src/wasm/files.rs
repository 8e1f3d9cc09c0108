//! Reading the user's files.

use super::convert::{from_js, to_js_by_text};
use crate::memory::JobsFile;
use crate::network::import;
use crate::{Diagnostic, Scenario, limits};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Inspection<'a> {
    encoding: Option<&'a str>,
    is_scenario: bool,
}

/// What a file declares its encoding to be, and whether it is meant as a scenario. Its first bytes
/// are enough for the encoding, and for refusing a huge file unread.
#[wasm_bindgen(unchecked_return_type = "{ encoding: string | null, is_scenario: boolean }")]
pub fn inspect(name: &str, bytes: f64, text: &str) -> Result<JsValue, Diagnostic> {
    limits::FILE_BYTES.check(name, bytes as usize)?;
    let encoding = import::declared_encoding(text);
    Ok(to_js_by_text(&Inspection { encoding, is_scenario: Scenario::is_meant_by(text) }))
}

/// A refusal is part of the reading, since it may be a question.
#[wasm_bindgen(js_name = readNetwork, unchecked_return_type = "T.ImportReading")]
pub fn read_network(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "T.ImportOptions")] options: JsValue,
) -> Result<JsValue, Diagnostic> {
    let mut preview = import::Preview::default();
    let (imported, refusal) =
        match import::read_with_preview(text, &from_js(&options)?, &mut preview) {
            Ok(imported) => (Some(imported), None),
            Err(refusal) => (None, Some(refusal)),
        };
    Ok(to_js_by_text(&import::Reading { preview, imported, refusal }))
}

#[wasm_bindgen(js_name = readJobs, unchecked_return_type = "T.JobsFile")]
pub fn read_jobs(text: &str) -> Result<JsValue, Diagnostic> {
    Ok(to_js_by_text(&JobsFile::read(text)?))
}
