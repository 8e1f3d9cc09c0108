//! The paper's dynamic programme, for one chain.

use crate::allocation::pricing::Pricing;
use crate::network::Lanes;

/// For each stage of a chain, from the last back, the least that all after it costs if it runs on each host.
pub fn onward_costs(job: &Pricing) -> Vec<Vec<f64>> {
    let last = job.stages() - 1;
    let mut tables = vec![job.way_home(last)];
    for stage in (1..=last).rev() {
        let totals = job.own(stage).iter().zip(&tables[last - stage]);
        let mut to_go: Vec<Lanes> = totals.map(|(own, after)| Lanes::splat(own + after)).collect();
        job.model.metric.relax(&mut to_go, job.workflow.stages[stage].feeds[0].size);
        tables.push(to_go.iter().map(|cost| cost.as_array()[0]).collect());
    }
    tables
}
