//! Requests, programs and data on the network: their tokens, and the ways that they travel.

use super::names::cargo_name;
use super::paths::Roads;
use super::reading::{Reading, Runner, tally};
use crate::allocation::plan::{Cargo, Transfer};
use crate::draw::network::{Marker, NetworkView};
use crate::draw::scene::{Align, Font, Point, Rect, Scene};
use crate::draw::theme::Ink;
use crate::order::ascending;
use std::f64::consts::TAU;

/// Marking more copies of one item would bury the network.
const MARKED_COPIES: usize = 40;
/// How many of its last moves a finished job's trail shows.
const TRAIL: usize = 40;
/// How many tokens wait beside one host: all of a drawn stage's, and the dearest few of a graph's.
const BERTHS: [usize; 2] = [18, 4];
/// A smaller token has only its shape.
const LETTERED: f64 = 6.0;
/// How far a diamond's corners reach, in radii.
const DIAMOND: f64 = 1.25;
/// How many tokens of the stages to come may be on their way.
const EARLY: usize = 12;
/// The size of a host that does nothing, in a crowd. It is too small to be named.
pub const IDLE: f64 = 0.6;

/// A disc for a request or the result, a square for a program, a diamond for data.
pub fn token(scene: &mut Scene, at: Point, cargo: Cargo, radius: f64, ink: Ink, solid: bool) {
    let [x, y] = at;
    let layers = if solid { 2 } else { 3 };
    for (r, ink) in [(radius + 1.0, Ink::PAPER), (radius, ink), (radius - 1.1, Ink::PAPER)]
        .into_iter()
        .take(layers)
    {
        let d = DIAMOND * r;
        match cargo {
            Cargo::Request | Cargo::Result => scene.disc(at, r, ink),
            Cargo::Program => scene.fill(Rect::around(at, 1.8 * r, 1.8 * r), ink),
            Cargo::Data => scene.polygon(vec![[x - d, y], [x, y - d], [x + d, y], [x, y + d]], ink),
        }
    }
    if radius < LETTERED {
        return;
    }
    let font = Font { size: 1.25 * radius, ..Font::LABEL }.bold();
    let letter = cargo_name(cargo)[..1].to_ascii_uppercase();
    scene.text([x, y + 0.5], letter, font.ink(if solid { Ink::PAPER } else { ink }));
}

/// Names the tokens along the bottom edge.
pub fn key(scene: &mut Scene, reading: &Reading) {
    let (mut x, y) = (9.0, scene.height - 10.0);
    scene.fill(Rect::new([0.0, y - 10.0], [scene.width, scene.height]), Ink::PAPER);
    let entries = [
        (Cargo::Request, if reading.is_graph { "input or result" } else { "request" }, true),
        (Cargo::Program, "program", true),
        (Cargo::Data, "data", true),
        (Cargo::Data, "where it is kept", false),
    ];
    for (cargo, name, solid) in
        entries.into_iter().filter(|it| reading.has_programs || it.0 != Cargo::Program)
    {
        if x + 11.0 + Font::SMALL.width(name) < scene.width {
            token(scene, [x, y], cargo, 6.5, Ink::MUTED, solid);
            scene.text([x + 11.0, y], name, Font::SMALL.align(Align::Left));
        }
        x += 29.0 + Font::SMALL.width(name);
    }
}

/// Something on its way.
struct Parcel {
    cargo: Cargo,
    path: Vec<usize>,
    /// How far it has come, from 0 to 1.
    share: f64,
}

/// One step of one plan, ready to draw.
pub struct Traffic {
    ink: Ink,
    parcels: Vec<Parcel>,
    /// The first this many are the step's own. The rest are for the stages to come.
    berths: usize,
}

impl Traffic {
    /// A transfer takes `stride` steps, and arrives as its own step ends.
    pub fn new(
        roads: &Roads,
        reading: &Reading,
        runner: Runner,
        (step, share): (usize, f64),
        stride: usize,
    ) -> Self {
        let mut shown = dearest(runner.step(step), BERTHS[usize::from(reading.is_graph)]);
        // In a stream of stages, what stays on its host would only flicker.
        shown.retain(|one| stride == 1 || one.from != one.to);
        let berths = shown.len();
        // Picked by the stage alone, so that a token does not vanish on its way.
        let coming = (step + 1..step + stride).filter(|next| next % stride.div_ceil(EARLY) == 0);
        let early = coming.flat_map(|next| dearest(runner.step(next), 1));
        shown.extend(early.filter(|one| one.from != one.to));
        let ends: Vec<[usize; 2]> = shown.iter().map(|one| [one.from, one.to]).collect();
        let parcel = |(one, path): (&&Transfer, Vec<usize>)| {
            let span = stride.min(one.stage + 1);
            let share = ((span - 1 + step - one.stage) as f64 + share) / span as f64;
            Parcel { cargo: one.cargo, path, share }
        };
        let parcels = shown.iter().zip(roads.paths(&ends)).map(parcel).collect();
        Self { ink: runner.pen.ink, parcels, berths }
    }

    /// Where a chain itself went: its requests and its result.
    pub fn trail(roads: &Roads, runner: Runner, steps: usize) -> Self {
        let moves = (steps.saturating_sub(TRAIL)..steps).flat_map(|step| runner.step(step).first());
        let paths = roads.paths(&moves.map(|one| [one.from, one.to]).collect::<Vec<_>>());
        let parcel = |path| Parcel { cargo: Cargo::Request, path, share: 1.0 };
        Self { ink: runner.pen.ink, parcels: paths.into_iter().map(parcel).collect(), berths: 0 }
    }

    /// The job's own way is a line, and those of its items are paler bands.
    pub fn ways(&self, scene: &mut Scene, view: &NetworkView) {
        let width = (view.radius / 4.0).clamp(2.0, 3.2);
        for parcel in self.parcels.iter().rev().filter(|parcel| parcel.path.len() > 1) {
            let pen = match parcel.cargo {
                Cargo::Program | Cargo::Data => self.ink.alpha(0.26).pen(2.3 * width),
                Cargo::Request | Cargo::Result => self.ink.pen(width),
            };
            scene.path(view.route(&parcel.path), pen);
        }
    }

    /// Where the step's own tokens stand as it starts and as it ends.
    pub fn berths(&self, view: &NetworkView) -> Vec<Berthed> {
        let mut berths = Vec::new();
        for (slot, Parcel { cargo, path, .. }) in self.parcels[..self.berths].iter().enumerate() {
            for &host in path.first().into_iter().chain(path.last()) {
                berths.push(Berthed::new(view, host, *cargo, slot, self.berths));
            }
        }
        berths
    }

    /// Each token leaves its berth beside one host, follows the links, and berths beside the other.
    pub fn tokens(&self, scene: &mut Scene, view: &NetworkView) {
        for (slot, &Parcel { cargo, ref path, share }) in self.parcels.iter().enumerate().rev() {
            let mut at = view.along(path, share * share * (3.0 - 2.0 * share));
            if slot < self.berths {
                let aside = (1.0 - 6.0 * share.min(1.0 - share)).max(0.0);
                at = berth(view, at, slot, self.berths, if path.len() > 1 { aside } else { 1.0 });
            }
            token(scene, at, cargo, token_radius(view), self.ink, true);
        }
    }
}

/// All the transfers in order or, of more than `most`, the dearest.
pub fn dearest<'a>(
    transfers: impl IntoIterator<Item = &'a Transfer>,
    most: usize,
) -> Vec<&'a Transfer> {
    let all: Vec<&Transfer> = transfers.into_iter().collect();
    let rank = |one: &&Transfer| if all.len() > most { -one.cost } else { 0.0 };
    ascending(all.iter().map(rank)).iter().take(most).map(|&at| all[at]).collect()
}

/// A token that stands beside a host.
pub struct Berthed {
    host: usize,
    at: Point,
    cargo: Cargo,
}

impl Berthed {
    fn new(view: &NetworkView, host: usize, cargo: Cargo, slot: usize, slots: usize) -> Self {
        Self { host, cargo, at: berth(view, view.at[host], slot, slots, 1.0) }
    }

    pub fn draw(&self, scene: &mut Scene, view: &NetworkView, ink: Ink, solid: bool) {
        token(scene, self.at, self.cargo, token_radius(view), ink, solid);
    }

    pub fn marker(&self, view: &NetworkView) -> Marker {
        let side = 2.0 * token_radius(view) * if self.cargo == Cargo::Data { DIAMOND } else { 1.0 };
        Marker { host: self.host, area: Rect::around(self.at, side, side) }
    }
}

/// A token for every host that keeps one of a stage's first items.
pub fn stores(view: &NetworkView, reading: &Reading, stage: usize) -> Vec<Berthed> {
    let slots = (reading.items(stage).count() + 1).min(BERTHS[usize::from(reading.is_graph)]);
    let mut stores = Vec::new();
    for (slot, (cargo, _, item)) in (1..slots).zip(reading.items(stage)) {
        let copies = item.at.iter().flatten().take(MARKED_COPIES);
        for host in copies.filter_map(|id| reading.report.network.find(&id.0)) {
            stores.push(Berthed::new(view, host, cargo, slot, slots));
        }
    }
    stores
}

/// The inputs of a stage that has no host yet, waiting where they were made.
pub fn waiting(view: &NetworkView, reading: &Reading, stage: usize) -> Vec<Berthed> {
    let feeds = reading.race.job.feeds().unwrap_or_default();
    let senders = feeds.get(stage).into_iter().flatten().map(|feed| feed.from);
    let hosts =
        senders.map(|from| from.map_or(reading.terminal(), |it| reading.focus.plan.route[it]));
    tally(hosts).iter().map(|&(host, _)| Berthed::new(view, host, Cargo::Request, 0, 1)).collect()
}

/// Whether full tokens and every host's name would run into one another.
pub fn is_cramped(view: &NetworkView) -> bool {
    let width = view.plot.area.width();
    width < 200.0 || width < 400.0 && view.radius <= 11.0
}

fn token_radius(view: &NetworkView) -> f64 {
    if is_cramped(view) { 3.4 } else { (view.radius * 0.5).clamp(LETTERED, 8.0) }
}

/// Up to four berths are at a host's sides, which leaves room for a name above or below it. More go all round.
fn berth(view: &NetworkView, [x, y]: Point, slot: usize, slots: usize, aside: f64) -> Point {
    let turns = match slots {
        ..=4 => [-5.0, -1.0, 1.0, 5.0][slot] / 12.0,
        _ => slot as f64 / slots as f64 - 5.0 / 12.0,
    };
    let radius = token_radius(view);
    let reach = aside * (view.radius.max(7.0) + radius).max(0.37 * radius * slots as f64);
    [x + reach * libm::cos(TAU * turns), y + reach * libm::sin(TAU * turns)]
}
