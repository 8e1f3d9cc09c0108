//! How `optimal` places one concrete job.

use super::fetch::Fetch;
use super::greedy;
use super::migrate::Migrate;
use crate::allocation::Effort;
use crate::allocation::batch::Guide;
use crate::allocation::optimum::{Solution, onward_costs, solve};
use crate::allocation::placer::{Placer, Weigher};
use crate::allocation::pricing::Pricing;
use crate::allocation::vectors::{add_scaled, lowest};

pub fn placer(job: &Pricing, effort: &Effort, progress: &dyn Fn(f64)) -> Box<dyn Placer> {
    if job.workflow.is_chain() {
        return Box::new(by_table(job));
    }
    let mut best = solve(job, &[], effort.proving, progress);
    if best.bound < job.cost(&best.route) * (1.0 - 1e-8) {
        // A search that was cut short must still not lose to a simple rule.
        let mut routes = vec![best.route];
        let rules: [&dyn Placer; 3] = [&greedy::placer(&job.model), &Migrate, &Fetch];
        routes.extend(rules.map(|rule| rule.route(job)));
        routes.extend(job.best_single_host().map(|(host, _)| vec![host; job.stages()]));
        let costs: Vec<f64> = routes.iter().map(|route| job.cost(route)).collect();
        best.route = routes.swap_remove(lowest(&costs).0);
    }
    Box::new(best)
}

/// The table also explains each choice, and lets chance break ties as it does for the others.
fn by_table(job: &Pricing) -> Weigher {
    let tables = onward_costs(job);
    let mut totals = job.on_arrival(0, &[]);
    add_scaled(&mut totals, 1.0, &tables[job.stages() - 1]);
    Weigher { guide: Guide(tables), bound: Some(lowest(&totals).1) }
}

impl Placer for Solution {
    fn tied(&self, _: &Pricing, stage: usize, _: &[usize]) -> Vec<usize> {
        vec![self.route[stage]]
    }

    fn bound(&self) -> Option<f64> {
        Some(self.bound)
    }
}
