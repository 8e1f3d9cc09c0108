//! The headline: what the cheapest plan costs, and how the plan in focus stands to it.

use super::reading::Reading;
use crate::allocation::plan::{Item, Optimum};
use crate::allocation::{Estimate, Strategy};
use crate::draw::estimates::{compare, margin_text};
use crate::words::{capital, faithful_percent, grouped, listed, sentences};
use std::cmp::Ordering;

/// What is known of a written job's best plan.
struct Answer {
    cost: f64,
    /// The lower bound, if it falls short of the cost.
    unproven: Option<f64>,
    computing: Computing,
    single: Single,
}

enum Computing {
    Costs(f64),
    /// The job has work, but no prices.
    Unpriced,
    /// The job has no work.
    Free,
}

/// How the best single host stands to the best plan.
enum Single {
    Impossible,
    /// The best plan itself has only this host.
    Same(usize),
    Level(usize),
    Dearer {
        host: usize,
        cost: f64,
    },
    /// Only a search that was cut short can miss it.
    Cheaper {
        host: usize,
        cost: f64,
    },
}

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
            true => self.tell(&self.answer(optimum)),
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

    fn answer(&self, optimum: &Optimum) -> Answer {
        let cost = cost(optimum);
        let single = self.race.single.map_or(Single::Impossible, |single| {
            let host = single.host;
            match compare(single.cost, cost) {
                Ordering::Equal if optimum.route.iter().all(|&it| it == host) => Single::Same(host),
                Ordering::Equal => Single::Level(host),
                Ordering::Greater => Single::Dearer { host, cost: single.cost },
                Ordering::Less => Single::Cheaper { host, cost: single.cost },
            }
        });
        let computing = match self.is_priced() {
            true => Computing::Costs(optimum.computing),
            false if self.race.free_work => Computing::Unpriced,
            false => Computing::Free,
        };
        Answer { cost, unproven: (!self.is_proven()).then_some(optimum.bound), computing, single }
    }

    fn tell(&self, answer: &Answer) -> String {
        let (money, cost) = (self.money(answer.cost), self.amount(answer.cost));
        let split = match answer.computing {
            Computing::Costs(work) => Some([(answer.cost - work).max(0.0), work]),
            _ => None,
        };
        let split = split.map(|parts| {
            let shown = money.parts(&parts);
            let text = |at: usize| match shown[at] == 0.0 && self.is_paid(parts[at]) {
                true => format!("under {}", money.text(money.least())),
                false => money.text(shown[at]),
            };
            (text(0), text(1))
        });
        let price = match (answer.unproven, split) {
            (None, None) => format!("The cheapest plan costs {cost}, and no plan costs less."),
            (None, Some((sending, computing))) => format!(
                "The cheapest plan costs {cost}, and no plan costs less: {sending} sending and {computing} computing."
            ),
            (Some(_), None) => format!("The best plan found costs {cost}."),
            (Some(_), Some((sending, computing))) => format!(
                "The best plan found costs {cost}: {sending} sending and {computing} computing."
            ),
        };
        let single = match answer.single {
            Single::Impossible => "No single host can run the whole job.".to_owned(),
            Single::Same(host) => format!("It runs every stage on {}.", self.called(host)),
            Single::Level(host) => {
                format!("Running it all on {} costs the same.", self.called(host))
            }
            Single::Dearer { host, cost: dearer } if self.amount(dearer) == cost => {
                format!("Running it all on {} costs about the same.", self.called(host))
            }
            Single::Dearer { host, cost } => {
                let saving = margin_text(Estimate::exact(answer.cost), Estimate::exact(cost));
                let (cost, host) = (self.amount(cost), self.called(host));
                format!("That is {saving} below the best single host ({cost} on {host}).")
            }
            Single::Cheaper { host, cost } => {
                format!("Running it all on {} costs {}.", self.called(host), self.amount(cost))
            }
        };
        let gap = answer.unproven.map(|bound| {
            let (least, gap) = (money.text(money.floor(bound)), 1.0 - bound / answer.cost);
            let gap = faithful_percent(gap, 2);
            format!("The search stopped with a gap of {gap}: no plan costs less than {least}.")
        });
        let free = match answer.computing {
            Computing::Costs(_) => None,
            Computing::Unpriced => Some("There are no prices, so computing is free."),
            Computing::Free => Some("Computing is free."),
        };
        let free = free.map(|free| self.why_nothing(answer).unwrap_or_else(|| free.to_owned()));
        sentences(&[Some(price), Some(single), gap, free])
    }

    /// For a job with free computing that costs 0 only because nothing in it has been placed.
    fn why_nothing(&self, answer: &Answer) -> Option<String> {
        let is_home = |item: &Item| {
            let mut holders = item.at.iter().flatten();
            item.at.is_none()
                || holders.any(|host| self.report.network.find(&host.0) == Some(self.terminal()))
        };
        let items = || (0..self.stages).flat_map(|stage| self.items(stage)).map(|read| read.2);
        let is_on_one_host = matches!(answer.single, Single::Same(_) | Single::Level(_));
        let cause = match items().next() {
            Some(_) => "every item is at the terminal",
            None => "the job reads no items",
        };
        (answer.cost == 0.0 && is_on_one_host && items().all(is_home)).then(|| {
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
