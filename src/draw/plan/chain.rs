//! The job as a chain of stages, each fed by a program and data: the paper's Figure 1.

use super::cargo::token;
use super::graph;
use super::reading::Reading;
use crate::allocation::plan::Read;
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::{Frame, Scene};
use crate::words::{capital, plain};

/// The room at each end for the terminal.
const END: f64 = 30.0;
/// The room between two boxes for a request's arrow.
const GAP: f64 = 30.0;
const ITEM_ROWS: usize = 3;
/// A file holds the stages this far to either side of the one on show, which no screen outdoes.
const SAVED_REACH: usize = 16;

/// Any other kind of job is drawn as a graph.
pub fn draw(reading: &Reading, frame: &Frame) -> Scene {
    if reading.is_graph {
        return graph::draw(reading, frame);
    }
    let mut scene = Scene::new(frame);
    let (focus, now) = (reading.focus, reading.stage());
    let wordy = reading.report.network.hosts.iter().take(20).any(|host| host.label.len() > 4)
        || reading.race.job.stages.iter().any(|stage| stage.name.is_some());
    let mut items = (0..reading.stages).flat_map(|stage| reading.items(stage));
    let sized = items.any(|(_, read, item)| item.size != 1.0 || matches!(read, Read::Named(_)));
    let least = 88.0 + if wordy { 44.0 } else { 0.0 } + if sized { 40.0 } else { 0.0 };
    let mut window = reading.window(now, ((scene.width - 2.0 * END - GAP) / least) as usize);
    if frame.export {
        let first = now.saturating_sub(SAVED_REACH);
        window = first..(first + 2 * SAVED_REACH + 1).min(reading.stages);
        scene.width = scene.width.max(least * window.len() as f64 + 2.0 * END + GAP);
    }
    let room = scene.width - 2.0 * END - GAP;
    let pitch = (room / window.len() as f64).min(190.0);
    let (middle, pen) = (scene.height - 54.0, Ink::MUTED.pen(1.2));
    let edge = |stage: usize| END + pitch * (stage - window.start) as f64;

    for stage in window.start..=window.end {
        let x = edge(stage);
        scene.arrow([x + 1.0, middle], [x + GAP - 1.0, middle], pen);
        let size = reading.request(stage);
        scene.text([x + GAP / 2.0, middle - 11.0], "R", Font::SMALL);
        if size != 1.0 {
            let font = Font { size: 10.0, ..Font::SMALL };
            scene.text([x + GAP / 2.0, middle + 12.0], font.fitted(&plain(size), GAP), font);
        }
    }
    // An end that goes on leads to the next page of stages.
    let ends = [
        (END / 2.0, window.start.checked_sub(1)),
        (
            edge(window.end) + GAP + END / 2.0,
            Some(window.end).filter(|&next| next < reading.stages),
        ),
    ];
    for (x, beyond) in ends {
        let area = Rect::around([x, middle], END, END);
        scene.text([x, middle], if beyond.is_some() { "…" } else { "T" }, Font::LABEL);
        if let Some(stage) = beyond {
            let tip = format!("On to {}", reading.stage_name(stage));
            scene.spot(reading.stage_key(stage), area, tip);
        } else {
            scene.ring([x, middle], 13.0, Ink::TEXT.pen(1.6));
        }
    }

    for stage in window.clone() {
        let area = Rect::new([edge(stage) + GAP, middle - 19.0], [edge(stage + 1), middle + 19.0]);
        let (x, key, ink) = (area.centre()[0], reading.stage_key(stage), focus.pen.ink);
        let is_now = stage == reading.step();
        scene.fill(area, ink.tint(if is_now || frame.hovers(&key) { 0.14 } else { 0.03 }));
        scene.outline(area, if is_now { ink.pen(2.0) } else { Ink::LINE.pen(1.0) });
        let name = Font::SMALL.fitted(&reading.stage_label(stage), area.width() - 2.0);
        scene.text([x, middle - 8.0], name, Font::SMALL);
        let host =
            focus.host(stage).map_or("?".to_owned(), |host| format!("on {}", reading.label(host)));
        let font = Font::LABEL.bold();
        scene.text([x, middle + 8.0], font.fitted(&host, area.width() - 4.0), font);
        scene.arrow([x, area.top - 13.0], [x, area.top - 1.0], pen);
        feeds(&mut scene, reading, stage, [area.left, area.top - 23.0], pitch - 22.0);

        let (name, needs) = (capital(&reading.stage_name(stage)), reading.needs(stage, 17));
        let mut tip = format!("{name} {host}\n{}", needs.join("\n"));
        // A plan that has lost nothing is a best route itself, wherever the traced one goes.
        if let Some(optimum) = reading.race.optimum.as_ref().filter(|_| focus.misstep().is_some()) {
            let best = format!("optimal on {}", reading.label(optimum.route[stage]));
            scene.text(
                [x, area.bottom + 11.0],
                Font::SMALL.fitted(&best, pitch - 4.0),
                Font::SMALL,
            );
        }
        if focus.loss(stage) > 0.0 {
            let loss = reading.amount(focus.loss(stage));
            let (note, ink, told) = match focus.is_unlucky(stage) {
                true => (format!("bad luck {loss}"), Ink::GOLD, "A tie falls badly and loses"),
                false => (format!("loses {loss}"), Ink::RED, "This choice loses"),
            };
            let font = Font { bold: focus.misstep() == Some(stage), ..Font::SMALL.ink(ink) };
            scene.text([x, area.bottom + 26.0], font.fitted(&note, pitch), font);
            tip += &format!("\n{told} {loss}");
        }
        scene.spot(key, Rect { top: 0.0, ..area }, tip);
    }
    scene
}

/// Lists a stage's items, ending on the line at `bottom`.
fn feeds(scene: &mut Scene, reading: &Reading, stage: usize, [x, bottom]: [f64; 2], room: f64) {
    let (count, font) =
        (reading.items(stage).count(), Font::SMALL.ink(Ink::TEXT).align(Align::Left));
    for (row, (cargo, read, item)) in reading.items(stage).enumerate().take(ITEM_ROWS) {
        let y = bottom - 17.0 * (count.min(ITEM_ROWS) - 1 - row) as f64;
        let text = match row + 1 == ITEM_ROWS && count > ITEM_ROWS {
            true => format!("{} more", count - row),
            false => reading.stored(read, item, 2),
        };
        token(scene, [x + 7.0, y], cargo, 6.5, Ink::MUTED, false);
        scene.text([x + 18.0, y], font.fitted(&text, room), font);
    }
}
