//! Copies in words, and as a table.

use super::advice::{Advice, Offer};
use crate::draw::units::{self, Money};
use crate::draw::{Cell, Table};
use crate::report::Weighing;
use crate::words::{counted, grouped, plain, sentences};

pub fn runs_text(runs: f64) -> String {
    if runs < 1e9 { counted(runs as usize, "run") } else { format!("{} runs", plain(runs)) }
}

pub fn headline(advice: &Advice) -> String {
    let &Weighing { optimum, items, tried } = advice.weighing;
    let Some(optimum) = optimum else {
        return "Copies are for a job of your own. Write one in One job, with named items."
            .to_owned();
    };
    if items == 0 {
        return "This job has no named item to copy.".to_owned();
    }
    let verdict = match advice.focus {
        Some(offer) => recommendation(advice, offer),
        None if tried < items => "No copy has helped so far.".to_owned(),
        None if optimum.error > 0.0 => "No copy was found that surely helps.".to_owned(),
        None => format!(
            "No further copy lowers this job's cost of {} a run.",
            advice.money(optimum.mean)
        ),
    };
    sentences(&[
        Some(verdict),
        advice.focus.map(|_| "Storage is not counted.".to_owned()),
        (tried < items).then(|| {
            format!("{} of {} are weighed so far.", grouped(tried), counted(items, "item"))
        }),
    ])
}

fn recommendation(advice: &Advice, offer: Offer) -> String {
    let (item, copy) = (offer.item, offer.copy);
    let (host, cost) = (advice.called(&copy.host), advice.money(copy.cost));
    let (saving, runs) = (advice.money(copy.saving), runs_text(offer.runs()));
    match copy.error {
        0.0 => format!(
            "Copy \"{item}\" to {host} for {cost}: it saves {saving} a run and pays back in {runs}."
        ),
        error => format!(
            "Copy \"{item}\" to {host} for {cost}: on the best plans found, it saves {saving} a run, give or take {}, and pays back in about {runs}.",
            advice.money(error)
        ),
    }
}

pub fn table(advice: Advice<'_>) -> Table<'_> {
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
