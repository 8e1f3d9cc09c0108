//! What each failure does to each strategy, as tables.

use super::ranked::{Change, Ranked};
use super::wording::load_phrase;
use crate::allocation::{Estimate, Strategy};
use crate::draw::estimates::{estimate_text, scale_of};
use crate::draw::{Cell, Table};
use crate::report::Failure;

fn head<'a>(ranked: &Ranked) -> Vec<&'a str> {
    let names = ranked.body.means.costs.keys().map(|strategy| strategy.name());
    ["Failed"].into_iter().chain(names).collect()
}

/// The host, and then a cell for each strategy.
fn cells(ranked: &Ranked, row: &Failure, cell: &dyn Fn(Strategy) -> Cell) -> Vec<Cell> {
    let host = Cell::text(&ranked.report.network.hosts[row.index].label)
        .key(format!("host:{}", row.host))
        .strong(ranked.is_selected(row));
    [host].into_iter().chain(ranked.body.means.costs.keys().copied().map(cell)).collect()
}

pub fn changes(ranked: Ranked) -> Table {
    let takers = format!("{}'s load goes to", ranked.strategy.name());
    let head = [head(&ranked), vec![&takers]].concat();
    let title = "Change in mean cost when one host fails (exact, or ± a 95% interval)";
    Table::new(title, &head, ranked.rows.len(), move |i| {
        let row = ranked.rows[i];
        let mut cells =
            cells(&ranked, row, &|strategy| match Change::new(ranked.body, row, strategy) {
                change @ Change::Share(share) => Cell::estimate(share, change.text()).in_percent(),
                change => Cell::text(change.text()),
            });
        cells.push(Cell::text(load_phrase(&ranked, row)));
        cells
    })
}

pub fn costs(ranked: Ranked) -> Table {
    let before = &ranked.body.means.costs;
    let scale = scale_of(before);
    let cell = move |cost: Estimate| Cell::estimate(cost, estimate_text(cost, scale));
    Table::new("Mean cost when one host fails", &head(&ranked), ranked.rows.len() + 1, move |i| {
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
    })
}
