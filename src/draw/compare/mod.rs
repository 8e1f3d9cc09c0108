//! The `cost` and `sweep` views' figures and tables.

pub mod curves;
mod load;
pub mod tables;

use super::{Drawings, Figure};
use crate::Report;
use crate::allocation::{Estimate, Strategy};
use crate::report::Costs;
use crate::words::{fixed, percent, plain};

pub const DRAWINGS: Drawings = Drawings {
    figures: &[
        Figure { name: "curves", size: [640.0, 400.0], draw: curves::draw },
        Figure { name: "load", size: [640.0, 400.0], draw: load::draw },
    ],
    tables: &[("costs", tables::costs), ("points", tables::points), ("load", tables::load)],
    headline: |report, _| headline(report),
};

/// A mean with as many decimals as suit `scale`, and its interval if it has one.
pub fn estimate_text(cost: Estimate, scale: f64) -> String {
    match cost.error > 0.0 {
        true => format!("{} {}", fixed(cost.mean, scale), error_text(cost.error, scale)),
        false => fixed(cost.mean, scale),
    }
}

/// An interval too narrow for the decimals shown is given as one in the last place, never as 0.
pub fn error_text(error: f64, scale: f64) -> String {
    let text = fixed(error, scale);
    match text.strip_suffix('0') {
        _ if error == 0.0 => "exact".to_owned(),
        Some(start) if !text.contains(|digit| matches!(digit, '1'..='9')) => format!("± {start}1"),
        _ => format!("± {text}"),
    }
}

/// The size of number that sets the decimals for a group of means: the least that is not 0.
pub fn scale_of(costs: &Costs) -> f64 {
    costs.values().map(|cost| cost.mean).filter(|&mean| mean > 0.0).reduce(f64::min).unwrap_or(1.0)
}

fn headline(report: &Report) -> String {
    let (Some(costs), Some(job)) = (&report.costs, &report.job) else { return String::new() };
    if costs.values().all(|cost| cost.mean == 0.0) {
        return "Nothing has to travel here, so every strategy costs 0.".to_owned();
    }
    let mean = |strategy: Strategy| costs.get(&strategy).map(|cost| cost.mean);
    let mut sentences = Vec::new();
    if let (Some(migrate), Some(fetch)) = (mean(Strategy::Migrate), mean(Strategy::Fetch)) {
        let (k, saving) = (plain(job.program), 1.0 - migrate.min(fetch) / migrate.max(fetch));
        let less = percent(saving, usize::from(saving < 0.1));
        sentences.push(match migrate < fetch {
            _ if migrate == fetch || saving < 5e-4 => {
                format!("At k = {k} it is a tie: migrating and fetching cost the same.")
            }
            true => format!("At k = {k}, move the job: migrating costs {less} less than fetching."),
            false => {
                format!("At k = {k}, move the data: fetching costs {less} less than migrating.")
            }
        });
        sentences
            .extend(report.crossover.map(|k| format!("The two break even at k = {}.", plain(k))));
    }
    let simple = [Strategy::Migrate, Strategy::Fetch].into_iter().filter_map(mean).reduce(f64::min);
    if let (Some(simple), Some(greedy)) = (simple, mean(Strategy::Greedy))
        && greedy < 0.995 * simple
    {
        sentences.push(format!(
            "Choosing afresh at each stage (greedy) saves another {}.",
            percent(1.0 - greedy / simple, 0)
        ));
    }
    if sentences.is_empty() {
        let means = costs.iter().map(|(strategy, &cost)| {
            format!("{} {}", strategy.name(), estimate_text(cost, scale_of(costs)))
        });
        sentences.push(format!(
            "Mean cost at k = {}: {}.",
            plain(job.program),
            means.collect::<Vec<_>>().join(", ")
        ));
    }
    sentences.join(" ")
}
