//! A job as a Scenario writes it.

use crate::either::Either;
use crate::network::HostId;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pipeline {
    /// The size of what the last stage written returns to the terminal.
    #[serde(default = "one")]
    pub result: f64,
    /// Items that a stage's `program` and `data` may name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub items: BTreeMap<String, Item>,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Stage {
    /// Unique. A stage with none is called "stage 1", "stage 2" and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Stages of one kind are drawn as one box and edited together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// Without `inputs`: the size of what the stage written before sends, or the terminal to the
    /// first. 1 if missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<f64>,
    /// What other stages send to this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<Vec<Input>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<Read>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub data: Vec<Read>,
    /// The amount of each kind of work, which the scenario's `prices` put a price on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub work: BTreeMap<String, f64>,
    /// The hosts and zones where it may run. Anywhere, if missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<Vec<HostId>>,
    /// The size of what it sends to the terminal. If missing, the pipeline's `result` for the last
    /// stage written, and 0 for the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "StageInput")]
pub struct Input {
    /// The sending stage's name.
    pub from: String,
    #[serde(default = "one")]
    pub size: f64,
}

/// An item that a stage reads: one of the pipeline's, by name, or its own.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Read {
    Named(String),
    Own(Item),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde(default = "one")]
    pub size: f64,
    /// The hosts that hold a copy. The terminal, if missing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec<HostId>>,
}

/// Named groups of hosts, for a stage's `on`.
pub type Zones = BTreeMap<String, Vec<HostId>>;

/// For each kind of work, its price on each host that can do it, by the host's id.
pub type Prices = BTreeMap<String, BTreeMap<String, f64>>;

fn one() -> f64 {
    1.0
}

impl<'de> Deserialize<'de> for Read {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match Either::read(from, "an item, or an item's name")? {
            Either::Word(name) => Self::Named(name),
            Either::Value(item) => Self::Own(item),
        })
    }
}

impl Pipeline {
    pub fn inputs(&self) -> usize {
        self.stages.iter().map(|stage| stage.inputs.as_ref().map_or(0, Vec::len)).sum()
    }

    /// How many numbers the search for its best plan holds.
    pub fn cells(&self, hosts: usize) -> usize {
        (3 * self.stages.len() + self.inputs()).saturating_mul(hosts)
    }

    /// What the stage at this index is called.
    pub fn name(&self, stage: usize) -> Cow<'_, str> {
        match &self.stages[stage].name {
            Some(name) => name.into(),
            None => Self::unnamed(stage).into(),
        }
    }

    pub fn unnamed(stage: usize) -> String {
        format!("stage {}", stage + 1)
    }

    /// What the stage at this index sends to the terminal.
    pub fn result_of(&self, stage: usize) -> f64 {
        let is_last = stage + 1 == self.stages.len();
        self.stages[stage].result.unwrap_or(if is_last { self.result } else { 0.0 })
    }

    /// `None` if it names no item.
    pub fn item<'a>(&'a self, read: &'a Read) -> Option<&'a Item> {
        match read {
            Read::Named(name) => self.items.get(name),
            Read::Own(item) => Some(item),
        }
    }

    /// The named items, then those that stages have to themselves.
    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        let reads = self.stages.iter_mut().flat_map(Stage::reads_mut);
        self.items.values_mut().chain(reads.filter_map(|read| match read {
            Read::Named(_) => None,
            Read::Own(item) => Some(item),
        }))
    }
}

impl Stage {
    /// The program, if there is one, then each data item.
    pub fn reads(&self) -> impl Iterator<Item = &Read> {
        self.program.iter().chain(&self.data)
    }

    pub fn reads_mut(&mut self) -> impl Iterator<Item = &mut Read> {
        self.program.iter_mut().chain(&mut self.data)
    }
}
