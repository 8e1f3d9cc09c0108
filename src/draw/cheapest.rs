//! A written job's cheapest plan in words, for Compare and for One job.

use super::estimates::{compare, margin_text};
use super::units::Money;
use crate::allocation::Estimate;
use crate::words::{faithful_percent, listed, sentences};
use std::cmp::Ordering;

pub struct Cheapest<'a> {
    pub cost: f64,
    pub proof: Proof<'a>,
    /// What sending and computing come to, as written, if both are paid for.
    pub split: Option<[String; 2]>,
    /// None if no host may run every stage.
    pub single: Option<Single>,
    pub money: Money<'a>,
}

/// What is known of plans that might cost less.
pub enum Proof<'a> {
    /// There are none.
    Complete,
    /// The search stopped short. No plan costs less than this.
    Bound(f64),
    /// There was no search. These strategies tie for the least cost.
    Untried(Vec<&'a str>),
}

/// The whole job on the best single host.
pub struct Single {
    pub cost: f64,
    /// Its name, if the Report has it.
    pub host: Option<String>,
    /// Whether that is the cheapest plan itself.
    pub is_the_plan: bool,
}

impl Cheapest<'_> {
    pub fn sentences(&self) -> String {
        sentences(&[Some(self.price()), Some(self.against_single()), self.gap()])
    }

    fn price(&self) -> String {
        let cost = self.money.nonzero(self.cost);
        match (&self.proof, &self.split) {
            (Proof::Complete, None) => {
                format!("The cheapest plan costs {cost}, and no plan costs less.")
            }
            (Proof::Complete, Some([sending, computing])) => format!(
                "The cheapest plan costs {cost}, and no plan costs less: {sending} sending and {computing} computing."
            ),
            (Proof::Bound(_), None) => format!("The best plan found costs {cost}."),
            (Proof::Bound(_), Some([sending, computing])) => format!(
                "The best plan found costs {cost}: {sending} sending and {computing} computing."
            ),
            (Proof::Untried(names), _) => format!(
                "The least cost among the strategies shown is {cost}, by {}.",
                listed(names.iter().copied(), 6)
            ),
        }
    }

    fn against_single(&self) -> String {
        let Some(single) = &self.single else {
            return "No single host can run the whole job.".to_owned();
        };
        let cost = self.money.nonzero(single.cost);
        let host = single.host.as_deref().unwrap_or("the best single host");
        match compare(single.cost, self.cost) {
            Ordering::Equal if single.is_the_plan => format!("It runs every stage on {host}."),
            Ordering::Equal => format!("Running it all on {host} costs the same."),
            _ if cost == self.money.nonzero(self.cost) => {
                format!("Running it all on {host} costs about the same.")
            }
            Ordering::Less => format!("Running it all on {host} does better, at {cost}."),
            Ordering::Greater => {
                let saving = margin_text(Estimate::exact(self.cost), Estimate::exact(single.cost));
                match single.host {
                    Some(_) => {
                        format!("That is {saving} below the best single host ({cost} on {host}).")
                    }
                    None => format!("That is {saving} below the best single host’s {cost}."),
                }
            }
        }
    }

    fn gap(&self) -> Option<String> {
        let Proof::Bound(bound) = self.proof else { return None };
        let gap = faithful_percent(1.0 - bound / self.cost, 2);
        let least = self.money.text(self.money.floor(bound));
        Some(format!("The search stopped with a gap of {gap}: no plan costs less than {least}."))
    }
}
