//! What migrate and fetch share: each stage's host is drawn afresh, whatever the last one was.

use crate::allocation::Outcome;
use crate::allocation::model::Model;

/// The mean when stages run on hosts drawn by `runs`, and a program travels `program_distance`.
pub fn outcome(model: &Model, runs: Vec<f64>, program_distance: f64) -> Outcome {
    let (job, home) = (model.job, model.at_terminal());
    let stages = job.stages as f64;
    let from_items = model.mean_distance(&model.chance, &runs);
    let between = if runs == model.chance { from_items } else { model.mean_distance(&runs, &runs) };
    let request = model.mean_distance(&home, &runs)
        + (stages - 1.0) * between
        + model.mean_distance(&runs, &home);
    let items = job.program * program_distance + job.data.iter().sum::<f64>() * from_items;
    Outcome::exact(job.request * request + stages * items, runs)
}
