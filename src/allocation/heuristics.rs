//! A scenario's list of heuristics, checked.

use super::{Formula, Heuristic, Strategy};
use crate::{Diagnostic, Result, limits};
use std::sync::Arc;

/// Each as a strategy, with its formula.
pub fn formulas(heuristics: &[Heuristic]) -> Result<Vec<(Strategy, Arc<Formula>)>> {
    limits::HEURISTICS.check("heuristics", heuristics.len())?;
    let read = |(at, heuristic): (usize, &Heuristic)| {
        let place = |field: &str| format!("heuristics[{at}].{field}");
        let strategy = new_strategy(&heuristic.name, &heuristics[..at], &place("name"))?;
        Ok((strategy, Arc::new(Formula::new(heuristic.clone(), place("score"))?)))
    };
    heuristics.iter().enumerate().map(read).collect()
}

/// The strategy of this name, if that is fit for one and is none of the `others`'.
pub fn new_strategy(name: &str, others: &[Heuristic], place: &str) -> Result<Strategy> {
    limits::STRATEGY_NAME.check(place, name.chars().count())?;
    let fault = |cause: &str| Err(Diagnostic::new(place, cause, "Choose another, such as mine."));
    if name.trim().is_empty() {
        return fault("the name is empty");
    }
    if name.contains(char::is_control) {
        return fault("the name holds a line break or another control character");
    }
    let key = |name: &str| name.trim().to_lowercase();
    let built_in = Strategy::ALL.iter().map(Strategy::name);
    let mut taken = built_in.chain(others.iter().map(|other| &*other.name));
    match taken.find(|other| key(other) == key(name)) {
        Some(other) => fault(&format!("the name \"{other}\" is already taken by another strategy")),
        None => Ok(Strategy::named(name).expect("its length was checked")),
    }
}
