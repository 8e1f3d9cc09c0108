//! The `plan` view's figures and tables.

mod cargo;
mod chain;
mod map;
mod paths;
mod programme;
mod reading;
mod standings;
mod tables;
mod wording;

use super::{Drawings, Figure, Frame, Scene, Table};
use crate::Report;
use crate::allocation::plan::Facts;
use crate::scenario::Show;
use reading::Reading;

pub const DRAWINGS: Drawings = Drawings {
    figures: &[
        Figure { name: "race", size: [760.0, 400.0], draw: |r, f| figure(r, f, map::race) },
        Figure {
            name: "standings",
            size: [440.0, 320.0],
            draw: |r, f| figure(r, f, standings::draw),
        },
        Figure { name: "chain", size: [1100.0, 164.0], draw: |r, f| figure(r, f, chain::draw) },
        Figure { name: "choice", size: [560.0, 340.0], draw: |r, f| figure(r, f, map::choice) },
        Figure { name: "table", size: [900.0, 440.0], draw: |r, f| figure(r, f, programme::draw) },
    ],
    tables: &[
        ("standings", |r, s| table(r, s, tables::standings)),
        ("hosts", |r, s| table(r, s, tables::hosts)),
        ("candidates", |r, s| table(r, s, tables::candidates)),
        ("transfers", |r, s| table(r, s, tables::transfers)),
        ("job", |r, s| table(r, s, tables::job)),
        ("table", |r, s| table(r, s, tables::programme)),
    ],
    headline: |report, show| Reading::new(report, show).map(|it| it.headline()).unwrap_or_default(),
};

fn figure(report: &Report, frame: &Frame, draw: fn(&Reading, &Frame) -> Scene) -> Scene {
    Reading::new(report, &frame.show).map_or_else(|| Scene::new(frame), |it| draw(&it, frame))
}

fn table<'a>(report: &'a Report, show: &'a Show, make: fn(Reading<'a>) -> Table<'a>) -> Table<'a> {
    Reading::new(report, show).map_or_else(|| Table::from_rows("", &[], Vec::new()), make)
}

impl Report {
    /// `None` unless this is a Report of the `plan` view.
    pub fn plan_facts(&self, show: &Show) -> Option<Facts> {
        let reading = Reading::new(self, show)?;
        let columns = reading.race.optimum.iter().flat_map(|optimum| &optimum.table);
        Some(Facts {
            stages: reading.stages,
            moment: reading.moment,
            stage: reading.stage() + 1,
            reading: reading.clock(),
            narration: reading.narration(),
            reason: reading.reason(),
            strategies: reading.runners.iter().filter_map(|runner| runner.strategy).collect(),
            focus: reading.focus.strategy,
            picking: reading.race.offers.is_some(),
            tiled: map::is_tiled(&reading),
            table_rows: columns.map(|column| column.hosts.len()).max().unwrap_or(0),
        })
    }
}
