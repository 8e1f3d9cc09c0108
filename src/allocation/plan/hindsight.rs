//! What each choice in a plan loses: how far it raises the least total that can still be reached.

use super::{Planner, Tie, is_proven};
use crate::allocation::model::TIE;
use crate::allocation::optimum::solve;
use crate::allocation::placer::Placer;
use crate::allocation::pricing::Pricing;
use crate::allocation::vectors::{add_scaled, lowest};

/// Each choice in a job that branches needs a search of its own, so only small ones are weighed.
const MOST_STAGES: usize = 20;
const EFFORT: f64 = 2e6;
/// How many of the hosts in a tie are named.
const NAMED: usize = 8;
/// Roughly the additions that trying every way for ties to fall may take.
const LUCK_WORK: usize = 20_000_000;
/// How many choices it may weigh in a job that branches.
const LUCK_CHOICES: usize = 1000;

impl Planner<'_> {
    /// Each stage's loss and the ties that `placer` broke, if they can be known. `seer` placed `best`.
    pub(super) fn losses(
        &self,
        route: &[usize],
        placer: Option<&dyn Placer>,
        (seer, best): (&dyn Placer, &[usize]),
    ) -> Option<(Vec<f64>, Vec<Tie>)> {
        let job = &self.job;
        let is_small = job.stages() <= MOST_STAGES && is_proven(job.cost(best), seer.bound()?);
        let (mut losses, mut ties, mut best) = (Vec::new(), Vec::new(), best.to_vec());
        for (stage, &host) in route.iter().enumerate() {
            let mut hosts = placer.map_or_else(Vec::new, |placer| placer.tied(job, stage, route));
            hosts.retain(|&other| other != host);
            hosts.insert(0, host);
            let each = match seer.ahead(job, stage) {
                Some(ahead) => losses_by_table(job.on_arrival(stage, route), &ahead, &hosts),
                None if is_small => losses_by_search(job, &mut best, stage, &hosts)?,
                None => return None,
            };
            losses.push(each[0]);
            if hosts.len() > 1 {
                let others = self.global(&hosts[1..hosts.len().min(1 + NAMED)]);
                ties.push(Tie { stage, others, count: hosts.len(), least_loss: lowest(&each).1 });
            }
        }
        Some((losses, ties))
    }
}

fn loss(total: f64, least: f64, tolerance: f64) -> f64 {
    if total > least * (1.0 + tolerance) { total - least } else { 0.0 }
}

fn losses_by_table(mut totals: Vec<f64>, ahead: &[f64], hosts: &[usize]) -> Vec<f64> {
    add_scaled(&mut totals, 1.0, ahead);
    let (_, least) = lowest(&totals);
    hosts.iter().map(|&host| loss(totals[host], least, TIE)).collect()
}

/// `best` is the best route with the stages so far as they were placed. It then gains `hosts[0]`.
/// The losses stop at the first host that has none.
fn losses_by_search(
    job: &Pricing,
    best: &mut Vec<usize>,
    stage: usize,
    hosts: &[usize],
) -> Option<Vec<f64>> {
    let (least, best_host) = (job.cost(best), best[stage]);
    let mut pinned: Vec<(usize, usize)> =
        best.iter().copied().enumerate().take(stage + 1).collect();
    let mut losses = Vec::new();
    for &host in hosts {
        let mut total = least;
        if host != best_host {
            pinned[stage].1 = host;
            let found = solve(job, &pinned, EFFORT, &|_| ());
            total = Some(job.cost(&found.route)).filter(|&cost| is_proven(cost, found.bound))?;
            if losses.is_empty() {
                *best = found.route;
            }
        }
        losses.push(loss(total, least, 1e-8));
        if losses.last() == Some(&0.0) {
            break;
        }
    }
    Some(losses)
}

/// The least that `placer` can pay, if every tie falls its way. Unknown if there are too many.
pub fn luckiest(job: &Pricing, placer: &dyn Placer) -> Option<f64> {
    if job.workflow.is_chain() { luck_by_table(job, placer) } else { luck_by_search(job, placer) }
}

fn luck_by_search(job: &Pricing, placer: &dyn Placer) -> Option<f64> {
    let (mut open, mut least) = (vec![(Vec::new(), 0.0)], f64::INFINITY);
    for _ in 0..LUCK_CHOICES {
        open.retain(|(_, spent)| *spent < least);
        let Some((route, spent)) = open.pop() else { return Some(least) };
        let stage = route.len();
        if stage == job.stages() {
            least = spent;
            continue;
        }
        let (costs, home) = (job.on_arrival(stage, &route), job.way_home(stage));
        for host in placer.tied(job, stage, &route) {
            open.push(([&route[..], &[host]].concat(), spent + costs[host] + home[host]));
        }
        if open.len() > LUCK_CHOICES {
            break;
        }
    }
    None
}

fn luck_by_table(job: &Pricing, placer: &dyn Placer) -> Option<f64> {
    let (mut route, hosts) = (vec![job.model.terminal; job.stages()], job.model.count());
    let (mut spent, mut work) = (vec![f64::INFINITY; hosts], 0);
    spent[job.model.terminal] = 0.0;
    for stage in 0..job.stages() {
        let mut next = vec![f64::INFINITY; hosts];
        for (last, spent) in spent.iter().enumerate().filter(|last| last.1.is_finite()) {
            route[stage.saturating_sub(1)] = last;
            let costs = job.on_arrival(stage, &route);
            for host in placer.tied(job, stage, &route) {
                next[host] = next[host].min(spent + costs[host]);
            }
            work += hosts;
        }
        spent = Some(next).filter(|_| work <= LUCK_WORK)?;
    }
    add_scaled(&mut spent, 1.0, &job.way_home(job.stages() - 1));
    Some(lowest(&spent).1)
}
