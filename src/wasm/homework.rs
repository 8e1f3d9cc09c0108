//! Setting and grading homework. `column` counts from 1, and is told from the list if missing.

use super::convert::to_js_by_text;
use crate::homework::{self, ListOptions};
use crate::{Diagnostic, Scenario};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "T.ClassTable")]
pub fn assign(
    scenario: &str,
    roster: &str,
    column: Option<String>,
    base: &str,
) -> Result<JsValue, Diagnostic> {
    let options = ListOptions { column, separator: None };
    Ok(to_js_by_text(&homework::assign(&Scenario::read(scenario)?, roster, &options, base)?))
}

#[wasm_bindgen(unchecked_return_type = "T.ClassTable")]
pub fn grade(scenario: &str, answers: &str, column: Option<String>) -> Result<JsValue, Diagnostic> {
    let options = ListOptions { column, separator: None };
    Ok(to_js_by_text(&homework::grade(&Scenario::read(scenario)?, answers, &options)?))
}
