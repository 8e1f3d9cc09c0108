//! The means, the sweep and the loads as tables.

use crate::Report;
use crate::allocation::{Estimate, Strategy};
use crate::draw::estimates::{error_text, ratio, scale_of};
use crate::draw::theme::Pen;
use crate::draw::{Cell, Table};
use crate::report::{Comparison, Point};
use crate::scenario::{Parameter, Show};
use crate::words::{faithful_percent, fixed, percent, plain, signed_percent};

pub fn costs<'a>(_: &Report, Comparison { means, .. }: &Comparison, show: &Show) -> Table<'a> {
    let (costs, mut rows) = (&means.costs, Vec::new());
    let scale = scale_of(costs);
    for (&strategy, cost) in costs {
        let name = Cell::text(strategy.name())
            .pen(Pen::of(strategy))
            .key(format!("strategy:{}", strategy.name()));
        let above = match ratio(costs, strategy) {
            _ if strategy == Strategy::Optimal || !costs.contains_key(&Strategy::Optimal) => {
                Cell::text("")
            }
            Some(ratio) => excess(Estimate { mean: ratio.mean - 1.0, ..ratio }),
            None => Cell::text("undefined"),
        };
        rows.push(vec![
            name.strong(strategy == means.focus(show.strategy)),
            Cell::number(cost.mean, fixed(cost.mean, scale)),
            Cell::number(cost.error, error_text(cost.error, scale)),
            above,
            Cell::text(strategy.summary()),
        ]);
    }
    Table::from_rows(
        "Mean cost of a job",
        &["Strategy", "Mean", "95% interval", "Over optimum", "Runs each stage"],
        rows,
    )
}

/// The interval is written out once it reaches a percentage point.
fn excess(share: Estimate) -> Cell {
    let text = match (signed_percent(share.mean, 1), 100.0 * share.error) {
        (text, ..1.0) => text,
        (text, points) => format!("{text} ± {points:.1}"),
    };
    Cell::estimate(share, text).in_percent()
}

/// A column of intervals follows each strategy that is sampled anywhere.
pub fn points<'a>(_: &Report, body: &'a Comparison, _: &Show) -> Table<'a> {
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
    let mut head = vec![if over == Parameter::K { "k" } else { "c" }.to_owned()];
    for (strategy, sampled) in &columns {
        head.push(strategy.name().to_owned());
        head.extend(sampled.then(|| format!("{} 95%", strategy.name())));
    }
    let row = move |i: usize| {
        let (Point { at, costs }, scale) = (&points[i], scale_of(&points[i].costs));
        let mut row = vec![Cell::number(*at, plain(*at))];
        for (cost, (_, sampled)) in costs.values().zip(&columns) {
            row.push(Cell::number(cost.mean, fixed(cost.mean, scale)));
            row.extend(sampled.then(|| Cell::number(cost.error, error_text(cost.error, scale))));
        }
        row
    };
    Table { head, ..Table::new("The curves' values", &[], points.len(), row) }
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
        "Share of stages on each host ({})",
        if errors.is_empty() { "exact".to_owned() } else { errors.join(", ") }
    );
    let head: Vec<&str> =
        std::iter::once("Host").chain(loads().map(|(strategy, _)| strategy.name())).collect();
    Table::new(title, &head, report.network.hosts.len(), move |host| {
        let shares = loads().map(|(strategy, shares)| {
            let share = Estimate { mean: shares[host], error: means.load_error[strategy] };
            Cell::estimate(share, percent(share.mean, 2)).in_percent()
        });
        std::iter::once(Cell::text(&report.network.hosts[host].label)).chain(shares).collect()
    })
}
