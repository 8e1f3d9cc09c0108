//! Looks for a job on which a strategy does badly.

use super::Planner;
use crate::allocation::batch::Rule;
use crate::allocation::model::TIE;
use crate::allocation::{Setting, Strategy};
use crate::network::{LANES, NetworkCache};
use crate::words::grouped;
use crate::{Diagnostic, Result};

/// Roughly the additions that one search may take.
const WORK: f64 = 4e8;

/// Of the seeds just after the setting's, the one whose job puts `strategy` furthest above the
/// optimum, as a share.
pub fn hard_seed(cache: &NetworkCache, setting: &Setting, strategy: Strategy) -> Result<u32> {
    let first = Planner::new(cache, setting, None)?;
    // Every seed's job has the same sizes, so one rule serves them all.
    let rule = first.rule(strategy);
    let (model, hosts) = (&first.model, first.model.count());
    let stage = LANES * (hosts * (2 * model.needs.slots() + 8) + model.metric.relax_steps());
    let each = stage as f64 * setting.job.stages as f64 + (hosts * hosts) as f64;
    let tries = (WORK / each).clamp(4.0, 2000.0) as u32;

    let (mut worst, mut other) = ((1.0 + 10.0 * TIE, None), setting.clone());
    for step in 1..=tries {
        other.seed = setting.seed.wrapping_add(step);
        let planner = Planner::new(cache, &other, None)?;
        let cost =
            planner.itemise(&planner.task.route(&planner.model, strategy, rule.as_ref())).cost;
        let least = planner.task.batch(&planner.model).run(&Rule::Foresight, false).as_array()[0];
        if cost > worst.0 * least {
            worst = (cost / least, Some(other.seed));
        }
    }
    worst.1.ok_or_else(|| {
        let cause = format!(
            "{} matches the optimum on all of the {} jobs tried",
            strategy.name(),
            grouped(tries as usize)
        );
        Diagnostic::new("job", cause, "Try another strategy, more stages or another network.")
    })
}
