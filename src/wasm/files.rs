//! Reading the user's files.

use super::convert::{from_js, to_js_by_text};
use super::links::{self, LongLinks};
use crate::import::{Reading, is_scenario};
use crate::memory::JobsFile;
use crate::network::import::declared_encoding;
use crate::{Diagnostic, limits};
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
    let is_scenario = is_scenario(text);
    Ok(to_js_by_text(&Inspection { encoding: declared_encoding(text), is_scenario }))
}

/// A network, or a job's graph. A refusal is part of the reading, since it may be a question.
#[wasm_bindgen(js_name = readNetwork, unchecked_return_type = "T.ImportReading")]
pub fn read_network(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "T.ImportOptions")] options: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Map<string, Uint8Array>")] long: Option<
        LongLinks,
    >,
) -> Result<JsValue, Diagnostic> {
    let mut reading = Reading::new(text, &from_js(&options)?);
    if let (Some(imported), Some(long)) = (&mut reading.imported, long) {
        links::take_from(&mut imported.network, &long);
    }
    Ok(to_js_by_text(&reading))
}

#[wasm_bindgen(js_name = readJobs, unchecked_return_type = "T.JobsFile")]
pub fn read_jobs(text: &str) -> Result<JsValue, Diagnostic> {
    Ok(to_js_by_text(&JobsFile::read(text)?))
}
