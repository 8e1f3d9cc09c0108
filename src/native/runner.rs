//! Runs a scenario's questions on every core.

use crate::views::Task;
use crate::{Report, Result, Scenario, Work, stop};
use rayon::prelude::*;
use std::cell::Cell;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

/// The steps in which one question's progress is counted.
const TICKS: u64 = 1000;
/// Large work gets fewer threads, so that all of it stays under 1 GB.
const MOST_BYTES: f64 = 8e8;

/// Uses the rayon pool that it is called in. `progress` hears the share of the whole that is done.
pub fn run(scenario: &Scenario, progress: &(dyn Fn(f64) + Sync)) -> Result<Report> {
    let work = Work::new(scenario.clone(), None)?;
    let tasks = work.tasks();
    let (done, all) = (AtomicU64::new(0), tasks.len() as u64 * TICKS);
    let answer = |task: &&dyn Task| {
        // The other threads go on to further questions while one unwinds.
        stop::point();
        let counted = Cell::new(0);
        let progress = |share: f64| {
            stop::point();
            let ticks = ((share.min(1.0) * TICKS as f64) as u64).max(counted.get());
            let added = ticks - counted.replace(ticks);
            progress((done.fetch_add(added, Relaxed) + added) as f64 / all as f64);
        };
        task.solve(&progress).map(|()| progress(1.0))
    };
    let affordable = (MOST_BYTES - work.distance_bytes()) / work.question_bytes();
    let (threads, next) = (rayon::current_num_threads(), AtomicUsize::new(0));
    (0..threads.min(affordable as usize).max(1)).into_par_iter().try_for_each(|_| {
        let mut mine = std::iter::from_fn(|| tasks.get(next.fetch_add(1, Relaxed)));
        mine.try_for_each(answer).inspect_err(|_| next.store(tasks.len(), Relaxed))
    })?;
    work.report()
}
