//! What is said, drawn and saved holds to the Report. Each check reads the facts back out of the
//! words, and finds them in the Report by its own arithmetic.

mod compare;
mod csv;
mod failures;
mod figures;
mod generated;
mod graph;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../workflow/listing.rs"]
mod listing;
mod memory;
mod messages;
mod paper;
mod plan;
mod written;

use plan::{list, number};
use serde_json::Value;
use watari::draw::{self, Cell};
use watari::scenario::Show;
use watari::{Report, Scenario};

fn scenario(fields: &Value) -> Scenario {
    Scenario::from_json(&fields.to_string()).unwrap()
}

fn run(fields: &Value) -> Report {
    watari::run(&scenario(fields)).unwrap()
}

fn show(fields: Value) -> Show {
    serde_json::from_value(fields).unwrap()
}

fn headline(fields: Value) -> String {
    draw::headline(&run(&fields), &scenario(&fields).show)
}

fn rows(report: &Report, show: &Show, table: &str) -> Vec<Vec<Cell>> {
    let table = draw::table(report, show, table).unwrap();
    (0..table.rows).map(&table.row).collect()
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}

/// The number that follows `before`, and half a unit in its last place.
fn number_after(text: &str, before: &str) -> Option<(f64, f64)> {
    let rest = text.split_once(before)?.1.replace('−', "-").replace('$', "");
    let word =
        rest.split([' ', '%']).next()?.trim_end_matches(['.', ',', ';', '…']).replace(',', "");
    let (digits, power) = word.split_once('e').unwrap_or((&word, "0"));
    let decimals = digits.split_once('.').map_or(0, |parts| parts.1.len());
    Some((word.parse().ok()?, 0.5 * 10f64.powi(power.parse::<i32>().ok()? - decimals as i32)))
}

fn count_after(text: &str, before: &str) -> Option<usize> {
    number_after(text, before).map(|number| number.0 as usize)
}

/// The number after `before` is `value`, rounded, but not to nothing.
#[track_caller]
fn assert_says(text: &str, before: &str, value: f64) {
    let (said, slack) = number_after(text, before).unwrap_or_else(|| panic!("{before}: {text}"));
    assert!((said - value).abs() <= 1.001 * slack && said != 0.0, "{value} in: {text}");
}

/// Fails unless the generated cases met every form of sentence.
#[track_caller]
fn assert_met(said: &[String], forms: &[&str]) {
    for form in forms {
        assert!(said.iter().any(|text| text.contains(form)), "no case said {form:?}");
    }
}
