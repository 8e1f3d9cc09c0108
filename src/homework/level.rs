//! How hard a class's jobs are. It follows from the scenario alone, by a trial on seeds of no student.

use super::jobs::Jobs;
use super::remedies::remedies;
use crate::allocation::plan::LEAST_GAP;
use crate::words::{grouped, percent};
use crate::{Diagnostic, Result, Scenario};
use std::ops::Range;

/// The bands of greedy's gap. Each ends at twice its start: 5% to 10%, 10% to 20% and so on.
const BANDS: usize = 16;
/// Roughly the additions that the trial of one size of program may take.
const WORK: f64 = 2e9;
const LEAST_TRIES: f64 = 100.0;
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
        let trial = Trial::new(jobs)?;
        trial.level()?.ok_or_else(|| trial.refusal())
    }
}

struct Trial<'a> {
    jobs: &'a Jobs,
    /// Roughly the additions that one job takes, and how many jobs are tried at most.
    each: f64,
    tries: usize,
}

impl<'a> Trial<'a> {
    fn new(jobs: &'a Jobs) -> Result<Self> {
        let each = jobs.problem(0, jobs.programs()[0])?.planner().trial_work();
        Ok(Self { jobs, each, tries: (WORK / each).clamp(LEAST_TRIES, MOST_TRIES) as usize })
    }

    fn level(&self) -> Result<Option<Level>> {
        let jobs = self.jobs;
        for program in jobs.programs() {
            let (mut random, mut counts) = (jobs.class_stream(program).stream(1), [0; BANDS]);
            let mut tried = 0;
            while tried < self.tries && !counts.contains(&ENOUGH) {
                let gap = jobs.problem(random.bits() as u32, program)?.planner().difficulty();
                let found = gap.and_then(|gap| (0..BANDS).find(|&at| band(at).contains(&gap)));
                found.into_iter().for_each(|at| counts[at] += 1);
                tried += 1;
            }
            let commonest = (0..BANDS).rev().max_by_key(|&at| counts[at]).unwrap_or(0);
            if counts[commonest] >= TOO_FEW {
                let work = self.each * tried as f64 / counts[commonest] as f64;
                return Ok(Some(Level { program, gaps: band(commonest), work }));
            }
        }
        Ok(None)
    }

    fn refusal(&self) -> Diagnostic {
        let cause = format!(
            "of {} jobs tried, too few put greedy and the other rules of thumb {} above a proven optimum however ties fall",
            grouped(self.tries),
            percent(LEAST_GAP, 0)
        );
        if !self.jobs.is_written() {
            let hint = "Try 4 to 10 stages with items near the request's size, or a network with longer paths.";
            return Diagnostic::new("job", cause, hint);
        }
        // No rule says which change will help, so the hint names one that passes the same trial.
        let helps = |(_, changed): &(String, Scenario)| {
            let level = Jobs::new(changed).and_then(|jobs| Trial::new(&jobs)?.level());
            level.is_ok_and(|level| level.is_some())
        };
        let is_quick = self.each * LEAST_TRIES <= WORK;
        let hint = match remedies(self.jobs.scenario()).into_iter().filter(|_| is_quick).find(helps)
        {
            Some((change, _)) => format!("Enough are that hard if {change}. Or set random jobs."),
            None => "Set random jobs, or write a job whose stages have more hosts to choose from."
                .to_owned(),
        };
        Diagnostic::new("pipeline", cause, hint)
    }
}

fn band(at: usize) -> Range<f64> {
    let start = LEAST_GAP * f64::from(1 << at);
    start..2.0 * start
}
