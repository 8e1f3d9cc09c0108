//! The `paper` view's figures and tables.

use super::chart::{Axis, Curve, Plot, Scale};
use super::compare::curves::Sweep;
use super::drawings::Drawings;
use super::estimates::estimate_text;
use super::network::{Look, NetworkView};
use super::theme::{Ink, Pen};
use super::{Camera, Cell, Frame, Scene, Table};
use crate::Report;
use crate::allocation::{Locality, Strategy};
use crate::report::Paper;
use crate::scenario::Parameter;
use crate::words::plain;

pub const DRAWINGS: Drawings<Paper> = Drawings {
    figures: &[
        ("panel", [480.0, 320.0], panel),
        ("network", [420.0, 200.0], network),
        ("weight", [480.0, 320.0], weight),
    ],
    tables: &[
        ("claims", |_, paper, _| claims(paper)),
        ("table-1", |_, paper, _| beside_print(paper, 0, "Table 1. Load on each host, in percent")),
        ("table-2", |_, paper, _| {
            beside_print(paper, 1, "Table 2. Mean cost with one host failed")
        }),
        ("table-3", |_, paper, _| {
            beside_print(paper, 2, "Table 3. Load with host 6 failed, in percent")
        }),
        ("curves", |_, paper, _| curves(paper)),
    ],
    headline: |_, paper, _| headline(paper),
};

/// The paper rounds to two decimals, and now and then is one more digit out.
const AGREEMENT: f64 = 0.015;

fn agrees(printed: Option<f64>, computed: Option<f64>) -> bool {
    computed.is_none_or(|computed| (printed.unwrap_or(0.0) - computed).abs() <= AGREEMENT)
}

fn headline(paper: &Paper) -> String {
    if paper.claims.is_empty() {
        return "Not all of the paper’s figures and tables are computed yet.".to_owned();
    }
    let cells = || {
        paper
            .tables
            .iter()
            .flatten()
            .flat_map(|row| row.printed.iter().zip(&row.computed))
            .filter(|cell| cell.0.is_some())
    };
    format!(
        "{} of the {} printed table cells come out within {AGREEMENT}, and {} of the {} claims checked here hold.",
        cells().filter(|(printed, computed)| agrees(**printed, **computed)).count(),
        cells().count(),
        paper.claims.iter().filter(|claim| claim.holds).count(),
        paper.claims.len(),
    )
}

fn panel(report: &Report, paper: &Paper, frame: &Frame) -> Scene {
    let mut panels = paper.panels.iter();
    let Some(panel) = panels.find(|panel| panel.name == frame.part() || frame.part().is_empty())
    else {
        return Scene::saying(frame, "No such panel. Try panel/3a-1, panel/5-2 or panel/7-3x3.");
    };
    let (over, relative) = (panel.over, panel.over == Parameter::C);
    Sweep {
        over,
        points: &panel.points,
        relative,
        current: None,
        crossover: panel.crossover,
        hidden: &[Strategy::Switch],
        heuristics: &[],
        item: None,
        units: &report.units,
    }
    .draw(frame)
}

fn network(_: &Report, paper: &Paper, frame: &Frame) -> Scene {
    let map = "abcd".find(frame.part()).and_then(|index| paper.networks.get(index));
    let Some(map) = map else {
        return Scene::saying(frame, "No such network. Try network/a to network/d.");
    };
    let mut scene = Scene::new(frame);
    let view = NetworkView::new(map, scene.bounds(), Camera::default());
    view.links(&mut scene);
    let mut labeller = view.hosts(&mut scene, frame, &|host| Look::plain(&[], &[], host));
    view.lengths(&mut scene, &mut labeller);
    scene
}

fn weight(_: &Report, _: &Paper, frame: &Frame) -> Scene {
    let curve = |(c, pen): (f64, Pen)| Curve {
        name: format!("c = {}", plain(c)),
        pen: Pen { ink: Ink::ACCENT, width: 1.8, ..pen },
        points: (0..=140)
            .map(|i| f64::from(i) / 20.0)
            .map(|d| [d, Locality::Near(c).weight(d), 0.0])
            .collect(),
    };
    let pens = [3, 0, 1, 4, 2].map(|i| Pen::SERIES[i]);
    let curves: Vec<Curve> =
        [100.0, 10.0, 3.0, 1.0, 0.1].into_iter().zip(pens).map(curve).collect();
    let mut scene = Scene::new(frame);
    let x = Axis::new("distance d from the terminal", Scale::over([0.0, 7.0]));
    let y = Axis::new("weight 1 / (1 + d/c)", Scale::over([0.0, 1.0]));
    let bounds = scene.bounds();
    Plot::with_axes(&mut scene, bounds, &x, &y, Curve::label_room(&curves))
        .curves(&mut scene, &curves);
    scene
}

fn claims(paper: &Paper) -> Table<'_> {
    let rows = paper.claims.iter().map(|claim| {
        let verdict = if claim.holds { "holds" } else { "does not hold" };
        [&*claim.source, &claim.claim, verdict, &claim.finding].map(Cell::text).to_vec()
    });
    Table::from_rows("The paper's claims", &["See", "Claim", "Verdict", "Computed"], rows.collect())
}

/// Each of our rows above the printed one, with the cells that disagree in bold.
fn beside_print<'a>(paper: &'a Paper, table: usize, title: &str) -> Table<'a> {
    let rows = &paper.tables[table];
    let hosts = ["1", "2", "3", "4", "5", "6", "7", "8"];
    let head =
        [&["Network", "Source"][..], if table == 1 { &["none"][..] } else { &[] }, &hosts].concat();
    // Until the claims are in, a cell may hold a draft.
    let finished = !paper.claims.is_empty();
    let accuracy = if finished { "exact" } else { "unfinished" };
    Table::new(format!("{title} (greedy, k = 1, {accuracy})"), &head, 2 * rows.len(), move |i| {
        let (row, ours) = (&rows[i / 2], i % 2 == 0);
        let cell = |(&printed, &computed): (&Option<f64>, &Option<f64>)| {
            let cell = match if ours { computed } else { printed } {
                _ if printed.is_none() => Cell::text("failed"),
                Some(value) => Cell::number(value, format!("{value:.2}"))
                    .strong(finished && !agrees(printed, computed)),
                None => Cell::text("…"),
            };
            if table == 1 { cell } else { cell.unit("%") }
        };
        let label = Cell::text(&row.label);
        let label = if ours { label.key(format!("open:{}", row.scenario)) } else { label };
        let start = [label, Cell::text(if ours { "computed" } else { "printed" })];
        start.into_iter().chain(row.printed.iter().zip(&row.computed).map(cell)).collect()
    })
}

fn curves(paper: &Paper) -> Table<'_> {
    let panels = paper.panels.iter();
    let points: Vec<_> =
        panels.flat_map(|panel| panel.points.iter().map(move |point| (panel, point))).collect();
    let names = points
        .iter()
        .take(1)
        .flat_map(|(_, point)| point.costs.keys().map(|strategy| strategy.name()));
    let head: Vec<&str> = ["Panel", "k or c"].into_iter().chain(names).collect();
    Table::new("The mean costs behind Figures 3, 5, 6 and 7", &head, points.len(), move |i| {
        let (panel, point) = points[i];
        let costs =
            point.costs.values().map(|&cost| Cell::estimate(cost, estimate_text(cost, cost.mean)));
        [Cell::text(&panel.name), Cell::number(point.at, plain(point.at))]
            .into_iter()
            .chain(costs)
            .collect()
    })
}
