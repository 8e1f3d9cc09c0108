//! Runs the five policies on the same jobs and gathers what the Report holds.

use super::curves::{self, Pace, ThresholdCurve};
use super::decimal::Mean;
use super::input::{Criteria, Job, Room, Rule};
use super::outcome::{Outcome, Policies};
use super::policy::Policy;
use super::records::Record;
use super::rule::Decision;
use super::simulate::{Schedule, simulate};
use super::workload::Workload;
use crate::Result;
use crate::words::{grouped, plain};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Beyond this the table is no summary, and would double the Report.
const MOST_RECORDS: usize = 2_000;

/// What was run, and what was learned besides each policy's outcome.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MemoryStudy")]
pub struct Study {
    /// The preset that made the jobs, which are then synthetic.
    pub preset: Option<String>,
    pub rule: Criteria,
    pub cluster: Room,
    pub jobs: JobColumns,
    pub records: Vec<Record>,
    pub curve: ThresholdCurve,
    pub paces: Vec<Pace>,
}

/// The jobs, in job order. Their names are in `decisions`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct JobColumns {
    pub arrival: Vec<f64>,
    pub memory: Vec<f64>,
    pub groups: Vec<u32>,
    pub local_time: Vec<f64>,
    pub pooled_time: Vec<f64>,
    pub access: Vec<Option<f64>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Findings {
    pub decisions: Vec<Decision>,
    pub policies: Policies,
    pub study: Study,
}

/// The findings, and notices of what they round or leave out.
pub fn study(
    jobs: &[Job],
    rule: &Rule,
    room: Room,
    progress: &dyn Fn(f64),
) -> Result<(Findings, Vec<String>)> {
    let criteria = rule.criteria()?;
    let workload = Workload::new(jobs, &room, rule.stored.as_deref().unwrap_or_default())?;
    let mut by_job = vec![0; jobs.len()];
    workload.tasks.iter().enumerate().for_each(|(index, task)| by_job[task.job] = index);
    let run = |policy| simulate(&workload, &workload.tasks, policy, criteria);
    let outcome = |run: &Schedule| Outcome::new(&workload, &room, run, &by_job);
    let claimed = run(Policy::Claimed);
    let policies = Policies {
        local_only: outcome(&run(Policy::LocalOnly)),
        always_pooled: outcome(&run(Policy::AlwaysPooled)),
        first_fit: outcome(&run(Policy::FirstFit)),
        claimed: outcome(&claimed),
        earliest_finish: outcome(&run(Policy::EarliestFinish)),
    };
    // With many jobs, the threshold curve takes as many runs again.
    progress(0.5);
    let decision = |(job, &index): (usize, &usize)| {
        let choice = claimed.choices[index];
        let name = name(jobs, job);
        Decision { name, group: choice.group, why: choice.why, stored_ratio: choice.stored_ratio }
    };
    let column = |of: fn(&Job) -> f64| jobs.iter().map(of).collect();
    let study = Study {
        preset: None,
        rule: criteria,
        cluster: room,
        jobs: JobColumns {
            arrival: column(|job| job.arrival.unwrap_or(0.0)),
            memory: column(|job| job.memory),
            groups: jobs.iter().map(|job| job.groups.unwrap_or(1)).collect(),
            local_time: column(|job| job.local_time),
            pooled_time: column(|job| job.pooled_time),
            access: jobs.iter().map(|job| job.access).collect(),
        },
        records: records(jobs, &workload, &claimed, criteria.times_known),
        curve: curves::threshold_curve(&workload, criteria, policies.claimed.turnaround),
        paces: curves::paces(&workload, criteria),
    };
    let decisions = by_job.iter().enumerate().map(decision).collect();
    Ok((Findings { decisions, policies, study }, notices(&workload)))
}

fn name(jobs: &[Job], job: usize) -> String {
    jobs[job].name.clone().unwrap_or_else(|| format!("job {}", job + 1))
}

fn records(
    jobs: &[Job],
    workload: &Workload,
    claimed: &Schedule,
    times_known: bool,
) -> Vec<Record> {
    let headings = &workload.catalogue.headings;
    let mut own = vec![[0.0; 3]; headings.len().min(MOST_RECORDS)];
    for task in &workload.tasks {
        if let Some([local, pooled, count]) = own.get_mut(task.record) {
            *local += task.needs[0].time as f64;
            *pooled += task.needs[1].time as f64;
            *count += 1.0;
        }
    }
    let record = |(row, [local, pooled, count]): (usize, [f64; 3])| {
        let (heading, tally) = (&headings[row], &claimed.tallies[row]);
        Record {
            kind: heading.kind.map_or_else(|| name(jobs, heading.job), str::to_owned),
            groups: heading.groups,
            runs: tally.starts,
            times: match times_known && heading.stored.is_none() {
                true => [local, pooled].map(|total| Some(workload.time.mean(total, count))),
                false => tally.times(heading, workload.time).map(|time| time.map(Mean::value)),
            },
        }
    };
    own.into_iter().enumerate().map(record).collect()
}

fn notices(workload: &Workload) -> Vec<String> {
    let mut notices = Vec::new();
    let types = workload.catalogue.headings.len();
    if types > MOST_RECORDS {
        notices.push(format!(
            "The table of run counts and times lists the first {} of {} job types.",
            grouped(MOST_RECORDS),
            grouped(types)
        ));
    }
    if workload.rounded {
        notices.push(format!(
            "Some numbers have more digits than can be added up: the simulator counts in steps of {} s and {} GB.",
            plain(workload.time.value(1)),
            plain(workload.memory.value(1))
        ));
    }
    notices
}
