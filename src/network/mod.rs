//! Hosts, links and the distances between them.

mod backbones;
mod cache;
mod clouds;
mod edge;
pub mod edit;
mod geo;
mod graph;
pub mod import;
mod lanes;
mod layout;
mod map;
mod marks;
pub mod measure;
mod metric;
mod parts;
pub mod presets;
mod relax;
mod spec;
mod switch;
mod walk;

pub use cache::NetworkCache;
pub use edge::Edge;
pub use graph::Network;
pub use lanes::{LANES, Lanes};
pub(crate) use lanes::{each_lane, members};
pub(crate) use layout::fan_out;
pub use map::{Map, Place};
pub(crate) use marks::{Marked, Rounding};
pub use metric::Metric;
pub use spec::{Host, HostId, Link, Listing, NetworkSpec};
pub use switch::switch_lengths;
