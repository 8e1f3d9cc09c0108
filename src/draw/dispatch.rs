//! Finds any Report's figures, tables and headline among its view's drawings.

use super::editor::{self, MarkedNetwork};
use super::setting::setting;
use super::{
    Frame, Scene, Table, compare, copies, failures, footnote, memory, paper, plan, rendezvous,
};
use crate::report::Body;
use crate::scenario::{Parameter, Show};
use crate::words::capital;
use crate::{Diagnostic, Report, Result};

/// Evaluates `$then` with a Report's body and the drawings that take a body of that type.
macro_rules! with_drawings {
    ($report:ident, |$drawings:ident, $body:pat_param| $then:expr) => {
        match &$report.body {
            Body::Compare($body) => {
                let $drawings = &compare::DRAWINGS;
                $then
            }
            Body::Failures($body) => {
                let $drawings = &failures::DRAWINGS;
                $then
            }
            Body::Copies($body) => {
                let $drawings = &copies::DRAWINGS;
                $then
            }
            Body::Plan($body) => {
                let $drawings = &plan::DRAWINGS;
                $then
            }
            Body::Rendezvous($body) => {
                let $drawings = &rendezvous::DRAWINGS;
                $then
            }
            Body::Memory($body) => {
                let $drawings = &memory::DRAWINGS;
                $then
            }
            Body::Paper { paper: $body } => {
                let $drawings = &paper::DRAWINGS;
                $then
            }
        }
    };
}

/// The bare network, a figure of every view that has one.
const MAP: &str = "map";

/// The names of the view's own figures.
pub fn figures(report: &Report) -> Vec<&'static str> {
    with_drawings!(report, |drawings, _| drawings.figures.iter().map(|figure| figure.0).collect())
}

pub fn tables(report: &Report) -> Vec<&'static str> {
    with_drawings!(report, |drawings, _| drawings.tables.iter().map(|table| table.0).collect())
}

pub fn headline(report: &Report, show: &Show) -> String {
    with_drawings!(report, |drawings, body| (drawings.headline)(report, body, show))
}

/// What a reader needs to make sense of the view's first table, if anything.
pub fn remark(report: &Report) -> Option<String> {
    match &report.body {
        Body::Failures(body) => failures::remark(body),
        _ => Some(compare::scores(report).join("\n")).filter(|scores| !scores.is_empty()),
    }
}

/// The figure that the view leads with, where that is not its first.
fn leading(report: &Report, show: &Show) -> Option<&'static str> {
    match &report.body {
        Body::Plan(_) => {
            let facts = plan::plan_facts(report, show)?;
            (facts.graph && !facts.picking).then_some("graph")
        }
        // Drawn jobs have curves only in a sweep.
        Body::Compare(body) if body.sweep.is_none() && body.means.written.is_none() => Some("load"),
        _ => None,
    }
}

/// Lays out the figure that `frame` names, or the one that the view leads with.
pub fn scene(report: &Report, frame: &Frame) -> Result<Scene> {
    let Report { network: map, terminals, failed, .. } = report;
    let lay_out = |size, setting: Option<String>, draw: &dyn Fn(&Frame) -> Scene| {
        footnote::below(&frame.sized(size), &small_print(report, setting), draw)
    };
    let named = frame.figure.split('/').next().filter(|name| !name.is_empty());
    let has_map = !map.hosts.is_empty();
    let index = match named.or_else(|| leading(report, &frame.show)) {
        None => 0,
        Some(MAP) if has_map => {
            let network = MarkedNetwork { map, terminals, failed };
            return Ok(lay_out(editor::SIZE, None, &|frame| editor::scene(network, frame)));
        }
        Some(name) => {
            let known: Vec<&str> =
                figures(report).into_iter().chain(has_map.then_some(MAP)).collect();
            find(name, &known, "show.figure", "figure")?
        }
    };
    Ok(with_drawings!(report, |drawings, body| {
        let (name, size, draw) = drawings.figures[index];
        lay_out(size, setting(report, axis(report, name)), &|frame| draw(report, body, frame))
    }))
}

/// The slider value that a figure has along its axis.
fn axis(report: &Report, figure: &str) -> Option<Parameter> {
    let Body::Compare(body) = &report.body else { return None };
    body.sweep.as_ref().filter(|_| figure == "curves").map(|sweep| sweep.over)
}

/// The sentences under a saved figure.
fn small_print(report: &Report, setting: Option<String>) -> Vec<String> {
    // A title may say that the numbers are invented. One job's figures have it as their heading.
    let title = report.title.iter().filter(|_| !matches!(report.body, Body::Plan(_)));
    let title = title.map(|title| format!("{}.", title.trim_end_matches('.')));
    let setting = setting.map(|setting| format!("{}.", capital(&setting)));
    let formulas =
        report.heuristics.iter().map(|own| format!("{}: {}.", own.name, own.score.trim()));
    title.chain(setting).chain(formulas).chain(report.network.notes.iter().cloned()).collect()
}

pub fn table<'a>(report: &'a Report, show: &'a Show, name: &str) -> Result<Table<'a>> {
    let index = find(name, &tables(report), "table", "table")?;
    Ok(with_drawings!(report, |drawings, body| drawings.tables[index].1(report, body, show)))
}

fn find(name: &str, known: &[&str], place: &str, kind: &str) -> Result<usize> {
    let found = known.iter().position(|known| *known == name);
    found.ok_or_else(|| Diagnostic::unknown(place, kind, name, known))
}
