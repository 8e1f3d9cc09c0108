//! The `memory` view.

use super::question::{Progress, Question};
use crate::memory::{self, Job, Policy, Preset, Room, Rule};
use crate::report::Body;
use crate::{Report, Result, Scenario, limits};

const SOURCE: &str = "The rule is from JP 2024-163686, a published patent application. The threshold \
    values, trial runs, cluster, queue and other policies are our assumptions.";

pub struct Request {
    jobs: Jobs,
    rule: Rule,
    room: Room,
    notices: Vec<String>,
}

enum Jobs {
    Given(Vec<Job>),
    Drawn { preset: &'static Preset, count: usize, seed: u32 },
}

impl Request {
    /// Takes the scenario's jobs, which may be many.
    pub fn new(scenario: &mut Scenario) -> Result<Self> {
        Policy::shown(scenario.show.policy.as_deref())?;
        let mut notices = vec![SOURCE.to_owned()];
        let (jobs, room) = match scenario.jobs.take() {
            Some(jobs) => {
                if scenario.preset.is_some() {
                    notices.push("The preset is not used, because jobs are given.".to_owned());
                }
                limits::NOTES.check("jobs_notes", scenario.jobs_notes.len())?;
                notices.append(&mut scenario.jobs_notes);
                (Jobs::Given(jobs), Room::DEFAULT)
            }
            None => {
                let name = scenario.preset.as_deref().unwrap_or(Preset::DEFAULT);
                let (preset, count) = Preset::named(name)?;
                let plain =
                    format!("The jobs are synthetic (preset \"{name}\"), not measurements.");
                notices.push(preset.credit().map_or(plain, str::to_owned));
                (Jobs::Drawn { preset, count, seed: scenario.seed }, preset.room)
            }
        };
        let room = scenario.cluster.take().unwrap_or_default().over(room)?;
        Ok(Self { jobs, rule: scenario.rule.take().unwrap_or_default(), room, notices })
    }
}

impl Question for Request {
    type Answer = Report;

    fn answer(&self, progress: Progress) -> Result<Report> {
        let (jobs, preset) = match self.jobs {
            Jobs::Given(ref jobs) => (jobs, None),
            Jobs::Drawn { preset, count, seed } => {
                (&preset.jobs(count, seed, self.room.pool_share), Some(preset))
            }
        };
        let (mut findings, left_out) = memory::study(jobs, &self.rule, self.room, progress)?;
        findings.study.preset = preset.map(|preset| preset.name.to_owned());
        let mut notices = self.notices.clone();
        if Policy::ALL.into_iter().any(|policy| findings.policies.of(policy).rejected > 0) {
            let notice =
                "Means leave out rejected jobs, which flatters a policy that rejects many.";
            notices.push(notice.to_owned());
        }
        if !findings.study.rule.times_known {
            let notice = "Only the claimed rule learns from trial runs. Earliest-finish is told every job's times.";
            notices.push(notice.to_owned());
        }
        notices.extend(left_out);
        let mut report = Report::new(Body::Memory(findings), notices);
        // Saved figures print these notes.
        report.network.notes.extend(preset.and_then(Preset::credit).map(str::to_owned));
        Ok(report)
    }
}
