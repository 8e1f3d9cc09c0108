//! The `plan` view's figures and tables.

mod answer;
mod arrows;
mod cargo;
mod chain;
mod diagram;
mod dp_table;
mod facts;
mod flows;
mod graph;
mod map;
mod names;
mod narration;
mod paths;
mod placement;
mod reading;
mod reason;
mod runner;
mod standings;
mod tables;
mod transform;

pub use facts::{PlanFacts, plan_facts};

use super::drawings::Drawings;
use super::{Frame, Scene};
use crate::Report;
use crate::report::OneJob;
use reading::Reading;

pub const DRAWINGS: Drawings<OneJob> = Drawings {
    figures: &[
        ("race", [760.0, 400.0], |r, b, f| figure(r, b, f, map::race)),
        ("standings", [440.0, 320.0], |r, b, f| figure(r, b, f, standings::draw)),
        ("chain", [1100.0, 164.0], |r, b, f| figure(r, b, f, chain::draw)),
        ("choice", [560.0, 340.0], |r, b, f| figure(r, b, f, map::choice)),
        ("table", [900.0, 440.0], |r, b, f| figure(r, b, f, dp_table::draw)),
        ("graph", [1100.0, 620.0], |r, b, f| figure(r, b, f, graph::draw)),
    ],
    tables: &[
        ("standings", |r, b, s| tables::standings(Reading::new(r, b, s))),
        ("hosts", |r, b, s| tables::hosts(Reading::new(r, b, s))),
        ("candidates", |r, b, s| tables::candidates(Reading::new(r, b, s))),
        ("bill", |r, b, s| tables::bill(Reading::new(r, b, s))),
        ("transfers", |r, b, s| tables::transfers(Reading::new(r, b, s))),
        ("job", |r, b, s| tables::job(Reading::new(r, b, s))),
        ("table", |r, b, s| tables::dp_column(Reading::new(r, b, s))),
    ],
    headline: |r, b, s| Reading::new(r, b, s).headline(),
};

/// A file leaves the page's heading behind, so it carries the job's title.
fn figure(
    report: &Report,
    body: &OneJob,
    frame: &Frame,
    draw: fn(&Reading, &Frame) -> Scene,
) -> Scene {
    let mut scene = draw(&Reading::new(report, body, &frame.show), frame);
    if let Some(title) = report.title.as_ref().filter(|_| frame.export) {
        transform::entitle(&mut scene, title);
    }
    scene
}
