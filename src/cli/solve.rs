//! Runs a scenario's questions on every core, with a progress bar if that takes a while.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use std::cell::Cell;
use std::time::{Duration, Instant};
use watari::views::{Answer, Question};
use watari::{Report, Result, Scenario, Work};

const TICKS: u64 = 1000;
const PATIENCE: Duration = Duration::from_millis(300);

pub fn with_progress(scenario: &Scenario) -> Result<Report> {
    let work = Work::new(scenario.clone(), None)?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, about {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::hidden().with_style(style);
    bar.set_length(work.questions.len() as u64 * TICKS);
    let (start, reveal) = (Instant::now(), std::sync::Once::new());
    let answer = |question: &Question| {
        let counted = Cell::new(0);
        let progress = |share: f64| {
            if start.elapsed() > PATIENCE {
                reveal.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
            }
            let ticks = ((share.min(1.0) * TICKS as f64) as u64).max(counted.get());
            bar.inc(ticks - counted.replace(ticks));
        };
        let answer = question.answer(&progress);
        progress(1.0);
        answer
    };
    let answers: Vec<Answer> = work.questions.par_iter().with_max_len(1).map(answer).collect();
    bar.finish_and_clear();
    work.report(&answers.iter().map(Some).collect::<Vec<_>>())
}

/// Finds what is wrong with a scenario without working out any mean.
pub fn check(scenario: &Scenario) -> Result<()> {
    let work = Work::new(scenario.clone(), None)?;
    if work.questions.is_empty() { work.report(&[]).map(drop) } else { Ok(()) }
}
