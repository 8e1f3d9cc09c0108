//! Runs a scenario, with a progress bar if that takes a while.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use watari::{Report, Result, Scenario, native};

const STEPS: u64 = 1_000_000;
const PATIENCE: Duration = Duration::from_millis(300);

pub fn with_progress(scenario: &Scenario) -> Result<Report> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% after {elapsed}")
        .expect("the template is valid");
    let bar = ProgressBar::hidden().with_style(style);
    bar.set_length(STEPS);
    let ((running, ended), shown) = (mpsc::channel::<()>(), bar.clone());
    // By the clock, since some work, such as finding distances, reports no progress.
    let watcher = std::thread::spawn(move || {
        if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            shown.set_draw_target(ProgressDrawTarget::stderr());
            shown.enable_steady_tick(PATIENCE);
        }
    });
    let report = native::run(scenario, &|share| {
        // Threads may report out of turn.
        bar.set_position(((share * STEPS as f64) as u64).max(bar.position()));
    });
    drop(running);
    drop(watcher.join());
    bar.finish_and_clear();
    report
}
