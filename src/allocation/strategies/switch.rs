//! The paper's compromise: migrate or fetch, whichever has the lower mean. A tie goes to fetch.

use super::{Horizon, Method, fetch, migrate};
use crate::allocation::model::{Model, TIE};
use crate::allocation::task::Task;
use crate::allocation::{Job, Outcome};

pub const SUMMARY: &str = "as the cheaper of migrate and fetch";
pub const HORIZON: Horizon = Horizon::None;
pub(super) const METHOD: Method = Method::Formula { mean, route };

fn mean(model: &Model) -> Outcome {
    let (migrate, fetch) = (migrate::mean(model), fetch::mean(model));
    if migrates(migrate.cost.mean, fetch.cost.mean) { migrate } else { fetch }
}

fn migrates(migrate: f64, fetch: f64) -> bool {
    migrate * (1.0 + TIE) < fetch
}

/// Compares the two means for jobs with this one's average sizes, placed as the model places them.
fn route(model: &Model, task: &Task) -> Vec<usize> {
    let stages = task.stages.len();
    let total = |size: fn(&crate::allocation::needs::Needs) -> f64| {
        task.stages.iter().map(size).sum::<f64>()
    };
    let job = Job {
        stages,
        request: (total(|stage| stage.request) + task.result) / (stages + 1) as f64,
        program: total(|stage| stage.items[0].0) / stages as f64,
        data: vec![total(|stage| stage.items[1..].iter().map(|item| item.0).sum()) / stages as f64],
    };
    let mut average = model.clone();
    average.job = &job;
    match migrates(migrate::mean(&average).cost.mean, fetch::mean(&average).cost.mean) {
        true => migrate::route(model, task),
        false => fetch::route(model, task),
    }
}
