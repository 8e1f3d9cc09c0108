//! The functions of `watari._core`.

use super::convert::KEYWORDS;
use super::figure::Figure;
use super::source::Source;
use super::threads::detached;
use crate::draw::{self, Field};
use crate::import::{Options, is_scenario};
use crate::native::{self, Plot, import};
use crate::network::import::Asked;
use crate::scenario::Show;
use crate::{Diagnostic, Report, Result, Scenario, from_json, to_json};
use pyo3::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The JSON of the scenario in a file, a link or a text.
#[pyfunction]
pub fn load(py: Python<'_>, source: Source) -> PyResult<String> {
    detached(py, move || source.scenario().map(|scenario| scenario.to_json()))
}

#[pyfunction]
pub fn run(py: Python<'_>, scenario: String) -> PyResult<String> {
    detached(py, move || {
        native::run(&Scenario::from_json(&scenario)?, &|_| ()).map(|report| to_json(&report))
    })
}

/// The link, and what to warn of.
#[pyfunction]
pub fn link(
    py: Python<'_>,
    scenario: String,
    base: String,
) -> PyResult<(String, Option<&'static str>)> {
    detached(py, move || native::link(&Scenario::from_json(&scenario)?, &base))
}

/// A scenario's JSON, and what to warn of. `options` is the JSON of the importer's.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    source: Source,
    options: &str,
    encoding: Option<String>,
) -> PyResult<(String, Vec<String>)> {
    let options: Options = from_json(options)?;
    detached(py, move || -> Asked<_> {
        let text = source.text(encoding.as_deref())?;
        let (separator, decimal) = (options.separator.as_deref(), options.decimal.as_deref());
        let read = match options.r#as.as_deref() {
            None if is_scenario(&text) => return Ok((Scenario::read(&text)?.to_json(), vec![])),
            Some("memory") => import::memory_jobs(&text, separator, decimal)?,
            _ => import::graph(text, &options, &KEYWORDS)?,
        };
        let choice = read.measure.filter(|_| read.had_choice && options.length.is_none());
        Ok((read.scenario.to_json(), choice.into_iter().chain(read.notes).collect()))
    })
}

#[pyfunction]
pub fn plot(
    py: Python<'_>,
    scenario: String,
    report: Option<String>,
    figure: Option<String>,
    size: (Option<f64>, Option<f64>),
    dark: bool,
) -> PyResult<Figure> {
    let plot = Plot { figure, width: size.0, height: size.1, dark };
    detached(py, move || {
        let scenario = Scenario::from_json(&scenario)?.as_shown();
        drawn(&scenario, report, |report, show| plot.of(report, show).map(Figure))
    })
}

/// The headings and the rows of a table, or of the view's first.
#[pyfunction]
pub fn table(
    py: Python<'_>,
    scenario: String,
    report: Option<String>,
    name: Option<String>,
) -> PyResult<(Vec<String>, Vec<Vec<Field>>)> {
    detached(py, move || {
        drawn(&Scenario::from_json(&scenario)?, report, |report, show| {
            let name = name.as_deref().unwrap_or(draw::tables(report)[0]);
            let table = native::table(report, show, name)?;
            let (head, rows) = table.fields();
            Ok((head, rows.collect()))
        })
    })
}

/// What `draw` makes of a Report's JSON, or with none, of the scenario's own Report.
fn drawn<T>(
    scenario: &Scenario,
    report: Option<String>,
    draw: impl FnOnce(&Report, &Show) -> Result<T>,
) -> Result<T> {
    let Some(report) = report else {
        return draw(&native::run(scenario, &|_| ())?, &scenario.show);
    };
    let changed = || {
        let hint = "Pass it unchanged, or pass its scenario.";
        Diagnostic::new("report", "this is not a Report as run gives it", hint)
    };
    let report = from_json(&report).map_err(|_| changed())?;
    // Drawings trust a Report's indices, and a dict can be edited.
    catch_unwind(AssertUnwindSafe(|| draw(&report, &scenario.show))).map_err(|_| changed())?
}
