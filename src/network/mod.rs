//! Hosts, links and the distances between them.

mod atlas;
mod backbones;
mod geo;
mod graph;
pub mod import;
mod layout;
mod map;
mod metric;
pub mod presets;
mod relax;
mod spec;

pub use atlas::Atlas;
pub use graph::{Edge, Network};
pub use map::{Map, Place};
pub use metric::Metric;
pub use relax::{LANES, Lanes};
pub use spec::{Host, HostId, Link, Listing, NetworkSpec};
