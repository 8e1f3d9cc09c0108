//! The `plan` view: one job, each strategy's plan for it, and a student's attempt.

mod attempts;
mod figures;
mod means;
mod oracle;
mod plans;
mod written;

use serde_json::{Value, json};
use watari::report::{Body, OneJob};
use watari::{Report, Scenario};

fn scenario(mut fields: Value) -> Scenario {
    fields["view"] = json!("plan");
    Scenario::from_json(&fields.to_string()).unwrap()
}

fn run(fields: Value) -> Report {
    watari::run(&scenario(fields)).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{found} is not {expected}"
    );
}

/// The body that every Report of this view has.
trait Found {
    fn found(&self) -> OneJob;
}

impl Found for Report {
    fn found(&self) -> OneJob {
        let Body::Plan(body) = &self.body else { panic!("this is another view's Report") };
        body.clone()
    }
}
