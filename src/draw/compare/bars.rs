//! A bar for each of a written job's plans, where there is no size to draw curves against.

use super::written::SINGLE;
use crate::Report;
use crate::allocation::Estimate;
use crate::draw::estimates::scale_of;
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::{Ink, Pen};
use crate::draw::units::Money;
use crate::draw::{Frame, Scene};
use crate::report::{Costs, WrittenCosts};

struct Bar<'a> {
    name: &'a str,
    ink: Ink,
    cost: f64,
    text: String,
}

pub fn draw(report: &Report, costs: &Costs, job: &WrittenCosts, frame: &Frame) -> Scene {
    let money = Money::new(&report.units, scale_of(costs));
    let bar = |name, ink, cost: Estimate| {
        let name = if cost.error > 0.0 { "best found" } else { name };
        Bar { name, ink, cost: cost.mean, text: money.nonzero(cost.mean) }
    };
    let ink = |one| Pen::of(one, &report.heuristics).ink;
    let plans = costs.iter().map(|(one, &cost)| bar(one.name(), ink(*one), cost));
    let single = job.single.map(|cost| bar(SINGLE, Ink::MUTED, Estimate::exact(cost)));
    let bars: Vec<Bar> = plans.chain(single).collect();

    let mut scene = Scene::new(frame);
    let most = |of: fn(&Bar) -> f64| bars.iter().map(of).fold(f64::MIN_POSITIVE, f64::max);
    let left = most(|bar| Font::LABEL.width(bar.name)) + 12.0;
    let room = (frame.width - left - most(|bar| Font::LABEL.width(&bar.text)) - 8.0).max(0.0);
    let pitch = (frame.height / bars.len() as f64).min(48.0);
    let top = (frame.height - pitch * bars.len() as f64) / 2.0;
    for (i, Bar { name, ink, cost, text }) in bars.iter().enumerate() {
        let level = top + (i as f64 + 0.5) * pitch;
        let end = left + room * (cost / most(|bar| bar.cost));
        scene.text([left - 8.0, level], *name, Font::LABEL.ink(*ink).align(Align::Right));
        let area = Rect::new([left, level - 0.28 * pitch], [end, level + 0.28 * pitch]);
        scene.fill(area, ink.tint(0.85));
        scene.text([end + 6.0, level], text, Font::LABEL.align(Align::Left));
        let row = Rect::around([frame.width / 2.0, level], frame.width, pitch);
        scene.spot(format!("plan:{name}"), row, format!("{name}: {text}"));
    }
    scene.line([left, top], [left, frame.height - top], Ink::LINE.pen(1.0));
    scene
}
