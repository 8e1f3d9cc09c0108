//! The means, the sweep and the loads as tables.

use super::written::SINGLE;
use crate::Report;
use crate::allocation::{Estimate, Strategy};
use crate::draw::estimates::{error_name, error_text, quotient, scale_of, with_interval};
use crate::draw::setting::titled;
use crate::draw::theme::Pen;
use crate::draw::units::{Money, size_heading};
use crate::draw::{Cell, Table};
use crate::report::{Comparison, Point};
use crate::scenario::{Parameter, Show};
use crate::words::{faithful_percent, percent, plain, shortened, signed_percent};

pub fn costs<'a>(report: &Report, Comparison { means, .. }: &Comparison, show: &Show) -> Table<'a> {
    let (costs, scale) = (&means.costs, scale_of(&means.costs));
    let (money, optimal) = (Money::new(&report.units, scale), costs.get(&Strategy::Optimal));
    let is_written = means.written.is_some();
    let is_unproven = is_written && optimal.is_some_and(|optimal| optimal.error > 0.0);
    let has_errors = !is_written || is_unproven;
    let over = |cost: Estimate| match optimal {
        None => Cell::text(""),
        Some(best) if best.mean == 0.0 => Cell::void(),
        Some(best) if is_written => {
            let share = cost.mean / best.mean - 1.0;
            Cell::number(share, signed_percent(share, 1)).in_percent()
        }
        Some(&best) => {
            let ratio = quotient(cost, best);
            let excess = Estimate { mean: ratio.mean - 1.0, ..ratio };
            let text = with_interval(signed_percent(excess.mean, 1), excess.error, 1);
            Cell::estimate(excess, text).in_percent()
        }
    };
    let row = |name: Cell, cost: Estimate, over: Cell, summary: &str| {
        let mut row = vec![name, Cell::number(cost.mean, money.number(cost.mean))];
        row.extend(has_errors.then(|| Cell::number(cost.error, error_text(cost.error, scale))));
        row.extend([over, Cell::text(summary)]);
        row
    };
    let mut rows = Vec::new();
    for (&strategy, &cost) in costs {
        let name = Cell::text(strategy.name())
            .pen(Pen::of(strategy, &report.heuristics))
            .key(format!("strategy:{}", strategy.name()))
            .strong(strategy == means.focus(show.strategy));
        let over = if strategy == Strategy::Optimal { Cell::text("") } else { over(cost) };
        let least = |score| format!("where {} is least", shortened(score, 60));
        let formula = report.score_of(strategy).map(least);
        let summary = match strategy {
            Strategy::Migrate if is_written => {
                "at its program or, with none, its largest item or input"
            }
            _ => formula.as_deref().unwrap_or(strategy.summary()),
        };
        rows.push(row(name, cost, over, summary));
    }
    if let Some(single) = means.written.as_ref().and_then(|job| job.single).map(Estimate::exact) {
        rows.push(row(Cell::text(SINGLE), single, over(single), "on the best single host"));
    }
    let cost = money.heading(if is_written { "Cost" } else { "Mean" });
    let mut head = vec!["Strategy", &cost];
    head.extend(has_errors.then_some(if is_written { "Gap to bound" } else { "95% interval" }));
    head.extend([if is_unproven { "Over best found" } else { "Over optimum" }, "Runs each stage"]);
    let title = if is_written { "Cost of each plan" } else { "Mean cost of a job" };
    Table::from_rows(titled(title, report, None), &head, rows)
}

/// A column of intervals follows each strategy that is sampled anywhere.
pub fn points<'a>(report: &'a Report, body: &'a Comparison, _: &Show) -> Table<'a> {
    let (over, points) = match &body.sweep {
        Some(sweep) => (sweep.over, &sweep.points[..]),
        None => (Parameter::K, &[][..]),
    };
    let sampled = |strategy: Strategy| {
        points.iter().any(|point| point.costs.get(&strategy).is_some_and(|cost| cost.error > 0.0))
    };
    let columns: Vec<(Strategy, bool)> = points
        .iter()
        .take(1)
        .flat_map(|point| point.costs.keys())
        .map(|&one| (one, sampled(one)))
        .collect();
    let item = body.sweep.as_ref().and_then(|sweep| sweep.item.as_ref());
    let mut head = vec![match item {
        Some(item) => size_heading(&report.units, &format!("Size of {}", item.name)),
        None => if over == Parameter::K { "k" } else { "c" }.to_owned(),
    }];
    let error = error_name(&body.means);
    for (strategy, sampled) in &columns {
        head.push(Money::new(&report.units, 1.0).heading(strategy.name()));
        head.extend(sampled.then(|| format!("{} {error}", strategy.name())));
    }
    let row = move |i: usize| {
        let (Point { at, costs }, scale) = (&points[i], scale_of(&points[i].costs));
        let mut row = vec![Cell::number(*at, plain(*at))];
        for (cost, (_, sampled)) in costs.values().zip(&columns) {
            row.push(Cell::number(cost.mean, Money::new(&report.units, scale).number(cost.mean)));
            row.extend(sampled.then(|| Cell::number(cost.error, error_text(cost.error, scale))));
        }
        row
    };
    Table::headed(titled("The curves' values", report, Some(over)), head, points.len(), row)
}

pub fn load<'a>(
    report: &'a Report,
    Comparison { means, .. }: &'a Comparison,
    _: &Show,
) -> Table<'a> {
    let loads = || means.load.iter();
    let errors = means.load_error.iter().filter(|(_, error)| **error > 0.0);
    let errors: Vec<String> = errors
        .map(|(strategy, &error)| format!("{} ± {}", strategy.name(), faithful_percent(error, 2)))
        .collect();
    let title = format!(
        "{} ({})",
        titled("Share of stages on each host", report, None),
        if errors.is_empty() { "exact".to_owned() } else { errors.join(", ") }
    );
    let head: Vec<&str> =
        std::iter::once("Host").chain(loads().map(|(strategy, _)| strategy.name())).collect();
    Table::new(title, &head, report.network.hosts.len(), move |host| {
        let shares = loads().map(|(strategy, shares)| {
            let share = Estimate { mean: shares[host], error: means.load_error[strategy] };
            let cell = Cell::estimate(share, percent(share.mean, 2)).in_percent();
            Cell { error: cell.error.filter(|_| means.written.is_none()), ..cell }
        });
        std::iter::once(Cell::text(&report.network.hosts[host].label)).chain(shares).collect()
    })
}
