//! A plan, with all that it pays for. Stages are counted from 0 in the order that they run, and
//! hosts are indices into the network.

use crate::network::HostId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One strategy's hosts and cost.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Plan {
    /// The id of each stage's host, in the order that the stages were written.
    pub hosts: Vec<HostId>,
    /// The sum of `transfers` and `work`.
    pub cost: f64,
    /// No plan costs less than this. Only `optimal` has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound: Option<f64>,
    /// Each stage's host, in the order that the stages run.
    pub route: Vec<usize>,
    /// Stage by stage: its inputs, its program and each data item. Last come the results.
    pub transfers: Vec<Transfer>,
    /// What each stage's work costs. Empty if nothing has a price.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub work: Vec<f64>,
}

/// One thing sent for a stage, or a result sent home.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Transfer {
    /// A result's is the number of stages.
    pub stage: usize,
    pub cargo: Cargo,
    /// The stage that made this request or result. The terminal's request has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sender: Option<usize>,
    /// The name of this program or data item, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    pub from: usize,
    pub to: usize,
    pub size: f64,
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Cargo {
    /// A request, or any input from another stage.
    Request,
    Program,
    Data,
    Result,
}

/// Whether a plan of this cost may be called the optimum.
pub fn is_proven(cost: f64, bound: f64) -> bool {
    cost - bound <= 1e-6 * cost
}
