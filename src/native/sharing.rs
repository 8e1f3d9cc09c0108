//! A link to send to someone.

use crate::{Result, Scenario, scenario, views};

/// The link to a scenario that runs, on the page at `base`, and a notice if it is long.
pub fn link(scenario: &Scenario, base: &str) -> Result<(String, Option<&'static str>)> {
    views::check(scenario)?;
    let link = scenario::link::at(base, scenario)?;
    let notice = "chat apps may cut a link past 2,000 characters; send the file too.";
    let is_long = link.len() > scenario::link::LONG;
    Ok((link, is_long.then_some(notice)))
}
