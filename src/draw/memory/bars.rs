//! The policies side by side: a small bar chart for each measure.

use super::measures::{MEASURES, greatest};
use super::reading::{Reading, pen};
use super::wording::seconds;
use crate::draw::Frame;
use crate::draw::scene::{Align, Font, Rect, Scene};
use crate::draw::theme::Ink;
use crate::memory::{Policies, Policy};

const ROW: f64 = 23.0;
/// A chart's height in rows: its heading, the policies and a gap.
const ROWS: f64 = 6.4;

/// Where the charts go, right of the policies' names.
struct Grid {
    font: Font,
    names: f64,
    columns: usize,
    row: f64,
}

impl Grid {
    /// The charts wrap onto as many lines as the page has height for, and onto more, with closer
    /// rows, where the text would not fit across. A file grows to suit its width.
    fn new(policies: &Policies, frame: &Frame) -> Self {
        let size = if frame.width < 340.0 { Font::SMALL.size } else { Font::LABEL.size };
        let font = Font { size, ..Font::LABEL.align(Align::Left) };
        let widest =
            |texts: &[&str]| texts.iter().map(|text| font.bold().width(text)).fold(0.0, f64::max);
        let names = widest(&Policy::ALL.map(Policy::name)) + 10.0;
        let needs = MEASURES.iter().map(|measure| {
            let column = measure.column(policies);
            widest(&column.each_ref().map(|cell| &*cell.1)).max(widest(&[measure.name]) - 24.0)
        });
        let least = if frame.export { 108.0 } else { 0.0 };
        let need = (needs.fold(0.0, f64::max) + 22.0).max(least);
        let fitting = (((frame.width - names) / need) as usize).clamp(1, MEASURES.len());
        if frame.export {
            return Self { font, names, columns: fitting, row: ROW };
        }
        let lines = ((frame.height / (ROWS * ROW)) as usize).max(1);
        let columns = MEASURES.len().div_ceil(lines).min(fitting);
        let row = ROW.min(frame.height / ROWS / MEASURES.len().div_ceil(columns) as f64);
        Self { font: Font { size: size.min(0.9 * row), ..font }, names, columns, row }
    }
}

pub fn draw(reading: Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let Grid { font, names, columns, row: pitch } = Grid::new(reading.policies, frame);
    let (width, height) = ((frame.width - names) / columns as f64, ROWS * pitch);
    if frame.export {
        scene.height = height * MEASURES.len().div_ceil(columns) as f64;
    }
    for (index, measure) in MEASURES.iter().enumerate() {
        let (left, top) =
            (names + width * (index % columns) as f64, height * (index / columns) as f64);
        // The longest heading comes first, and may start above the names.
        let start = left.min(left + width - 8.0 - font.width(measure.heading));
        scene.text([start, top + pitch / 2.0], measure.heading, font.ink(Ink::MUTED));
        let column = measure.column(reading.policies);
        let values = column.each_ref().map(|cell| cell.0);
        let (most, texts) = (greatest(values), column.map(|cell| cell.1));
        let room = width - 18.0 - texts.iter().map(|text| font.width(text)).fold(0.0, f64::max);
        scene.line([left, top + pitch], [left, top + 6.0 * pitch], Ink::LINE.pen(1.0));
        for (row, policy) in Policy::ALL.into_iter().enumerate() {
            let (level, ink) = (top + pitch * (row as f64 + 1.5), pen(policy).ink);
            let font = Font { bold: policy == reading.policy, ..font };
            if index % columns == 0 {
                scene.text([0.0, level], policy.name(), font.ink(ink));
            }
            let length = values[row]
                .filter(|&value| value > 0.0)
                .map_or(0.0, |value| room.max(0.0) * value / most);
            scene.fill(
                Rect::new([left, level - 0.26 * pitch], [left + length, level + 0.26 * pitch]),
                ink.tint(0.85),
            );
            scene.text([left + length + 5.0, level], &texts[row], font);
            let value =
                values[row].filter(|_| index < 2).map_or_else(|| texts[row].clone(), seconds);
            scene.spot(
                format!("policy:{}:{index}", policy.name()),
                Rect::new([left, level - pitch / 2.0], [left + width - 4.0, level + pitch / 2.0]),
                format!("{}, {}: {value}\n{}.", measure.name, policy.name(), measure.meaning),
            );
        }
    }
    scene
}
