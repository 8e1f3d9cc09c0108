//! What each failure does to each strategy, as tables.

use super::ranked::{Change, Ranked};
use super::wording::load_phrase;
use crate::allocation::{Estimate, Strategy};
use crate::draw::estimates::{cost_text, error_name, scale_of};
use crate::draw::setting::titled;
use crate::draw::units::Money;
use crate::draw::{Cell, Table};
use crate::report::Failure;

fn head(ranked: &Ranked, heading: &dyn Fn(&str) -> String) -> Vec<String> {
    let names = ranked.body.means.costs.keys().map(|strategy| heading(strategy.name()));
    ["Failed".to_owned()].into_iter().chain(names).collect()
}

/// The host, and then a cell for each strategy.
fn cells(ranked: &Ranked, row: &Failure, cell: &dyn Fn(Strategy) -> Cell) -> Vec<Cell> {
    let host = Cell::text(&ranked.report.network.hosts[row.index].label)
        .key(format!("host:{}", row.host))
        .strong(ranked.is_selected(row));
    [host].into_iter().chain(ranked.body.means.costs.keys().copied().map(cell)).collect()
}

pub fn changes(ranked: Ranked) -> Table {
    let mut head = head(&ranked, &str::to_owned);
    head.push(match ranked.is_written() {
        true => format!("{} runs more stages on", ranked.strategy.name()),
        false => format!("{}'s load goes to", ranked.strategy.name()),
    });
    let title = match ranked.is_written() {
        true => "Change in cost when one host fails and the job is placed afresh".to_owned(),
        false => {
            let title = titled("Change in mean cost when one host fails", ranked.report, None);
            format!("{title} (exact, or ± a 95% interval)")
        }
    };
    let (rows, error_name) = (ranked.rows.len(), error_name(&ranked.body.means));
    let decimals = ranked.decimals();
    let row = move |i: usize| {
        let row = ranked.rows[i];
        let cell = |strategy: Strategy| match Change::new(ranked.body, row, strategy) {
            change @ Change::Share(share) => {
                Cell::estimate(share, change.entry(decimals)).in_percent()
            }
            change => Cell::text(change.text()),
        };
        [cells(&ranked, row, &cell), vec![Cell::text(load_phrase(&ranked, row))]].concat()
    };
    Table { error_name, ..Table::headed(title, head, rows, row) }
}

pub fn costs(ranked: Ranked) -> Table {
    let (before, units) = (&ranked.body.means.costs, &ranked.report.units);
    let scale = scale_of(before);
    let head = head(&ranked, &|name| Money::new(units, scale).heading(name));
    let title = match ranked.is_written() {
        true => "Cost of each plan when one host fails".to_owned(),
        false => titled("Mean cost when one host fails", ranked.report, None),
    };
    let (rows, error_name) = (ranked.rows.len() + 1, error_name(&ranked.body.means));
    let cell = move |cost: Estimate| Cell::estimate(cost, cost_text(cost, units, scale));
    let row = move |i: usize| {
        let Some(row) = i.checked_sub(1).map(|i| ranked.rows[i]) else {
            return [Cell::text("none")]
                .into_iter()
                .chain(before.values().copied().map(cell))
                .collect();
        };
        cells(&ranked, row, &|strategy| match row.impacts.get(&strategy) {
            Some(impact) => cell(impact.cost),
            None => Cell::text(Change::CannotRun.text()),
        })
    };
    Table { error_name, ..Table::headed(title, head, rows, row) }
}
