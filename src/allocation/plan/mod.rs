//! One concrete job, and each strategy's plan for it.

mod pipeline;
mod planner;

pub use pipeline::{Item, Pipeline, Stage};
pub use planner::{Cargo, Plan, Planner, Transfer};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Attempt {}

/// The rest of the `plan` view's Report.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Race {}

/// The types that the page gets from this module outside a Report, so that TypeScript knows them.
#[derive(JsonSchema)]
pub struct PageTypes {}
