//! What there is to tell of an action.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "ActionOutcome")]
pub struct Outcome {
    /// Whole sentences, or nothing.
    pub said: String,
    /// The key of the host or link that an edit added; else empty.
    pub added: String,
    /// The ids of work that the new network lacks hosts for. Restoring it moves their items.
    pub stranded: Vec<u32>,
}

impl Outcome {
    pub(super) fn say(&mut self, sentence: &str) {
        self.said += if self.said.is_empty() { "" } else { " " };
        self.said += sentence;
    }
}
