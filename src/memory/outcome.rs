//! What each policy did, as the Report holds it.

use super::decimal::Unit;
use super::input::Room;
use super::policy::Policy;
use super::rule::{Group, Why};
use super::simulate::{Fate, Schedule};
use super::workload::{Task, Workload};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Policies {
    pub local_only: Outcome,
    pub always_pooled: Outcome,
    pub first_fit: Outcome,
    pub claimed: Outcome,
    pub earliest_finish: Outcome,
}

impl Policies {
    pub fn of(&self, policy: Policy) -> &Outcome {
        match policy {
            Policy::LocalOnly => &self.local_only,
            Policy::AlwaysPooled => &self.always_pooled,
            Policy::FirstFit => &self.first_fit,
            Policy::Claimed => &self.claimed,
            Policy::EarliestFinish => &self.earliest_finish,
        }
    }
}

/// Means are over the jobs that ran, and null if none did. Lists are in job order.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PolicyOutcome")]
pub struct Outcome {
    /// Mean seconds from arrival to end.
    pub turnaround: Option<f64>,
    /// Mean seconds from arrival to start.
    pub wait: Option<f64>,
    /// The mean of run time ÷ local time − 1.
    pub slowdown: Option<f64>,
    /// Seconds from the first arrival to the last end.
    pub makespan: f64,
    /// The share of the pool in use, averaged over the makespan.
    pub pool_use: f64,
    /// The most GB of the pool in use at once.
    pub pool_peak: f64,
    pub trials: usize,
    pub rejected: usize,
    /// Null for a rejected job.
    pub starts: Vec<Option<f64>>,
    pub ends: Vec<Option<f64>>,
    /// A letter for each job: `L` ran on local memory, `P` on pooled, and `-` was rejected.
    pub placed: String,
    /// For each job that ran, as many node numbers (from 1) as it has groups.
    pub nodes: Vec<u16>,
}

/// Where and when one job ran.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub job: usize,
    pub group: Group,
    pub start: f64,
    pub end: f64,
    pub nodes: &'a [u16],
}

impl Outcome {
    /// `by_job` gives each job's place among the tasks.
    pub(super) fn new(workload: &Workload, room: &Room, run: &Schedule, by_job: &[usize]) -> Self {
        let (tasks, time) = (&workload.tasks, workload.time);
        let rejected = run.fates.iter().filter(|fate| fate.group.is_none()).count();
        let last = run.fates.iter().map(|fate| fate.end).max().unwrap_or(0);
        let makespan = last.saturating_sub(tasks[0].arrival);
        let held = |task: &Task, fate: &Fate| {
            let pool = fate.group.map_or(0, |group| task.needs[group as usize].pool);
            pool as f64 * (fate.end - fate.start) as f64
        };
        let held: f64 = tasks.iter().zip(&run.fates).map(|(task, fate)| held(task, fate)).sum();
        let slowdown = |task: &Task, fate: &Fate| {
            let alone = task.needs[0].time as f64;
            ((fate.end - fate.start) as f64 - alone) / alone
        };
        let trials = run.choices.iter().zip(&run.fates);
        let mut outcome = Self {
            turnaround: run.turnaround(workload, tasks),
            wait: run.mean(tasks, time, |task, fate| (fate.start - task.arrival) as f64),
            slowdown: run.mean(tasks, Unit { exponent: 0 }, slowdown),
            makespan: time.value(makespan),
            pool_use: match held > 0.0 {
                true => workload.memory.mean(held, makespan as f64 * room.pool),
                false => 0.0,
            },
            pool_peak: workload.memory.value(run.pool_peak),
            trials: trials
                .filter(|(choice, fate)| {
                    choice.why == Why::Trial && fate.group == Some(choice.group)
                })
                .count(),
            rejected,
            starts: Vec::with_capacity(tasks.len()),
            ends: Vec::with_capacity(tasks.len()),
            placed: String::with_capacity(tasks.len()),
            nodes: Vec::with_capacity(run.nodes.len()),
        };
        for &index in by_job {
            let fate = &run.fates[index];
            outcome.starts.push(fate.group.map(|_| time.value(fate.start)));
            outcome.ends.push(fate.group.map(|_| time.value(fate.end)));
            outcome.placed.push(fate.group.map_or('-', |group| ['L', 'P'][group as usize]));
            if fate.group.is_some() {
                let nodes = fate.nodes(&tasks[index], &run.nodes);
                outcome.nodes.extend(nodes.iter().map(|node| node + 1));
            }
        }
        outcome
    }

    /// The group that a job ran on, or `None` if it was rejected.
    pub fn group(&self, job: usize) -> Option<Group> {
        match self.placed.as_bytes()[job] {
            b'L' => Some(Group::Local),
            b'P' => Some(Group::Pooled),
            _ => None,
        }
    }

    /// The jobs that ran, given every job's group count.
    pub fn placements<'a>(&'a self, groups: &'a [u32]) -> impl Iterator<Item = Placement<'a>> {
        let mut rest = self.nodes.as_slice();
        groups.iter().enumerate().filter_map(move |(job, &groups)| {
            let (group, start, end) = (self.group(job)?, self.starts[job]?, self.ends[job]?);
            Some(Placement { job, group, start, end, nodes: rest.split_off(..groups as usize)? })
        })
    }
}
