//! Which host runs each stage of a job, and what the transmissions cost (Shirai et al. 1979).
//!
//! Inside this module hosts are numbered as their [`Metric`](crate::network::Metric) numbers them;
//! what comes in and goes out uses the network's indices.

mod batch;
mod contests;
mod controls;
mod draws;
mod effort;
mod estimate;
mod failures;
mod fit;
mod formula;
mod heuristics;
mod importance;
mod job;
mod listing;
mod lottery;
mod means;
mod model;
mod moments;
mod needs;
mod optimum;
mod placer;
pub mod plan;
mod pricing;
mod remoteness;
mod routed;
mod sampling;
mod scorer;
mod setting;
mod standings;
mod step;
mod steps;
mod strategies;
mod tally;
mod terminals;
mod vectors;
mod winners;
mod workflow;

pub use effort::Effort;
pub use estimate::{Estimate, Outcome};
pub use failures::{Baseline, Impact, Shift};
pub use formula::{Formula, Heuristic, Term};
pub use heuristics::{formulas, new_strategy};
pub use job::{Job, Locality};
pub use means::{Means, crossover, means, order_means};
pub use setting::Setting;
pub use strategies::{Horizon, Strategy};
pub use workflow::{Feed, Workflow};
