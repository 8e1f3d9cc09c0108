//! The rule of claims 1 to 7. Claims 3, 4 and 5 each depend on claim 1 alone; chaining them is ours.

use super::decimal::{Decimal, Mean, compare_ratio};
use super::input::{Criteria, Several};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Claim 2's two kinds of memory group. A pair of anything is in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "MemoryGroup")]
pub enum Group {
    /// The node's own memory alone.
    Local,
    /// The node's memory and the pool's.
    Pooled,
}

impl Group {
    pub const BOTH: [Self; 2] = [Self::Local, Self::Pooled];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn name(self) -> &'static str {
        ["local", "pooled"][self as usize]
    }
}

/// What made a decision, besides claims 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DecisionGround")]
pub enum Why {
    #[serde(rename = "claim 3")]
    Ratio,
    #[serde(rename = "claims 3 and 5")]
    RatioThenAccess,
    #[serde(rename = "claim 4")]
    Several,
    #[serde(rename = "claims 4 and 5")]
    SeveralThenAccess,
    /// A stored time was missing. This is ours, and in no claim.
    #[serde(rename = "trial run")]
    Trial,
}

/// The rule's choice for a job. If that group can never hold the job, it runs on the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MemoryDecision")]
pub struct Decision {
    pub name: String,
    pub group: Group,
    pub why: Why,
    /// The ratio of the stored times, where they are not the job's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stored_ratio: Option<f64>,
}

/// The rule, ready to apply.
pub struct Judge {
    criteria: Criteria,
    threshold: Decimal,
}

impl Judge {
    pub fn new(criteria: Criteria) -> Self {
        Self { criteria, threshold: Decimal::of(criteria.ratio) }
    }

    pub fn decide(&self, times: [Mean; 2], groups: u32, access: Option<f64>) -> (Group, Why) {
        let Criteria { several, access_override, access: busy, .. } = self.criteria;
        let ratio = compare_ratio(times, self.threshold);
        let (local, why, overridden) = match several {
            Several::Reversed if groups > 1 => {
                (ratio.is_ge(), Why::Several, Why::SeveralThenAccess)
            }
            // T2/T1 ≥ 1/θ is T1/T2 ≤ θ.
            Several::Inverse if groups > 1 => (ratio.is_le(), Why::Several, Why::SeveralThenAccess),
            _ => (ratio.is_lt(), Why::Ratio, Why::RatioThenAccess),
        };
        match local {
            true if access_override && access.is_some_and(|access| access >= busy) => {
                (Group::Pooled, overridden)
            }
            true => (Group::Local, why),
            false => (Group::Pooled, why),
        }
    }
}
