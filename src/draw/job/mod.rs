//! A job's shape as a layered graph, whatever plan places it.

mod fold;
mod lanes;
mod rows;

pub use fold::{Folded, Group};
pub use lanes::spread_out;
pub use rows::Rows;
