//! What a run cost.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Traffic {
    /// Messages sent between sites.
    pub messages: usize,
    /// Those of them that carry no data.
    pub control: usize,
    /// Size × distance, over the data messages that arrived.
    pub data_cost: f64,
    /// How often data reached a process.
    pub deliveries: usize,
    /// The mean ticks from when both sides have asked until the data is delivered.
    pub latency: Option<f64>,
    /// The tick of the last event.
    pub finish: u64,
    /// Operations that failed.
    pub failures: usize,
    /// Operations that wait for good, because a message or a table was lost.
    pub stranded: usize,
}
