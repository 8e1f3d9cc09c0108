//! Running costs as bars, against the best route's.

use super::reading::Reading;
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::{Frame, Scene};

const PARTS: [(&str, f64); 3] = [("requests", 1.0), ("programs", 0.58), ("data", 0.28)];

pub fn draw(reading: &Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let costs = reading.runners.iter().map(|runner| runner.plan.cost);
    let across = (scene.width - 2.0) / costs.fold(1e-300, f64::max);
    let pitch = ((scene.height - 26.0) / reading.runners.len() as f64).min(56.0);
    let (left, right) = (Font::LABEL.align(Align::Left), Font::LABEL.align(Align::Right));
    for (i, &runner) in reading.runners.iter().enumerate() {
        let (top, ink) = (pitch * i as f64, runner.pen().ink);
        let (words, bar) = (top + pitch / 2.0 - 8.0, top + pitch / 2.0 + 8.0);
        let strip =
            |from: f64, to: f64| Rect::new([from * across, bar - 5.0], [to * across, bar + 5.0]);
        scene.fill(strip(0.0, runner.plan.cost), Ink::TEXT.tint(0.06));
        let (mut total, mut tip) = (0.0, String::new());
        for (cost, (name, tint)) in runner.spent(reading.moment).into_iter().zip(PARTS) {
            scene.fill(strip(total, total + cost), ink.tint(tint));
            total += cost;
            tip += &format!("\n{name}\t{}", reading.amount(cost));
        }
        if let Some(x) = reading.pace().map(|pace| pace * across) {
            scene.line([x, bar - 8.0], [x, bar + 8.0], Ink::TEXT.pen(1.4));
        }
        let is_followed = reading.follows && runner.strategy == reading.focus.strategy;
        let bold = is_followed || frame.hovers(&runner.key());
        scene.text([0.0, words], runner.name(), Font { bold, ..left.ink(ink) });
        scene.text([scene.width - 68.0, words], reading.amount(total), Font { bold, ..right });
        scene.text([scene.width - 1.0, words], reading.gap(total), right.ink(Ink::MUTED));
        let row = Rect::new([0.0, top], [scene.width, top + pitch]);
        scene.spot(runner.key(), row, format!("{}: {}{tip}", runner.name(), reading.amount(total)));
    }
    let (mut x, y, font) = (0.0, scene.height - 10.0, Font::SMALL.align(Align::Left));
    for (name, tint) in PARTS {
        scene.fill(Rect::around([x + 5.0, y], 10.0, 10.0), Ink::MUTED.tint(tint));
        scene.text([x + 14.0, y], name, font);
        x += 24.0 + font.width(name);
    }
    if reading.pace().is_some() {
        scene.line([x + 2.0, y - 7.0], [x + 2.0, y + 7.0], Ink::TEXT.pen(1.4));
        scene.text([x + 8.0, y], font.fitted("the best route", scene.width - x - 8.0), font);
    }
    scene
}
