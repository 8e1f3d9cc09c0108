//! What migrate and fetch share: each stage's host is drawn afresh, whatever the last one was.

use crate::allocation::Outcome;
use crate::allocation::model::Model;

/// How far each thing travels, on average, to reach a stage's host.
pub struct Ways {
    pub program: f64,
    pub data: f64,
    /// From the stage before.
    pub request: f64,
}

/// The mean when stages run on hosts drawn by `runs`.
pub fn outcome(model: &Model, runs: Vec<f64>, ways: Ways) -> Outcome {
    let (job, home) = (model.job, model.at_terminal());
    let stages = job.stages as f64;
    let request = model.mean_distance(&home, &runs)
        + (stages - 1.0) * ways.request
        + model.mean_distance(&runs, &home);
    let items = job.program * ways.program + job.data.iter().sum::<f64>() * ways.data;
    Outcome::exact(job.request * request + stages * items, runs)
}
