//! From Scenario to Report: each view puts its questions to a domain.

mod compare;
mod failures;
mod memory;
mod paper;
mod plan;
mod question;
mod ranges;
mod rendezvous;
mod setting;
mod work;

pub use plan::hard_job;
pub use question::{Answer, Question};
pub use ranges::localities;
pub use work::Work;

use crate::{Report, Result, Scenario};

/// Does all of a scenario's work on this thread.
pub fn run(scenario: &Scenario) -> Result<Report> {
    let work = Work::new(scenario.clone(), None)?;
    let answers: Vec<Answer> =
        work.questions.iter().map(|question| question.answer(&|_| ())).collect();
    work.report(&answers.iter().map(Some).collect::<Vec<_>>())
}
