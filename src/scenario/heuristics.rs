//! Adding, renaming and removing the user's own strategies.

use super::{Kind, Scenario};
use crate::allocation::{Heuristic, Strategy, new_strategy};
use crate::{Result, limits};

impl Scenario {
    /// It starts as greedy, and is put in focus.
    pub(super) fn add_heuristic(&mut self) -> Result<()> {
        limits::HEURISTICS.check("heuristics", self.heuristics.len() + 1)?;
        let name = self.free_name("mine");
        self.show.strategy = Strategy::named(&name);
        let work = if self.prices.is_some() { " + work" } else { "" };
        self.heuristics.push(Heuristic { name, score: format!("{}{work}", Heuristic::GREEDY) });
        Ok(())
    }

    pub(super) fn rename_heuristic(&mut self, old: &str, new: &str) -> Result<()> {
        let Some(at) = self.heuristics.iter().position(|one| one.name == old) else {
            return Ok(());
        };
        let mut heuristic = self.heuristics.remove(at);
        heuristic.name = new.trim().to_owned();
        let place = format!("heuristics[{at}].name");
        let strategy = new_strategy(&heuristic.name, &self.heuristics, &place)?;
        self.heuristics.insert(at, heuristic);
        self.replace_strategy(old, Some(strategy));
        Ok(())
    }

    pub(super) fn remove_heuristic(&mut self, name: &str) -> Option<Heuristic> {
        let at = self.heuristics.iter().position(|one| one.name == name)?;
        self.replace_strategy(name, None);
        Some(self.heuristics.remove(at))
    }

    pub(super) fn set_heuristic_aside(&mut self, name: &str) {
        if let Some(heuristic) = self.remove_heuristic(name) {
            let work = Self { heuristics: vec![heuristic], ..Self::default() };
            self.keep(Kind::Heuristic, work, false);
        }
    }

    /// `name`, with a number after it if another strategy has it.
    pub(super) fn free_name(&self, name: &str) -> String {
        let is_free = |name: &String| new_strategy(name, &self.heuristics, "").is_ok();
        let stem: String = name.chars().take(limits::STRATEGY_NAME.most - 3).collect();
        let numbered = (2..100).map(|number| format!("{stem} {number}"));
        std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or(stem)
    }

    /// Visits every field that names a strategy, in the work that is set aside too.
    fn replace_strategy(&mut self, old: &str, new: Option<Strategy>) {
        let replaced = |one: Strategy| if one.name() == old { new } else { Some(one) };
        self.strategies = self.strategies.iter().copied().filter_map(replaced).collect();
        self.strategy = self.strategy.and_then(|one| replaced(one).or(Some(Strategy::Optimal)));
        self.show.strategy = self.show.strategy.and_then(replaced);
        self.aside.iter_mut().for_each(|kept| kept.work.replace_strategy(old, new));
    }
}
