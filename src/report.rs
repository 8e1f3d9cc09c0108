//! The output. Every picture and table is made from one of these.

use crate::allocation::Strategy;
use crate::allocation::plan::{Plan, Race};
use crate::network::Map;
use crate::scenario::View;
use crate::{memory, rendezvous};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each view fills its own fields and leaves the others out.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    pub view: View,
    /// What was assumed or left out.
    pub notices: Vec<String>,
    /// Empty in the `memory` and `paper` views.
    pub network: Map,
    /// Indices into `network.hosts`.
    pub terminals: Vec<usize>,
    pub failed: Vec<usize>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub plans: Option<BTreeMap<Strategy, Plan>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<Race>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub traffic: Option<rendezvous::Traffic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<rendezvous::Trace>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub decisions: Option<Vec<memory::Decision>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policies: Option<memory::Policies>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub study: Option<memory::Study>,
}
