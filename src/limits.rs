//! What Watari refuses to take on. Each limit is checked before the work starts.

use crate::words::{grouped, quoted};
use crate::{Diagnostic, Result};

pub struct Limit {
    pub most: usize,
    counts: &'static str,
    hint: &'static str,
}

const fn limit(most: usize, counts: &'static str, hint: &'static str) -> Limit {
    Limit { most, counts, hint }
}

pub const HOSTS: Limit = limit(5_000, "hosts", "Merge hosts, or take a part of the network.");
pub const LINKS: Limit = limit(1_000_000, "links", "Leave out links that no shortest path uses.");
pub const LINK_ENDS: Limit =
    limit(50_000_000, "bytes of ids at the ends of links (50 MB)", "Use shorter ids.");
pub const DOT_PARTS: Limit =
    limit(10_000_000, "mentions of hosts and attributes", "Leave some out.");
pub const NAME: Limit = limit(1_000, "characters in an id, a name or a note", "Shorten it.");
pub const NOTES: Limit = limit(100, "notes", "Remove some.");
pub const SPARE_LENGTHS: Limit =
    limit(16, "sets of spare lengths", "Remove some from the scenario's file.");
pub const STAGES: Limit = limit(1_000, "stages", "Use fewer stages.");
pub const DATA_ITEMS: Limit = limit(16, "data items a stage", "Merge items that sit together.");
pub const WRITTEN_STAGES: Limit =
    limit(10_000, "stages", "Merge stages, or place a part of the job.");
pub const JOB_PARTS: Limit =
    limit(1_000_000, "inputs, items and copies in all", "Merge items that sit together.");
pub const JOB_CELLS: Limit = limit(
    75_000_000,
    "for hosts × (3 × stages + inputs)",
    "Use fewer hosts, or a part of the job.",
);
pub const WORK_KINDS: Limit = limit(100, "kinds of work", "Merge some.");
pub const ZONES: Limit = limit(1_000, "zones", "Remove some.");
pub const HEURISTICS: Limit = limit(8, "strategies of your own", "Delete one.");
pub const STRATEGY_NAME: Limit = limit(20, "characters in a strategy's name", "Shorten it.");
pub const FORMULA: Limit = limit(300, "characters in a formula", "Shorten it.");
pub const SWEEP_POINTS: Limit = limit(1_000, "sweep points", "Use fewer values.");
pub const FAILURE_PAIRS: Limit =
    limit(1_000_000, "terminals × hosts in the failures view", "Name fewer terminals.");
pub const MEMORY_JOBS: Limit = limit(100_000, "memory jobs", "Split the jobs into several runs.");
pub const MEMORY_GROUPS: Limit =
    limit(1_000_000, "memory groups", "Split the jobs into several runs.");
pub const CLUSTER_COUNT: Limit =
    limit(10_000, "nodes, slots or groups", "Use a whole number from 1 to 10,000.");
pub const STUDENTS: Limit = limit(5_000, "rows in a list of students", "Split the list.");
pub const HOMEWORK_STAGES: Limit =
    limit(50, "stages in homework", "Use fewer: students place each one by hand.");
/// A spreadsheet's cell holds little more.
pub const HOMEWORK_LINK: Limit =
    limit(30_000, "characters in a student's link", "Use a smaller network, or a preset.");
pub const EVENTS: Limit = limit(1_000_000, "protocol events", "Shorten the script or the job.");
/// A table is searched from end to end, as RFC 61's monitor would.
pub const TABLE_ENTRIES: Limit = limit(1_000, "entries in a site's table", "Use fewer.");
pub const LIST_ENTRIES: Limit = limit(100_000, "entries in a list", "Shorten the list.");
pub const ALL_ENTRIES: Limit = limit(3_000_000, "entries in all lists", "Use a smaller scenario.");
pub const FILE_BYTES: Limit = limit(50_000_000, "bytes a file (50 MB)", "Use a smaller file.");
pub const LINK_BYTES: Limit =
    limit(8_000_000, "bytes inside a link (8 MB)", "Send the scenario as a file instead.");

impl Limit {
    pub fn check(&self, place: &str, count: usize) -> Result<()> {
        if count > self.most { Err(self.exceeded(place)) } else { Ok(()) }
    }

    pub fn exceeded(&self, place: &str) -> Diagnostic {
        self.passed_by("this", place)
    }

    fn passed_by(&self, what: &str, place: &str) -> Diagnostic {
        let cause = format!("{what} is past the limit of {} {}", grouped(self.most), self.counts);
        Diagnostic::new(place, cause, self.hint)
    }
}

/// Checks an id or a name. Reports and tables repeat them, so a long one costs many times over.
pub fn name(text: &str, place: impl FnOnce() -> String) -> Result<()> {
    if text.len() <= NAME.most || text.chars().nth(NAME.most).is_none() {
        return Ok(());
    }
    Err(NAME.passed_by(&quoted(text), &place()))
}

/// Checks a size, length or time. Within these bounds no sum, product or square overflows.
pub fn amount(value: f64, place: impl FnOnce() -> String) -> Result<f64> {
    let (cause, hint) = match value {
        0.0 => return Ok(0.0),
        1e-30..=1e30 => return Ok(value),
        ..0.0 => ("is negative", "Use 0 or more."),
        ..1e-30 => ("is below the limit of 1e-30", "Use 0, or a smaller unit."),
        _ => ("is past the limit of 1e30, too large to add up", "Use a larger unit."),
    };
    Err(Diagnostic::new(place(), format!("{} {cause}", crate::words::plain(value)), hint))
}
