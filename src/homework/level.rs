//! How hard a class's jobs are. It follows from the scenario alone, by a trial on seeds of no student.

use super::jobs::Jobs;
use crate::allocation::plan::LEAST_GAP;
use crate::words::{grouped, percent};
use crate::{Diagnostic, Result};
use std::ops::Range;

/// The bands of greedy's gap. Each ends at twice its start: 5% to 10%, 10% to 20% and so on.
const BANDS: usize = 16;
/// Roughly the additions that the trial of one size of program may take.
const WORK: f64 = 2e9;
const MOST_TRIES: f64 = 4000.0;
/// The trial ends once a band has this many jobs. With fewer than `TOO_FEW`, a student's seeds
/// might hold none.
const ENOUGH: usize = 32;
const TOO_FEW: usize = 8;

pub struct Level {
    pub program: f64,
    /// How far above the optimum greedy is, as a share, if every tie falls its way.
    pub gaps: Range<f64>,
    /// Roughly the additions that it takes to find one such job.
    pub work: f64,
}

impl Level {
    /// The commonest band, at the first size of program that has enough jobs in it.
    pub fn of(jobs: &Jobs) -> Result<Self> {
        let programs = jobs.programs();
        let each = jobs.problem(0, programs[0])?.planner().trial_work();
        let tries = (WORK / each).clamp(100.0, MOST_TRIES) as usize;
        for program in programs {
            let (mut random, mut counts) = (jobs.class_stream(program).stream(1), [0; BANDS]);
            let mut tried = 0;
            while tried < tries && !counts.contains(&ENOUGH) {
                let gap = jobs.problem(random.bits() as u32, program)?.planner().difficulty();
                let found = gap.and_then(|gap| (0..BANDS).find(|&at| band(at).contains(&gap)));
                found.into_iter().for_each(|at| counts[at] += 1);
                tried += 1;
            }
            let commonest = (0..BANDS).rev().max_by_key(|&at| counts[at]).unwrap_or(0);
            if counts[commonest] >= TOO_FEW {
                let work = each * tried as f64 / counts[commonest] as f64;
                return Ok(Self { program, gaps: band(commonest), work });
            }
        }
        let cause = format!(
            "of {} jobs tried, too few put greedy and the other rules of thumb {} above a proven optimum however ties fall",
            grouped(tries),
            percent(LEAST_GAP, 0)
        );
        let (place, hint) = match jobs.is_written() {
            true => (
                "pipeline",
                "Make what stages send about as large as the items that they read, or set random jobs.",
            ),
            false => (
                "job",
                "Try 4 to 10 stages with items near the request's size, or a network with longer paths.",
            ),
        };
        Err(Diagnostic::new(place, cause, hint))
    }
}

fn band(at: usize) -> Range<f64> {
    let start = LEAST_GAP * f64::from(1 << at);
    start..2.0 * start
}
