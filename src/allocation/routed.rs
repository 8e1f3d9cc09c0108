//! Drawn jobs that have been placed, and their routes once one more host has failed.
//!
//! A failure moves a job at only a few stages. A rule that sees one stage at a time is asked again
//! just there. The optimum is sought again among the few hosts that nearly had a stage.

use super::Effort;
use super::batch::{Batch, Guide, Rule};
use super::importance::Importance;
use super::model::{Model, break_tie, least};
use super::vectors::{add_scaled, lesser};
use crate::network::{LANES, Lanes, members};
use crate::random::Random;

/// These jobs are apart from those behind a baseline's means, so the two errors are independent.
const FIRST_JOB: usize = Effort::MOST_JOBS * 2;
/// With fewer hosts, placing a job afresh is as quick as keeping its runners-up.
const HOSTS_FOR_RUNNERS_UP: usize = 100;
/// A job with more than this many for each stage keeps none.
const MOST_RUNNERS_UP: usize = 64;

pub struct Routed {
    pub weight: f64,
    pub route: Vec<u16>,
    places: Vec<u16>,
    ties: Random,
    /// Every host that could run a stage for a loss of about `reach` or less. Empty if not kept.
    runners_up: Vec<RunnerUp>,
    reach: f64,
}

#[derive(Clone, Copy)]
struct RunnerUp {
    stage: u16,
    host: u16,
    /// How much more the cheapest route through it costs than the optimum.
    loss: f32,
}

/// Draws and places the jobs with these numbers. `is_kept` if they are to be moved later.
pub fn place(
    model: &Model,
    (rule, importance): (&Rule, &Importance),
    numbers: &[usize],
    is_kept: bool,
) -> Vec<Routed> {
    if numbers.is_empty() {
        return Vec::new();
    }
    let (mut batch, mut jobs) = (Batch::of(model), Vec::new());
    for block in numbers.chunks(LANES) {
        let numbers = std::array::from_fn(|lane| FIRST_JOB + block[lane % block.len()]);
        let (weights, first) = (batch.draw(numbers, importance), jobs.len());
        let costs = batch.run(rule, true);
        jobs.extend((0..block.len()).map(|lane| Routed {
            weight: weights.as_array()[lane],
            route: batch.hosts.iter().map(|hosts| hosts[lane] as u16).collect(),
            places: batch.places.iter().map(|hosts| hosts[lane] as u16).collect(),
            ties: batch.ties[lane].clone(),
            runners_up: Vec::new(),
            reach: 0.0,
        }));
        if is_kept && matches!(rule, Rule::Foresight) && model.count() >= HOSTS_FOR_RUNNERS_UP {
            keep_runners_up(batch.costs_through(), costs, &mut jobs[first..]);
        }
    }
    jobs
}

/// `through` holds, stage by stage, the cost of the cheapest route through each host.
fn keep_runners_up(through: &[Lanes], optimum: Lanes, jobs: &mut [Routed]) {
    let stages = jobs[0].route.len();
    let (hosts, mut widest) = (through.len() / stages, optimum);
    for costs in through.chunks_exact(hosts) {
        let [mut first, mut second] = [Lanes::splat(f64::INFINITY); 2];
        for cost in costs {
            second = second.fast_min(first.fast_max(*cost));
            first = first.fast_min(*cost);
        }
        widest = widest.fast_max(second);
    }
    // Losing a host that ran one stage costs at most the widest gap. This leaves room for several.
    let reach = (widest - optimum) * Lanes::splat(2.0);
    let limit = optimum * Lanes::splat(1.0 + 3e-8) + reach * Lanes::splat(1.003);
    let mut open = (1 << jobs.len()) - 1;
    for (at, cost) in through.iter().enumerate() {
        for lane in members(u64::from(cost.simd_le(limit).to_bitmask()) & open) {
            let (job, loss) = (&mut jobs[lane], (*cost - optimum).as_array()[lane] as f32);
            let (stage, host) = ((at / hosts) as u16, (at % hosts) as u16);
            job.runners_up.push(RunnerUp { stage, host, loss });
            job.reach = reach.as_array()[lane];
            if job.runners_up.len() > MOST_RUNNERS_UP * stages || !loss.is_finite() {
                (job.runners_up, open) = (Vec::new(), open & !(1 << lane));
            }
        }
    }
}

impl Routed {
    /// What a route costs this job.
    pub fn cost(&self, model: &Model, route: &[u16]) -> f64 {
        let (mut last, mut total) = (model.terminal, 0.0);
        for (stage, &host) in route.iter().enumerate() {
            total += model.job.request * model.metric.distance(last, host.into())
                + self.bringing(model, stage, host.into());
            last = host.into();
        }
        total + model.job.request * model.metric.distance(last, model.terminal)
    }

    /// Its route in `model`, where more hosts have failed, unless it has to be placed afresh.
    pub fn moved(&self, model: &Model, rule: &Rule) -> Option<Vec<u16>> {
        match rule {
            Rule::Online(guide) => Some(self.follow(model, guide)),
            Rule::Foresight => self.solve(model),
            Rule::Scored(_) => None,
        }
    }

    /// Each of a stage's items, as its size and its host.
    fn items(&self, model: &Model, stage: usize) -> impl Iterator<Item = (f64, usize)> {
        let places = &self.places[stage * model.needs.items.len()..];
        model.needs.items.iter().zip(places).map(|(item, &host)| (item.0, host.into()))
    }

    fn bringing(&self, model: &Model, stage: usize, host: usize) -> f64 {
        self.items(model, stage).map(|(size, from)| size * model.metric.distance(from, host)).sum()
    }

    fn follow(&self, model: &Model, guide: &Guide) -> Vec<u16> {
        let (mut route, mut last, mut is_astray) = (self.route.clone(), model.terminal, false);
        for (stage, host) in route.iter_mut().enumerate() {
            if is_astray || !model.works(usize::from(*host)) {
                let mut totals = model.barred.clone();
                add_scaled(&mut totals, 1.0, guide.ahead(self.route.len() - 1 - stage));
                for (size, from) in self.items(model, stage).chain([(model.job.request, last)]) {
                    add_scaled(&mut totals, size, model.metric.row(from));
                }
                *host = break_tie(least(&totals), &self.ties.stream(stage as u64)) as u16;
                is_astray = *host != self.route[stage];
            }
            last = usize::from(*host);
        }
        route
    }

    /// A route that loses no more than some amount uses only runners-up that lose no more.
    fn solve(&self, model: &Model) -> Option<Vec<u16>> {
        let before = self.cost(model, &self.route);
        let generous = |loss: f64| 1.001 * loss + 1e-8 * before;
        // Every stage has to run somewhere, so the loss is at least the worst of their least.
        let mut losses = vec![f64::INFINITY; self.route.len()];
        let working = || self.runners_up.iter().filter(|it| model.works(it.host.into()));
        for it in working() {
            losses[usize::from(it.stage)] = lesser(losses[usize::from(it.stage)], it.loss.into());
        }
        let mut allowed = losses.into_iter().fold(0.0, f64::max);
        while allowed <= self.reach {
            let mut hosts = vec![Vec::new(); self.route.len()];
            for it in working().filter(|it| f64::from(it.loss) <= generous(generous(allowed))) {
                hosts[usize::from(it.stage)].push(usize::from(it.host));
            }
            let route = self.cheapest_among(model, &hosts);
            let loss = self.cost(model, &route) - before;
            if loss <= generous(allowed) {
                return Some(route);
            }
            allowed = if allowed < self.reach { loss.min(self.reach) } else { f64::INFINITY };
        }
        None
    }

    /// The dynamic programme, over these hosts for each stage.
    fn cheapest_among(&self, model: &Model, hosts: &[Vec<usize>]) -> Vec<u16> {
        let (stages, home) = (hosts.len(), [model.terminal]);
        let mut to_go = vec![vec![0.0]; stages + 1];
        let onward = |from: usize, stage: usize, to_go: &[f64]| -> Vec<f64> {
            let next = hosts.get(stage).map_or(&home[..], Vec::as_slice).iter().zip(to_go);
            next.map(|(&to, rest)| model.job.request * model.metric.distance(from, to) + rest)
                .collect()
        };
        for stage in (0..stages).rev() {
            let from = |&host: &usize| {
                let rest = onward(host, stage + 1, &to_go[stage + 1]);
                self.bringing(model, stage, host) + rest.into_iter().fold(f64::INFINITY, lesser)
            };
            to_go[stage] = hosts[stage].iter().map(from).collect();
        }
        let mut last = model.terminal;
        let next = |stage: usize| {
            let tied = least(&onward(last, stage, &to_go[stage])).into_iter();
            last = break_tie(tied.map(|at| hosts[stage][at]), &self.ties.stream(stage as u64));
            last as u16
        };
        (0..stages).map(next).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::allocation::{Job, Locality, Setting, Strategy};
    use crate::network::{NetworkCache, NetworkSpec};

    #[test]
    fn a_job_that_is_moved_takes_the_route_that_it_would_be_given_afresh() {
        for (network, program) in [("random:120", 1.0), ("random:120", 2.5), ("grid:10x12", 1.0)] {
            let cache = NetworkCache::new(&NetworkSpec::Preset(network.to_owned())).unwrap();
            let setting = Setting {
                terminals: vec![0],
                failed: vec![],
                job: Job { program, ..Job::default() },
                locality: Locality::Uniform,
                precision: 0.01,
                seed: 1,
                formulas: vec![],
            };
            let model = Model::new(cache.metric(0), &setting, 0);
            let importance = Importance::new(&model, &model.needs);
            for strategy in [Strategy::Greedy, Strategy::Lookahead, Strategy::Optimal] {
                let rule = strategy.rule(&model, &Effort::draft(false)).unwrap();
                let jobs = place(&model, (&rule, &importance), &Vec::from_iter(0..60), true);
                let mut moved = 0;
                for (number, job) in jobs.iter().enumerate() {
                    let mut broken = model.clone();
                    broken.barred[usize::from(job.route[number % 10])] = f64::INFINITY;
                    if let Some(route) = job.moved(&broken, &rule) {
                        let afresh = place(&broken, (&rule, &importance), &[number], false);
                        assert_eq!(route, afresh[0].route, "{strategy:?} on {network}");
                        moved += 1;
                    }
                }
                assert!(moved >= 40, "{strategy:?} on {network}: {moved}");
            }
        }
    }
}
