//! JSON text out.

/// Our types have only text keys, the one thing that JSON can refuse.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
