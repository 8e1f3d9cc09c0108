//! A memory Report, and what the reader is looking at in it.

use crate::draw::theme::{Ink, Pen};
use crate::memory::{Decision, Findings, Group, Outcome, Policies, Policy, Study};
use crate::scenario::Show;

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub study: &'a Study,
    pub decisions: &'a [Decision],
    pub policies: &'a Policies,
    pub policy: Policy,
    pub selected: Option<usize>,
    pub moment: Option<f64>,
}

impl<'a> Reading<'a> {
    pub fn new(Findings { decisions, policies, study }: &'a Findings, show: &Show) -> Self {
        let selected = show.selected.as_deref().and_then(job_of);
        Self {
            study,
            decisions,
            policies,
            policy: Policy::shown(show.policy.as_deref()).unwrap_or_default(),
            selected: selected.filter(|&job| job < decisions.len()),
            moment: show.moment,
        }
    }

    /// The outcome of the policy in focus.
    pub fn outcome(self) -> &'a Outcome {
        self.policies.of(self.policy)
    }

    /// The ratio that the rule went by, or the job's own if it was a trial.
    pub fn ratio(self, job: usize) -> f64 {
        let jobs = &self.study.jobs;
        self.decisions[job].stored_ratio.unwrap_or(jobs.local_time[job] / jobs.pooled_time[job])
    }
}

/// A job's spot and `show.selected` count from 1, as a reader does.
pub fn job_key(job: usize) -> String {
    format!("job:{}", job + 1)
}

fn job_of(key: &str) -> Option<usize> {
    key.strip_prefix("job:")?.parse::<usize>().ok()?.checked_sub(1)
}

/// The policies that use one group only have that group's colour.
pub fn pen(policy: Policy) -> Pen {
    Pen::SERIES[[1, 0, 2, 3, 4][policy as usize]]
}

pub fn ink(group: Group) -> Ink {
    [Ink::BLUE, Ink::RED][group as usize]
}
