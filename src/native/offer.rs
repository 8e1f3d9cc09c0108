//! The tables and figures that can be asked of one Report.
//!
//! A page may show an empty table, or a figure that only says why it is empty. In a file, either
//! would pass for a result.

use crate::draw::{self, Table};
use crate::report::Body;
use crate::scenario::Show;
use crate::words::{listed, quoted};
use crate::{Diagnostic, Report, Result};

pub fn table<'a>(report: &'a Report, show: &'a Show, name: &str) -> Result<Table<'a>> {
    check(("table", "table"), name, draw::tables(report), &|name| lack(report, show, name))?;
    draw::table(report, show, name)
}

/// `figure` is a name, and perhaps a part after a slash. An empty one stands for the main figure.
pub(super) fn check_figure(report: &Report, show: &Show, figure: &str) -> Result<()> {
    const PLACE: &str = "show.figure";
    let (name, part) = figure.split_once('/').unwrap_or((figure, ""));
    if !name.is_empty() {
        let mut names = draw::figures(report);
        names.extend((!report.network.hosts.is_empty()).then_some("map"));
        check((PLACE, "figure"), name, names, &|name| lack(report, show, name))?;
    }
    let parts = match (&report.body, name) {
        (Body::Paper { paper }, "panel") => paper.panels.iter().map(|panel| &*panel.name).collect(),
        (Body::Paper { .. }, "network") => vec!["a", "b", "c", "d"],
        _ => Vec::new(),
    };
    match part.is_empty() || parts.contains(&part) {
        true => Ok(()),
        false if parts.is_empty() => {
            let cause = format!("this figure has no part {}", quoted(part));
            Err(Diagnostic::new(PLACE, cause, "Leave out the slash and what follows it."))
        }
        false => Err(Diagnostic::unknown(PLACE, name, part, &parts)),
    }
}

/// Why this Report lacks a table or a figure that others of its kind have.
fn lack(report: &Report, show: &Show, name: &str) -> Option<&'static str> {
    let is_empty = || draw::table(report, show, name).is_ok_and(|table| table.rows == 0);
    match (&report.body, name) {
        (Body::Compare(body), "points") if body.sweep.is_none() => {
            Some("only the view \"sweep\" has it, for random jobs or a named item")
        }
        (Body::Compare(body), "curves") if body.sweep.is_none() && body.means.written.is_none() => {
            Some("only the view \"sweep\" has it")
        }
        (Body::Plan(_), "table") if is_empty() => {
            Some("only a chain of stages has it, once its optimum is shown")
        }
        (Body::Plan(_), "candidates") if is_empty() => {
            Some("no stage's hosts were weighed here; name a stage in \"why\"")
        }
        _ => None,
    }
}

fn check(
    (place, kind): (&str, &str),
    name: &str,
    mut names: Vec<&str>,
    lack: &dyn Fn(&str) -> Option<&'static str>,
) -> Result<()> {
    let why = names.contains(&name).then(|| lack(name));
    names.retain(|name| lack(name).is_none());
    match why {
        Some(None) => Ok(()),
        Some(Some(why)) => {
            let cause = format!("there is no {kind} {} here: {why}", quoted(name));
            Err(Diagnostic::new(place, cause, format!("Choose from {}.", listed(names, 12))))
        }
        None => Err(Diagnostic::unknown(place, kind, name, &names)),
    }
}
