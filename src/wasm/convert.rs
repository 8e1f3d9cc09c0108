//! Small values and errors as JavaScript objects.

use crate::Diagnostic;
use serde::Serialize;
use wasm_bindgen::JsValue;

impl From<Diagnostic> for JsValue {
    fn from(error: Diagnostic) -> Self {
        to_js(&error)
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .unwrap_or_else(JsValue::from)
}
