//! The `paper` view's figures and tables.

use super::chart::{Axis, Curve, Plot, Scale};
use super::compare::curves::Sweep;
use super::compare::estimate_text;
use super::network::{Look, NetworkView};
use super::theme::{Ink, Pen};
use super::{Camera, Cell, Drawings, Figure, Frame, Scene, Table};
use crate::Report;
use crate::allocation::{Locality, Strategy};
use crate::report::{Paper, PaperRow};
use crate::scenario::Parameter;
use crate::words::plain;

pub const DRAWINGS: Drawings = Drawings {
    figures: &[
        Figure { name: "panel", size: [480.0, 320.0], draw: panel },
        Figure { name: "network", size: [420.0, 200.0], draw: network },
        Figure { name: "weight", size: [480.0, 320.0], draw: weight },
    ],
    tables: &[
        ("claims", |report, _| claims(report)),
        ("table-1", |report, _| beside_print(report, 0, "Table 1. Load on each host, in percent")),
        ("table-2", |report, _| beside_print(report, 1, "Table 2. Mean cost with one host failed")),
        ("table-3", |report, _| {
            beside_print(report, 2, "Table 3. Load with host 6 failed, in percent")
        }),
        ("curves", |report, _| curves(report)),
    ],
    headline: |report, _| report.paper.as_ref().map(headline).unwrap_or_default(),
};

/// The paper rounds to two decimals, and now and then is one more digit out.
const AGREEMENT: f64 = 0.015;

fn agrees(printed: Option<f64>, computed: Option<f64>) -> bool {
    computed.is_none_or(|computed| (printed.unwrap_or(0.0) - computed).abs() <= AGREEMENT)
}

fn headline(paper: &Paper) -> String {
    if paper.claims.is_empty() {
        return "Computing every figure and table of the paper…".to_owned();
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

fn panel(report: &Report, frame: &Frame) -> Scene {
    let mut panels = report.paper.iter().flat_map(|paper| &paper.panels);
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
    }
    .draw(frame)
}

fn network(report: &Report, frame: &Frame) -> Scene {
    let map =
        "abcd".find(frame.part()).and_then(|index| report.paper.as_ref()?.networks.get(index));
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

fn weight(_: &Report, frame: &Frame) -> Scene {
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

fn claims(report: &Report) -> Table<'_> {
    let rows = report.paper.iter().flat_map(|paper| &paper.claims).map(|claim| {
        let verdict = if claim.holds { "holds" } else { "does not hold" };
        [&*claim.source, &claim.claim, verdict, &claim.finding].map(Cell::text).to_vec()
    });
    Table::from_rows("The paper's claims", &["See", "Claim", "Verdict", "Computed"], rows.collect())
}

/// Each of our rows above the printed one, with the cells that disagree in bold.
fn beside_print<'a>(report: &'a Report, table: usize, title: &str) -> Table<'a> {
    let rows: &[PaperRow] = report.paper.as_ref().map_or(&[], |paper| &paper.tables[table]);
    let hosts = ["1", "2", "3", "4", "5", "6", "7", "8"];
    let head =
        [&["Network", "Source"][..], if table == 1 { &["none"][..] } else { &[] }, &hosts].concat();
    Table::new(format!("{title} (greedy, k = 1, exact)"), &head, 2 * rows.len(), move |i| {
        let (row, ours) = (&rows[i / 2], i % 2 == 0);
        let cell = |(&printed, &computed): (&Option<f64>, &Option<f64>)| match if ours {
            computed
        } else {
            printed
        } {
            _ if printed.is_none() => Cell::number(0.0, "failed"),
            Some(value) => {
                Cell::number(value, format!("{value:.2}")).strong(!agrees(printed, computed))
            }
            None => Cell::text("…"),
        };
        let label = if ours {
            Cell::text(&row.label).key(format!("open:{}", row.scenario))
        } else {
            Cell::text("")
        };
        let start = [label, Cell::text(if ours { "computed" } else { "printed" })];
        start.into_iter().chain(row.printed.iter().zip(&row.computed).map(cell)).collect()
    })
}

fn curves(report: &Report) -> Table<'_> {
    let panels = report.paper.iter().flat_map(|paper| &paper.panels);
    let points: Vec<_> =
        panels.flat_map(|panel| panel.points.iter().map(move |point| (panel, point))).collect();
    let names = points
        .iter()
        .take(1)
        .flat_map(|(_, point)| point.costs.keys().map(|strategy| strategy.name()));
    let head: Vec<&str> = ["Panel", "k or c"].into_iter().chain(names).collect();
    Table::new("The mean costs behind Figures 3, 5, 6 and 7", &head, points.len(), move |i| {
        let (panel, point) = points[i];
        let costs = point
            .costs
            .values()
            .map(|&cost| Cell::number(cost.mean, estimate_text(cost, cost.mean)));
        [Cell::text(&panel.name), Cell::number(point.at, plain(point.at))]
            .into_iter()
            .chain(costs)
            .collect()
    })
}
