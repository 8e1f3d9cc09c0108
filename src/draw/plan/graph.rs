//! The job as a layered graph, beside the network on which the plan in focus places it.

use super::arrows::{Arrows, Course, arrow_ink};
use super::diagram::{Arrow, Diagram, MOST_ARROWS, Node};
use super::placement::Placement;
use super::reading::Reading;
use super::transform::{move_all, zoom};
use crate::draw::job::{Rows, spread_out};
use crate::draw::labels::Labeller;
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::{Frame, Scene};
use crate::words::grouped;

const BOX_HEIGHT: f64 = 38.0;
const BOX_WIDTHS: [f64; 2] = [104.0, 190.0];
/// A row takes as many boxes as fit at this width, or at their own if that is less.
const SQUEEZED: f64 = 146.0;
const BOX_GAP: f64 = 14.0;
/// The share of a row that boxes may fill. The rest is for the arrows that pass.
const FILLED: f64 = 0.9;
const KEY_HEIGHT: f64 = 26.0;
const NAME: Font = Font { size: 11.5, ..Font::LABEL }.bold();
const DETAIL: Font = Font { size: 10.5, ..Font::SMALL };

/// Where the parts of the figure go, at one width.
struct Layout {
    rows: Rows,
    box_width: f64,
    graph: Rect,
    network: Rect,
    height: f64,
}

/// In a file, and as `graph/whole`, it is as tall as it needs. Otherwise it shrinks to fit.
/// `graph/blank` is as tall too, with nothing drawn.
pub fn draw(reading: &Reading, frame: &Frame) -> Scene {
    let (diagram, placement) = (Diagram::new(reading), Placement::new(reading, frame));
    let grows = frame.export || matches!(frame.part(), "whole" | "blank");
    let (mut scale, mut layout) = (1.0, Layout::new(&diagram, &placement, frame.width));
    while !grows && layout.height * scale > frame.height + 1.0 {
        scale *= 0.92;
        layout = Layout::new(&diagram, &placement, frame.width / scale);
    }
    let mut scene =
        Scene { width: frame.width / scale, height: layout.height, ..Scene::new(frame) };
    if frame.part() == "blank" {
        return scene;
    }
    Graph { reading, frame, diagram: &diagram, placement: &placement }.draw(&mut scene, &layout);
    placement.draw(
        &mut scene,
        layout.network,
        diagram.nodes.iter().find(|it| frame.hovers(&it.key)),
    );
    key(&mut scene, &diagram);
    scene.width = frame.width;
    if !grows {
        scene.height = frame.height;
        move_all(&mut scene, scale, [0.0, (frame.height - layout.height * scale).max(0.0) / 2.0]);
    }
    zoom(&mut scene, frame.camera);
    scene
}

impl Layout {
    fn new(diagram: &Diagram, placement: &Placement, width: f64) -> Self {
        let is_beside = diagram.is_detailed && width >= 700.0;
        let side = if is_beside { (0.4 * width).min(460.0) } else { width };
        let room = if is_beside { width - side - 24.0 } else { width };
        let text = |node: &Node| {
            (NAME.width(&node.name) + DETAIL.width(&count(node))).max(DETAIL.width(&node.detail))
        };
        let wanted = diagram.nodes.iter().map(text).fold(0.0, f64::max) + 20.0;
        let wanted = wanted.clamp(BOX_WIDTHS[0], BOX_WIDTHS[1]);
        let columns = (FILLED * room / (wanted.min(SQUEEZED) + BOX_GAP)) as usize;
        let columns = columns.max(if room < 280.0 { 1 } else { 2 });
        let rows = Rows::new(diagram.nodes.len(), &ends(diagram), columns);
        let fullest = rows.members.iter().map(Vec::len).max().unwrap_or(1);
        // A thin graph leaves the network more of the width.
        let spare = room - (wanted + BOX_GAP) * (fullest + 1) as f64;
        let given = if is_beside { spare.min(0.14 * width).max(0.0) } else { 0.0 };
        let (side, room) = (side + given, room - given);
        let gap = match rows.members.len() {
            ..=6 => 48.0,
            7..=14 => 30.0,
            _ => 22.0,
        };
        let tall = (BOX_HEIGHT + gap) * rows.members.len() as f64 - gap + 6.0;
        let map = placement.height(side);
        let (graph_top, network_top) = match diagram.is_detailed {
            _ if is_beside => ((map - tall).max(0.0) / 2.0, 0.0),
            true => (0.0, tall + 16.0),
            false => (map + 16.0, 0.0),
        };
        Self {
            box_width: wanted.min(FILLED * room / fullest as f64 - BOX_GAP),
            rows,
            graph: Rect::new([0.0, graph_top], [room, graph_top + tall]).inset(0.0, 3.0),
            network: Rect::new([width - side, network_top], [width, network_top + map]),
            height: (graph_top + tall).max(network_top + map) + KEY_HEIGHT,
        }
    }

    /// The box in `row` whose centre is `x` across.
    fn area(&self, x: f64, row: usize) -> Rect {
        let pitch =
            (self.graph.height() - BOX_HEIGHT) / (self.rows.members.len() - 1).max(1) as f64;
        let y = self.graph.top + BOX_HEIGHT / 2.0 + pitch * row as f64;
        Rect::around([x, y], self.box_width, BOX_HEIGHT)
    }
}

fn ends(diagram: &Diagram) -> Vec<[usize; 2]> {
    diagram.arrows.iter().map(|arrow| arrow.ends).collect()
}

/// `×12`, for a box of several stages.
fn count(node: &Node) -> String {
    if node.stages.len() > 1 { format!(" ×{}", grouped(node.stages.len())) } else { String::new() }
}

struct Graph<'a> {
    reading: &'a Reading<'a>,
    frame: &'a Frame,
    diagram: &'a Diagram,
    placement: &'a Placement<'a>,
}

impl Graph<'_> {
    fn draw(&self, scene: &mut Scene, layout: &Layout) {
        let (Diagram { nodes, arrows, .. }, rows) = (self.diagram, &layout.rows);
        let widths = [layout.box_width + BOX_GAP, layout.graph.width()];
        let spacing = spread_out(rows, &ends(self.diagram), widths, self.diagram.is_crowded());
        let area = |node: usize| layout.area(spacing.nodes[node], rows.of[node]);
        let route = |(arrow, lanes): (&Arrow, &Vec<f64>)| {
            let [from, to] = arrow.ends;
            let is_up = rows.of[from] > rows.of[to];
            let [upper, lower] = if is_up { [to, from] } else { [from, to] };
            let passed =
                lanes.iter().zip(rows.of[upper] + 1..).map(|(&x, row)| layout.area(x, row));
            Course::new(area(upper), passed.collect(), area(lower), is_up)
        };
        let courses = arrows.iter().zip(&spacing.lanes).map(route).collect();
        let Self { reading, frame, diagram, .. } = *self;
        let arrows = Arrows { reading, frame, diagram, courses };
        arrows.draw(scene);

        // Long names give up their weight, and some size, before they give up letters.
        let is_long = |node: &Node| {
            NAME.width(&node.name) + NAME.width(&count(node)) > layout.box_width - 8.0
        };
        let is_tight = nodes.iter().filter(|node| !node.stages.is_empty()).any(is_long);
        let font = if is_tight { Font { size: 10.0, bold: false, ..NAME } } else { NAME };
        let mut labeller = Labeller::new(layout.graph);
        for &node in rows.members.iter().flatten() {
            labeller.reserve(area(node));
            self.node(scene, &nodes[node], area(node), font);
        }
        arrows.label(scene, &mut labeller);
    }

    fn node(&self, scene: &mut Scene, node: &Node, area: Rect, font: Font) {
        let runs_on = |host: usize| node.hosts.iter().any(|other| other.0 == host);
        let is_faded = self.placement.marked.is_some_and(|host| !runs_on(host));
        let strength = if is_faded { 0.3 } else { 1.0 };
        let is_current = self.reading.current().is_some_and(|it| node.stages.contains(&it));
        if node.loops {
            scene.ring([area.right - 1.0, area.top + 12.0], 6.0, arrow_ink(true).pen(1.2));
        }
        let tint = match node.hosts[..] {
            [(host, _)] if !is_faded => self.placement.ink(host).tint(0.1),
            _ => Ink::PAPER,
        };
        scene.fill(area, tint);
        let mut left = area.left;
        for &(host, stages) in &node.hosts {
            let right = left + area.width() * stages as f64 / node.stages.len() as f64;
            let ink = self.placement.ink(host).tint(strength);
            scene.fill(Rect { left, right, top: area.bottom - 5.0, ..area }, ink);
            left = right;
        }
        let pen = match node.stages.len() {
            _ if self.frame.hovers(&node.key) => Ink::ACCENT.pen(2.0),
            _ if is_current => Ink::TEXT.pen(2.0),
            0 => Ink::LINE.pen(1.0).dashed(3.0, 2.5),
            _ => Ink::LINE.pen(1.0),
        };
        scene.outline(area, pen);

        let ([x, y], room, count) = (area.centre(), area.width() - 8.0, count(node));
        let bold = font.bold && !node.stages.is_empty();
        let font = Font { bold, ..font.ink(Ink::TEXT.tint(strength)) };
        let name = elided(&node.name, font, room - font.width(&count)) + &count;
        scene.text([x, y - 9.0], name, font);
        let font = DETAIL.ink(Ink::MUTED.tint(strength));
        scene.text([x, y + 6.0], font.fitted(&node.detail, room), font);
        scene.spot(&*node.key, area, &*node.tip);
    }
}

/// Cut in the middle, since the names of one job tend to differ at either end.
fn elided(name: &str, font: Font, room: f64) -> String {
    let letters: Vec<char> = name.chars().collect();
    let cut = |kept: usize| -> String {
        let (head, tail) = (&letters[..kept / 2], &letters[letters.len() - kept.div_ceil(2)..]);
        head.iter().chain(&['…']).chain(tail).collect()
    };
    let cuts = (1..letters.len().min(48)).rev().map(cut);
    let mut choices = std::iter::once(name.to_owned()).chain(cuts);
    choices.find(|text| font.width(text) <= room).unwrap_or_default()
}

fn key(scene: &mut Scene, diagram: &Diagram) {
    let (mut x, y, font) = (0.0, scene.height - 9.0, Font::SMALL.align(Align::Left));
    let sizes = match diagram.is_trimmed {
        true => format!("the {MOST_ARROWS} largest arrows; wider is larger"),
        false => "wider is larger".to_owned(),
    };
    for (moves, text) in
        [(Some(true), "between hosts"), (Some(false), "on one host"), (None, &sizes)]
    {
        let sample = if moves.is_some() { 23.0 } else { 0.0 };
        if x + sample + font.width(text) > scene.width {
            return;
        }
        if let Some(moves) = moves {
            scene.line([x, y], [x + 18.0, y], arrow_ink(moves).pen(3.0));
        }
        scene.text([x + sample, y], text, font);
        x += sample + font.width(text) + 12.0;
    }
}
