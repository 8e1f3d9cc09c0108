//! A Report of one job, at the moment and with the plan that the reader is looking at.

use crate::Report;
use crate::allocation::Strategy;
use crate::allocation::plan::{Cargo, Choices, Plan, Race, Review, Transfer};
use crate::draw::theme::{Ink, Pen};
use crate::report::OneJob;
use crate::scenario::Show;
use crate::words::{fixed, plain};
use std::ops::Range;

/// A strategy's plan, or the student's.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub strategy: Option<Strategy>,
    pub plan: &'a Plan,
    /// Missing while an attempt is unfinished.
    pub review: Option<&'a Review>,
}

impl<'a> Runner<'a> {
    pub fn name(self) -> &'static str {
        self.strategy.map_or("your plan", Strategy::name)
    }

    /// What the page acts on to follow this plan.
    pub fn key(self) -> String {
        format!("follow:{}", self.strategy.map_or("", Strategy::name))
    }

    pub fn pen(self) -> Pen {
        self.strategy.map_or(Ink::ACCENT.pen(3.6), Pen::of)
    }

    /// The transfers of a stage, the request first. One past the last stage, the result's.
    pub fn step(self, step: usize) -> &'a [Transfer] {
        let start = |step: usize| self.plan.transfers.partition_point(|one| one.stage < step);
        &self.plan.transfers[start(step)..start(step + 1)]
    }

    pub fn host(self, stage: usize) -> Option<usize> {
        self.step(stage).first().map(|request| request.to)
    }

    /// What requests and the result, programs, and data have cost by `moment`.
    pub fn spent(self, moment: f64) -> [f64; 3] {
        let mut spent = [0.0; 3];
        for one in self.plan.transfers.iter().take_while(|one| (one.stage as f64) < moment) {
            let kind = match one.cargo {
                Cargo::Request | Cargo::Result => 0,
                Cargo::Program => 1,
                Cargo::Data => 2,
            };
            spent[kind] += one.cost * (moment - one.stage as f64).min(1.0);
        }
        spent
    }

    pub fn loss(self, stage: usize) -> f64 {
        self.review.map_or(0.0, |review| review.losses.get(stage).copied().unwrap_or(0.0))
    }

    /// The first stage after which the optimum is out of reach.
    pub fn misstep(self) -> Option<usize> {
        self.review?.losses.iter().position(|&loss| loss > 0.0)
    }
}

pub struct Reading<'a> {
    pub report: &'a Report,
    pub race: &'a Race,
    pub stages: usize,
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
        let runners: Vec<Runner> = (own.chain(others))
            .map(|(strategy, plan)| Runner { strategy, plan, review: review(strategy) })
            .collect();
        let find = |wanted| runners.iter().copied().find(|runner| runner.strategy == wanted);
        let followed = find(show.strategy).or(find(None));
        let focus = followed.or(find(Some(Strategy::Greedy))).unwrap_or(runners[runners.len() - 1]);
        let stages = race.job.stages.len();
        // Left alone, the picture stands at the end, or at the stage that an attempt has reached.
        let rest = focus.plan.hosts.len() + 1;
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
        self.race.offers.is_some() && self.step() == self.focus.plan.hosts.len()
    }

    /// The stage to explain. Once the race is over, that is the first one that went wrong.
    pub fn stage(&self) -> usize {
        match self.is_over() {
            true => self.focus.misstep().unwrap_or(0),
            false => self.step().min(self.stages - 1),
        }
    }

    /// The candidates for the stage to explain, or for an attempt's next, with that stage.
    pub fn choices(&self) -> Option<(usize, &'a Choices)> {
        match &self.race.offers {
            Some(offers) => Some((self.focus.plan.hosts.len(), offers)),
            None => Some((self.stage(), self.focus.review?.choices.get(self.stage())?)),
        }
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

    /// A cost, with as many decimals as every other cost of this job. Prices in cents get more, so
    /// that the parts add up, and only what is free reads as zero.
    pub fn amount(&self, cost: f64) -> String {
        let dearest = || Some(self.race.offers.as_ref()?.costs.last()?.iter().sum());
        let whole = self.least().or_else(dearest).filter(|&scale| scale > 0.0).unwrap_or(cost);
        let text =
            fixed(cost, if self.cheapest < 0.1 && whole < 100.0 { whole.min(0.1) } else { whole });
        let is_lost = cost >= self.cheapest && text.bytes().all(|byte| matches!(byte, b'0' | b'.'));
        if is_lost { plain(cost) } else { text }
    }

    pub fn label(&self, host: usize) -> &'a str {
        &self.report.network.hosts[host].label
    }

    pub fn called(&self, host: usize) -> String {
        self.report.network.called(host)
    }

    pub fn terminal(&self) -> usize {
        self.report.terminals[0]
    }
}
