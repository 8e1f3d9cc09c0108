//! Where one more copy of an item lowers a written job's optimum most.

use super::is_proven;
use crate::allocation::model::Model;
use crate::allocation::optimum::solve;
use crate::allocation::pricing::Pricing;
use crate::allocation::vectors::lower_to;
use crate::allocation::workflow::Workflow;
use crate::allocation::{Effort, Estimate, Setting};
use crate::network::{HostId, Metric, NetworkCache};
use crate::order::ascending;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Savings within this share of the job's cost are equal.
const EQUAL: f64 = 4e-9;
/// An item may need a search for each host, so each has this share of the usual effort.
const SHARE: f64 = 1.0 / 16.0;

/// Figures are means over the terminals.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct NewCopy {
    pub host: HostId,
    /// The item's size, and the copy that is cheapest to send there for the first terminal.
    pub size: f64,
    pub from: HostId,
    /// How much it lowers the optimum, each run.
    pub saving: f64,
    /// Of sending the item there once, from its cheapest copy.
    pub cost: f64,
    /// 0, unless a search stopped at its cap. The saving may then be out by this much.
    pub error: f64,
}

/// The job as it stands, solved once for all its items.
pub struct CopySearch {
    before: Solved,
}

/// The best route found from each terminal, their mean cost, and how far that may be above the optimum.
struct Solved {
    routes: Vec<Vec<usize>>,
    cost: f64,
    gap: f64,
}

impl Solved {
    /// `change` is given the job and the terminal.
    fn new(
        (metric, setting, workflow): (&Metric, &Setting, &Workflow),
        effort: f64,
        change: &dyn Fn(&mut Cow<Workflow>, usize),
    ) -> Self {
        let share = 1.0 / setting.terminals.len() as f64;
        let effort = effort * share * Effort::full(1.0, false).proving;
        let mut solved = Self { routes: Vec::new(), cost: 0.0, gap: 0.0 };
        for &terminal in &setting.terminals {
            let (model, mut workflow) =
                (Model::new(metric, setting, terminal), Cow::Borrowed(workflow));
            change(&mut workflow, model.terminal);
            let job = Pricing::new(model, workflow);
            let found = solve(&job, &[], effort, &|_| ());
            let cost = job.cost(&found.route);
            solved.cost += share * cost;
            solved.gap +=
                if is_proven(cost, found.bound) { 0.0 } else { share * (cost - found.bound) };
            solved.routes.push(found.route);
        }
        solved
    }
}

impl CopySearch {
    pub fn new(cache: &NetworkCache, setting: &Setting, workflow: &Workflow) -> Self {
        let job = (cache.metric(setting.terminals[0]), setting, workflow);
        Self { before: Solved::new(job, 1.0, &|_, _| ()) }
    }

    /// If it has an error, its search stopped at the cap, and the true optimum may be that much lower.
    pub fn optimum(&self) -> Estimate {
        Estimate { mean: self.before.cost, error: self.before.gap }
    }

    /// The best place for a copy of the item at this index, if any helps. Among equal savings it is
    /// the cheapest copy.
    pub fn best(
        &self,
        (cache, setting, workflow): (&NetworkCache, &Setting, &Workflow),
        item: usize,
        progress: &dyn Fn(f64),
    ) -> Option<NewCopy> {
        let (metric, before) = (cache.metric(setting.terminals[0]), &self.before);
        let (job, equal) = ((metric, setting, workflow), EQUAL * before.cost);
        let reads = Reads::new(job, item);
        let costs: Vec<f64> = (0..metric.count()).map(|host| reads.cost_of_copy(host)).collect();
        // By the triangle inequality, a copy saves each reader at most what it costs to make.
        let readers = reads.stages.len() as f64;
        let mut ceilings: Vec<f64> = costs.iter().map(|cost| readers * cost).collect();
        if ceilings.iter().all(|&ceiling| ceiling <= equal) {
            return None;
        }
        // No copy saves more than having the item everywhere. That plan also suggests where to begin.
        let everywhere = Solved::new(job, SHARE, &|job, _| job.to_mut().items[item].size = 0.0);
        let most = before.cost - everywhere.cost + everywhere.gap;
        let assured = |host: usize| {
            let [now, then] = [None, Some(host)].map(|copy| reads.cost(&before.routes, copy));
            let moved = before.cost - everywhere.cost - reads.cost(&everywhere.routes, Some(host));
            moved.max(now - then)
        };
        let mut savings: Vec<(f64, f64)> =
            (0..costs.len()).map(|host| (assured(host), 0.0)).collect();
        let mut best = savings.iter().map(|saving| saving.0).fold(0.0, f64::max);
        let mut chosen: Option<usize> = None;
        for (done, host) in ascending(costs.iter().copied()).into_iter().enumerate() {
            // The cheaper copies have been seen, so this one must beat the one that is chosen.
            let bar = (chosen.map_or(0.0, |chosen| savings[chosen].0) + equal).max(best - equal);
            let ceiling = ceilings[host].min(most);
            if ceiling <= bar {
                continue;
            }
            if savings[host].0 < ceiling - equal / 4.0 {
                progress(done as f64 / costs.len() as f64);
                let after = Solved::new(job, SHARE, &|job, terminal| {
                    let copies = &mut job.to_mut().items[item].copies;
                    copies.extend(copies.is_empty().then_some(terminal));
                    copies.push(host);
                });
                savings[host] = (savings[host].0.max(before.cost - after.cost), after.gap);
                // Nor does it beat this copy by more than it would cost to make from this one.
                let most_here = savings[host].0 + after.gap;
                lower_to(&mut ceilings, most_here, readers * reads.size, metric.row(host));
            }
            best = best.max(savings[host].0);
            if savings[host].0 > bar {
                chosen = Some(host);
            }
        }
        let host = chosen?;
        let (saving, error) = (savings[host].0, savings[host].1.max(before.gap));
        let (stored, terminal) = (&workflow.items[item], metric.local(setting.terminals[0])?);
        let from = stored.nearest(metric, terminal, host);
        let [from, id] = [from, host].map(|at| cache.network.hosts[metric.hosts[at]].id.clone());
        let copy = NewCopy { host: id, size: stored.size, from, saving, cost: costs[host], error };
        (saving > error).then_some(copy)
    }
}

/// What the reading of one item costs.
struct Reads<'a> {
    metric: &'a Metric,
    size: f64,
    /// A stage for each time that it is read.
    stages: Vec<usize>,
    /// From each terminal, the distance from its nearest copy to each host.
    distances: Vec<Vec<f64>>,
}

impl<'a> Reads<'a> {
    fn new((metric, setting, workflow): (&'a Metric, &Setting, &Workflow), item: usize) -> Self {
        let mut stages = Vec::new();
        for (stage, task) in workflow.stages.iter().enumerate() {
            stages.extend(task.reads().filter(|&read| read == item).map(|_| stage));
        }
        let stored = &workflow.items[item];
        let from = |terminal: usize| {
            let mut nearest = vec![f64::INFINITY; metric.count()];
            for &copy in stored.holders(&terminal) {
                lower_to(&mut nearest, 0.0, 1.0, metric.row(copy));
            }
            nearest
        };
        let terminals = setting.terminals.iter().filter_map(|&terminal| metric.local(terminal));
        Self { metric, size: stored.size, stages, distances: terminals.map(from).collect() }
    }

    fn cost_of_copy(&self, host: usize) -> f64 {
        let total: f64 = self.distances.iter().map(|distances| distances[host]).sum();
        self.size * total / self.distances.len() as f64
    }

    /// On a route from each terminal, perhaps with one more copy.
    fn cost(&self, routes: &[Vec<usize>], copy: Option<usize>) -> f64 {
        let mut total = 0.0;
        for (route, distances) in routes.iter().zip(&self.distances) {
            for host in self.stages.iter().map(|&stage| route[stage]) {
                total += copy
                    .map_or(f64::INFINITY, |copy| self.metric.distance(copy, host))
                    .min(distances[host]);
            }
        }
        self.size * total / routes.len() as f64
    }
}
