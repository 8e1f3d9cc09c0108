//! The sequence diagram: a lane for each site, a row for each event, an arrow for each message.

use super::replay::{Replay, ink_of, pen_of};
use crate::draw::Frame;
use crate::draw::labels::Labeller;
use crate::draw::scene::{Align, Font, Point, Rect, Scene, between};
use crate::draw::theme::{Ink, Pen};
use crate::rendezvous::protocol::What;
use crate::words::grouped;

/// A file grows to hold this many events, which still fits a page. A taller frame holds more.
const SAVED_ROWS: usize = 30;
/// More arrows than this would hide each other.
const MOST_ARROWS: usize = 120;
/// The least and the greatest height of a row. A short trace is spread out to fill the picture.
const ROW: [f64; 2] = [27.0, 44.0];
const HEAD: f64 = 44.0;
const NOTE: f64 = 17.0;
const NARROWEST_LANE: f64 = 17.0;
const CAPTION: Font = Font { size: 11.5, ..Font::LABEL }.align(Align::Left);

struct Diagram<'a> {
    run: Replay<'a>,
    frame: &'a Frame,
    /// Where the lanes and arrows go.
    body: Rect,
    lanes: Vec<usize>,
    /// From one row to the next.
    pitch: f64,
    /// The row at the top; while scrolling, a fraction.
    top: f64,
    /// The first row that shows, and the one after the last.
    rows: [usize; 2],
}

pub fn draw(run: Replay, frame: &Frame) -> Scene {
    let count = run.trace.events.count();
    if count == 0 {
        return Scene::saying(frame, "Nothing happens. Add a step.");
    }
    let mut scene = Scene::new(frame);
    let notes = run.loose_ends();
    let mut foot = NOTE * notes.len() as f64 + 4.0;
    if frame.export {
        let rows =
            count.min(SAVED_ROWS.max(((frame.height - HEAD - foot - NOTE) / ROW[0]) as usize));
        foot += if rows < count { NOTE } else { 0.0 };
        scene.height = HEAD + ROW[0] * rows as f64 + foot;
    }
    let pitch = ((scene.height - HEAD - foot) / count as f64).clamp(ROW[0], ROW[1]);
    let room = ((scene.height - HEAD - foot) / pitch).max(1.0);
    let top = (run.position - 0.65 * room).min(count as f64 - room).max(0.0);
    // A file does not scroll, so it cuts no row in half.
    let top = if frame.export { top.round() } else { top };
    let rows = [top as usize, ((top + room - 1e-6).ceil() as usize).min(count)];

    let gutter = 12.0 + Font::SMALL.width(&run.trace.events.tick[count - 1].to_string()).max(18.0);
    let captions = (scene.width * 0.5).min(232.0);
    let lanes = lanes(&run, rows, scene.width - gutter - captions);
    if frame.export {
        scene.width = scene.width.max(gutter + captions + 36.0 * lanes.len() as f64);
    }
    let body = Rect::new([gutter, HEAD], [scene.width - captions, scene.height - foot]);
    let diagram = Diagram { run, frame, body, lanes, pitch, top, rows };
    diagram.ground(&mut scene);
    diagram.waits(&mut scene);
    diagram.arrows(&mut scene);
    diagram.events(&mut scene);
    // Rows that are scrolling out pass under the head and the foot.
    scene.fill(Rect::new([0.0, 0.0], [scene.width, HEAD]), Ink::PAPER);
    scene.fill(Rect::new([0.0, body.bottom], [scene.width, scene.height]), Ink::PAPER);
    diagram.head(&mut scene);
    let font = CAPTION.ink(Ink::RED);
    for (i, note) in notes.iter().enumerate().filter(|_| run.moment == count) {
        let y = diagram.clamped_y(count) + NOTE * (i as f64 + 0.7);
        scene.text([4.0, y], font.fitted(note, scene.width - 8.0), font);
    }
    if frame.export && rows != [0, count] {
        let [first, last, all] = [rows[0] + 1, rows[1], count].map(grouped);
        let text = format!("Events {first} to {last} of {all}.");
        scene.text([4.0, scene.height - NOTE / 2.0], text, CAPTION.ink(Ink::MUTED));
    }
    scene
}

/// Every site if they fit, or else those that the visible rows touch. The centre goes in the middle.
fn lanes(run: &Replay, [first, until]: [usize; 2], room: f64) -> Vec<usize> {
    let (trace, mut lanes) = (run.trace, run.trace.sites.clone());
    if lanes.len() as f64 * NARROWEST_LANE > room {
        let mut touched = vec![false; run.map.hosts.len() + 1];
        trace.events.site[first..until].iter().for_each(|&site| touched[site] = true);
        for message in run.trace.messages_between(first, until).map(|i| trace.messages.get(i)) {
            if message.sent >= first || message.ended < until {
                (touched[message.from], touched[message.to]) = (true, true);
            }
        }
        lanes.retain(|&site| touched[site]);
    }
    if let Some(centre) = lanes.pop_if(|site| run.is_centre(*site)) {
        lanes.insert(lanes.len().div_ceil(2), centre);
    }
    lanes
}

impl Diagram<'_> {
    fn gap(&self) -> f64 {
        self.body.width() / self.lanes.len() as f64
    }

    fn x(&self, site: usize) -> Option<f64> {
        let lane = self.lanes.iter().position(|&other| other == site)?;
        Some(self.body.left + self.gap() * (lane as f64 + 0.5))
    }

    fn y(&self, row: usize) -> f64 {
        HEAD + self.pitch * (row as f64 + 0.5 - self.top)
    }

    fn clamped_y(&self, row: usize) -> f64 {
        self.y(row).clamp(HEAD, self.body.bottom)
    }

    fn faded(&self, ink: Ink, event: usize) -> Ink {
        if event < self.run.moment { ink } else { ink.tint(0.36) }
    }

    fn ground(&self, scene: &mut Scene) {
        let Self { run, body, .. } = self;
        // A saved picture of the whole run has no present event to mark.
        let is_over = run.moment == run.trace.events.count();
        if run.moment > 0 && !(self.frame.export && is_over) {
            let y = self.y(run.moment - 1);
            scene.fill(
                Rect::around([scene.width / 2.0, y], scene.width, ROW[0]),
                Ink::ACCENT.tint(0.11),
            );
        }
        let end = self.clamped_y(run.trace.events.count());
        for x in self.lanes.iter().filter_map(|&site| self.x(site)) {
            scene.line([x, HEAD], [x, end], Ink::LINE.pen(1.0));
        }
        for &fork in run.trace.forks.iter().filter(|&&fork| fork < self.rows[1]) {
            let (y, event) = (self.clamped_y(fork), run.trace.events.get(fork));
            if fork >= self.rows[0] {
                let pen = Ink::ACCENT.pen(1.0).dashed(4.0, 3.0);
                scene.line([0.0, y - self.pitch / 2.0], [scene.width, y - self.pitch / 2.0], pen);
            }
            if let (What::Stopped, Some(x)) = (event.what, self.x(event.site)) {
                scene.line([x, y], [x, body.bottom], Ink::PAPER.alpha(0.8).pen(2.0));
            }
        }
    }

    /// A bar on a lane while an entry is in its table, and a red line while a process is stranded.
    fn waits(&self, scene: &mut Scene) {
        let (trace, [first, until]) = (self.run.trace, self.rows);
        let (ops, count) = (&trace.operations, trace.events.count());
        let begun = 0..ops.started.partition_point(|&started| started < until);
        let showing = begun.filter(|&i| ops.last[i] >= first || ops.ended[i].is_none());
        for op in showing.rev().take(self.most()).map(|i| ops.get(i)) {
            if let (Some(stored), Some(x)) = (op.stored, self.x(op.table)) {
                let [top, bottom] =
                    [stored, op.cleared.unwrap_or(count)].map(|row| self.clamped_y(row));
                let ink = ink_of(op.verb).alpha(if stored < self.run.moment { 0.25 } else { 0.1 });
                scene.fill(Rect::new([x - 4.0, top], [x + 4.0, bottom]), ink);
            }
            if let (true, Some(x)) =
                (op.is_stranded(self.run.moment), self.x(trace.homes[op.process]))
            {
                let [top, bottom] = [op.last, count].map(|row| [x, self.clamped_y(row)]);
                scene.line(top, bottom, Ink::RED.pen(3.0).dashed(3.0, 3.0));
            }
        }
    }

    fn most(&self) -> usize {
        MOST_ARROWS.max(2 * (self.rows[1] - self.rows[0]))
    }

    fn arrows(&self, scene: &mut Scene) {
        let Self { run, body, .. } = self;
        let mut labels = Vec::new();
        for i in run.trace.messages_between(self.rows[0], self.rows[1]).rev().take(self.most()) {
            let message = run.trace.messages.get(i);
            let (Some(from), Some(to)) = (self.x(message.from), self.x(message.to)) else {
                continue;
            };
            let dropped = run.trace.events.what[message.ended] == What::Dropped;
            let to = if dropped { (from + to) / 2.0 } else { to + 4.0f64.copysign(from - to) };
            let (start, end) = ([from, self.y(message.sent)], [to, self.y(message.ended)]);
            let at = |y: f64| {
                between(start, end, ((y - start[1]) / (end[1] - start[1])).clamp(0.0, 1.0))
            };
            let (top, bottom) = (at(HEAD - 9.0), at(body.bottom + 9.0));
            let (key, text) = run.message_spot(i);
            if run.selected == Some(i) || self.frame.hovers(&key) {
                scene.line(top, bottom, Ink::ACCENT.alpha(0.25).pen(9.0));
            }
            let pen = pen_of(message.kind);
            let stroke = Pen { ink: self.faded(pen.ink, message.ended), ..pen };
            if message.lost {
                scene.line(top, bottom, stroke);
                scene.cross(end, 4.5, self.faded(Ink::RED, message.ended).pen(2.0));
            } else {
                scene.arrow(top, bottom, stroke);
            }
            if message.sent < self.run.moment && self.run.moment <= message.ended {
                let now = at((self.y(0) + self.pitch * (run.position - 1.0)).min(bottom[1]));
                scene.line(top, now, pen);
                scene.disc(now, 3.5, pen.ink);
            }
            scene.spot(key, Rect::around(between(top, bottom, 0.5), 44.0, 26.0), text);
            labels.push((top, bottom, run.message(&message), self.faded(pen.ink, message.sent)));
        }
        // Among many lanes the words would cover other arrows, and the captions say as much.
        if self.lanes.len() <= 5 && self.gap() >= 44.0 {
            self.label(scene, &labels);
        }
    }

    fn label(&self, scene: &mut Scene, arrows: &[(Point, Point, &str, Ink)]) {
        let mut labeller = Labeller::new(self.body);
        for x in self.lanes.iter().filter_map(|&site| self.x(site)) {
            labeller.reserve(Rect::new([x - 4.0, HEAD], [x + 4.0, self.body.bottom]));
        }
        for &(from, to, ..) in arrows {
            for step in 0..=24 {
                labeller.reserve(Rect::around(between(from, to, f64::from(step) / 24.0), 3.0, 1.0));
            }
        }
        for &(from, to, text, ink) in arrows {
            let font = Font { size: 10.5, ..Font::SMALL }.ink(ink);
            let lift = 7.5 + font.width(text) / 2.0 * ((to[1] - from[1]) / (to[0] - from[0])).abs();
            let beside = |(share, side): (f64, f64)| {
                let [x, y] = between(from, to, share);
                [x, y + side * lift]
            };
            let choices = [0.5, 0.26, 0.76, 0.17, 0.85]
                .map(|share| [(share, -1.0), (share, 1.0)].map(beside));
            // Beside a steep arrow, a word would seem to belong to another.
            if lift < 32.0 {
                labeller.write(scene, choices.as_flattened(), text, font);
            }
        }
    }

    fn events(&self, scene: &mut Scene) {
        let Self { run, body, rows, .. } = self;
        let events = &run.trace.events;
        for row in rows[0]..rows[1] {
            let (y, key) = (self.y(row), format!("event:{}", row + 1));
            if row == rows[0] || events.tick[row - 1] != events.tick[row] {
                let font = Font::SMALL.align(Align::Right).ink(self.faded(Ink::MUTED, row));
                scene.text([body.left - 6.0, y], events.tick[row].to_string(), font);
            }
            let ink = if run.is_mishap(row) { Ink::RED } else { Ink::TEXT };
            let ink = if self.frame.hovers(&key) { Ink::ACCENT } else { self.faded(ink, row) };
            match (events.what[row], self.x(events.site[row])) {
                (What::Dropped | What::Lost, _) | (_, None) => {}
                (What::Stopped, Some(x)) => scene.cross([x, y], 5.5, ink.pen(2.4)),
                (_, Some(x)) => scene.disc([x, y], 2.8, ink),
            }
            let area =
                Rect::new([body.right, y - self.pitch / 2.0], [scene.width, y + self.pitch / 2.0]);
            let caption = CAPTION.fitted(&run.caption(row), area.width() - 4.0);
            scene.text([body.right + 2.0, y], caption, CAPTION.ink(ink));
            let heading = format!("Event {}, tick {}", grouped(row + 1), events.tick[row]);
            scene.spot(key, area, format!("{heading}\n{}", run.sentence(row)));
        }
    }

    fn head(&self, scene: &mut Scene) {
        let Self { run, body, .. } = self;
        scene.text([body.left - 6.0, HEAD - 12.0], "tick", Font::SMALL.align(Align::Right));
        let mut labeller = Labeller::new(scene.bounds());
        for &site in &self.lanes {
            let x = self.x(site).unwrap_or_default();
            let font =
                Font { size: if self.gap() < 50.0 { 10.5 } else { 12.5 }, ..Font::LABEL }.bold();
            let (whole, room) = (run.heading(site), self.gap().max(42.0));
            // A name that is cut gives up first the word that it shares, such as its provider.
            let is_shared = |word: &str| {
                let starts = |other: usize| run.heading(other).split(' ').next() == Some(word);
                self.lanes.iter().any(|&other| other != site && starts(other))
            };
            let split = whole
                .split_once(' ')
                .filter(|parts| font.width(whole) > room && is_shared(parts.0));
            let name = font.fitted(split.map_or(whole, |parts| parts.1), room);
            let mut cast = (0..run.trace.homes.len()).filter(|&p| run.trace.homes[p] == site);
            let lone = cast.next().filter(|_| cast.next().is_none() && self.lanes.len() <= 6);
            labeller.write(scene, &[[x, 14.0], [x, HEAD - 12.0]], &name, font);
            if let Some((shared, _)) = split.filter(|_| self.gap() >= 46.0) {
                let shared = Font::SMALL.fitted(shared, room);
                labeller.write(scene, &[[x, HEAD - 12.0]], &shared, Font::SMALL);
            }
            let process = lone.map(|process| &run.trace.processes[process]);
            if let Some(name) = process.filter(|name| Font::SMALL.width(name) < self.gap()) {
                labeller.write(scene, &[[x, HEAD - 12.0]], name, Font::SMALL);
            }
        }
        scene.line([0.0, HEAD], [scene.width, HEAD], Ink::GRID.pen(1.0));
    }
}
