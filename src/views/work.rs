//! A scenario, checked and divided into questions.

use super::{Answer, Question, compare, failures, memory, paper, plan, rendezvous};
use crate::network::NetworkCache;
use crate::scenario::View;
use crate::{Report, Result, Scenario};
use std::sync::Arc;

pub struct Work {
    scenario: Scenario,
    cache: Arc<NetworkCache>,
    /// Empty for a view that does all its work in `report`.
    pub questions: Vec<Question>,
}

impl Work {
    /// If the `last` work was on the same network, its distances and layout are kept.
    pub fn new(scenario: Scenario, last: Option<Self>) -> Result<Self> {
        let cache = match last.filter(|last| last.scenario.network == scenario.network) {
            Some(last) => last.cache,
            None => Arc::new(NetworkCache::new(&scenario.network)?),
        };
        let questions = match scenario.view {
            View::Cost | View::Sweep => compare::questions(&scenario, &cache)?,
            View::Failures => failures::questions(&scenario, &cache)?,
            View::Paper => paper::questions()?,
            View::Plan | View::Rendezvous | View::Memory => Vec::new(),
        };
        Ok(Self { scenario, cache, questions })
    }

    /// Each thread's table of distances grows with the square of this.
    pub fn hosts(&self) -> usize {
        self.cache.network.hosts.len()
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
        let (scenario, cache) = (&self.scenario, &*self.cache);
        let report = match scenario.view {
            View::Cost | View::Sweep => compare::report(scenario, cache, &self.questions, answers),
            View::Failures => failures::report(scenario, cache, answers),
            View::Paper => paper::report(answers),
            View::Plan => plan::report(scenario, cache),
            View::Rendezvous => rendezvous::report(scenario, cache),
            View::Memory => memory::report(scenario),
        };
        let mut report = Report { view: scenario.view, ..report? };
        report.notices.extend(scenario.notices());
        Ok(report)
    }
}
