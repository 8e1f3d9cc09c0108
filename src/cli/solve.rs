//! Runs a scenario, with a progress bar if that takes a while.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::time::{Duration, Instant};
use watari::{Report, Result, Scenario, native};

const STEPS: u64 = 1_000_000;
const PATIENCE: Duration = Duration::from_millis(300);

pub fn with_progress(scenario: &Scenario) -> Result<Report> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, about {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::hidden().with_style(style);
    bar.set_length(STEPS);
    let (start, reveal) = (Instant::now(), std::sync::Once::new());
    let report = native::run(scenario, &|share| {
        if start.elapsed() > PATIENCE {
            reveal.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        // Threads may report out of turn.
        bar.set_position(((share * STEPS as f64) as u64).max(bar.position()));
    });
    bar.finish_and_clear();
    report
}
