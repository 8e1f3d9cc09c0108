//! JSON text, out and back.

mod by_name;

use crate::{Diagnostic, Result};
use by_name::ByName;
use serde::de::DeserializeOwned;

/// Our types have only text keys, the one thing that JSON can refuse.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// Reads JSON that Watari itself wrote.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    read(text).map_err(|error| Diagnostic::new("page", error.to_string(), "Reload the page."))
}

/// Every type is read here, so that the page's module holds one reader for each.
pub fn read<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = T::deserialize(ByName(&mut reader))?;
    reader.end().map(|()| value)
}
