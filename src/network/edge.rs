//! A link between hosts that are known by their index.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub length: f64,
    /// On a one-way link it is infinite, which JSON writes as null.
    #[serde(deserialize_with = "null_as_infinity")]
    #[schemars(with = "Option<f64>")]
    pub back: f64,
}

fn null_as_infinity<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or(f64::INFINITY))
}

impl Edge {
    pub fn is_one_way(&self) -> bool {
        self.back.is_infinite()
    }

    /// Whether it has this length whichever way it can be crossed.
    pub fn is_always(&self, length: f64) -> bool {
        self.length == length && (self.back == length || self.is_one_way())
    }

    /// The one or two ways across it: from, to and length.
    pub fn ways(&self) -> impl Iterator<Item = (usize, usize, f64)> + use<> {
        let both = [(self.from, self.to, self.length), (self.to, self.from, self.back)];
        both.into_iter().filter(|way| way.2.is_finite())
    }
}

pub fn link_between(edges: &[Edge], [a, b]: [usize; 2]) -> Option<usize> {
    edges.iter().position(|edge| [edge.from, edge.to] == [a, b] || [edge.from, edge.to] == [b, a])
}
