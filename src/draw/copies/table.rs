//! The best copy of each item, as a table.

use super::advice::{Advice, Offer};
use crate::draw::units::{self, Money};
use crate::draw::{Cell, Table};
use crate::words::plain;

pub fn copies(advice: Advice<'_>) -> Table<'_> {
    let (labels, money) = (&advice.report.units, Money::new(&advice.report.units, 1.0));
    let size = units::size_heading(labels, "Size");
    let [cost, saving] = ["Cost, once", "Saving a run"].map(|name| money.heading(name));
    let head = ["Item", &size, "From", "Copy to", &cost, &saving, "Runs to pay back"];
    Table::new(
        "The best copy of each item, by its saving",
        &head,
        advice.offers.len(),
        move |row| {
            let offer @ Offer { item, copy } = advice.offers[row];
            let amount = |cost: f64| Cell::number(cost, Money::new(labels, cost).number(cost));
            let is_focus = advice.focus.is_some_and(|focus| focus.item == item);
            vec![
                Cell::text(item).key(format!("item:{item}")).strong(is_focus),
                Cell::number(copy.size, plain(copy.size)),
                Cell::text(advice.called(&copy.from)),
                Cell::text(advice.called(&copy.host)),
                amount(copy.cost),
                amount(copy.saving),
                Cell::number(offer.runs(), plain(offer.runs())),
            ]
        },
    )
}
