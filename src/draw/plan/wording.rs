//! One job's results in words.

use super::reading::{Reading, Runner};
use crate::allocation::plan::{Cargo, Item, Pipeline, Stage};
use crate::allocation::{Horizon, Strategy};
use crate::words::{grouped, listed, percent, plain, sentences, signed_percent};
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
pub fn items<'a>(job: &'a Pipeline, stage: &'a Stage) -> impl Iterator<Item = (Cargo, &'a Item)> {
    let kinds = stage.program.iter().map(|_| Cargo::Program).chain(std::iter::repeat(Cargo::Data));
    kinds.zip(stage.reads().filter_map(|read| job.item(read)))
}

/// How the plan in focus stands to the best route.
enum Standing {
    Unplaced,
    Unfinished {
        placed: usize,
    },
    IsBest,
    Matches,
    /// `excess` is a share of the optimum's cost, if that is above 0.
    Loses {
        stage: usize,
        host: usize,
        excess: Option<f64>,
    },
}

impl Reading<'_> {
    fn standing(&self) -> Standing {
        let focus = self.focus;
        let misstep = focus.misstep().and_then(|stage| Some((stage, focus.host(stage)?)));
        match (self.least(), misstep) {
            (None, _) if focus.plan.hosts.is_empty() => Standing::Unplaced,
            (None, _) => Standing::Unfinished { placed: focus.plan.hosts.len() },
            _ if focus.strategy == Some(Strategy::Optimal) => Standing::IsBest,
            (_, None) => Standing::Matches,
            (Some(least), Some((stage, host))) => {
                let excess = Some(focus.plan.cost / least - 1.0).filter(|share| share.is_finite());
                Standing::Loses { stage, host, excess }
            }
        }
    }

    pub fn headline(&self) -> String {
        let (name, spent) = (capital(self.focus.name()), self.amount(self.focus.plan.cost));
        let stages = grouped(self.stages);
        let verdict = match self.standing() {
            Standing::Unplaced => return format!("Where should stage 1 of {stages} run?"),
            Standing::Unfinished { placed } => {
                let next = placed + 1;
                return format!(
                    "Where should stage {next} of {stages} run? You have spent {spent} so far."
                );
            }
            Standing::IsBest => None,
            Standing::Matches => Some(format!("{name} matches it.")),
            Standing::Loses { stage, host, excess } => {
                let (stage, host) = (stage + 1, self.called(host));
                Some(match excess.map(|share| percent(share, decimals(share))) {
                    Some(excess) => format!(
                        "{name} costs {spent}, {excess} more: once it runs stage {stage} on {host}, the optimum is out of reach."
                    ),
                    None => format!(
                        "{name} costs {spent}: once it runs stage {stage} on {host}, the optimum is out of reach."
                    ),
                })
            }
        };
        let best = self
            .least()
            .map(|least| format!("The best route for this job costs {}.", self.amount(least)));
        sentences(&[
            best,
            verdict,
            self.rivals(Ordering::Less).map(|names| format!("You beat {names}.")),
            self.rivals(Ordering::Equal).map(|names| format!("You tied with {names}.")),
            self.rivals(Ordering::Greater).map(|names| format!("You lost to {names}.")),
        ])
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
            return sentences(&[
                Some("Every job is home. Press play to watch them run.".to_owned()),
                self.best_route(),
            ]);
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
    fn best_route(&self) -> Option<String> {
        let optimum = self.race.optimum.as_ref()?;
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
        let route = listed(stays.iter().map(String::as_str), 5);
        (stays.len() < 6).then(|| format!("The best route runs {route}."))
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
        items(&self.race.job, &self.race.job.stages[stage]).map(line).collect()
    }

    /// Where an item is, naming at most `most` hosts; `?` while that is secret.
    pub fn holders(&self, item: &Item, most: usize) -> String {
        let at = item.at.as_deref().unwrap_or_default();
        let named = at.iter().take(most).filter_map(|id| self.report.network.find(&id.0));
        let names = named.map(|host| self.label(host)).collect::<Vec<_>>().join(", ");
        match at.len() {
            0 => "?".to_owned(),
            count if count > most => format!("{names} +{}", grouped(count - most)),
            _ => names,
        }
    }

    /// Why the plan in focus runs the stage where it does, and what that choice lost.
    pub fn reason(&self) -> String {
        let (focus, stage) = (self.focus, self.stage());
        let (Some(host), Some(_)) = (focus.host(stage), focus.review) else { return String::new() };
        let name = capital(focus.name());
        let rule = match focus.strategy.map(|strategy| (strategy.horizon(), strategy.summary())) {
            Some((Horizon::Whole, _)) => {
                format!("{name} sees the whole job, and takes the least total.")
            }
            Some((Horizon::Expected, _)) => format!(
                "{name} takes the least of this stage's cost plus what it expects the rest to cost."
            ),
            Some((_, summary)) => format!("{name} runs a stage {summary}."),
            None => "With hindsight, the host with the least total was the one to pick.".to_owned(),
        };
        let outcome = match (focus.loss(stage), focus.misstep()) {
            (0.0, Some(first)) if first < stage => {
                format!("That loses nothing more, but the optimum was lost at stage {}.", first + 1)
            }
            (0.0, _) => "The optimum is still within reach.".to_owned(),
            (loss, first) if first == Some(stage) => format!(
                "This is the first choice that gives up the optimum: even with perfect choices from there on, it adds {} to the total.",
                self.amount(loss)
            ),
            (loss, _) => format!(
                "That loses more: even with perfect choices from there on, it adds {} to the total.",
                self.amount(loss)
            ),
        };
        format!("{rule} Stage {} goes to {}. {outcome}", stage + 1, self.called(host))
    }

    /// What the last of a candidate's four costs stands for, if the chooser counts one here.
    pub fn ahead_name(&self, runner: Runner, stage: usize) -> Option<&'static str> {
        let is_last = stage + 1 == self.stages;
        match runner.strategy.map(Strategy::horizon) {
            Some(Horizon::None) => None,
            _ if is_last => Some("Way home"),
            Some(Horizon::Stage) => None,
            Some(Horizon::Expected) => Some("Expected rest"),
            Some(Horizon::Whole) | None => runner.review.map(|_| "Best rest"),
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
