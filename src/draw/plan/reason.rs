//! Why a stage runs where it does, and what its other hosts would cost.

use super::reading::Reading;
use crate::allocation::plan::{Choices, Forced, Tie, is_proven};
use crate::allocation::{Horizon, Strategy};
use crate::draw::estimates::compare;
use crate::words::{capital, counted, listed, sentences};

/// The hosts that one stage could run on, the cheapest first.
#[derive(Clone, Copy)]
pub enum Candidates<'a> {
    /// As the chooser weighs them.
    Weighed(usize, &'a Choices),
    /// With the rest of the job placed afresh.
    Forced(&'a Forced),
}

impl<'a> Candidates<'a> {
    pub fn stage(self) -> usize {
        match self {
            Self::Weighed(stage, _) => stage,
            Self::Forced(forced) => forced.stage,
        }
    }

    /// Homework that hides its hints gives no total, and lists the hosts in the network's order.
    pub fn has_totals(self) -> bool {
        !matches!(self, Self::Weighed(_, choices) if choices.costs.is_empty())
    }

    pub fn hosts(self) -> &'a [usize] {
        match self {
            Self::Weighed(_, choices) => &choices.hosts,
            Self::Forced(forced) => &forced.hosts,
        }
    }

    /// Whether they are ranked by a formula, whose values need not be costs.
    pub fn is_scored(self) -> bool {
        matches!(self, Self::Weighed(_, choices) if !choices.terms.is_empty())
    }
}

impl<'a> Reading<'a> {
    /// For an attempt's next stage, or else for the stage to explain.
    pub fn candidates(&self) -> Option<Candidates<'a>> {
        if let Some(offers) = &self.race.offers {
            return Some(Candidates::Weighed(self.focus.plan.route.len(), offers));
        }
        let weighed = || {
            let stage = self.stage();
            Some(Candidates::Weighed(stage, self.focus.review?.choices.get(stage)?))
        };
        self.race.forced.as_ref().map(Candidates::Forced).or_else(weighed)
    }

    /// The costs of the candidate in `row`, each with its name. The last is the one to compare.
    pub fn split(&self, candidates: Candidates<'a>, row: usize) -> Vec<(&'a str, f64)> {
        match candidates {
            Candidates::Weighed(_, choices) if candidates.is_scored() => {
                choices.terms.iter().map(|(name, values)| (&**name, values[row])).collect()
            }
            Candidates::Forced(forced) => {
                let cost = forced.costs[row];
                let bound = (!is_settled(forced))
                    .then(|| ("No plan below", self.money(cost).floor(forced.bounds[row])));
                let total = if bound.is_some() { "Best plan found" } else { "Whole plan" };
                bound.into_iter().chain([(total, cost), ("Extra", self.extra(cost))]).collect()
            }
            Candidates::Weighed(_, choices) if choices.costs.is_empty() => {
                choices.work.get(row).map(|&work| ("Computing", work)).into_iter().collect()
            }
            Candidates::Weighed(stage, choices) => {
                let [inputs, program, data, ahead] = choices.costs[row];
                let has_program = self.race.job.stages[stage].program.is_some();
                let parts = [
                    Some((if self.is_graph { "Inputs" } else { "Request" }, inputs)),
                    has_program.then_some(("Program", program)),
                    Some(("Data", data)),
                    choices.work.get(row).map(|&work| ("Computing", work)),
                    self.ahead_name(stage).map(|name| (name, ahead)),
                ];
                let mut parts: Vec<_> = parts.into_iter().flatten().collect();
                parts.push(("Total", parts.iter().map(|part| part.1).sum()));
                parts
            }
        }
    }

    /// How far a plan of this cost is above the best one.
    fn extra(&self, cost: f64) -> f64 {
        let least = self.least().unwrap_or(cost);
        if compare(cost, least).is_eq() { 0.0 } else { cost - least }
    }

    /// What the last of a candidate's four costs stands for, if the chooser counts one here.
    fn ahead_name(&self, stage: usize) -> Option<&'static str> {
        let is_last = stage + 1 == self.stages || self.race.job.result_of(stage) > 0.0;
        match self.focus.strategy.map(Strategy::horizon) {
            Some(Horizon::None) => None,
            _ if is_last => Some("Way home"),
            Some(Horizon::Stage) => None,
            Some(Horizon::Expected) => Some("Expected rest"),
            Some(Horizon::Whole) | None => self.focus.review.map(|_| "Best rest"),
        }
    }

    /// Why the plan in focus runs the stage where it does, and what that choice lost.
    pub fn reason(&self) -> String {
        let (focus, stage) = (self.focus, self.stage());
        let (Some(host), Some(_)) = (focus.host(stage), focus.review) else { return String::new() };
        let forced = self.race.forced.as_ref().map(|forced| self.elsewhere(forced));
        if focus.strategy == Some(Strategy::Optimal) && forced.is_some() {
            return sentences(&[forced]);
        }
        let choice = format!("{} goes to {}.", capital(&self.stage_name(stage)), self.called(host));
        let tie = focus.tie(stage).map(|tie| self.tie(tie));
        sentences(&[self.rule(stage), Some(choice), tie, self.outcome(stage), forced])
    }

    fn rule(&self, stage: usize) -> Option<String> {
        let (name, written) = (capital(self.focus.name()), &self.race.job.stages[stage]);
        let Some(strategy) = self.focus.strategy else {
            let rule = "With hindsight, the host with the least total was the one to pick.";
            return self.race.chain.then(|| rule.to_owned());
        };
        if let Some(score) = self.report.score_of(strategy) {
            let left = self.stages - 1 - stage;
            return Some(format!(
                "{name} takes the host with the least score, {score}. Here left is {left}."
            ));
        }
        let summary = match strategy {
            Strategy::Migrate if written.program.is_none() => "where its largest item or input is",
            _ => strategy.summary(),
        };
        let is_bound = written.on.is_some() || self.is_priced();
        Some(match strategy.horizon() {
            Horizon::Whole if !self.is_proven() => return None,
            Horizon::Whole => format!("{name} sees the whole job, and takes the least total."),
            Horizon::Expected => format!(
                "{name} takes the least of this stage's cost plus what it expects the rest to cost."
            ),
            Horizon::None if is_bound => {
                format!("{name} runs a stage {summary}, or as near as is allowed.")
            }
            _ => format!("{name} runs a stage {summary}."),
        })
    }

    fn tie(&self, tie: &Tie) -> String {
        let mut names: Vec<String> = tie.others.iter().take(3).map(|&it| self.called(it)).collect();
        let rest = tie.count - 1 - names.len();
        names.extend((rest > 0).then(|| counted(rest, "more host")));
        let names = listed(names.iter().map(String::as_str), usize::MAX);
        format!("It tied with {names}, and chance picked.")
    }

    /// Only where the Report has weighed each choice.
    fn outcome(&self, stage: usize) -> Option<String> {
        let (focus, first) = (self.focus, self.focus.misstep());
        let loss = *focus.review?.losses.get(stage)?;
        let added = self.amount(loss);
        Some(match first.filter(|&first| first < stage) {
            Some(first) if loss == 0.0 => format!(
                "That loses nothing more, but the optimum was lost at {}.",
                self.stage_name(first)
            ),
            None if loss == 0.0 => "The optimum is still within reach.".to_owned(),
            _ if focus.is_unlucky(stage) => format!(
                "That is bad luck: it adds {added} to the total, where another host in the tie would have added nothing."
            ),
            None => format!(
                "This is the first choice that gives up the optimum: even with perfect choices from there on, it adds {added} to the total."
            ),
            Some(_) => format!(
                "That loses more: even with perfect choices from there on, it adds {added} to the total."
            ),
        })
    }

    /// Where the best plan runs the stage, and what the next best host would cost.
    fn elsewhere(&self, forced: &Forced) -> String {
        let Some(optimum) = &self.race.optimum else { return String::new() };
        let (own, stage) = (optimum.route[forced.stage], self.stage_name(forced.stage));
        let plan = if self.is_proven() { "The cheapest plan" } else { "The best plan found" };
        let place = format!("{plan} runs {stage} on {}.", self.called(own));
        let Some(row) = forced.hosts.iter().position(|&host| host != own) else {
            return format!("{place} No other host may run it.");
        };
        let (host, extra) = (self.called(forced.hosts[row]), self.extra(forced.costs[row]));
        let equals = forced.costs[row + 1..].iter().zip(&forced.hosts[row + 1..]);
        let equals = equals.filter(|it| *it.1 != own && compare(*it.0, forced.costs[row]).is_eq());
        let host = match equals.count() {
            0 => host,
            count => format!("{host} (level with {})", counted(count, "other")),
        };
        let amount = self.amount(extra.abs());
        let others = counted(forced.allowed - 1, "other host");
        let is_sure = is_settled(forced) && forced.hosts.len() == forced.allowed;
        let next = match extra {
            0.0 => format!("On {host}, with the rest placed afresh, the job costs the same."),
            ..0.0 => format!("On {host}, a fresh search found a plan for {amount} less."),
            _ if !is_sure => format!(
                "Of the {others} that may run it, the best found is {host}: {amount} more, with the rest placed afresh."
            ),
            _ if forced.allowed == 2 => format!(
                "The only other host that may run it is {host}: {amount} more, with the rest placed afresh."
            ),
            _ => format!(
                "Of the {others} that may run it, the best is {host}: {amount} more, with the rest placed afresh."
            ),
        };
        format!("{place} {next}")
    }
}

/// Whether every one of its searches ended in a proof.
fn is_settled(forced: &Forced) -> bool {
    forced.costs.iter().zip(&forced.bounds).all(|(&cost, &bound)| is_proven(cost, bound))
}
