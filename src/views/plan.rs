//! The `plan` view.

use super::setting::resolve;
use crate::allocation::Strategy;
use crate::allocation::plan::{Plan, Planner};
use crate::network::Atlas;
use crate::{Report, Result, Scenario};

pub fn report(scenario: &Scenario, atlas: &Atlas) -> Result<Report> {
    let resolved = resolve(scenario, atlas)?;
    let planner = Planner::new(atlas, &resolved.setting, scenario.pipeline.as_ref())?;
    let mut report = resolved.report(atlas);
    report
        .plans
        .get_or_insert_default()
        .extend(resolved.strategies.iter().map(|&strategy| (strategy, planner.plan(strategy))));
    Ok(report)
}

/// One strategy's plan for the scenario's pipeline, or else for the job that its seed draws.
pub fn plan_of(scenario: &Scenario, atlas: &Atlas, strategy: Strategy) -> Result<Plan> {
    let resolved = resolve(scenario, atlas)?;
    Ok(Planner::new(atlas, &resolved.setting, scenario.pipeline.as_ref())?.plan(strategy))
}
