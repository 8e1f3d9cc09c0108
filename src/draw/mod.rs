//! From Report to pictures, tables and words. A figure is laid out once, as a [`Scene`], and
//! painted by plotters on a canvas or as SVG.

mod chart;
mod compare;
mod editor;
mod failures;
mod footnote;
mod frame;
mod labels;
mod look;
mod memory;
mod network;
mod paint;
mod paper;
mod plan;
mod rendezvous;
mod scene;
mod table;
mod table_page;
mod theme;

pub use editor::{MarkedNetwork, scene as editor_scene};
pub use frame::{Camera, Frame};
pub use paint::{SUBPIXELS, paint, svg};
pub use scene::{Rect, Scene, Shape, Spot};
pub use table::{Cell, Table};
pub use table_page::TablePage;
pub use theme::{Pen, Theme};

use crate::scenario::{Show, View};
use crate::{Diagnostic, Report, Result};

/// All that can be shown of one view's Report.
pub struct Drawings {
    /// The first is the one that `watari plot` draws by default.
    pub figures: &'static [Figure],
    pub tables: &'static [(&'static str, MakeTable)],
    /// The answer in a sentence or two.
    pub headline: fn(&Report, &Show) -> String,
}

pub struct Figure {
    pub name: &'static str,
    /// The size of an export, in CSS pixels.
    pub size: [f64; 2],
    pub draw: fn(&Report, &Frame) -> Scene,
}

pub type MakeTable = for<'a> fn(&'a Report, &'a Show) -> Table<'a>;

pub fn drawings(view: View) -> &'static Drawings {
    match view {
        View::Plan => &plan::DRAWINGS,
        View::Rendezvous => &rendezvous::DRAWINGS,
        View::Memory => &memory::DRAWINGS,
        View::Failures => &failures::DRAWINGS,
        View::Paper => &paper::DRAWINGS,
        _ => &compare::DRAWINGS,
    }
}

/// Lays out the figure that `frame` names, or the view's first.
pub fn scene(report: &Report, frame: &Frame) -> Result<Scene> {
    let figures: Vec<&Figure> =
        drawings(report.view).figures.iter().chain([&editor::FIGURE]).collect();
    let name = frame.figure.split('/').next().unwrap_or_default();
    let Some(figure) = figures.iter().find(|figure| figure.name == name || name.is_empty()) else {
        let known: Vec<&str> = figures.iter().map(|figure| figure.name).collect();
        return Err(Diagnostic::unknown("show.figure", "figure", name, &known));
    };
    let draw = |frame: &Frame| (figure.draw)(report, frame);
    Ok(footnote::below(&frame.sized(figure.size), &report.network.notes, &draw))
}

pub fn table<'a>(report: &'a Report, show: &'a Show, name: &str) -> Result<Table<'a>> {
    let tables = drawings(report.view).tables;
    match tables.iter().find(|table| table.0 == name) {
        Some((_, make)) => Ok(make(report, show)),
        None => Err(Diagnostic::unknown(
            "table",
            "table",
            name,
            &tables.iter().map(|table| table.0).collect::<Vec<_>>(),
        )),
    }
}
