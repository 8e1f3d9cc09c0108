//! Where on the Earth a file's hosts are.

pub use crate::network::geo::estimate;
