//! One job's results in words.

use super::reading::{Reading, Runner};
use crate::allocation::Strategy;
use crate::allocation::plan::{Cargo, Item, Stage};
use crate::words::{grouped, listed, percent, plain, signed_percent};
use std::cmp::Ordering;

/// Sums of the same costs in another order are equal.
fn compare(cost: f64, other: f64) -> Ordering {
    if (cost - other).abs() <= 1e-9 * other { Ordering::Equal } else { cost.total_cmp(&other) }
}

/// Enough decimals that a real difference does not read as none.
fn decimals(share: f64) -> usize {
    (1..7).find(|&n| share.abs() * libm::pow(10.0, n as f64) >= 0.005).unwrap_or(7)
}

pub fn capital(text: &str) -> String {
    text[..1].to_ascii_uppercase() + &text[1..]
}

pub fn cargo_name(cargo: Cargo) -> &'static str {
    match cargo {
        Cargo::Request => "request",
        Cargo::Program => "program",
        Cargo::Data => "data",
        Cargo::Result => "result",
    }
}

/// A stage's program and data items, each with its kind.
pub fn items(stage: &Stage) -> impl Iterator<Item = (Cargo, &Item)> {
    std::iter::once(Cargo::Program).chain(std::iter::repeat(Cargo::Data)).zip(stage.items())
}

impl Reading<'_> {
    pub fn headline(&self) -> String {
        let (focus, spent) = (self.focus, self.amount(self.focus.plan.cost));
        let Some(least) = self.least() else {
            let placed = focus.plan.hosts.len();
            let so_far =
                if placed > 0 { format!(" You have spent {spent} so far.") } else { String::new() };
            return format!(
                "Where should stage {} of {} run?{so_far}",
                placed + 1,
                grouped(self.stages)
            );
        };
        let best = format!("The best route for this job costs {}.", self.amount(least));
        let name = capital(focus.name());
        let verdict = match (focus.strategy, focus.misstep()) {
            (Some(Strategy::Optimal), _) => return best,
            (_, None) => format!("{name} matches it."),
            (_, Some(stage)) => {
                let share = focus.plan.cost / least - 1.0;
                let more = match share.is_finite() {
                    true => format!(", {} more", percent(share, decimals(share))),
                    false => String::new(),
                };
                let host = focus.host(stage).map(|host| self.called(host)).unwrap_or_default();
                format!(
                    "{name} costs {spent}{more}: once it runs stage {} on {host}, the optimum is out of reach.",
                    stage + 1
                )
            }
        };
        format!(
            "{best} {verdict}{}",
            if focus.strategy.is_none() { self.score() } else { String::new() }
        )
    }

    fn score(&self) -> String {
        let outcomes = [
            (Ordering::Less, "beat"),
            (Ordering::Equal, "tied with"),
            (Ordering::Greater, "lost to"),
        ];
        let sentence = |(outcome, verb): (Ordering, &str)| {
            let rivals = self.runners.iter().filter(|rival| {
                rival.strategy.is_some()
                    && compare(self.focus.plan.cost, rival.plan.cost) == outcome
            });
            let names = listed(rivals.map(|rival| rival.name()), usize::MAX);
            if names.is_empty() { names } else { format!(" You {verb} {names}.") }
        };
        outcomes.map(sentence).concat()
    }

    /// How a running cost stands to the best route's at this moment: as a share, if there is one.
    pub fn gap(&self, cost: f64) -> String {
        match self.pace() {
            None => String::new(),
            Some(pace) if compare(cost, pace).is_eq() => "level".to_owned(),
            Some(0.0) => format!("+{}", self.amount(cost)),
            Some(pace) => signed_percent(cost / pace - 1.0, decimals(cost / pace - 1.0)),
        }
    }

    pub fn clock(&self) -> String {
        match self.step() {
            _ if self.is_over() => "finished".to_owned(),
            step if step == self.stages => "the way home".to_owned(),
            step => format!("stage {} of {}", step + 1, grouped(self.stages)),
        }
    }

    /// What the plan in focus is doing at this moment.
    pub fn narration(&self) -> String {
        let (step, name) = (self.step(), capital(self.focus.name()));
        if self.is_over() {
            return format!(
                "Every job is home. Press play to watch them run.{}",
                self.best_route()
            );
        }
        let transfers = self.focus.step(step);
        let Some(first) = transfers.first() else {
            return format!("Stage {} needs a {}.", step + 1, self.needs(step).join("; "));
        };
        let moved = transfers.iter().filter(|one| one.from != one.to).map(|one| {
            let (cargo, from) = (cargo_name(one.cargo), self.called(one.from));
            format!("{cargo} from {from} ({})", self.amount(one.cost))
        });
        let moved: Vec<String> = moved.collect();
        let sent = if moved.is_empty() {
            "nothing has to move".to_owned()
        } else {
            listed(moved.iter().map(String::as_str), 5)
        };
        match first.cargo {
            Cargo::Result => {
                format!("{name} returns to the terminal, {}: {sent}.", self.called(first.to))
            }
            _ => format!("{name} runs stage {} on {}: {sent}.", step + 1, self.called(first.to)),
        }
    }

    /// Where the best route runs its stages, if that is short enough to say.
    fn best_route(&self) -> String {
        let Some(optimum) = &self.race.optimum else { return String::new() };
        let mut done = 0;
        let stay = |hosts: &[usize]| {
            let (first, host) = (done + 1, self.called(hosts[0]));
            done += hosts.len();
            match hosts.len() {
                1 => format!("stage {first} on {host}"),
                _ => format!("stages {first}–{done} on {host}"),
            }
        };
        let stays: Vec<String> = optimum.route.chunk_by(|a, b| a == b).take(6).map(stay).collect();
        match stays.len() {
            6 => String::new(),
            _ => format!(" The best route runs {}.", listed(stays.iter().map(String::as_str), 5)),
        }
    }

    /// A line for each of a stage's items.
    pub fn needs(&self, stage: usize) -> Vec<String> {
        let line = |(cargo, item): (Cargo, &Item)| {
            format!(
                "{} of size {} at {}",
                cargo_name(cargo),
                plain(item.size),
                self.holders(item, 4)
            )
        };
        items(&self.race.job.stages[stage]).map(line).collect()
    }

    /// Where an item is, naming at most `most` hosts; `?` while that is secret.
    pub fn holders(&self, item: &Item, most: usize) -> String {
        let named = item.at.iter().take(most).filter_map(|id| self.report.network.find(&id.0));
        let names = named.map(|host| self.label(host)).collect::<Vec<_>>().join(", ");
        match item.at.len() {
            0 => "?".to_owned(),
            count if count > most => format!("{names} +{}", grouped(count - most)),
            _ => names,
        }
    }

    /// Why the plan in focus runs the stage where it does, and what that choice lost.
    pub fn reason(&self) -> String {
        let (focus, stage) = (self.focus, self.stage());
        let (Some(host), Some(_)) = (focus.host(stage), focus.run) else { return String::new() };
        let rule = match focus.strategy {
            Some(Strategy::Optimal) => "Optimal sees the whole job, and takes the least total.".to_owned(),
            Some(Strategy::Lookahead) => "Lookahead takes the least of this stage's cost plus what it expects the rest to cost.".to_owned(),
            Some(strategy) => format!("{} runs a stage {}.", capital(strategy.name()), strategy.summary()),
            None => "With hindsight, the host with the least total was the one to pick.".to_owned(),
        };
        let outcome = match (focus.loss(stage), focus.misstep()) {
            (0.0, Some(first)) if first < stage => {
                format!("That loses nothing more, but the optimum was lost at stage {}.", first + 1)
            }
            (0.0, _) => "The optimum is still within reach.".to_owned(),
            (loss, first) => format!(
                "{}even with perfect choices from there on, it adds {} to the total.",
                if first == Some(stage) {
                    "This is the first choice that gives up the optimum: "
                } else {
                    "That loses more: "
                },
                self.amount(loss)
            ),
        };
        format!("{rule} Stage {} goes to {}. {outcome}", stage + 1, self.called(host))
    }

    /// What the last of a candidate's four costs stands for, if the chooser counts one here.
    pub fn ahead_name(&self, runner: Runner, stage: usize) -> Option<&'static str> {
        let is_last = stage + 1 == self.stages;
        match runner.strategy {
            Some(Strategy::Migrate | Strategy::Fetch | Strategy::Switch) => None,
            _ if is_last => Some("Way home"),
            Some(Strategy::Lookahead) => Some("Expected rest"),
            Some(Strategy::Greedy) => None,
            _ => runner.run.map(|_| "Best rest"),
        }
    }

    /// A candidate's costs, each with its name, and last their total.
    pub fn split(&self, stage: usize, costs: [f64; 4]) -> Vec<(&'static str, f64)> {
        let mut parts = vec![("Request", costs[0]), ("Program", costs[1]), ("Data", costs[2])];
        parts.extend(self.ahead_name(self.focus, stage).map(|name| (name, costs[3])));
        parts.push(("Total", costs.iter().sum()));
        parts
    }
}
