//! The paper's compromise: migrate or fetch, whichever has the lower mean. A tie goes to fetch.

use super::{Horizon, Method, Places, fetch, migrate};
use crate::allocation::model::{Model, TIE};
use crate::allocation::needs::Needs;
use crate::allocation::placer::Placer;
use crate::allocation::pricing::Pricing;
use crate::allocation::{Effort, Job, Outcome};

pub const SUMMARY: &str = "as the cheaper of migrate and fetch";
pub const HORIZON: Horizon = Horizon::None;
pub(super) const METHOD: Method = Method::Closed { mean };
pub(super) const PLACES: Places = Places::PaperChains(placer);

fn mean(model: &Model) -> Outcome {
    let (migrate, fetch) = (migrate::mean(model), fetch::mean(model));
    if migrates(migrate.cost.mean, fetch.cost.mean) { migrate } else { fetch }
}

fn migrates(migrate: f64, fetch: f64) -> bool {
    migrate * (1.0 + TIE) < fetch
}

/// Compares the two means for jobs with this one's average sizes, placed as the model places them.
fn placer(job: &Pricing, needs: &[Needs], _: &Effort) -> Box<dyn Placer> {
    let stages = needs.len();
    let total = |size: fn(&Needs) -> f64| needs.iter().map(size).sum::<f64>();
    let typical = Job {
        stages,
        request: (total(|stage| stage.request) + job.workflow.last_result()) / (stages + 1) as f64,
        program: total(|stage| stage.items[0].0) / stages as f64,
        data: vec![total(|stage| stage.items[1..].iter().map(|item| item.0).sum()) / stages as f64],
    };
    let mut average = job.model.clone();
    average.job = &typical;
    match migrates(migrate::mean(&average).cost.mean, fetch::mean(&average).cost.mean) {
        true => Box::new(migrate::Migrate),
        false => Box::new(fetch::Fetch),
    }
}
