//! A link to send to someone.

use crate::{Result, Scenario, scenario, views};

/// The link to a scenario that runs, on the page at `base`, and a notice if it is long.
pub fn link(scenario: &Scenario, base: &str) -> Result<(String, Option<&'static str>)> {
    views::check(scenario)?;
    let page = base.split('#').next().unwrap_or_default();
    let link = format!("{page}{}", scenario::link::encode(scenario)?);
    let notice = "chat apps may cut a link past 2,000 characters; send the file too.";
    let is_long = link.len() > 2000;
    Ok((link, is_long.then_some(notice)))
}
