//! The race in words.

use super::cargo::dearest;
use super::reading::{Reading, Runner};
use crate::allocation::plan::Transfer;
use crate::draw::estimates::compare;
use crate::words::{
    capital, faithful_decimals, grouped, listed, sentences, shortened, signed_percent,
};

impl Reading<'_> {
    /// A plan's name with its cost, so that a saved figure says who won.
    pub fn score(&self, runner: Runner) -> String {
        format!("{} {}", runner.name(), self.amount(runner.plan.cost))
    }

    /// How a running cost stands to the best route's at this moment: as a share, if there is one.
    pub fn gap(&self, cost: f64) -> String {
        match self.pace() {
            None => String::new(),
            Some(pace) if compare(cost, pace).is_eq() => "level".to_owned(),
            Some(0.0) => format!("+{}", self.amount(cost)),
            Some(pace) => {
                signed_percent(cost / pace - 1.0, faithful_decimals(cost / pace - 1.0, 1))
            }
        }
    }

    pub fn clock(&self) -> String {
        match self.step() {
            _ if self.is_over() => "finished".to_owned(),
            step if step == self.stages => "the way home".to_owned(),
            step => format!("stage {} of {}", grouped(step + 1), grouped(self.stages)),
        }
    }

    /// What the plan in focus is doing at this moment.
    pub fn narration(&self) -> String {
        let (step, name) = (self.step(), capital(self.focus.name()));
        if self.is_over() {
            let home = match self.race.optimum {
                Some(_) => "Every job is home. Press play to watch them run.",
                None => "Your job is home. Press play to watch it run.",
            };
            return sentences(&[Some(home.to_owned()), self.best_route()]);
        }
        if step == self.stages {
            let terminal = self.called(self.terminal());
            return format!("{name} returns to the terminal, {terminal}: {}.", self.payments(step));
        }
        let (stage, needs) = (self.stage_name(step), self.needs(step, 17).join("; "));
        match self.focus.host(step) {
            Some(host) => {
                format!("{name} runs {stage} on {}: {}.", self.called(host), self.payments(step))
            }
            None if needs.is_empty() => format!("{} reads no stored item.", capital(&stage)),
            None if self.is_graph => format!("{} reads {needs}.", capital(&stage)),
            None => format!("{} needs a {needs}.", capital(&stage)),
        }
    }

    /// What one step of the plan in focus moves and computes. Of many transfers, the dearest.
    fn payments(&self, step: usize) -> String {
        let moved: Vec<_> = self.focus.step(step).iter().filter(|one| one.from != one.to).collect();
        let most = if self.is_graph { 3 } else { 5 };
        let payment = |one: &Transfer| {
            let (cargo, from) = (shortened(&self.cargo(one), 40), self.called(one.from));
            format!("{cargo} from {from} ({})", self.amount(one.cost))
        };
        let mut parts: Vec<String> =
            dearest(moved.clone(), most).into_iter().map(payment).collect();
        parts.extend((moved.len() > most).then(|| format!("{} more", grouped(moved.len() - most))));
        let sent = match parts.is_empty() {
            true => "nothing has to move".to_owned(),
            false => listed(parts.iter().map(String::as_str), usize::MAX),
        };
        match self.focus.plan.work.get(step).filter(|&&work| work > 0.0) {
            Some(&work) => format!("{sent}; computing costs {}", self.amount(work)),
            None => sent,
        }
    }

    /// Where the best route runs a chain's stages, if that is short enough to say.
    fn best_route(&self) -> Option<String> {
        let optimum = self.race.optimum.as_ref().filter(|_| !self.is_graph)?;
        let mut done = 0;
        let stay = |hosts: &[usize]| {
            let (first, host) = (done, self.called(hosts[0]));
            done += hosts.len();
            match (hosts.len(), self.own_name(first).or(self.own_name(done - 1))) {
                (1, _) => format!("{} on {host}", self.stage_name(first)),
                (_, None) => format!("stages {}–{done} on {host}", first + 1),
                _ => {
                    format!("{} to {} on {host}", self.stage_name(first), self.stage_name(done - 1))
                }
            }
        };
        let stays: Vec<String> = optimum.route.chunk_by(|a, b| a == b).take(6).map(stay).collect();
        let route = listed(stays.iter().map(String::as_str), 5);
        (stays.len() < 6).then(|| format!("The best route runs {route}."))
    }
}
