//! The browser boundary. Large values cross it as JSON text and small ones as objects.
//! An error is thrown as a Diagnostic object.

mod editor;
mod import;
mod lengths;
mod memory;
mod plan;
mod rendezvous;
mod report;
mod work;

use crate::Diagnostic;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

impl From<Diagnostic> for JsValue {
    fn from(error: Diagnostic) -> Self {
        to_js(&error)
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .unwrap_or_else(JsValue::from)
}

/// Reads JSON that Watari itself wrote.
fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Diagnostic> {
    serde_json::from_str(text)
        .map_err(|error| Diagnostic::new("page", error.to_string(), "Reload the page."))
}
