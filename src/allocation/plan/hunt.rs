//! Looks for a job on which a strategy does badly.

use super::Planner;
use super::hindsight::luckiest;
use crate::allocation::model::TIE;
use crate::allocation::{Horizon, Job, Setting, Strategy};
use crate::network::NetworkCache;
use crate::words::grouped;
use crate::{Diagnostic, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Roughly the additions that one search may take.
const WORK: f64 = 4e8;

/// A drawn job: its seed, and its program's size.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct HardJob {
    pub seed: u32,
    pub program: f64,
}

/// Of the seeds just after the setting's, the one whose job puts `strategy` furthest above the
/// optimum, as a share, even if every tie falls its way.
pub fn hard_job(cache: &NetworkCache, setting: &Setting, strategy: Strategy) -> Result<HardJob> {
    let (metric, job) = (cache.metric(setting.terminals[0]), &setting.job);
    let hosts = metric.count();
    let each = Planner::new(cache, setting, None).trial_work() + (hosts * hosts) as f64;
    let tries = (WORK / each).clamp(4.0, 2000.0) as u32;

    let search = |program: f64| {
        let setting = Setting { job: Job { program, ..job.clone() }, ..setting.clone() };
        Some(HardJob { seed: worst_seed(cache, &setting, strategy, tries)?, program })
    };
    let mut sizes =
        programs_to_try(job).into_iter().filter(|_| strategy.horizon() != Horizon::Whole);
    sizes.find_map(search).ok_or_else(|| {
        let cause = format!(
            "{} matches the optimum, or would with luck in its ties, on all of the {} seeds tried",
            strategy.name(),
            grouped(tries as usize)
        );
        Diagnostic::new("job", cause, "Try another strategy, more stages or another network.")
    })
}

/// With equal sizes on a grid or a tree, greedy's ties can hold the optimum's host every time. So
/// after the job's own size of program, two others are tried.
pub fn programs_to_try(job: &Job) -> [f64; 3] {
    [job.program, job.program + job.request / 2.0, job.request / 2.0]
}

fn worst_seed(
    cache: &NetworkCache,
    setting: &Setting,
    strategy: Strategy,
    tries: u32,
) -> Option<u32> {
    // Every seed's job has the same sizes, so one placer serves them all.
    let placer = Planner::new(cache, setting, None).placer(strategy, &|_| ());
    let (mut worst, mut other) = ((1.0 + 10.0 * TIE, None), setting.clone());
    for step in 1..=tries {
        other.seed = setting.seed.wrapping_add(step);
        let planner = Planner::new(cache, &other, None);
        let least = planner.placer(Strategy::Optimal, &|_| ()).bound()?;
        if let Some(cost) = luckiest(&planner.job, &*placer).filter(|&cost| cost > worst.0 * least)
        {
            worst = (cost / least, Some(other.seed));
        }
    }
    worst.1
}
