//! How much of a page a network needs.

use super::view::Flat;
use crate::network::Map;
use schemars::JsonSchema;
use serde::Serialize;

/// Up to this many hosts, on a map and otherwise, half a page's width is enough.
const FEW: [usize; 2] = [12, 30];

/// More than the usual room, for a network of this shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Room {
    Wide,
    Tall,
}

impl Room {
    pub fn needed(map: &Map) -> Option<Self> {
        if map.hosts.len() <= FEW[usize::from(!map.on_earth)] {
            return None;
        }
        let extent = Flat::of(map).extent;
        Some(if extent.width() > 1.8 * extent.height() { Self::Wide } else { Self::Tall })
    }
}
