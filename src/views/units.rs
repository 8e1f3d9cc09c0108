//! The units of a Report, on a network whose lengths may be prices.

use crate::network::measure::{physical, price_units};
use crate::scenario::Units;
use crate::words::quoted;
use crate::{Diagnostic, Result, currency};

/// Units are only labels, so on priced lengths any but the prices' own would make the costs untrue.
pub fn in_force(given: Units, measure: &str) -> Result<Units> {
    let Some((cost, size)) = price_units(measure) else { return Ok(given) };
    // Only where the currency's code is known can a label be said to name another.
    let code = currency::code(cost);
    let settle = |label: Option<String>, own: &str, fits: &dyn Fn(&str) -> bool| match label
        .filter(|label| !label.trim().is_empty())
    {
        None => Ok(Some(own.to_owned())),
        Some(label) if code.is_none() || fits(label.trim()) => Ok(Some(label)),
        Some(label) => Err(Diagnostic::new(
            "units",
            format!("this network's prices are in {cost} per {size}, not in {}", quoted(&label)),
            format!("Give the figures in {own}; units are labels, and convert nothing."),
        )),
    };
    Ok(Units {
        size: settle(given.size, size, &|label| label.eq_ignore_ascii_case(size))?,
        cost: settle(given.cost, cost, &|label| {
            label.contains(cost) || code.is_some_and(|code| label.eq_ignore_ascii_case(code))
        })?,
    })
}

/// Size × distance is no sum of money. Takes such a label away, and gives a notice of that.
pub fn drop_currency(units: &mut Units, measure: &str) -> Option<String> {
    let lengths = physical(measure)?;
    let money = units.cost.take_if(|unit| currency::is_money(unit.trim()))?;
    Some(format!(
        "The unit {} is left out, as this network's lengths are {lengths}. For costs in money, use lengths that are prices, as in clouds-2022.",
        money.trim()
    ))
}
