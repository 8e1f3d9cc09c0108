//! What a written job's plans cost, in words.

use crate::Report;
use crate::allocation::{Estimate, Strategy};
use crate::draw::cheapest::{Cheapest, Proof, Single};
use crate::draw::estimates::{compare, margin_text, scale_of};
use crate::draw::units::Money;
use crate::report::{Costs, WrittenCosts};
use crate::words::{grouped, sentences};
use std::cmp::Ordering;

/// How the tables and figures name the plan that keeps every stage on one host.
pub const SINGLE: &str = "one host";

pub fn headline(report: &Report, costs: &Costs, job: &WrittenCosts) -> String {
    let money = Money::new(&report.units, scale_of(costs));
    let cost = costs.values().map(|cost| cost.mean).fold(f64::MAX, f64::min);
    let optimal = costs.get(&Strategy::Optimal);
    let proof = match optimal {
        Some(optimal) if optimal.error == 0.0 => Proof::Complete,
        Some(optimal) => Proof::Bound(optimal.mean - optimal.error),
        None => {
            let tied = costs.iter().filter(|(_, it)| compare(it.mean, cost).is_eq());
            Proof::Untried(tied.map(|(strategy, _)| strategy.name()).collect())
        }
    };
    let single = job.single.map(|cost| Single { cost, host: None, is_the_plan: false });
    let (greedy, terminals) = (optimal.and(costs.get(&Strategy::Greedy)), report.terminals.len());
    sentences(&[
        Some(Cheapest { cost, proof, split: None, single, money }.sentences()),
        greedy.map(|greedy| against_greedy(cost, greedy.mean, money)),
        (terminals > 1).then(|| format!("Costs are means over {} terminals.", grouped(terminals))),
    ])
}

fn against_greedy(least: f64, greedy: f64, money: Money) -> String {
    const GREEDY: &str = "Choosing stage by stage (greedy)";
    let cost = money.nonzero(greedy);
    match compare(greedy, least) {
        Ordering::Equal => format!("{GREEDY} does as well."),
        _ if cost == money.nonzero(least) => format!("{GREEDY} costs about the same."),
        _ if least == 0.0 => format!("{GREEDY} costs {cost}."),
        _ => {
            let excess = margin_text(Estimate::exact(greedy), Estimate::exact(least));
            format!("{GREEDY} costs {cost}, which is {excess} more.")
        }
    }
}
