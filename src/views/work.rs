//! A scenario, resolved once and divided into questions.

use super::question::{Asked, Progress, Task};
use super::{compare, copies, failures, memory, paper, plan, rendezvous, units};
use crate::network::{LANES, NetworkCache, NetworkSpec};
use crate::scenario::{Units, View};
use crate::{Diagnostic, Report, Result, Scenario};
use std::sync::Arc;

/// The last three cannot be divided. Each is one question, whose answer is the whole Report.
enum Request {
    Compare(compare::Request),
    Failures(failures::Request),
    Copies(copies::Request),
    Paper(paper::Request),
    Plan(Asked<plan::Request>),
    Rendezvous(Asked<rendezvous::Request>),
    Memory(Asked<memory::Request>),
}

pub struct Work {
    network: NetworkSpec,
    cache: Arc<NetworkCache>,
    request: Request,
    notices: Vec<String>,
    title: Option<String>,
    units: Units,
    job_cells: usize,
}

/// Does all of a scenario's work on this thread.
pub fn run(scenario: &Scenario) -> Result<Report> {
    let work = Work::new(scenario.clone(), None)?;
    work.tasks().iter().try_for_each(|task| task.solve(&|_| ()))?;
    work.report()
}

/// Finds every fault that a run would, without working out any mean.
pub fn check(scenario: &Scenario) -> Result<()> {
    let work = Work::new(scenario.clone(), None)?;
    // Some faults show only in the running, such as a fork past the end of its exchange.
    if work.is_undivided() { work.tasks()[0].solve(&|_| ()) } else { Ok(()) }
}

impl Work {
    /// If the `last` work was on the same network, its distances and layout are kept.
    pub fn new(scenario: Scenario, last: Option<Self>) -> Result<Self> {
        Self::reading(scenario, last, &NetworkCache::new)
    }

    /// The same, with another way to `read` a new network.
    pub fn reading(
        mut scenario: Scenario,
        last: Option<Self>,
        read: &dyn Fn(&NetworkSpec) -> Result<NetworkCache>,
    ) -> Result<Self> {
        let cache = match last.filter(|last| last.network == scenario.network) {
            Some(last) => last.cache,
            None => Arc::new(read(&scenario.network)?),
        };
        let mut notices = scenario.notices();
        let has_units = !matches!(scenario.view, View::Memory | View::Paper);
        if has_units {
            notices.extend(units::drop_currency(&mut scenario.units, &cache.network.measure));
        }
        let hosts = cache.network.hosts.len();
        let job_cells = match (&scenario.pipeline, scenario.view) {
            (Some(job), _) => job.cells(hosts),
            (None, View::Cost | View::Sweep | View::Failures) => {
                scenario.job.stages.saturating_mul(LANES * hosts)
            }
            (None, _) => 0,
        };
        let request = match scenario.view {
            View::Cost | View::Sweep => Request::Compare(compare::Request::new(&scenario, &cache)?),
            View::Failures => Request::Failures(failures::Request::new(&scenario, &cache)?),
            View::Copies => Request::Copies(copies::Request::new(&mut scenario, &cache)?),
            View::Paper => Request::Paper(paper::Request::new()?),
            View::Plan => Request::Plan(Asked::new(plan::Request::new(&scenario, &cache)?)),
            View::Rendezvous => {
                Request::Rendezvous(Asked::new(rendezvous::Request::new(&mut scenario, &cache)?))
            }
            View::Memory => Request::Memory(Asked::new(memory::Request::new(&mut scenario)?)),
        };
        let Scenario { network, title, mut units, .. } = scenario;
        if has_units {
            units = units::in_force(units, &cache.network.measure)?;
        }
        Ok(Self { network, cache, request, notices, title, units, job_cells })
    }

    /// Each thread's table of distances grows with the square of this.
    pub fn hosts(&self) -> usize {
        self.cache.network.hosts.len()
    }

    /// About how much memory the distances take, both ways if they differ. Threads share them, and
    /// workers do not.
    pub fn distance_bytes(&self) -> f64 {
        let is_even = self.cache.network.edges.iter().all(|edge| edge.length == edge.back);
        8.0 * (self.hosts().pow(2) * if is_even { 1 } else { 2 }) as f64
    }

    /// The same for the costs of the jobs that one question works on.
    pub fn question_bytes(&self) -> f64 {
        8.0 * self.job_cells as f64
    }

    /// The questions, in the order that makes early Reports say the most.
    pub fn tasks(&self) -> Vec<&dyn Task> {
        match &self.request {
            Request::Compare(request) => request.tasks(),
            Request::Failures(request) => request.tasks(),
            Request::Copies(request) => request.tasks(),
            Request::Paper(request) => request.tasks(),
            Request::Plan(asked) => vec![asked],
            Request::Rendezvous(asked) => vec![asked],
            Request::Memory(asked) => vec![asked],
        }
    }

    /// How many of them make a first Report worth showing.
    pub fn first(&self) -> usize {
        if let Request::Compare(request) = &self.request { request.first() } else { 1 }
    }

    pub fn is_undivided(&self) -> bool {
        matches!(self.request, Request::Plan(_) | Request::Rendezvous(_) | Request::Memory(_))
    }

    /// One question's answer as JSON. For undivided work it is the finished Report in
    /// pieces, so that a large one is written once and never read back.
    pub fn answer(&self, index: usize, draft: bool, progress: Progress) -> Result<Vec<u8>> {
        let task = self.tasks()[index];
        if !self.is_undivided() {
            return task.solve_for_export(draft, progress).map(String::into_bytes);
        }
        task.solve(progress)?;
        Ok(self.report()?.into_pieces())
    }

    /// The Report, with what is answered so far. Undivided work gives its answer up to it.
    pub fn report(&self) -> Result<Report> {
        let report = match &self.request {
            Request::Compare(request) => request.report(),
            Request::Failures(request) => request.report(),
            Request::Copies(request) => request.report(),
            Request::Paper(request) => Some(request.report()),
            Request::Plan(asked) => asked.answer().take(),
            Request::Rendezvous(asked) => asked.answer().take(),
            Request::Memory(asked) => asked.answer().take(),
        };
        let early =
            || Diagnostic::new("page", "the first question has no answer", "Reload the page.");
        let mut report = report.ok_or_else(early)?;
        report.notices.extend_from_slice(&self.notices);
        Ok(Report { title: self.title.clone(), units: self.units.clone(), ..report })
    }
}
