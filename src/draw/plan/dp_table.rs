//! The dynamic programme's table, with the best route traced through it.

use super::reading::Reading;
use crate::allocation::plan::Optimum;
use crate::draw::scene::{Align, Font, Point, Rect};
use crate::draw::theme::{Ink, Pen};
use crate::draw::{Frame, Scene};
use crate::words::capital;
use std::ops::Range;

const HEAD: f64 = 24.0;
/// The room between two columns for the routes.
const GAP: f64 = 26.0;

struct Layout<'a> {
    optimum: &'a Optimum,
    window: Range<usize>,
    left: f64,
    pitch: [f64; 2],
}

impl Layout<'_> {
    fn cell(&self, stage: usize, host: usize) -> Option<Rect> {
        let column = self.optimum.table.get(stage).filter(|_| self.window.contains(&stage))?;
        let row = column.hosts.iter().position(|&other| other == host)?;
        let centre = [
            self.left + self.pitch[0] * ((stage - self.window.start) as f64 + 0.5),
            HEAD + self.pitch[1] * (row as f64 + 0.5),
        ];
        Some(Rect::around(centre, self.pitch[0] - GAP, self.pitch[1] - 3.0))
    }

    /// Frames the cells of a route, `inset` pixels in, and joins each to the next.
    fn trace(
        &self,
        scene: &mut Scene,
        host: &dyn Fn(usize) -> Option<usize>,
        pen: Pen,
        inset: f64,
    ) {
        let mut last: Option<Point> = None;
        for stage in self.window.clone() {
            let cell = host(stage)
                .and_then(|host| self.cell(stage, host))
                .map(|cell| cell.inset(inset, inset));
            let level = |cell: Rect| cell.centre()[1] + 1.5 * inset;
            if let Some(cell) = cell {
                scene.outline(cell, pen);
                last.into_iter().for_each(|from| scene.line(from, [cell.left, level(cell)], pen));
            }
            last = cell.map(|cell| [cell.right, level(cell)]);
        }
    }
}

pub fn draw(reading: &Reading, frame: &Frame) -> Scene {
    let Some(optimum) = &reading.race.optimum else {
        let text = match reading.race.offers {
            Some(_) => "Shown when the attempt is finished.",
            None => "This homework hides the answers.",
        };
        return Scene::saying(frame, text);
    };
    let Some(first) = optimum.table.first() else {
        return Scene::saying(frame, "Only a chain of stages has this table.");
    };
    let mut scene = Scene::new(frame);
    let (plain, stage_now) = (Font { size: 11.5, ..Font::LABEL }, reading.stage());
    let names = first.hosts.iter().map(|&host| plain.width(reading.label(host)));
    let name_room = names.fold(26.0, f64::max).min(86.0) + 6.0;
    let number_room = plain.width(&reading.amount(first.to_go.iter().copied().fold(0.0, f64::max)));
    // Zones give the columns different hosts, and then each cell names its own.
    let is_grid = optimum.whole && optimum.table.iter().all(|column| column.hosts == first.hosts);
    let (left, inside) = if is_grid { (name_room, 0.0) } else { (0.0, name_room) };
    let room = scene.width - left;
    let window = reading.window(stage_now, (room / (number_room + inside + GAP + 12.0)) as usize);
    let rows = optimum.table.iter().map(|column| column.hosts.len()).max().unwrap_or(1);
    let pitch = [
        (room / window.len() as f64).min(190.0),
        ((scene.height - HEAD - 26.0) / rows as f64).min(28.0),
    ];
    let layout = Layout { optimum, window: window.clone(), left, pitch };

    for stage in window {
        let column = &optimum.table[stage];
        let x = left + pitch[0] * ((stage - layout.window.start) as f64 + 0.5);
        let font = if stage == stage_now { plain.bold() } else { plain.ink(Ink::MUTED) };
        scene.text([x, 11.0], font.fitted(&reading.stage_label(stage), pitch[0] - 4.0), font);
        for (row, &host) in column.hosts.iter().enumerate() {
            let Some(cell) = layout.cell(stage, host) else { continue };
            let key = format!("cell:{}:{}", stage + 1, reading.report.network.hosts[host].id);
            let (y, is_best) = (cell.centre()[1], optimum.route[stage] == host);
            let fill = match stage == stage_now {
                _ if frame.hovers(&key) || reading.selected == Some(host) => Ink::ACCENT.tint(0.16),
                true => Ink::GRID,
                false => Ink::TEXT.tint(0.035),
            };
            scene.fill(cell, fill);
            let (value, font) =
                (reading.amount(column.to_go[row]), Font { bold: is_best, ..plain });
            let name = |room: f64| plain.fitted(reading.label(host), room);
            if is_grid {
                scene.text(cell.centre(), &value, font);
            } else {
                scene.text([cell.right - 5.0, y], &value, font.align(Align::Right));
                let font = plain.ink(Ink::MUTED).align(Align::Left);
                scene.text([cell.left + 5.0, y], name(cell.width() - number_room - 14.0), font);
            }
            if is_grid && stage == layout.window.start {
                scene.text([0.0, y], name(name_room), plain.align(Align::Left));
            }
            let (here, next) = (reading.called(host), reading.called(column.next[row]));
            let stage = capital(&reading.stage_name(stage));
            let tip =
                format!("{stage} on {here}\nLeast cost to finish\t{value}\nThen on to\t{next}");
            scene.spot(key, cell, tip);
        }
    }
    routes(&mut scene, reading, &layout);
    scene
}

/// The best route, the plan in focus and the best way on from the selected cell, with their key.
fn routes(scene: &mut Scene, reading: &Reading, layout: &Layout) {
    let (optimum, focus, start) = (layout.optimum, reading.focus, reading.stage());
    let mut key = vec![("best route", Ink::TEXT.pen(1.6))];
    layout.trace(scene, &|stage| Some(optimum.route[stage]), key[0].1, 0.0);
    if (0..reading.stages).any(|stage| focus.host(stage) != Some(optimum.route[stage])) {
        let pen = Pen { width: 1.8, ..focus.pen };
        layout.trace(scene, &|stage| focus.host(stage), pen, 2.2);
        key.push((focus.name(), pen));
    }
    if let Some(selected) = reading.selected.filter(|&host| layout.cell(start, host).is_some()) {
        let mut onward = vec![selected];
        for column in &optimum.table[start..layout.window.end] {
            let Some(row) = column.hosts.iter().position(|host| onward.last() == Some(host)) else {
                break;
            };
            onward.push(column.next[row]);
        }
        let pen = Ink::ACCENT.pen(1.6).dashed(3.0, 2.5);
        layout.trace(scene, &|stage| onward.get(stage.checked_sub(start)?).copied(), pen, -1.8);
        key.push(("best from here", pen));
    }
    let (mut x, y, font) = (0.0, scene.height - 10.0, Font::SMALL.align(Align::Left));
    for (name, pen) in key {
        scene.line([x, y], [x + 20.0, y], pen);
        scene.text([x + 25.0, y], name, font);
        x += 36.0 + font.width(name);
    }
}
