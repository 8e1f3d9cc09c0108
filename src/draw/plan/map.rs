//! The job on the network: the race, and one stage's choice of host.

use super::cargo::{self, Traffic};
use super::paths::Roads;
use super::reading::{Reading, Runner};
use crate::draw::network::{Look, NetworkView};
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::{Camera, Frame, Scene};
use crate::words::counted;

/// A network of more hosts cannot be read at a sixth of the size.
const TILED_HOSTS: usize = 30;
/// Nor can one with more links.
const TILED_LINKS: usize = 120;
/// Hosts with a smaller radius are drawn only where something happens. As specks they would break
/// up the paths, and painting them is most of a frame's work.
const SPECK: f64 = 3.0;

pub fn is_tiled(reading: &Reading) -> bool {
    let map = &reading.report.network;
    !reading.follows && map.hosts.len() <= TILED_HOSTS && map.link_count <= TILED_LINKS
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
        false => cargo::key(&mut scene),
    }
    scene
}

/// Once nothing is travelling, the key says whose trails these are and what the shades mean.
fn trail_key(scene: &mut Scene, reading: &Reading, runners: &[Runner]) {
    let (mut x, y, font) = (2.0, scene.height - 10.0, Font::SMALL.align(Align::Left));
    let names = runners.iter().map(|runner| {
        let text = if reading.follows { score(reading, *runner) } else { runner.name().to_owned() };
        (text, font.bold().ink(runner.pen().ink))
    });
    for (text, font) in names.chain([("deeper shade: more stages run there".to_owned(), font)]) {
        let width = font.width(&text);
        if x + width <= scene.width {
            scene.text([x, y], text, font);
        }
        x += width + 8.0;
    }
}

/// A plan's name with its cost, so that a saved figure says who won.
fn score(reading: &Reading, runner: Runner) -> String {
    format!("{} {}", runner.name(), reading.amount(runner.plan.cost))
}

/// The stage that is being explained, with each candidate's total beside it.
pub fn choice(reading: &Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let view = NetworkView::new(&reading.report.network, above_key(&scene), frame.camera);
    let board = Board { reading, frame, view, roads: &Roads::new(reading), explains: true };
    board.step(&mut scene, &[reading.focus], reading.stage(), 1.0);
    cargo::key(&mut scene);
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
        let font = Font::LABEL.bold().ink(runner.pen().ink).align(Align::Left);
        let title =
            if reading.is_over() { score(reading, runner) } else { runner.name().to_owned() };
        scene.text([left + 8.0, top + 14.0], font.fitted(&title, width - 10.0), font);
        let view = NetworkView::new(
            &reading.report.network,
            Rect { top: top + 20.0, ..tile },
            Camera::default(),
        );
        Board { reading, frame, view, roads, explains: false }.race(scene, &[runner]);
        // A host here stands for nothing by itself; the whole tile is the thing to pick.
        scene.spots.truncate(i);
        let summary = runner.strategy.map_or("", |strategy| strategy.summary());
        scene.spot(
            runner.key(),
            tile,
            format!("Follow {}\nIt runs a stage {summary}", runner.name()),
        );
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
            return self.step(scene, runners, reading.step(), reading.share());
        }
        self.view.links(scene);
        for &runner in runners {
            Traffic::trail(self.roads, runner, reading.stages + 1).ways(scene, &self.view);
        }
        self.hosts(scene, runners, 0..reading.stages);
    }

    fn step(&self, scene: &mut Scene, runners: &[Runner], step: usize, share: f64) {
        let (reading, view) = (self.reading, &self.view);
        let traffic: Vec<Traffic> =
            runners.iter().map(|&runner| Traffic::new(self.roads, runner, step)).collect();
        view.links(scene);
        traffic.iter().for_each(|traffic| traffic.ways(scene, view));
        self.hosts(scene, runners, step..(step + 1).min(reading.stages));
        let ink = if let [only] = runners { only.pen().ink } else { Ink::TEXT };
        cargo::stores(scene, view, reading, step, ink);
        traffic.iter().for_each(|traffic| traffic.tokens(scene, view, share));
        if reading.is_picking_this_step() {
            let last =
                reading.focus.plan.transfers.last().map_or(reading.terminal(), |last| last.to);
            cargo::waiting(scene, view, last, ink);
        }
    }

    /// The hosts that run `stages` are shaded, the deeper the more of them they run.
    fn hosts(&self, scene: &mut Scene, runners: &[Runner], stages: std::ops::Range<usize>) {
        let (reading, view) = (self.reading, &self.view);
        let mut visits = vec![(0, 0); view.at.len()];
        for (i, runner) in runners.iter().enumerate() {
            for host in stages.clone().filter_map(|stage| runner.host(stage)) {
                visits[host] = (i, if visits[host].0 == i { visits[host].1 + 1 } else { 1 });
            }
        }
        let most = visits.iter().map(|visit| visit.1).max().unwrap_or(0);
        let choices = reading.choices().filter(|_| self.explains);
        let mut splits = vec![None; if choices.is_some() { view.at.len() } else { 0 }];
        if let Some((stage, choices)) = choices {
            for (&host, &costs) in choices.hosts.iter().zip(&choices.costs) {
                splits[host] = Some((stage, costs));
            }
        }
        let look = |host: usize| {
            let mut look = Look::plain(&reading.report.terminals, &reading.report.failed, host);
            if let (runner, count @ 1..) = visits[host] {
                let runner = runners[runner];
                look = look.shaded(
                    runner.pen().ink,
                    0.2 + 0.8 * count as f64 / most as f64,
                    view.radius,
                );
                look.details = match stages.len() {
                    1 => format!("{} runs stage {} here\n", runner.name(), stages.end),
                    _ => format!("{} runs {} here\n", runner.name(), counted(count, "stage")),
                };
            }
            if let Some(&Some((stage, costs))) = splits.get(host) {
                look.details += &format!("Stage {} would cost:", stage + 1);
                for (name, cost) in reading.split(stage, costs) {
                    look.note = reading.amount(cost);
                    look.details += &format!("\n{name}\t{}", look.note);
                }
            }
            let is_marked = look.terminal || look.failed || reading.selected == Some(host);
            if view.radius < SPECK && look.details.is_empty() && !is_marked {
                look.size = 0.0;
            }
            look
        };
        let is_tile = view.plot.area.width() < 0.9 * self.frame.width;
        if let Some(host) = reading.selected.filter(|_| !is_tile) {
            scene.disc(view.at[host], view.radius.max(8.0) + 9.0, Ink::ACCENT.alpha(0.3));
        }
        let mut labeller = view.hosts(scene, self.frame, &look);
        if !is_tile {
            view.lengths(scene, &mut labeller);
        }
    }
}
