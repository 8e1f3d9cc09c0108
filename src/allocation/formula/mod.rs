//! A user's own score for a host, as arithmetic on a few named values.
//!
//! The parser is our own because a mean takes billions of scores. They are worked out for all
//! hosts of eight jobs at once, and only the parts that have changed are worked out again.

mod heuristic;
mod parse;
mod term;
mod tokens;
mod values;

pub use heuristic::{Formula, Heuristic};
pub use term::Term;
pub(super) use values::Values;
