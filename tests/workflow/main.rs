//! Written jobs that fork and join, held against listing every plan.

mod copies;
mod errors;
mod listing;
mod optimum;
mod views;

use serde_json::Value;
use watari::Scenario;

fn try_run(fields: &Value) -> watari::Result<Value> {
    let report = watari::run(&Scenario::from_json(&fields.to_string())?)?;
    Ok(serde_json::from_str(&watari::to_json(&report)).unwrap())
}

fn run(fields: &Value) -> Value {
    try_run(fields).unwrap()
}

/// `fields` with more.
fn with(fields: &Value, more: Value) -> Value {
    let mut fields = fields.clone();
    fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fields
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-8 * expected.abs().max(1.0),
        "{found} is not {expected}"
    );
}
