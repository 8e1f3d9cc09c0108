//! JSON text, out and back.

use crate::{Diagnostic, Result};

/// Our types have only text keys, the one thing that JSON can refuse.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// Reads JSON that Watari itself wrote.
pub fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text)
        .map_err(|error| Diagnostic::new("page", error.to_string(), "Reload the page."))
}
