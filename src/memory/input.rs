//! The rule, the cluster and the jobs as a Scenario gives them, and with their defaults filled in.

use crate::limits::{CLUSTER_COUNT, amount};
use crate::words::plain;
use crate::{Diagnostic, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The settings of the claimed rule.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "MemoryRule")]
pub struct Rule {
    /// The threshold on local time ÷ pooled time (claims 3 and 4). The default is 0.95.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ratio: Option<f64>,
    /// The threshold on access frequency (claim 5). The default is 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub access: Option<f64>,
    /// Whether claim 5 applies. The default is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub access_override: Option<bool>,
    /// How claim 4 is read. The default is `reversed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub several: Option<Several>,
    /// If false, the rule learns each job type's times from trial runs. The default is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times_known: Option<bool>,
    /// Times that the rule believes for some job types, whatever their jobs really take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stored: Option<Vec<Stored>>,
}

/// What the rule does with a job on several memory groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Several {
    /// Claim 4 with claim 3's ratio, which reverses claim 3.
    Reversed,
    /// Claim 4 with pooled time ÷ local time, against 1 ÷ the threshold.
    Inverse,
    /// Claim 3 covers every job.
    Off,
}

/// A given row of the table of run times. A missing time is found by trial runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "StoredTimes")]
pub struct Stored {
    #[serde(rename = "type")]
    pub kind: String,
    /// The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub local_time: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pooled_time: Option<f64>,
}

/// A `Rule`'s settings with the defaults filled in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Criteria {
    pub ratio: f64,
    pub access: f64,
    pub access_override: bool,
    pub several: Several,
    pub times_known: bool,
}

impl Rule {
    pub fn criteria(&self) -> Result<Criteria> {
        Ok(Criteria {
            ratio: amount(self.ratio.unwrap_or(0.95), || "rule.ratio".into())?,
            access: amount(self.access.unwrap_or(100.0), || "rule.access".into())?,
            access_override: self.access_override.unwrap_or(true),
            several: self.several.unwrap_or(Several::Reversed),
            times_known: self.times_known.unwrap_or(true),
        })
    }
}

/// Equal nodes and one pool. A missing field takes the preset's value, or else the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "MemoryCluster")]
pub struct Cluster {
    /// The default is 8.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u32>,
    /// How many jobs a node runs at once. The default is 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slots: Option<u32>,
    /// GB on each node. The default is 256.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub local: Option<f64>,
    /// GB in the pool. The default is 512.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pool: Option<f64>,
    /// The share of a pooled job's memory that comes from the pool. The default is 0.5.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pool_share: Option<f64>,
    /// The access frequency that a node serves without slowing. The default is 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bandwidth: Option<f64>,
    /// Whether jobs contend for bandwidth. By default they do if `bandwidth` is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contention: Option<bool>,
}

/// A `Cluster` with the defaults filled in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MachineRoom")]
pub struct Room {
    pub nodes: u32,
    pub slots: u32,
    pub local: f64,
    pub pool: f64,
    pub pool_share: f64,
    pub bandwidth: f64,
    pub contention: bool,
}

impl Room {
    pub const DEFAULT: Self = Self {
        nodes: 8,
        slots: 4,
        local: 256.0,
        pool: 512.0,
        pool_share: 0.5,
        bandwidth: 200.0,
        contention: false,
    };

    /// The GB that a pooled job takes from the pool for each of its groups.
    pub fn pooled_part(&self, memory: f64) -> f64 {
        use super::decimal::Decimal;
        let whole = Decimal::of(memory).whole_share(Decimal::of(self.pool_share));
        whole.unwrap_or(memory * self.pool_share).min(memory)
    }
}

impl Cluster {
    pub fn over(&self, base: Room) -> Result<Room> {
        let pool_share = self.pool_share.unwrap_or(base.pool_share);
        if !(0.0..=1.0).contains(&pool_share) {
            let cause = format!("{} is not a share", plain(pool_share));
            let hint = "Use a number from 0 to 1, such as 0.5 for half.";
            return Err(Diagnostic::new("cluster.pool_share", cause, hint));
        }
        let bandwidth = self.bandwidth.unwrap_or(base.bandwidth);
        Ok(Room {
            nodes: count(self.nodes.unwrap_or(base.nodes), || "cluster.nodes".into())?,
            slots: count(self.slots.unwrap_or(base.slots), || "cluster.slots".into())?,
            local: amount(self.local.unwrap_or(base.local), || "cluster.local".into())?,
            pool: amount(self.pool.unwrap_or(base.pool), || "cluster.pool".into())?,
            pool_share,
            bandwidth: positive(bandwidth, || "cluster.bandwidth".into())?,
            contention: self.contention.unwrap_or(base.contention || self.bandwidth.is_some()),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "MemoryJob")]
pub struct Job {
    /// The default is `job 1`, `job 2` and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Jobs of one type share their stored times. The default is the name.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// In seconds. The default is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrival: Option<f64>,
    /// GB for each group.
    pub memory: f64,
    /// How many memory groups it uses, each on its own node. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<u32>,
    /// Seconds on local memory alone.
    pub local_time: f64,
    /// Seconds with part of its memory in the pool.
    pub pooled_time: f64,
    /// How often it accesses memory, in any unit. If missing, claim 5 passes it by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub access: Option<f64>,
}

impl Job {
    /// `place` names one of this job's fields for a Diagnostic.
    pub fn check(&self, place: &dyn Fn(&str) -> String) -> Result<()> {
        amount(self.arrival.unwrap_or(0.0), || place("arrival"))?;
        amount(self.memory, || place("memory"))?;
        count(self.groups.unwrap_or(1), || place("groups"))?;
        positive(self.local_time, || place("local_time"))?;
        positive(self.pooled_time, || place("pooled_time"))?;
        amount(self.access.unwrap_or(0.0), || place("access")).map(drop)
    }
}

pub fn positive(value: f64, place: impl FnOnce() -> String) -> Result<f64> {
    if value <= 0.0 {
        let cause = format!("{} is not above 0", plain(value));
        return Err(Diagnostic::new(place(), cause, "Use a number above 0."));
    }
    amount(value, place)
}

/// Checks a number of nodes, slots or groups.
pub fn count(value: u32, place: impl FnOnce() -> String) -> Result<u32> {
    match value {
        0 => Err(Diagnostic::new(place(), "0 is too few", "Use 1 or more.")),
        _ if value as usize > CLUSTER_COUNT.most => Err(CLUSTER_COUNT.exceeded(&place())),
        _ => Ok(value),
    }
}
