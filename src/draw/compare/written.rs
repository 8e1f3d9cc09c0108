//! What a written job's plans cost, in words.

use crate::Report;
use crate::allocation::{Estimate, Strategy};
use crate::draw::estimates::{compare, margin_text, scale_of};
use crate::draw::units::Money;
use crate::report::{Costs, WrittenCosts};
use crate::words::{grouped, listed, sentences};
use std::cmp::Ordering;

/// How the tables and figures name the plan that keeps every stage on one host.
pub const SINGLE: &str = "one host";

/// What is known of the cheapest plan shown.
enum Best {
    Proven,
    /// The search stopped short. No plan costs less than this.
    Found(f64),
    /// There was no search. These strategies tie for the least cost.
    Shown(Vec<String>),
}

fn margin(one: f64, other: f64) -> String {
    margin_text(Estimate::exact(one), Estimate::exact(other))
}

impl Best {
    fn new(costs: &Costs, least: f64) -> Self {
        match costs.get(&Strategy::Optimal) {
            Some(optimal) if optimal.error == 0.0 => Self::Proven,
            Some(optimal) => Self::Found(optimal.mean - optimal.error),
            None => {
                let tied = costs.iter().filter(|(_, it)| compare(it.mean, least).is_eq());
                Self::Shown(tied.map(|(strategy, _)| strategy.name().to_owned()).collect())
            }
        }
    }

    fn sentence(&self, cost: &str, money: Money) -> String {
        match self {
            Self::Proven => format!("The cheapest plan costs {cost}, and no plan costs less."),
            Self::Found(bound) => format!(
                "The best plan found costs {cost}; none can cost less than {}.",
                money.text(money.floor(*bound))
            ),
            Self::Shown(names) => format!(
                "The least cost among the strategies shown is {cost}, by {}.",
                listed(names.iter().map(String::as_str), 6)
            ),
        }
    }
}

pub fn headline(report: &Report, costs: &Costs, job: &WrittenCosts) -> String {
    let money = Money::new(&report.units, scale_of(costs));
    let least = costs.values().map(|cost| cost.mean).fold(f64::MAX, f64::min);
    let best = Best::new(costs, least);
    let greedy = costs.get(&Strategy::Greedy).filter(|_| !matches!(best, Best::Shown(_)));
    let terminals = report.terminals.len();
    sentences(&[
        Some(best.sentence(&money.nonzero(least), money)),
        Some(against_one_host(least, job.single, money)),
        greedy.map(|greedy| against_greedy(least, greedy.mean, money)),
        (terminals > 1).then(|| format!("Costs are means over {} terminals.", grouped(terminals))),
    ])
}

fn against_one_host(least: f64, single: Option<f64>, money: Money) -> String {
    let Some(single) = single else { return "No single host can run every stage.".to_owned() };
    let cost = money.nonzero(single);
    match compare(least, single) {
        Ordering::Less | Ordering::Greater if cost == money.nonzero(least) => {
            "The best single host costs about the same.".to_owned()
        }
        Ordering::Less => {
            format!("That is {} below the best single host’s {cost}.", margin(least, single))
        }
        Ordering::Greater => format!("The best single host does better, at {cost}."),
        _ => "The best single host costs the same.".to_owned(),
    }
}

fn against_greedy(least: f64, greedy: f64, money: Money) -> String {
    const GREEDY: &str = "Choosing stage by stage (greedy)";
    let cost = money.nonzero(greedy);
    match compare(greedy, least) {
        Ordering::Equal => format!("{GREEDY} does as well."),
        _ if cost == money.nonzero(least) => format!("{GREEDY} costs about the same."),
        _ if least == 0.0 => format!("{GREEDY} costs {cost}."),
        _ => format!("{GREEDY} costs {cost}, which is {} more.", margin(greedy, least)),
    }
}
