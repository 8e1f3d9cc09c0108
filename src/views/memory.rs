//! The `memory` view.

use crate::{Report, Result, Scenario};

pub fn report(_scenario: &Scenario) -> Result<Report> {
    Ok(Report::default())
}
