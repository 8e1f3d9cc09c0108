//! The headline: what the cheapest plan costs, and how the plan in focus stands to it.

use super::reading::Reading;
use crate::allocation::Strategy;
use crate::allocation::plan::{Item, Optimum};
use crate::draw::cheapest::{Cheapest, Proof, Single};
use crate::draw::estimates::compare;
use crate::words::{capital, faithful_percent, grouped, listed, sentences};
use std::cmp::Ordering;

/// How the plan in focus stands to the best one.
enum Verdict {
    IsBest,
    Matches,
    /// Only a plan that is not proven can be beaten.
    Beats,
    Loses(Cause),
}

enum Cause {
    Unknown,
    /// The first choice that gives up the optimum, which no tie could have saved.
    Choice(usize),
    /// That choice was a tie, in which another host would have lost nothing.
    Tie(usize),
    /// With every tie falling its way, the plan would match the optimum.
    Luck,
}

impl Reading<'_> {
    pub fn headline(&self) -> String {
        let Some(optimum) = &self.race.optimum else { return self.question() };
        let best = match self.race.written {
            true => self.cheapest(optimum),
            false => format!("The best route for this job costs {}.", self.amount(cost(optimum))),
        };
        sentences(&[
            Some(best),
            self.judge(cost(optimum)),
            self.luck(cost(optimum)),
            self.rivals(Ordering::Less).map(|names| format!("You beat {names}.")),
            self.rivals(Ordering::Equal).map(|names| format!("You tied with {names}.")),
            self.rivals(Ordering::Greater).map(|names| format!("You lost to {names}.")),
        ])
    }

    /// For an attempt that is unfinished, or whose answers are hidden.
    fn question(&self) -> String {
        let (placed, stages) = (self.focus.plan.route.len(), grouped(self.stages));
        if placed == self.stages {
            let cost = self.amount(self.focus.plan.cost);
            return format!("Your plan costs {cost}. Hand it in, or look for a cheaper one.");
        }
        let question = match self.own_name(placed) {
            None => format!("Where should stage {} of {stages} run?", placed + 1),
            Some(_) => {
                let name = self.stage_name(placed);
                format!("Where should {name} run? It is stage {} of {stages}.", placed + 1)
            }
        };
        let spent = format!("You have spent {} so far.", self.amount(self.focus.plan.cost));
        sentences(&[Some(question), (placed > 0).then_some(spent)])
    }

    fn cheapest(&self, optimum: &Optimum) -> String {
        let cost = cost(optimum);
        let money = self.money(cost);
        let split = self.is_priced().then(|| {
            let parts = [(cost - optimum.computing).max(0.0), optimum.computing];
            let shown = money.parts(&parts);
            [0, 1].map(|at| match shown[at] == 0.0 && self.is_paid(parts[at]) {
                true => format!("under {}", money.text(money.least())),
                false => money.text(shown[at]),
            })
        });
        let single = self.race.single.map(|single| Single {
            cost: single.cost,
            host: Some(self.called(single.host)),
            is_the_plan: optimum.route.iter().all(|&host| host == single.host),
        });
        let proof = if self.is_proven() { Proof::Complete } else { Proof::Bound(optimum.bound) };
        let free = match self.race.free_work {
            true => "There are no prices, so computing is free.",
            false => "Computing is free.",
        };
        sentences(&[
            Some(Cheapest { cost, proof, split, single, money }.sentences()),
            (!self.is_priced()).then(|| self.why_nothing().unwrap_or_else(|| free.to_owned())),
        ])
    }

    /// For a job with free computing that costs 0 only because nothing in it has been placed.
    fn why_nothing(&self) -> Option<String> {
        let is_home = |item: &Item| {
            let mut holders = item.at.iter().flatten();
            item.at.is_none()
                || holders.any(|host| self.report.network.find(&host.0) == Some(self.terminal()))
        };
        let items = || (0..self.stages).flat_map(|stage| self.items(stage)).map(|read| read.2);
        let is_free = self.race.single.is_some_and(|single| single.cost == 0.0);
        let cause = match items().next() {
            Some(_) => "every item is at the terminal",
            None => "the job reads no items",
        };
        (is_free && items().all(is_home)).then(|| {
            format!(
                "Nothing is paid because {cause} and no work has a price. For a real bill, set \
                 where the items are, where stages may run, or the work and its prices."
            )
        })
    }

    fn verdict(&self, least: f64) -> Verdict {
        let focus = self.focus;
        let is_luck = focus.luckiest().is_some_and(|cost| compare(cost, least).is_le());
        match (compare(focus.plan.cost, least), focus.misstep()) {
            _ if focus.strategy == Some(Strategy::Optimal) => Verdict::IsBest,
            (Ordering::Equal, _) => Verdict::Matches,
            (Ordering::Less, _) => Verdict::Beats,
            _ if is_luck => Verdict::Loses(Cause::Luck),
            (_, Some(stage)) if focus.is_unlucky(stage) => Verdict::Loses(Cause::Tie(stage)),
            (_, Some(stage)) => Verdict::Loses(Cause::Choice(stage)),
            (_, None) => Verdict::Loses(Cause::Unknown),
        }
    }

    fn judge(&self, least: f64) -> Option<String> {
        let (focus, name) = (self.focus, capital(self.focus.name()));
        let spent = self.amount(focus.plan.cost);
        let best = if self.is_proven() { "the optimum" } else { "the best plan found" };
        let cause = match self.verdict(least) {
            Verdict::IsBest => return None,
            Verdict::Matches if self.race.written => {
                return Some(format!("{name} matches {best}."));
            }
            Verdict::Matches => return Some(format!("{name} matches it.")),
            _ if self.race.written && spent == self.amount(least) => {
                return Some(format!("{name} costs about the same as {best}."));
            }
            Verdict::Beats => return Some(format!("{name} does better, at {spent}.")),
            Verdict::Loses(cause) => cause,
        };
        let excess = Some(focus.plan.cost / least - 1.0).filter(|share| share.is_finite());
        let price = match excess.map(|share| faithful_percent(share, 1)) {
            Some(excess) => format!("{spent}, {excess} more"),
            None => spent,
        };
        let choice = |stage: usize| (self.stage_name(stage), self.called(focus.plan.route[stage]));
        Some(match cause {
            Cause::Unknown => format!("{name} costs {price}."),
            Cause::Choice(stage) => {
                let (stage, host) = choice(stage);
                format!(
                    "{name} costs {price}: once it runs {stage} on {host}, the optimum is out of reach."
                )
            }
            Cause::Tie(stage) => {
                let (stage, host) = choice(stage);
                format!(
                    "{name} costs {price}. It first loses by bad luck, when a tie sends {stage} to {host}."
                )
            }
            Cause::Luck => format!(
                "{name} costs {price}, by bad luck alone: had its ties fallen its way, it would match the optimum."
            ),
        })
    }

    /// How much of a loss is luck, where some of it is and some is not.
    fn luck(&self, least: f64) -> Option<String> {
        let luckiest = self.focus.luckiest().filter(|&cost| {
            compare(cost, least).is_gt() && compare(cost, self.focus.plan.cost).is_lt()
        })?;
        Some(format!("With luck in every tie it would still cost {}.", self.amount(luckiest)))
    }

    /// The strategies to whose cost the student's, if it is in focus, stands in this order.
    fn rivals(&self, order: Ordering) -> Option<String> {
        let rivals = self.runners.iter().filter(|rival| {
            self.focus.strategy.is_none()
                && rival.strategy.is_some()
                && compare(self.focus.plan.cost, rival.plan.cost) == order
        });
        Some(listed(rivals.map(|rival| rival.name()), usize::MAX)).filter(|names| !names.is_empty())
    }
}

fn cost(optimum: &Optimum) -> f64 {
    optimum.spent.last().copied().unwrap_or(0.0)
}
