//! The job on the network: the race, and one stage's choice of host.

use super::cargo::{self, Berthed, IDLE, Traffic};
use super::flows;
use super::paths::Roads;
use super::reading::{Reading, Runner};
use super::reason::Candidates;
use crate::draw::network::{Look, Marker, NetworkView};
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::{Camera, Frame, Scene};
use crate::words::{capital, counted, fixed};
use std::ops::Range;

/// A network of more hosts cannot be read at a sixth of the size.
const TILED_HOSTS: usize = 30;
/// Nor can one with more links.
const TILED_LINKS: usize = 120;
/// A graph's race names only the hosts in use, so it can tile more.
const TILED_FOR_GRAPHS: usize = 120;
/// How many of a graph's candidates have their costs written on the network.
const NOTED: usize = 6;
/// The size of a host that looks as usual but is not named.
const UNNAMED: f64 = 0.95;
/// Hosts with a smaller radius are drawn only where something happens. As specks they would break
/// up the paths, and painting them is most of a frame's work.
const SPECK: f64 = 3.0;

pub fn is_tiled(reading: &Reading) -> bool {
    let map = &reading.report.network;
    let is_small = match reading.is_graph {
        true => map.hosts.len() <= TILED_FOR_GRAPHS,
        false => map.hosts.len() <= TILED_HOSTS && map.link_count <= TILED_LINKS,
    };
    !reading.follows && is_small
}

pub fn race(reading: &Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let (roads, area) = (Roads::new(reading), above_key(&scene));
    let map = &reading.report.network;
    let runners = if reading.follows { &[reading.focus][..] } else { &reading.runners };
    if !is_tiled(reading) {
        let view = NetworkView::new(map, area, frame.camera);
        Board { reading, frame, view, roads: &roads, explains: reading.is_picking_this_step() }
            .race(&mut scene, runners);
    } else {
        tiles(&mut scene, reading, frame, &roads, area);
    }
    match reading.is_over() {
        true => trail_key(&mut scene, reading, if is_tiled(reading) { &[] } else { runners }),
        false => cargo::key(&mut scene, reading),
    }
    scene
}

/// Once nothing is travelling, the key says whose trails these are and what the shades mean.
fn trail_key(scene: &mut Scene, reading: &Reading, runners: &[Runner]) {
    let (mut x, y, font) = (2.0, scene.height - 10.0, Font::SMALL.align(Align::Left));
    let names = runners.iter().map(|runner| {
        let text = if reading.follows { reading.score(*runner) } else { runner.name().to_owned() };
        (text, font.bold().ink(runner.pen.ink))
    });
    for (text, font) in names.chain([("deeper shade: more stages run there".to_owned(), font)]) {
        let width = font.width(&text);
        if x + width <= scene.width {
            scene.text([x, y], text, font);
        }
        x += width + 8.0;
    }
}

/// The stage that is being explained, with each candidate's total beside it.
pub fn choice(reading: &Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let view = NetworkView::new(&reading.report.network, above_key(&scene), frame.camera);
    let board = Board { reading, frame, view, roads: &Roads::new(reading), explains: true };
    board.step(&mut scene, &[reading.focus], (reading.stage(), 1.0), 1);
    cargo::key(&mut scene, reading);
    scene
}

fn above_key(scene: &Scene) -> Rect {
    Rect { bottom: scene.height - 20.0, ..scene.bounds() }
}

fn tiles(scene: &mut Scene, reading: &Reading, frame: &Frame, roads: &Roads, area: Rect) {
    let count = reading.runners.len();
    let columns = match (count, area.width() < 520.0) {
        (2, true) => 1,
        (4, _) | (_, true) => 2,
        _ => count.min(3),
    };
    let (width, height) =
        (area.width() / columns as f64, area.height() / count.div_ceil(columns) as f64);
    for (i, &runner) in reading.runners.iter().enumerate() {
        let (left, top) = ((i % columns) as f64 * width, (i / columns) as f64 * height);
        let tile = Rect::new([left, top], [left + width, top + height]).inset(2.0, 2.0);
        if frame.hovers(&runner.key()) {
            scene.outline(tile, Ink::LINE.pen(1.0));
        }
        let font = Font::LABEL.bold().ink(runner.pen.ink).align(Align::Left);
        let title =
            if reading.is_over() { reading.score(runner) } else { runner.name().to_owned() };
        scene.text([left + 8.0, top + 14.0], font.fitted(&title, width - 10.0), font);
        let view = NetworkView::new(
            &reading.report.network,
            Rect { top: top + 20.0, ..tile },
            Camera::default(),
        );
        Board { reading, frame, view, roads, explains: false }.race(scene, &[runner]);
        // A host here stands for nothing by itself; the whole tile is the thing to pick.
        scene.spots.truncate(i);
        let rule = runner.strategy.filter(|_| !reading.is_graph).map(|strategy| strategy.summary());
        let rule = rule.map_or(String::new(), |rule| format!("\nIt runs a stage {rule}"));
        scene.spot(runner.key(), tile, format!("Follow {}{rule}", runner.name()));
    }
}

struct Board<'a> {
    reading: &'a Reading<'a>,
    frame: &'a Frame,
    view: NetworkView<'a>,
    roads: &'a Roads,
    /// Whether hosts show what the stage would cost on them.
    explains: bool,
}

impl Board<'_> {
    fn race(&self, scene: &mut Scene, runners: &[Runner]) {
        let reading = self.reading;
        if !reading.is_over() {
            let stride = if reading.race.offers.is_some() { 1 } else { reading.stride() };
            return self.step(scene, runners, (reading.step(), reading.share()), stride);
        }
        self.view.links(scene);
        self.past(scene, runners, reading.stages + 1);
        for &runner in runners.iter().filter(|_| !reading.is_graph) {
            Traffic::trail(self.roads, runner, reading.stages + 1).ways(scene, &self.view);
        }
        self.hosts(scene, runners, 0..reading.stages, &[]);
    }

    /// What a graph has sent in its first `steps` stays on the network.
    fn past(&self, scene: &mut Scene, runners: &[Runner], steps: usize) {
        for &runner in runners.iter().filter(|_| self.reading.is_graph && !self.explains) {
            flows::draw(scene, &self.view, self.roads, (runner, steps), runner.pen.ink);
        }
    }

    /// `moment` is a step and how far it has come.
    fn step(&self, scene: &mut Scene, runners: &[Runner], moment: (usize, f64), stride: usize) {
        let (reading, view, step) = (self.reading, &self.view, moment.0);
        let traffic = |&runner| Traffic::new(self.roads, reading, runner, moment, stride);
        let traffic: Vec<Traffic> = runners.iter().map(traffic).collect();
        view.links(scene);
        self.past(scene, runners, step);
        traffic.iter().filter(|_| stride == 1).for_each(|traffic| traffic.ways(scene, view));
        let first = if reading.is_graph && !self.explains { 0 } else { step };
        // In a stream of stages, names that made way for each one's tokens would never hold still.
        let is_single = stride == 1;
        let has_stores = is_single && step < reading.stages;
        let stores = if has_stores { cargo::stores(view, reading, step) } else { Vec::new() };
        let is_picking = reading.is_picking_this_step();
        let waiting = if is_picking { cargo::waiting(view, reading, step) } else { Vec::new() };
        let ends: Vec<Berthed> =
            traffic.iter().filter(|_| is_single).flat_map(|it| it.berths(view)).collect();
        let standing = stores.iter().chain(&waiting).chain(&ends);
        let markers: Vec<Marker> = standing.map(|token| token.marker(view)).collect();
        self.hosts(scene, runners, first..(step + 1).min(reading.stages), &markers);

        let ink = if let [only] = runners { only.pen.ink } else { Ink::TEXT };
        stores.iter().for_each(|token| token.draw(scene, view, ink, false));
        traffic.iter().for_each(|traffic| traffic.tokens(scene, view));
        waiting.iter().for_each(|token| token.draw(scene, view, ink, true));
    }

    /// The hosts that run `stages` are shaded, the deeper the more of them they run.
    fn hosts(
        &self,
        scene: &mut Scene,
        runners: &[Runner],
        stages: Range<usize>,
        markers: &[Marker],
    ) {
        let (reading, view) = (self.reading, &self.view);
        let mut visits = vec![(0, 0); view.at.len()];
        for (i, runner) in runners.iter().enumerate() {
            for host in stages.clone().filter_map(|stage| runner.host(stage)) {
                visits[host] = (i, if visits[host].0 == i { visits[host].1 + 1 } else { 1 });
            }
        }
        let most = visits.iter().map(|visit| visit.1).max().unwrap_or(0);
        let candidates = reading.candidates().filter(|_| self.explains);
        let mut rows = vec![None; view.at.len()];
        for (row, &host) in candidates.iter().flat_map(|it| it.hosts()).enumerate() {
            rows[host] = Some(row);
        }
        let is_tile = !self.explains && is_tiled(reading);
        let look = |host: usize| {
            let mut look = Look::plain(&reading.report.terminals, &reading.report.failed, host);
            if let (runner, count @ 1..) = visits[host] {
                let (runner, level) = (runners[runner], 0.2 + 0.8 * count as f64 / most as f64);
                look = look.shaded(runner.pen.ink, level, view.radius);
                let run = match stages.len() {
                    1 => reading.stage_name(stages.start),
                    _ => counted(count, "stage"),
                };
                look.details = format!("{} runs {run} here\n", runner.name());
            }
            if let Some((candidates, row)) = candidates.filter(|it| it.has_totals()).zip(rows[host])
            {
                self.note(&mut look, candidates, row);
            }
            let is_marked = look.terminal || look.failed || reading.selected == Some(host);
            if reading.is_crowded() && visits[host].1 == 0 && look.note.is_empty() && !is_marked {
                look.size = if rows[host].is_some() { UNNAMED } else { IDLE };
            } else if view.radius < SPECK && look.details.is_empty() && !is_marked {
                look.size = 0.0;
            } else if is_tile && cargo::is_cramped(view) && look.details.is_empty() && !is_marked {
                look.size = UNNAMED;
            }
            look
        };
        if let Some(host) = reading.selected.filter(|_| !is_tile) {
            scene.disc(view.at[host], view.radius.max(8.0) + 9.0, Ink::ACCENT.alpha(0.3));
        }
        let mut labeller = view.hosts_with_markers(scene, self.frame, &look, markers);
        if !is_tile && !reading.is_crowded() {
            view.lengths(scene, &mut labeller);
        }
        if let Some(offers) = reading.race.offers.as_ref() {
            self.bar_others(scene, &offers.hosts);
        }
    }

    /// Adds a candidate's costs to its host.
    fn note(&self, look: &mut Look, candidates: Candidates, row: usize) {
        let (reading, is_forced) = (self.reading, matches!(candidates, Candidates::Forced(_)));
        let stage = reading.stage_name(candidates.stage());
        look.details += &match is_forced {
            true => format!("With {stage} forced here:"),
            false if candidates.is_scored() => format!("The score for {stage}:"),
            false => format!("{} would cost:", capital(&stage)),
        };
        for (name, cost) in reading.split(candidates, row) {
            let amount =
                if candidates.is_scored() { fixed(cost, cost) } else { reading.amount(cost) };
            look.details += &format!("\n{name}\t{amount}");
            look.note = if is_forced && cost >= 0.0 { format!("+{amount}") } else { amount };
        }
        if reading.is_crowded() && row >= NOTED {
            look.note.clear();
        } else if reading.is_graph && look.fill == Ink::PAPER {
            look.fill = Ink::ACCENT.tint(0.3);
        }
    }

    /// A host that is not on offer cannot be picked.
    fn bar_others(&self, scene: &mut Scene, offered: &[usize]) {
        let hosts = &self.reading.report.network.hosts;
        let ids: rustc_hash::FxHashSet<&str> = offered.iter().map(|&it| &*hosts[it].id).collect();
        for spot in &mut scene.spots {
            if let Some(id) = spot.key.strip_prefix("host:").filter(|id| !ids.contains(id)) {
                spot.key = format!("barred:{id}");
                spot.text += "\nThe next stage may not run here";
            }
        }
    }
}
