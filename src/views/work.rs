//! A scenario, checked and divided into questions.

use super::{Answer, Question, compare, failures, memory, paper, plan, rendezvous};
use crate::network::Atlas;
use crate::scenario::View;
use crate::{Report, Result, Scenario, edition};
use std::sync::Arc;

pub struct Work {
    scenario: Scenario,
    atlas: Arc<Atlas>,
    /// Empty for a view that does all its work in `report`.
    pub questions: Vec<Question>,
}

impl Work {
    /// If the `last` work was on the same network, its distances and layout are kept.
    pub fn new(scenario: Scenario, last: Option<Self>) -> Result<Self> {
        let atlas = match last.filter(|last| last.scenario.network == scenario.network) {
            Some(last) => last.atlas,
            None => Arc::new(Atlas::new(&scenario.network)?),
        };
        let questions = match scenario.view {
            View::Cost | View::Sweep => compare::questions(&scenario, &atlas)?,
            View::Failures => failures::questions(&scenario, &atlas)?,
            View::Paper => paper::questions()?,
            _ if !edition::ALL_VIEWS => return Err(edition::left_out()),
            View::Plan | View::Rendezvous | View::Memory => Vec::new(),
        };
        Ok(Self { scenario, atlas, questions })
    }

    /// Each thread's table of distances grows with the square of this.
    pub fn hosts(&self) -> usize {
        self.atlas.network.hosts.len()
    }

    /// The order in which to answer the questions so that early Reports say the most, and how
    /// many of them make a first Report worth showing.
    pub fn order(&self) -> (Vec<usize>, usize) {
        let count = self.questions.len();
        match self.scenario.view {
            View::Sweep => (compare::coarse_to_fine(count), count.min(6)),
            _ => ((0..count).collect(), count.min(1)),
        }
    }

    /// The Report, with what is answered so far. `answers` go with `questions`.
    pub fn report(&self, answers: &[Option<&Answer>]) -> Result<Report> {
        let (scenario, atlas) = (&self.scenario, &*self.atlas);
        let report = match scenario.view {
            View::Cost | View::Sweep => compare::report(scenario, atlas, &self.questions, answers),
            View::Failures => failures::report(scenario, atlas, answers),
            View::Paper => paper::report(answers),
            _ if !edition::ALL_VIEWS => Err(edition::left_out()),
            View::Plan => plan::report(scenario, atlas),
            View::Rendezvous => rendezvous::report(scenario, atlas),
            View::Memory => memory::report(scenario),
        };
        Ok(Report { view: scenario.view, ..report? })
    }
}
