//! One concrete job, and each strategy's plan for it.

mod attempt;
mod bill;
mod choices;
mod copies;
mod exercise;
mod forced;
mod graph;
mod hindsight;
mod hosting;
mod hunt;
mod listing;
mod means;
mod pipeline;
mod planner;
mod race;
mod record;
mod written;

pub use attempt::{Attempt, Homework};
pub use bill::{Cargo, Plan, Transfer, is_proven};
pub use choices::Choices;
pub use copies::{CopySearch, NewCopy};
pub use exercise::LEAST_GAP;
pub use forced::Forced;
pub use hunt::{HardJob, hard_job, programs_to_try};
pub use means::{written_impacts, written_means};
pub use pipeline::{Input, Item, Pipeline, Prices, Read, Stage, Zones};
pub use planner::Planner;
pub use record::{Column, Optimum, Race, Review, SingleHost, Tie};
pub use written::Written;
