//! The tables of run counts and run times, with a row for each job type and group count.

use super::decimal::{Decimal, Mean, Unit};
use super::input::{Job, Stored, count, positive};
use super::rule::Group;
use crate::{Diagnostic, Result};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A row of the tables when the claimed policy has run every job. Pairs are local, then pooled.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MemoryRecord")]
pub struct Record {
    #[serde(rename = "type")]
    pub kind: String,
    pub groups: u32,
    pub runs: [u32; 2],
    /// The mean of the given times, or else of the completed runs.
    pub times: [Option<f64>; 2],
}

/// What is known of a row before any job runs.
pub struct Heading<'a> {
    /// The first job of this type.
    pub job: usize,
    pub kind: Option<&'a str>,
    pub groups: u32,
    pub stored: Option<&'a Stored>,
}

pub struct Catalogue<'a> {
    pub headings: Vec<Heading<'a>>,
}

impl<'a> Catalogue<'a> {
    /// Also gives each job's row.
    pub fn new(jobs: &'a [Job], stored: &'a [Stored]) -> Result<(Self, Vec<usize>)> {
        let mut headings: Vec<Heading> = Vec::new();
        let mut known: FxHashMap<(&str, u32), usize> = FxHashMap::default();
        let mut rows = Vec::with_capacity(jobs.len());
        for (index, job) in jobs.iter().enumerate() {
            let (kind, groups) =
                (job.kind.as_deref().or(job.name.as_deref()), job.groups.unwrap_or(1));
            let next = headings.len();
            let row = kind.map_or(next, |kind| *known.entry((kind, groups)).or_insert(next));
            if row == next {
                headings.push(Heading { job: index, kind, groups, stored: None });
            }
            rows.push(row);
        }
        for (index, given) in stored.iter().enumerate() {
            let place = |field: &str| format!("rule.stored[{index}].{field}");
            let groups = count(given.groups.unwrap_or(1), || place("groups"))?;
            positive(given.local_time.unwrap_or(1.0), || place("local_time"))?;
            positive(given.pooled_time.unwrap_or(1.0), || place("pooled_time"))?;
            let Some(&row) = known.get(&(given.kind.as_str(), groups)) else {
                let kinds = headings.iter().filter(|heading| heading.groups == groups);
                let kinds: Vec<&str> = kinds.filter_map(|heading| heading.kind).collect();
                let what = format!("{groups}-group job type");
                return Err(Diagnostic::unknown(place("type"), &what, &given.kind, &kinds));
            };
            if headings[row].stored.replace(given).is_some() {
                let cause = "this type and group count are stored twice";
                return Err(Diagnostic::new(place("type"), cause, "Keep one of the two."));
            }
        }
        Ok((Self { headings }, rows))
    }
}

/// One row's counts during a run.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub starts: [u32; 2],
    finished: [u32; 2],
    total: [u64; 2],
}

impl Tally {
    pub fn finish(&mut self, group: Group, time: u64) {
        self.finished[group as usize] += 1;
        self.total[group as usize] += time;
    }

    /// Each group's stored time: the given one, or else the mean of the completed runs.
    pub fn times(&self, heading: &Heading, unit: Unit) -> [Option<Mean>; 2] {
        let given = given(heading);
        std::array::from_fn(|group| {
            let total = Decimal { digits: self.total[group], exponent: unit.exponent };
            let measured = Mean { total, count: self.finished[group] };
            let given = given[group].map(|time| Mean::single(Decimal::of(time)));
            given.or((measured.count > 0).then_some(measured))
        })
    }

    /// Where the next trial runs: the group with fewer starts, a given time counting as one.
    pub fn trial(&self, heading: &Heading) -> Group {
        let tried = |group: usize| self.starts[group] + u32::from(given(heading)[group].is_some());
        if tried(1) < tried(0) { Group::Pooled } else { Group::Local }
    }
}

fn given(heading: &Heading) -> [Option<f64>; 2] {
    heading.stored.map_or([None; 2], |stored| [stored.local_time, stored.pooled_time])
}
