//! The cheapest plan for a job of any shape, with a proof.
//!
//! This is metric labelling, which is NP-hard. `reduce` settles what needs no search, `passes`
//! raises a lower bound by passing messages, and `search` branches where that bound stalls.

mod passes;
mod problem;
mod product;
mod reduce;
mod search;
mod table;

pub use search::{Solution, solve};
pub use table::onward_costs;
