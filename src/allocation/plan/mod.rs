//! One concrete job, and each strategy's plan for it.

use crate::network::HostId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pipeline {
    pub result: f64,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub request: f64,
    pub program: Item,
    #[serde(default)]
    pub data: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub size: f64,
    pub at: Vec<HostId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Attempt {}

/// One strategy's hosts and cost.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Plan {
    pub hosts: Vec<HostId>,
    pub cost: f64,
    pub transfers: Vec<Transfer>,
}

/// One thing sent for a stage, or the result sent home. Hosts are indices into the network.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Transfer {
    /// Counted from 0. The result's is the number of stages.
    pub stage: usize,
    pub cargo: Cargo,
    pub from: usize,
    pub to: usize,
    pub size: f64,
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Cargo {
    Request,
    Program,
    Data,
    Result,
}

/// The rest of the `plan` view's Report.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Race {}

/// The types that the page gets from this module outside a Report, so that TypeScript knows them.
#[derive(schemars::JsonSchema)]
pub struct PageTypes {}
