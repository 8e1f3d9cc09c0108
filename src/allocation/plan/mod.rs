//! One concrete job, and each strategy's plan for it.

mod attempt;
mod choices;
mod hunt;
mod pipeline;
mod planner;
mod race;
mod record;

pub use attempt::Attempt;
pub use choices::Choices;
pub use hunt::hard_seed;
pub use pipeline::{Item, Pipeline, Stage};
pub use planner::{Cargo, Plan, Planner, Transfer};
pub use record::{Column, Optimum, Race, Review};
