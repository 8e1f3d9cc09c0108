//! Hosts, links and the distances between them.

mod backbones;
mod cache;
pub mod edit;
mod geo;
mod graph;
pub mod import;
mod lanes;
mod layout;
mod map;
pub mod measure;
mod metric;
mod parts;
pub mod presets;
mod relax;
mod spec;

pub use cache::NetworkCache;
pub use graph::{Edge, Network};
pub(crate) use lanes::each_lane;
pub use lanes::{LANES, Lanes};
pub use map::{Map, Place};
pub use metric::Metric;
pub use spec::{Host, HostId, Link, Listing, NetworkSpec};
