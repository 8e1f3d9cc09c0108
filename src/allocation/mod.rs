//! Which host runs each stage of a job, and what the transmissions cost (Shirai et al. 1979).

mod job;
pub mod plan;
mod setting;
mod strategy;

pub use job::{Job, Locality};
pub use setting::Setting;
pub use strategy::Strategy;
