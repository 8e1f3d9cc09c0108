//! The `memory` view's figures and tables.

mod bars;
mod curves;
mod moment;
mod page;
mod scatter;
mod tables;
mod timeline;
mod wording;

use super::scene::Scene;
use super::theme::{Ink, Pen};
use super::{Drawings, Figure, Frame, Table};
use crate::Report;
use crate::memory::{Decision, Group, Outcome, Policies, Policy, Study};
use crate::scenario::Show;

pub const DRAWINGS: Drawings = Drawings {
    figures: &[
        Figure {
            name: "decisions",
            size: [640.0, 400.0],
            draw: |report, frame| figure(report, frame, scatter::draw),
        },
        Figure {
            name: "threshold",
            size: [640.0, 400.0],
            draw: |report, frame| figure(report, frame, curves::threshold),
        },
        Figure {
            name: "policies",
            size: [900.0, 150.0],
            draw: |report, frame| figure(report, frame, bars::draw),
        },
        Figure {
            name: "timeline",
            size: [900.0, 460.0],
            draw: |report, frame| figure(report, frame, timeline::draw),
        },
        Figure {
            name: "pace",
            size: [640.0, 320.0],
            draw: |report, frame| figure(report, frame, curves::pace),
        },
    ],
    tables: &[
        ("policies", |report, show| table(report, show, tables::policies)),
        ("decisions", |report, show| table(report, show, tables::decisions)),
        ("records", |report, show| table(report, show, tables::records)),
        ("threshold", |report, show| table(report, show, tables::threshold)),
        ("pace", |report, show| table(report, show, tables::pace)),
        ("schedule", |report, show| table(report, show, tables::schedule)),
    ],
    headline: |report, show| Reading::new(report, show).map(wording::headline).unwrap_or_default(),
};

/// A memory Report, and what the reader is looking at in it.
#[derive(Clone, Copy)]
struct Reading<'a> {
    study: &'a Study,
    decisions: &'a [Decision],
    policies: &'a Policies,
    policy: Policy,
    selected: Option<usize>,
    moment: Option<f64>,
}

impl<'a> Reading<'a> {
    fn new(report: &'a Report, show: &Show) -> Option<Self> {
        let decisions = report.decisions.as_deref()?;
        let selected = show.selected.as_deref().and_then(job_of);
        Some(Self {
            study: report.study.as_ref()?,
            decisions,
            policies: report.policies.as_ref()?,
            policy: Policy::shown(show.policy.as_deref()).unwrap_or_default(),
            selected: selected.filter(|&job| job < decisions.len()),
            moment: show.moment,
        })
    }

    /// The outcome of the policy in focus.
    fn outcome(self) -> &'a Outcome {
        self.policies.of(self.policy)
    }

    /// The ratio that the rule went by, or the job's own if it was a trial.
    fn ratio(self, job: usize) -> f64 {
        let jobs = &self.study.jobs;
        self.decisions[job].stored_ratio.unwrap_or(jobs.local_time[job] / jobs.pooled_time[job])
    }
}

/// A job's spot and `show.selected` count from 1, as a reader does.
fn job_key(job: usize) -> String {
    format!("job:{}", job + 1)
}

fn job_of(key: &str) -> Option<usize> {
    key.strip_prefix("job:")?.parse::<usize>().ok()?.checked_sub(1)
}

/// The policies that use one group only have that group's colour.
fn pen(policy: Policy) -> Pen {
    Pen::SERIES[[1, 0, 2, 3, 4][policy as usize]]
}

fn ink(group: Group) -> Ink {
    [Ink::BLUE, Ink::RED][group as usize]
}

fn figure(report: &Report, frame: &Frame, draw: fn(Reading, &Frame) -> Scene) -> Scene {
    Reading::new(report, &frame.show)
        .map_or_else(|| Scene::new(frame), |reading| draw(reading, frame))
}

fn table<'a>(report: &'a Report, show: &Show, make: fn(Reading<'a>) -> Table<'a>) -> Table<'a> {
    Reading::new(report, show).map_or_else(|| Table::from_rows("", &[], Vec::new()), make)
}
