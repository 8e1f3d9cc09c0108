//! A network as a Scenario writes it.

use crate::either::Either;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

/// A preset's name, such as `paper-a` or `grid:3x4`, or a list of hosts and links.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum NetworkSpec {
    Preset(String),
    Listed(Listing),
}

impl<'de> Deserialize<'de> for NetworkSpec {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match Either::read(from, "a preset's name, or hosts and links")? {
            Either::Word(name) => Self::Preset(name),
            Either::Value(listing) => Self::Listed(listing),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub hosts: Vec<Host>,
    #[serde(default)]
    pub links: Vec<Link>,
    /// What the lengths are: `hops`, `geo` for great-circle km, or the name that a file gave them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measure: Option<String>,
    /// The names of other lengths, which the links keep in their `spare`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spare: Vec<String>,
    /// What an import assumed. Every Report repeats it. A note that begins with "Lengths" is
    /// dropped when they change.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// A host's id. A whole number stands for its digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct HostId(pub String);

impl<'de> Deserialize<'de> for HostId {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(match Either::<i64>::read(from, "a host's id")? {
            Either::Word(id) => id,
            Either::Value(number) => number.to_string(),
        }))
    }
}

impl From<&str> for HostId {
    fn from(id: &str) -> Self {
        Self(id.to_owned())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Host {
    pub id: HostId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Where to draw the host: x runs right and y runs down, in any unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// Degrees east and north, used where `x` and `y` are missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lon: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lat: Option<f64>,
    /// The zones that it is in, for a stage's `on`. A scenario's own zone of the same name comes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub zones: Vec<String>,
}

impl Host {
    pub fn name(&self) -> &str {
        self.label.as_deref().unwrap_or(&self.id.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub from: HostId,
    pub to: HostId,
    /// 1 if missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<f64>,
    /// The length from `to` to `from`; `length` if missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<f64>,
    /// There is no way from `to` to `from` along this link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_way: bool,
    /// Lengths not in use, one entry for each name in the network's `spare`: `[length]`,
    /// `[length, back]`, or `[]` if this link has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spare: Vec<Vec<f64>>,
}

impl Link {
    /// Writes only what differs from the defaults.
    pub(super) fn set_lengths(&mut self, length: f64, back: f64) {
        self.length = (length != 1.0).then_some(length);
        self.back = (back != length && !self.one_way).then_some(back);
    }
}
