//! What the policies are compared by.

use crate::memory::{Outcome, Policies, Policy};
use crate::words::{fixed, grouped, percent};

pub struct Measure {
    pub name: &'static str,
    pub heading: &'static str,
    /// Whether it is shown as a percentage.
    pub is_share: bool,
    pub meaning: &'static str,
    of: fn(&Outcome) -> Option<f64>,
    /// Takes the value and the greatest of its kind, so that a column's digits line up.
    text: fn(f64, f64) -> String,
}

pub const MEASURES: [Measure; 5] = [
    Measure {
        name: "Turnaround",
        heading: "Turnaround (s)",
        is_share: false,
        meaning: "Mean time from arrival to end",
        of: |outcome| outcome.turnaround,
        text: fixed,
    },
    Measure {
        name: "Wait",
        heading: "Wait (s)",
        is_share: false,
        meaning: "Mean time from arrival to start",
        of: |outcome| outcome.wait,
        text: fixed,
    },
    Measure {
        name: "Slowdown",
        heading: "Slowdown",
        is_share: true,
        meaning: "Mean run time beyond the local time",
        of: |outcome| outcome.slowdown,
        text: |share, _| percent(share, 1),
    },
    Measure {
        name: "Pool use",
        heading: "Pool use",
        is_share: true,
        meaning: "Mean share of the pool in use",
        of: |outcome| Some(outcome.pool_use),
        text: |share, _| percent(share, 0),
    },
    Measure {
        name: "Rejected",
        heading: "Rejected",
        is_share: false,
        meaning: "Jobs that can never fit",
        of: |outcome| Some(outcome.rejected as f64),
        text: |count, _| grouped(count as usize),
    },
];

impl Measure {
    /// Each policy's value and its text.
    pub fn column(&self, policies: &Policies) -> [(Option<f64>, String); 5] {
        let values = Policy::ALL.map(|policy| (self.of)(policies.of(policy)));
        let most = greatest(values);
        values.map(|value| {
            (value, value.map_or("none ran".to_owned(), |value| (self.text)(value, most)))
        })
    }
}

pub fn greatest(values: [Option<f64>; 5]) -> f64 {
    values.into_iter().flatten().fold(0.0, f64::max)
}
