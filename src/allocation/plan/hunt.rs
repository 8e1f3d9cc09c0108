//! Looks for a job on which a strategy does badly.

use super::Planner;
use super::hindsight::luckiest;
use crate::allocation::model::TIE;
use crate::allocation::{Setting, Strategy};
use crate::network::{LANES, NetworkCache};
use crate::words::grouped;
use crate::{Diagnostic, Result};

/// Roughly the additions that one search may take.
const WORK: f64 = 4e8;

/// Of the seeds just after the setting's, the one whose job puts `strategy` furthest above the
/// optimum, as a share, even if every tie falls its way.
pub fn hard_seed(cache: &NetworkCache, setting: &Setting, strategy: Strategy) -> Result<u32> {
    let first = Planner::new(cache, setting, None);
    // Every seed's job has the same sizes, so one placer serves them all, unless it sees the job.
    let placer = first.placer(strategy, &|_| ());
    let (model, hosts) = (&first.job.model, first.job.model.count());
    let stage = LANES * (hosts * (2 * model.needs.slots() + 8) + model.metric.relax_steps());
    let each = stage as f64 * setting.job.stages as f64 + (hosts * hosts) as f64;
    let tries = (WORK / each).clamp(4.0, 2000.0) as u32;

    let (mut worst, mut other) = ((1.0 + 10.0 * TIE, None), setting.clone());
    for step in 1..=tries {
        other.seed = setting.seed.wrapping_add(step);
        let planner = Planner::new(cache, &other, None);
        let least = planner.placer(Strategy::Optimal, &|_| ()).bound().unwrap_or(0.0);
        let cost =
            luckiest(&planner.job, &*placer).filter(|_| placer.bound().is_none()).unwrap_or(0.0);
        if cost > worst.0 * least {
            worst = (cost / least, Some(other.seed));
        }
    }
    worst.1.ok_or_else(|| {
        let cause = format!(
            "{} matches the optimum, or would with luck in its ties, on all of the {} jobs tried",
            strategy.name(),
            grouped(tries as usize)
        );
        Diagnostic::new("job", cause, "Try another strategy, more stages or another network.")
    })
}
