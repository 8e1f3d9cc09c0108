//! One plan in the race.

use crate::allocation::Strategy;
use crate::allocation::plan::{Cargo, Plan, Review, Tie, Transfer, is_proven};
use crate::draw::theme::Pen;

/// A strategy's plan, or the student's.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub strategy: Option<Strategy>,
    pub pen: Pen,
    pub plan: &'a Plan,
    /// Missing while an attempt is unfinished.
    pub review: Option<&'a Review>,
}

impl<'a> Runner<'a> {
    pub fn name(&self) -> &str {
        match self.plan.bound {
            Some(bound) if !is_proven(self.plan.cost, bound) => "the best found",
            _ => self.strategy.as_ref().map_or("your plan", Strategy::name),
        }
    }

    /// What the page acts on to follow this plan.
    pub fn key(self) -> String {
        format!("follow:{}", self.strategy.as_ref().map_or("", Strategy::name))
    }

    /// The transfers of a stage, its inputs first. One past the last stage, the results.
    pub fn step(self, step: usize) -> &'a [Transfer] {
        let start = |step: usize| self.plan.transfers.partition_point(|one| one.stage < step);
        &self.plan.transfers[start(step)..start(step + 1)]
    }

    pub fn host(self, stage: usize) -> Option<usize> {
        self.plan.route.get(stage).copied()
    }

    /// What requests and results, programs, data, and computing have cost by `moment`.
    pub fn spent(self, moment: f64) -> [f64; 4] {
        let (mut spent, share) = ([0.0; 4], |stage: usize| (moment - stage as f64).clamp(0.0, 1.0));
        for one in self.plan.transfers.iter().take_while(|one| (one.stage as f64) < moment) {
            spent[part(one.cargo)] += one.cost * share(one.stage);
        }
        for (stage, work) in self.plan.work.iter().enumerate() {
            spent[WORK] += work * share(stage);
        }
        spent
    }

    /// The same four costs for each group of stages. A result is charged to the stage that made it.
    pub fn bills(self, group_of: &[usize], groups: usize) -> Vec<[f64; 4]> {
        let mut bills = vec![[0.0; 4]; groups];
        for one in &self.plan.transfers {
            let payer = one.sender.filter(|_| one.cargo == Cargo::Result).unwrap_or(one.stage);
            bills[group_of[payer]][part(one.cargo)] += one.cost;
        }
        self.plan.work.iter().zip(group_of).for_each(|(work, &group)| bills[group][WORK] += work);
        bills
    }

    /// 0 where the Report has not weighed the choice.
    pub fn loss(self, stage: usize) -> f64 {
        self.review.and_then(|review| review.losses.get(stage).copied()).unwrap_or(0.0)
    }

    pub fn tie(self, stage: usize) -> Option<&'a Tie> {
        self.review?.ties.iter().find(|tie| tie.stage == stage)
    }

    /// Whether the stage loses, where another host in its tie would not have.
    pub fn is_unlucky(self, stage: usize) -> bool {
        self.loss(stage) > 0.0 && self.tie(stage).is_some_and(|tie| tie.least_loss == 0.0)
    }

    pub fn luckiest(self) -> Option<f64> {
        self.review?.luckiest
    }

    /// The first stage after which the optimum is out of reach.
    pub fn misstep(self) -> Option<usize> {
        self.review?.losses.iter().position(|&loss| loss > 0.0)
    }
}

const WORK: usize = 3;

fn part(cargo: Cargo) -> usize {
    match cargo {
        Cargo::Request | Cargo::Result => 0,
        Cargo::Program => 1,
        Cargo::Data => 2,
    }
}
