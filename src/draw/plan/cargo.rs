//! Requests, programs and data on the network: their tokens, and the ways that they travel.

use super::paths::Roads;
use super::reading::{Reading, Runner};
use super::wording::{cargo_name, items};
use crate::allocation::plan::{Cargo, Transfer};
use crate::draw::network::NetworkView;
use crate::draw::scene::{Align, Font, Point, Rect, Scene};
use crate::draw::theme::Ink;
use std::f64::consts::TAU;

/// Marking more copies of one item would bury the network.
const MARKED_COPIES: usize = 40;
/// How many of its last moves a finished job's trail shows.
const TRAIL: usize = 40;

/// A disc for a request or the result, a square for a program, a diamond for data.
pub fn token(scene: &mut Scene, at: Point, cargo: Cargo, radius: f64, ink: Ink, solid: bool) {
    let [x, y] = at;
    let layers = if solid { 2 } else { 3 };
    for (r, ink) in [(radius + 1.0, Ink::PAPER), (radius, ink), (radius - 1.1, Ink::PAPER)]
        .into_iter()
        .take(layers)
    {
        let d = 1.25 * r;
        match cargo {
            Cargo::Request | Cargo::Result => scene.disc(at, r, ink),
            Cargo::Program => scene.fill(Rect::around(at, 1.8 * r, 1.8 * r), ink),
            Cargo::Data => scene.polygon(vec![[x - d, y], [x, y - d], [x + d, y], [x, y + d]], ink),
        }
    }
    let font = Font { size: 1.25 * radius, ..Font::LABEL }.bold();
    let letter = cargo_name(cargo)[..1].to_ascii_uppercase();
    scene.text([x, y + 0.5], letter, font.ink(if solid { Ink::PAPER } else { ink }));
}

/// Names the tokens along the bottom edge.
pub fn key(scene: &mut Scene) {
    let (mut x, y) = (9.0, scene.height - 10.0);
    scene.fill(Rect::new([0.0, y - 10.0], [scene.width, scene.height]), Ink::PAPER);
    let entries = [
        (Cargo::Request, "request", true),
        (Cargo::Program, "program", true),
        (Cargo::Data, "data", true),
        (Cargo::Data, "where it is kept", false),
    ];
    for (cargo, name, solid) in entries {
        if x + 11.0 + Font::SMALL.width(name) < scene.width {
            token(scene, [x, y], cargo, 6.5, Ink::MUTED, solid);
            scene.text([x + 11.0, y], name, Font::SMALL.align(Align::Left));
        }
        x += 29.0 + Font::SMALL.width(name);
    }
}

/// One step of one plan, ready to draw.
pub struct Traffic<'a> {
    ink: Ink,
    transfers: &'a [Transfer],
    paths: Vec<Vec<usize>>,
}

impl<'a> Traffic<'a> {
    pub fn new(roads: &Roads, runner: Runner<'a>, step: usize) -> Self {
        let transfers = runner.step(step);
        Self { ink: runner.pen().ink, transfers, paths: roads.paths(transfers) }
    }

    /// Where the job itself went: its requests and its result.
    pub fn trail(roads: &Roads, runner: Runner<'a>, steps: usize) -> Self {
        let moves =
            (steps.saturating_sub(TRAIL)..steps).flat_map(|step| runner.step(step).get(..1));
        let paths = moves.flat_map(|request| roads.paths(request)).collect();
        Self { ink: runner.pen().ink, transfers: &[], paths }
    }

    /// The job's own way is a line, and those of its items are paler bands.
    pub fn ways(&self, scene: &mut Scene, view: &NetworkView) {
        let width = (view.radius / 4.0).clamp(2.0, 3.2);
        for (i, path) in self.paths.iter().enumerate().rev().filter(|(_, path)| path.len() > 1) {
            let is_item = i > 0 && i < self.transfers.len();
            let pen =
                if is_item { self.ink.alpha(0.26).pen(2.3 * width) } else { self.ink.pen(width) };
            scene.path(view.route(path), pen);
        }
    }

    /// Each token leaves its berth beside one host, follows the links, and berths beside the other.
    pub fn tokens(&self, scene: &mut Scene, view: &NetworkView, share: f64) {
        for (slot, (one, path)) in self.transfers.iter().zip(&self.paths).enumerate().rev() {
            let eased = share * share * (3.0 - 2.0 * share);
            let aside =
                if path.len() > 1 { (1.0 - 6.0 * share.min(1.0 - share)).max(0.0) } else { 1.0 };
            let at = berth(view, view.along(path, eased), slot, self.transfers.len(), aside);
            token(scene, at, one.cargo, token_radius(view), self.ink, true);
        }
    }
}

/// Marks every host that keeps one of a stage's items.
pub fn stores(scene: &mut Scene, view: &NetworkView, reading: &Reading, stage: usize, ink: Ink) {
    let Some(stage) = reading.race.job.stages.get(stage) else { return };
    for (slot, (cargo, item)) in items(&reading.race.job, stage).enumerate() {
        let copies = item.at.iter().flatten().take(MARKED_COPIES);
        for host in copies.filter_map(|id| reading.report.network.find(&id.0)) {
            let at = berth(view, view.at[host], slot + 1, stage.data.len() + 2, 1.0);
            token(scene, at, cargo, token_radius(view), ink, false);
        }
    }
}

/// The request, waiting beside `host` for a stage that has no host yet.
pub fn waiting(scene: &mut Scene, view: &NetworkView, host: usize, ink: Ink) {
    token(
        scene,
        berth(view, view.at[host], 0, 1, 1.0),
        Cargo::Request,
        token_radius(view),
        ink,
        true,
    );
}

fn token_radius(view: &NetworkView) -> f64 {
    (view.radius * 0.5).clamp(6.0, 8.0)
}

/// Up to four berths are at a host's sides, clear of a name above or below it. More go all round.
fn berth(view: &NetworkView, [x, y]: Point, slot: usize, slots: usize, aside: f64) -> Point {
    let turns = match slots {
        ..=4 => [-5.0, -1.0, 1.0, 5.0][slot] / 12.0,
        _ => slot as f64 / slots as f64 - 5.0 / 12.0,
    };
    let reach = aside * (view.radius + token_radius(view)).max(13.0).max(2.2 * slots as f64);
    [x + reach * libm::cos(TAU * turns), y + reach * libm::sin(TAU * turns)]
}
