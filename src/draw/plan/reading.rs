//! A Report of one job, at the moment and with the plan that the reader is looking at.

pub use super::runner::Runner;
use crate::Report;
use crate::allocation::Strategy;
use crate::allocation::plan::{Race, Stage, is_proven};
use crate::draw::theme::{Ink, Pen};
use crate::draw::units::{self, Money};
use crate::order::ascending;
use crate::report::OneJob;
use crate::scenario::Show;
use std::ops::Range;

/// A race of a graph plays in about this many beats, however many stages it has.
const BEATS: usize = 24;

/// Each of the hosts once, with how often it comes, the most first.
pub fn tally(hosts: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
    let mut counts: Vec<(usize, usize)> = Vec::new();
    for host in hosts {
        match counts.iter_mut().find(|count| count.0 == host) {
            Some(count) => count.1 += 1,
            None => counts.push((host, 1)),
        }
    }
    ascending(counts.iter().map(|count| -(count.1 as f64))).iter().map(|&at| counts[at]).collect()
}

pub struct Reading<'a> {
    pub report: &'a Report,
    pub race: &'a Race,
    pub stages: usize,
    /// Whether the job is anything but the paper's: a chain of programs, free to run anywhere.
    pub is_graph: bool,
    pub has_programs: bool,
    pub runners: Vec<Runner<'a>>,
    pub focus: Runner<'a>,
    /// Whether the reader is following the plan in focus alone.
    pub follows: bool,
    pub moment: f64,
    pub selected: Option<usize>,
    /// The least that any plan pays for a transfer that is not free.
    cheapest: f64,
}

impl<'a> Reading<'a> {
    pub fn new(report: &'a Report, OneJob { plans, race }: &'a OneJob, show: &Show) -> Self {
        let own = race.attempt.iter().map(|plan| (None, plan));
        let others = plans.iter().map(|(&strategy, plan)| (Some(strategy), plan));
        let review = |strategy| race.runs.iter().find(|review| review.strategy == strategy);
        let runner = |(strategy, plan): (Option<Strategy>, _)| {
            let pen = strategy.map_or(Ink::ACCENT.pen(3.6), |it| Pen::of(it, &report.heuristics));
            Runner { strategy, pen, plan, review: review(strategy) }
        };
        let runners: Vec<Runner> = own.chain(others).map(runner).collect();
        let find = |wanted| runners.iter().copied().find(|runner| runner.strategy == wanted);
        let followed = find(show.strategy).or(find(None));
        let is_plain =
            |stage: &Stage| stage.program.is_some() && stage.work.is_empty() && stage.on.is_none();
        let is_graph = !race.chain || !race.job.stages.iter().all(is_plain);
        // A lesson is about where greedy goes wrong, and a real job about its cheapest plan.
        let usual = if is_graph { Strategy::Optimal } else { Strategy::Greedy };
        let focus = followed.or(find(Some(usual))).unwrap_or(runners[runners.len() - 1]);
        let stages = race.job.stages.len();
        // Left alone, the picture stands at the end, or at the stage that an attempt has reached.
        let rest = focus.plan.route.len() + 1;
        let end = match (race.offers.is_some(), race.hidden) {
            (true, false) => stages,
            _ => rest,
        };
        let costs = runners.iter().flat_map(|runner| &runner.plan.transfers).map(|one| one.cost);
        Self {
            cheapest: costs.filter(|&cost| cost > 0.0).fold(f64::MAX, f64::min),
            report,
            race,
            stages,
            is_graph,
            has_programs: race.job.stages.iter().any(|stage| stage.program.is_some()),
            focus,
            follows: followed.is_some() || runners.len() == 1,
            runners,
            moment: show.moment.unwrap_or(rest as f64).clamp(0.0, end as f64),
            selected: show.selected.as_deref().and_then(|id| report.network.find(id)),
        }
    }

    /// The stage whose transfers are under way or just done; past the last, the result's way home.
    pub fn step(&self) -> usize {
        (self.moment.ceil() as usize).saturating_sub(1)
    }

    /// How far that step's transfers have come, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.moment - self.step() as f64
    }

    pub fn is_over(&self) -> bool {
        self.moment > self.stages as f64 && self.share() == 1.0
    }

    /// Whether the stage on show is the one that an attempt must place next.
    pub fn is_picking_this_step(&self) -> bool {
        self.race.offers.is_some() && self.step() == self.focus.plan.route.len()
    }

    /// How many stages are under way at once, so that a long race is short and can still be followed.
    pub fn stride(&self) -> usize {
        if self.is_graph { self.stages.div_ceil(BEATS) } else { 1 }
    }

    /// The stage to explain: the one that the scenario asks about, or else the one under way. Once
    /// the race is over, it is the first that went wrong, or else a graph's dearest.
    pub fn stage(&self) -> usize {
        let dearest = || {
            let spent = &self.race.optimum.as_ref().filter(|_| self.is_graph)?.spent;
            let cost = |stage: &usize| spent[stage + 1] - spent[*stage];
            (0..self.stages).rev().max_by(|a, b| cost(a).total_cmp(&cost(b)))
        };
        match &self.race.forced {
            Some(forced) => forced.stage,
            None if self.is_over() => self.focus.misstep().or_else(dearest).unwrap_or(0),
            None => self.step().min(self.stages - 1),
        }
    }

    /// The stage to mark on the job's graph, if the reader is at one.
    pub fn current(&self) -> Option<usize> {
        let asked = self.race.forced.as_ref().map(|forced| forced.stage);
        Some(self.step()).filter(|&step| step < self.stages).or(asked)
    }

    /// The page of at most `fit` stages that holds `stage`.
    pub fn window(&self, stage: usize, fit: usize) -> Range<usize> {
        let fit = fit.clamp(1, self.stages);
        let first = (stage - stage % fit).min(self.stages - fit);
        first..first + fit
    }

    /// What the best route has cost by now.
    pub fn pace(&self) -> Option<f64> {
        let spent = &self.race.optimum.as_ref()?.spent[self.step()..];
        Some(spent[0] * (1.0 - self.share()) + spent[1] * self.share())
    }

    pub fn least(&self) -> Option<f64> {
        self.race.optimum.as_ref()?.spent.last().copied()
    }

    /// Whether the best plan may be called the optimum.
    pub fn is_proven(&self) -> bool {
        let known = self.least().zip(self.race.optimum.as_ref());
        known.is_none_or(|(least, optimum)| is_proven(least, optimum.bound))
    }

    pub fn is_priced(&self) -> bool {
        let offered = self.race.offers.as_ref().map(|offers| &offers.work);
        !offered.unwrap_or(&self.focus.plan.work).is_empty()
    }

    /// Whether a graph's network has too many hosts to name those that do nothing.
    pub fn is_crowded(&self) -> bool {
        self.is_graph && self.report.network.hosts.len() > 16
    }

    /// Those of a plan's four costs that this job can have, each with its name.
    pub fn parts(&self, costs: [f64; 4]) -> Vec<(&'static str, f64)> {
        let names = [
            Some(if self.is_graph { "inputs and results" } else { "requests" }),
            self.has_programs.then_some("programs"),
            Some("data"),
            self.is_priced().then_some("computing"),
        ];
        names.into_iter().zip(costs).filter_map(|(name, cost)| Some((name?, cost))).collect()
    }

    /// What a stage of a chain is sent, or past the last, the result.
    pub fn request(&self, stage: usize) -> f64 {
        let job = &self.race.job;
        let Some(stage) = job.stages.get(stage) else { return job.result_of(self.stages - 1) };
        stage.request.unwrap_or_else(|| stage.inputs.iter().flatten().map(|it| it.size).sum())
    }

    /// Every cost of one job has the same decimals. Lengths that are prices in cents get more, so
    /// that small transfers show. `cost` sets them only if nothing else does.
    pub fn money(&self, cost: f64) -> Money<'a> {
        let dearest = || {
            let offers = self.race.offers.as_ref()?;
            Some(offers.costs.last()?.iter().chain(offers.work.last()).sum())
        };
        let whole = self.least().or_else(dearest).filter(|&scale| scale > 0.0).unwrap_or(cost);
        let is_fine = self.report.units.cost.is_none() && self.cheapest < 0.1 && whole < 100.0;
        Money::new(&self.report.units, if is_fine { whole.min(0.1) } else { whole })
    }

    /// Whether the usual decimals would show as free a cost that is more than a rounding error.
    pub fn is_lost(&self, cost: f64) -> bool {
        self.is_paid(cost) && self.money(cost).hides(cost)
    }

    /// Whether a cost is more than a rounding error.
    pub fn is_paid(&self, cost: f64) -> bool {
        cost > 0.0 && cost >= self.cheapest.min(1e-9 * self.focus.plan.cost)
    }

    pub fn amount(&self, cost: f64) -> String {
        let money = self.money(cost);
        if self.is_lost(cost) { money.nonzero(cost) } else { money.text(cost) }
    }

    pub fn size(&self, size: f64) -> String {
        units::size(&self.report.units, size)
    }

    pub fn terminal(&self) -> usize {
        self.report.terminals[0]
    }
}
