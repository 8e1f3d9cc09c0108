//! Concrete jobs, one in each lane, and the routes that a rule gives them.

use super::formula::{Formula, Term};
use super::importance::Importance;
use super::model::{Model, break_tie, tie_limit};
use super::needs::{Hosts, Needs, add_distances};
use super::scorer::Scorer;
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
    ties: [Random; LANES],
    scratch: Vec<Lanes>,
    /// One lane of `places`, while it is drawn.
    drawn: Vec<usize>,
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
            drawn: Vec::new(),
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
        let mut weights = [0.0; LANES];
        for (lane, job) in jobs.into_iter().enumerate() {
            let mut random = self.model.random.stream(job as u64);
            self.drawn.resize(self.places.len(), 0);
            self.drawn.fill_with(|| self.model.place(&mut random));
            weights[lane] = importance.redraw(&mut self.drawn, &mut random);
            self.places.iter_mut().zip(&self.drawn).for_each(|(slot, &host)| slot[lane] = host);
            self.ties[lane] = random;
        }
        self.price();
        Lanes::from(weights)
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

    /// The best host for `stage` after `last`, and its cost with `ahead` added.
    #[inline(always)]
    pub fn choose(
        &mut self,
        stage: usize,
        last: &Hosts,
        ahead: &[f64],
        even_ties: bool,
    ) -> (Hosts, Lanes) {
        let count = self.model.count();
        let totals = &mut self.scratch[..count];
        for ((total, cost), &ahead) in
            totals.iter_mut().zip(&self.costs[stage * count..]).zip(ahead)
        {
            *total = *cost + Lanes::splat(ahead);
        }
        add_distances(self.model.metric, last, self.stages[stage].request, totals);
        self.pick(&self.scratch, stage, even_ties)
    }

    /// In each lane, the host with the least total, and that total.
    #[inline(always)]
    fn pick(&self, totals: &[Lanes], stage: usize, even_ties: bool) -> (Hosts, Lanes) {
        let mut best = totals[0];
        for total in totals {
            best = best.fast_min(*total);
        }
        let limit = tie_limit(best);
        let (mut host, mut tied, mut picked) = (Lanes::ZERO, Lanes::ZERO, Lanes::ZERO);
        for total in totals {
            let is_best = total.simd_le(limit);
            picked = picked.fast_max(is_best & host);
            tied += is_best & Lanes::ONE;
            host += Lanes::ONE;
        }
        let mut hosts = each_lane!(lane => picked.as_array()[lane] as i32 as usize);
        if even_ties && Lanes::ONE.simd_lt(tied).to_bitmask() != 0 {
            for lane in (0..LANES).filter(|&lane| tied.as_array()[lane] > 1.0) {
                let tied = (0..totals.len())
                    .filter(|&host| totals[host].as_array()[lane] <= limit.as_array()[lane]);
                hosts[lane] = break_tie(tied, &self.ties[lane].stream(stage as u64));
            }
        }
        (hosts, best)
    }

    fn follow(&mut self, guide: &Guide) -> Lanes {
        self.walk(|batch, stage, left, last| batch.choose(stage, last, guide.ahead(left), true).0)
    }

    fn follow_scores(&mut self, formula: &Formula) -> Lanes {
        let (model, mut scorer) = (self.model, Scorer::new(self.model, formula));
        self.walk(|batch, stage, left, last| {
            let places = &batch.places[stage * model.needs.slots()..];
            scorer.values.set_left(left);
            scorer.set_sent(Term::Request, last, model.job.request);
            scorer.set_sent(Term::Program, &places[0], model.job.program);
            scorer.set_data(places);
            batch.pick(scorer.values.scores(), stage, true).0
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

    /// The dynamic programme, from the last stage back.
    fn solve(&mut self) -> Lanes {
        let to_go = &mut self.scratch;
        to_go.iter_mut().zip(&self.home).for_each(|(value, &home)| *value = Lanes::splat(home));
        for (needs, costs) in self.stages.iter().zip(self.costs.chunks_exact_mut(to_go.len())).rev()
        {
            for (value, cost) in to_go.iter_mut().zip(costs) {
                *value += *cost;
                *cost = *value;
            }
            self.model.metric.relax(to_go, needs.request);
        }
        to_go[self.model.terminal]
    }
}
