//! One concrete job, and each strategy's plan for it.

mod attempt;
mod choices;
mod hunt;
mod pipeline;
mod planner;
mod race;

pub use attempt::Attempt;
pub use choices::Choices;
pub use hunt::hard_seed;
pub use pipeline::{Item, Pipeline, Stage};
pub use planner::{Cargo, Plan, Planner, Transfer};
pub use race::{Column, Optimum, Race, Run};

use super::Strategy;
use schemars::JsonSchema;
use serde::Serialize;

/// What the page's controls and captions need to know of a Report.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PlanFacts")]
pub struct Facts {
    pub stages: usize,
    /// Stage i, counted from 1, lasts from moment i − 1 to i. The result's way home is last.
    pub moment: f64,
    /// The stage that is being explained, counted from 1.
    pub stage: usize,
    /// The moment in a few words, and in a sentence.
    pub reading: String,
    pub narration: String,
    /// Why the plan in focus gives that stage its host.
    pub reason: String,
    pub strategies: Vec<Strategy>,
    /// Whose plan is in focus; nobody's means the student's.
    pub focus: Option<Strategy>,
    /// Whether an attempt still has stages to place.
    pub picking: bool,
    /// Whether the race gives each strategy a small network of its own.
    pub tiled: bool,
    /// The rows of the DP table's tallest column.
    pub table_rows: usize,
}

/// The types that the page gets from this module outside a Report, so that TypeScript knows them.
#[derive(JsonSchema)]
pub struct PageTypes {
    pub facts: Facts,
}
