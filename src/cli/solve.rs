//! Runs a scenario's questions on every core, with a progress bar if that takes a while.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use std::cell::Cell;
use std::time::{Duration, Instant};
use watari::views::Task;
pub use watari::views::check;
use watari::{Report, Result, Scenario, Work};

const TICKS: u64 = 1000;
const PATIENCE: Duration = Duration::from_millis(300);

pub fn with_progress(scenario: &Scenario) -> Result<Report> {
    let work = Work::new(scenario.clone(), None)?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, about {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::hidden().with_style(style);
    let tasks = work.tasks();
    bar.set_length(tasks.len() as u64 * TICKS);
    let (start, reveal) = (Instant::now(), std::sync::Once::new());
    let answer = |task: &&dyn Task| {
        let counted = Cell::new(0);
        let progress = |share: f64| {
            if start.elapsed() > PATIENCE {
                reveal.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
            }
            let ticks = ((share.min(1.0) * TICKS as f64) as u64).max(counted.get());
            bar.inc(ticks - counted.replace(ticks));
        };
        task.solve(&progress).map(|()| progress(1.0))
    };
    let solved = tasks.par_iter().with_max_len(1).try_for_each(answer);
    bar.finish_and_clear();
    solved.and_then(|()| work.report())
}
