//! What the reader is looking at. A link keeps it; no Report depends on it.

use crate::allocation::Strategy;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Show {
    /// Show this one figure instead of the whole view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<String>,
    /// The controls that go with a single figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub controls: Option<Vec<String>>,
    /// The strategy in focus, such as the one whose load shades the network.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strategy: Option<Strategy>,
    /// The memory policy in focus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<String>,
    /// Divide costs by the optimum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relative: Option<bool>,
    /// Keep the slider's cursor on curves that are saved as a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<bool>,
    /// Where the scrubber stands, in the view's own time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moment: Option<f64>,
    /// The selected host, stage, message or job.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selected: Option<String>,
}
