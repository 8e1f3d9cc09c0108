//! Values and errors as JavaScript objects.

use crate::{Diagnostic, from_json, to_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "./types.ts";"#;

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

/// For a large value, or one that holds a scenario: the browser's own parser is quicker then.
pub fn to_js_by_text(value: &impl Serialize) -> JsValue {
    js_sys::JSON::parse(&to_json(value)).unwrap_or_else(|error| error)
}

pub fn text_of(value: &JsValue) -> String {
    js_sys::JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// By way of JSON, so that the module needs only one reader for each type.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, Diagnostic> {
    from_json(&text_of(value))
}
