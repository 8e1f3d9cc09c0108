//! Running costs as bars, against the best route's.

use super::reading::{Reading, Runner};
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::{Frame, Scene};

/// For requests, programs, data and computing.
const TINTS: [f64; 4] = [1.0, 0.58, 0.28, 0.8];

pub fn draw(reading: &Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let costs = reading.runners.iter().map(|runner| runner.plan.cost);
    let across = (scene.width - 2.0) / costs.fold(1e-300, f64::max);
    let key_height = key(&mut scene, reading);
    let pitch = ((scene.height - key_height) / reading.runners.len() as f64).min(56.0);
    let (left, right) = (Font::LABEL.align(Align::Left), Font::LABEL.align(Align::Right));
    let total = |runner: &Runner| runner.spent(reading.moment).iter().sum();
    let gaps: Vec<String> = reading.runners.iter().map(|it| reading.gap(total(it))).collect();
    let gap_room = gaps.iter().map(|gap| right.width(gap) + 10.0).fold(68.0, f64::max);
    for (i, &runner) in reading.runners.iter().enumerate() {
        let (top, ink) = (pitch * i as f64, runner.pen.ink);
        let (words, bar) = (top + pitch / 2.0 - 8.0, top + pitch / 2.0 + 8.0);
        let strip =
            |from: f64, to: f64| Rect::new([from * across, bar - 5.0], [to * across, bar + 5.0]);
        scene.fill(strip(0.0, runner.plan.cost), Ink::TEXT.tint(0.06));
        let (mut total, mut tip) = (0.0, String::new());
        let spent = reading.parts(runner.spent(reading.moment));
        for ((name, cost), (_, tint)) in spent.into_iter().zip(reading.parts(TINTS)) {
            swatch(&mut scene, strip(total, total + cost), ink, tint);
            total += cost;
            tip += &format!("\n{name}\t{}", reading.amount(cost));
        }
        if let Some(x) = reading.pace().map(|pace| pace * across) {
            scene.line([x, bar - 8.0], [x, bar + 8.0], Ink::TEXT.pen(1.4));
        }
        let is_followed = reading.follows && runner.strategy == reading.focus.strategy;
        let bold = is_followed || frame.hovers(&runner.key());
        let (amount, font) = (reading.amount(total), Font { bold, ..right });
        let (room, name) =
            (scene.width - gap_room - font.width(&amount), Font { bold, ..left.ink(ink) });
        scene.text([0.0, words], name.fitted(runner.name(), room - 4.0), name);
        scene.text([scene.width - gap_room, words], amount, font);
        scene.text([scene.width - 1.0, words], &gaps[i], right.ink(Ink::MUTED));
        let row = Rect::new([0.0, top], [scene.width, top + pitch]);
        scene.spot(runner.key(), row, format!("{}: {}{tip}", runner.name(), reading.amount(total)));
    }
    scene
}

/// Computing is hollow, since it is the one part that sends nothing.
fn swatch(scene: &mut Scene, area: Rect, ink: Ink, tint: f64) {
    if tint != TINTS[3] {
        scene.fill(area, ink.tint(tint));
    } else if area.width() > 0.0 {
        scene.fill(area, Ink::PAPER);
        scene.outline(area.inset(area.width().min(1.2) / 2.0, 0.6), ink.tint(tint).pen(1.2));
    }
}

/// Along the bottom edge, on as many lines as it needs. Returns the height that it takes.
fn key(scene: &mut Scene, reading: &Reading) -> f64 {
    let font = Font::SMALL.align(Align::Left);
    let best = match reading.is_graph {
        true if reading.is_proven() => "the cheapest plan",
        true => "the best found",
        false => "the best route",
    };
    let parts = reading.parts(TINTS).into_iter().map(|(name, tint)| (name, Some(tint)));
    let (mut placed, mut x, mut line) = (Vec::new(), 0.0, 0.0);
    for (name, tint) in parts.chain(reading.pace().map(|_| (best, None))) {
        if x > 0.0 && x + 14.0 + font.width(name) > scene.width {
            (x, line) = (0.0, line + 16.0);
        }
        placed.push((name, tint, x, line));
        x += 24.0 + font.width(name);
    }
    for (name, tint, x, down) in placed {
        let y = scene.height - 10.0 - line + down;
        match tint {
            Some(tint) => swatch(scene, Rect::around([x + 5.0, y], 10.0, 10.0), Ink::MUTED, tint),
            None => scene.line([x + 7.0, y - 7.0], [x + 7.0, y + 7.0], Ink::TEXT.pen(1.4)),
        }
        scene.text([x + 14.0, y], name, font);
    }
    26.0 + line
}
