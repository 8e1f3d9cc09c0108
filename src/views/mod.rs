//! From Scenario to Report: each view puts its questions to a domain.

mod agenda;
mod choices;
mod compare;
mod copies;
mod failures;
mod means;
mod memory;
mod paper;
mod plan;
mod question;
mod ranges;
mod rendezvous;
mod setting;
mod units;
mod work;
mod written;

pub use agenda::Agenda;
pub use choices::Choices;
pub use plan::{Request as PlanRequest, hard_job};
pub use question::Task;
pub use ranges::localities;
pub use work::{Work, check, run};
