//! Concrete jobs, one in each lane, and the routes that a rule gives them.

use super::formula::{Formula, Term};
use super::importance::Importance;
use super::model::{Model, break_tie, tie_limit};
use super::needs::{Hosts, Needs, add_distances};
use super::scorer::Scorer;
use super::vectors::least_of;
use crate::network::{LANES, Lanes, each_lane};
use crate::random::Random;
use std::sync::Arc;

/// What a rule adds to each host's stage cost before it takes the least.
/// The tables run from the last stage back, and the final one serves every earlier stage.
#[derive(Clone)]
pub struct Guide(pub Vec<Vec<f64>>);

impl Guide {
    /// For the stage that has `left` more after it.
    pub fn ahead(&self, left: usize) -> &[f64] {
        &self.0[left.min(self.0.len() - 1)]
    }
}

#[derive(Clone)]
pub enum Rule {
    /// Sees one stage at a time.
    Online(Guide),
    /// The same, by a user's formula.
    Scored(Arc<Formula>),
    /// Sees the whole job.
    Foresight,
}

pub struct Batch<'a> {
    pub model: &'a Model<'a>,
    stages: Vec<&'a Needs>,
    home: Vec<f64>,
    /// Stage by stage, the host of each slot.
    pub places: Vec<Hosts>,
    /// Stage by stage, the cost of bringing the items to each host. `solve` adds the cost to go.
    costs: Vec<Lanes>,
    /// Each job's own stream, for breaking ties.
    pub ties: [Random; LANES],
    scratch: Vec<Lanes>,
    /// The host of each stage, after `route`.
    pub hosts: Vec<Hosts>,
}

impl<'a> Batch<'a> {
    pub fn new(model: &'a Model<'a>, stages: Vec<&'a Needs>, result: f64) -> Self {
        Self {
            model,
            home: model.way_home(result),
            places: vec![[0; LANES]; stages.iter().map(|needs| needs.slots()).sum()],
            costs: vec![Lanes::ZERO; stages.len() * model.count()],
            ties: std::array::from_fn(|_| model.random.clone()),
            scratch: vec![Lanes::ZERO; model.count()],
            hosts: vec![[0; LANES]; stages.len()],
            stages,
        }
    }

    /// For jobs of the model's own kind.
    pub fn of(model: &'a Model<'a>) -> Self {
        Self::new(model, model.stages(), model.job.request)
    }

    /// Draws the jobs with these numbers, and gives their weights. But for at most one item, a
    /// number gives the same job whatever the sizes are, which keeps a curve smooth.
    pub fn draw(&mut self, jobs: [usize; LANES], importance: &Importance) -> Lanes {
        for (lane, job) in jobs.into_iter().enumerate() {
            let mut random = self.model.random.stream(job as u64);
            self.model.place_all(&mut self.places, lane, &mut random);
            importance.redraw(&mut self.places, self.stages.len(), lane, &mut random);
            self.ties[lane] = random;
        }
        self.price();
        importance.weights(&self.places)
    }

    /// Works out the stage costs from `places`.
    pub fn price(&mut self) {
        let mut first = 0;
        for (needs, costs) in
            self.stages.iter().zip(self.costs.chunks_exact_mut(self.model.count()))
        {
            needs.gather(self.model.metric, &self.places[first..], &self.model.barred, costs);
            first += needs.slots();
        }
    }

    /// Each job's cost under a rule. `hosts` then holds the routes, if they were wanted.
    pub fn run(&mut self, rule: &Rule, routes: bool) -> Lanes {
        crate::stop::point();
        match rule {
            Rule::Online(guide) => self.follow(guide),
            Rule::Scored(formula) => self.follow_scores(formula),
            Rule::Foresight => {
                let cost = self.solve();
                if routes {
                    self.follow(&Guide(vec![vec![0.0; self.model.count()]]));
                }
                cost
            }
        }
    }

    /// Visits each host with its total for `stage` after `last`, `ahead` included.
    #[inline(always)]
    fn each_total(
        &self,
        (stage, last): (usize, &Hosts),
        ahead: &[f64],
        mut visit: impl FnMut(usize, Lanes),
    ) {
        let (count, request) = (ahead.len(), Lanes::splat(self.stages[stage].request));
        let costs = &self.costs[stage * count..][..count];
        let rows = self.model.metric.rows(count);
        let rows = each_lane!(lane => rows(last[lane]));
        for host in 0..count {
            let ways = Lanes::from(each_lane!(lane => rows[lane][host]));
            visit(host, costs[host] + Lanes::splat(ahead[host]) + request * ways);
        }
    }

    /// The least total for `stage` after `last`, and the first host that has it.
    pub fn least(&self, stage: usize, last: &Hosts, ahead: &[f64]) -> (Hosts, Lanes) {
        let (mut best, mut picked) = (Lanes::splat(f64::INFINITY), Lanes::ZERO);
        self.each_total((stage, last), ahead, |host, total| {
            picked = picked.fast_max(total.simd_lt(best) & Lanes::splat(host as i32 as f64));
            best = best.fast_min(total);
        });
        (each_lane!(lane => picked.as_array()[lane] as i32 as usize), best)
    }

    /// In each lane, the host with the least of the totals, which is `best`. Chance breaks ties.
    fn pick(&self, totals: &[Lanes], best: Lanes, stage: usize) -> Hosts {
        // Each host that ties adds its number and this, so that one alone can be read off.
        const MARK: usize = 1 << 16;
        let (limit, mut marks, mut mark) = (tie_limit(best), Lanes::ZERO, MARK as f64);
        for total in totals {
            marks += total.simd_le(limit) & Lanes::splat(mark);
            mark += 1.0;
        }
        let mut hosts = [0; LANES];
        for (lane, host) in hosts.iter_mut().enumerate() {
            *host = marks.as_array()[lane] as usize - MARK;
            if *host >= MARK {
                let tied = (0..totals.len())
                    .filter(|&host| totals[host].as_array()[lane] <= limit.as_array()[lane]);
                *host = break_tie(tied, &self.ties[lane].stream(stage as u64));
            }
        }
        hosts
    }

    fn follow(&mut self, guide: &Guide) -> Lanes {
        let mut totals = std::mem::take(&mut self.scratch);
        let cost = self.walk(|batch, stage, left, last| {
            let (ahead, mut best) = (guide.ahead(left), Lanes::splat(f64::INFINITY));
            let totals = &mut totals[..ahead.len()];
            batch.each_total((stage, last), ahead, |host, total| {
                (totals[host], best) = (total, best.fast_min(total));
            });
            batch.pick(totals, best, stage)
        });
        self.scratch = totals;
        cost
    }

    fn follow_scores(&mut self, formula: &Formula) -> Lanes {
        let (model, mut scorer) = (self.model, Scorer::new(self.model, formula));
        self.walk(|batch, stage, left, last| {
            let places = &batch.places[stage * model.needs.slots()..];
            scorer.values.set_left(left);
            scorer.set_sent(Term::Request, last, model.job.request);
            scorer.set_sent(Term::Program, &places[0], model.job.program);
            scorer.set_data(places);
            let scores = scorer.values.scores();
            batch.pick(scores, least_of(scores), stage)
        })
    }

    /// Each job's cost when `next` places a stage, given the stages left and the last hosts.
    #[inline(always)]
    fn walk(&mut self, mut next: impl FnMut(&mut Self, usize, usize, &Hosts) -> Hosts) -> Lanes {
        let (stages, count) = (self.stages.len(), self.model.count());
        let (mut last, mut total) = ([self.model.terminal; LANES], [0.0; LANES]);
        for stage in 0..stages {
            let hosts = next(self, stage, stages - 1 - stage, &last);
            for lane in 0..LANES {
                let request = self.stages[stage].request
                    * self.model.metric.distance(last[lane], hosts[lane]);
                total[lane] += request + self.costs[stage * count + hosts[lane]].as_array()[lane];
            }
            (self.hosts[stage], last) = (hosts, hosts);
        }
        Lanes::from(total) + Lanes::from(last.map(|host| self.home[host]))
    }

    /// After a run with foresight: stage by stage, the cost of the cheapest route through each host.
    pub fn costs_through(&mut self) -> &[Lanes] {
        let (model, mut first) = (self.model, 0);
        let (so_far, mut items) = (&mut self.scratch, vec![Lanes::ZERO; model.count()]);
        so_far.fill(Lanes::ZERO);
        add_distances(model.metric, &[model.terminal; LANES], self.stages[0].request, so_far);
        for (needs, costs) in self.stages.iter().zip(self.costs.chunks_exact_mut(items.len())) {
            if first > 0 {
                model.metric.reversed().relax(so_far, needs.request);
            }
            needs.gather(model.metric, &self.places[first..], &model.barred, &mut items);
            first += needs.slots();
            for ((so_far, cost), items) in so_far.iter_mut().zip(costs).zip(&items) {
                *cost += *so_far;
                *so_far += *items;
            }
        }
        &self.costs
    }

    /// The dynamic programme, from the last stage back.
    fn solve(&mut self) -> Lanes {
        let to_go = &mut self.scratch;
        to_go.iter_mut().zip(&self.home).for_each(|(value, &home)| *value = Lanes::splat(home));
        for (needs, costs) in self.stages.iter().zip(self.costs.chunks_exact_mut(to_go.len())).rev()
        {
            for (value, cost) in to_go.iter_mut().zip(costs) {
                // Copying one to the other would take a call in WebAssembly.
                let total = *value + *cost;
                (*value, *cost) = (total, total);
            }
            self.model.metric.relax(to_go, needs.request);
        }
        to_go[self.model.terminal]
    }
}
