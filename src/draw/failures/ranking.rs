//! A bar for each failure, the worst first.

use super::ranked::{Change, Ranked};
use crate::allocation::Estimate;
use crate::draw::chart::Scale;
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::{Ink, Pen};
use crate::draw::{Frame, Scene};
use crate::report::Failure;
use crate::words::grouped;

pub fn draw(ranked: &Ranked, frame: &Frame) -> Scene {
    let rows = &ranked.rows[..ranked.rows.len().min(((frame.height - 26.0) / 22.0) as usize)];
    if rows.is_empty() {
        return Scene::saying(frame, "No failure has been tried yet.");
    }
    let (mut scene, decimals) = (Scene::new(frame), ranked.decimals());
    let rise = |row: &Failure| match ranked.change(row) {
        Change::Share(rise) | Change::FromZero(rise) => rise,
        Change::CannotRun => Estimate::default(),
    };
    let name = |row: &Failure| Font::LABEL.fitted(&ranked.called(row), frame.width * 0.28);
    let widest =
        |width: &dyn Fn(&Failure) -> f64| rows.iter().map(|row| width(row)).fold(0.0, f64::max);
    let left = widest(&|row| Font::LABEL.bold().width(&name(row))) + 14.0;
    let right =
        frame.width - widest(&|row| Font::SMALL.width(&ranked.change(row).entry(decimals))) - 12.0;
    let scale = Scale::over(
        rows.iter()
            .map(|row| rise(row))
            .flat_map(|rise| [0.0, rise.mean - rise.error, rise.mean + rise.error]),
    );
    let across = |value: f64| left + scale.share(value) * (right - left);
    let (ink, pitch) = (
        Pen::of(ranked.strategy, &ranked.report.heuristics).ink,
        ((frame.height - 26.0) / rows.len() as f64).min(38.0),
    );
    for (i, row) in rows.iter().enumerate() {
        let (level, key, Estimate { mean, error }) =
            ((i as f64 + 0.5) * pitch, format!("host:{}", row.host), rise(row));
        let area = Rect::around([frame.width / 2.0, level], frame.width, pitch);
        let selected = ranked.is_selected(row);
        if frame.hovers(&key) {
            scene.fill(area, Ink::GRID);
        }
        let font = Font { bold: selected, ..Font::LABEL.align(Align::Right) };
        scene.text([left - 8.0, level], name(row), font);
        let bar =
            Rect::new([across(0.0), level - pitch * 0.3], [across(mean), level + pitch * 0.3]);
        scene.fill(bar, if selected { ink } else { ink.tint(0.45) });
        if error > 0.0 {
            scene.line(
                [across(mean - error), level],
                [across(mean + error), level],
                Ink::TEXT.pen(1.2),
            );
        }
        let text = ranked.change(row).entry(decimals);
        scene.text(
            [across((mean + error).max(0.0)) + 6.0, level],
            text,
            Font::SMALL.align(Align::Left),
        );
        let lines = row.impacts.keys().map(|&strategy| {
            format!(
                "\n{}\t{}",
                strategy.name(),
                Change::new(ranked.body, row, strategy).entry(decimals)
            )
        });
        scene.spot(
            key,
            area,
            format!("Without {}{}", ranked.called(row), lines.collect::<String>()),
        );
    }
    let bottom = rows.len() as f64 * pitch;
    scene.line([across(0.0), 0.0], [across(0.0), bottom], Ink::LINE.pen(1.0));
    let caption = caption(ranked, rows.len(), rows.iter().all(|row| rise(row).error == 0.0));
    scene.text(
        [frame.width / 2.0, frame.height - 9.0],
        Font::SMALL.fitted(&caption, frame.width),
        Font::SMALL,
    );
    scene
}

fn caption(ranked: &Ranked, shown: usize, is_exact: bool) -> String {
    let errors = if ranked.is_written() { "best found" } else { "95% intervals" };
    let (name, accuracy) = (ranked.strategy.name(), if is_exact { "exact" } else { errors });
    let [tried, all] = [0, ranked.untried()].map(|more| grouped(ranked.rows.len() + more));
    if ranked.untried() > 0 {
        format!("change in {name}'s cost, {tried} of {all} tried ({accuracy})")
    } else if shown < ranked.rows.len() {
        format!("change in {name}'s cost, worst {shown} of {all} ({accuracy})")
    } else {
        format!("change in {name}'s cost ({accuracy})")
    }
}
