//! The policies side by side: a small bar chart for each measure.

use super::reading::{Reading, pen};
use super::wording::seconds;
use crate::draw::Frame;
use crate::draw::scene::{Align, Font, Rect, Scene};
use crate::draw::theme::Ink;
use crate::memory::{Outcome, Policies, Policy};
use crate::words::{fixed, grouped, percent};

pub struct Measure {
    name: &'static str,
    /// The heading of its column, with the unit that CSV holds it in.
    pub heading: &'static str,
    meaning: &'static str,
    of: fn(&Outcome) -> Option<f64>,
    /// Takes the value and the greatest of its kind, so that a column's digits line up.
    text: fn(f64, f64) -> String,
}

pub const MEASURES: [Measure; 5] = [
    Measure {
        name: "Turnaround",
        heading: "Turnaround (s)",
        meaning: "Mean time from arrival to end",
        of: |outcome| outcome.turnaround,
        text: fixed,
    },
    Measure {
        name: "Wait",
        heading: "Wait (s)",
        meaning: "Mean time from arrival to start",
        of: |outcome| outcome.wait,
        text: fixed,
    },
    Measure {
        name: "Slowdown",
        heading: "Slowdown",
        meaning: "Mean run time beyond the local time",
        of: |outcome| outcome.slowdown,
        text: |share, _| percent(share, 1),
    },
    Measure {
        name: "Pool use",
        heading: "Pool use",
        meaning: "Mean share of the pool in use",
        of: |outcome| Some(outcome.pool_use),
        text: |share, _| percent(share, 0),
    },
    Measure {
        name: "Rejected",
        heading: "Rejected",
        meaning: "Jobs that can never fit",
        of: |outcome| Some(outcome.rejected as f64),
        text: |count, _| grouped(count as usize),
    },
];

impl Measure {
    /// Each policy's value and its text.
    pub fn column(&self, policies: &Policies) -> [(Option<f64>, String); 5] {
        let values = Policy::ALL.map(|policy| (self.of)(policies.of(policy)));
        let most = greatest(values);
        values.map(|value| {
            (value, value.map_or("none ran".to_owned(), |value| (self.text)(value, most)))
        })
    }
}

fn greatest(values: [Option<f64>; 5]) -> f64 {
    values.into_iter().flatten().fold(0.0, f64::max)
}

const ROW: f64 = 23.0;
const NAMES: f64 = 100.0;

/// The charts wrap onto as many lines as the page has height for. A file grows to suit its width.
pub fn draw(reading: Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let columns = match frame.export {
        true => (((frame.width - NAMES) / 108.0) as usize).clamp(1, MEASURES.len()),
        false => MEASURES.len().div_ceil(((frame.height / (6.4 * ROW)) as usize).max(1)),
    };
    let (width, height) = ((frame.width - NAMES) / columns as f64, 6.4 * ROW);
    if frame.export {
        scene.height = height * MEASURES.len().div_ceil(columns) as f64;
    }
    let font = Font::LABEL.align(Align::Left);
    for (index, measure) in MEASURES.iter().enumerate() {
        let (left, top) =
            (NAMES + width * (index % columns) as f64, height * (index / columns) as f64);
        scene.text([left, top + ROW / 2.0], measure.heading, font.ink(Ink::MUTED));
        let column = measure.column(reading.policies);
        let values = column.each_ref().map(|cell| cell.0);
        let (most, texts) = (greatest(values), column.map(|cell| cell.1));
        let room = width - 18.0 - texts.iter().map(|text| font.width(text)).fold(0.0, f64::max);
        scene.line([left, top + ROW], [left, top + 6.0 * ROW], Ink::LINE.pen(1.0));
        for (row, policy) in Policy::ALL.into_iter().enumerate() {
            let (level, ink) = (top + ROW * (row as f64 + 1.5), pen(policy).ink);
            let font = Font { bold: policy == reading.policy, ..font };
            if index % columns == 0 {
                scene.text([0.0, level], policy.name(), font.ink(ink));
            }
            let length = values[row]
                .filter(|&value| value > 0.0)
                .map_or(0.0, |value| room.max(0.0) * value / most);
            scene
                .fill(Rect::new([left, level - 6.0], [left + length, level + 6.0]), ink.tint(0.85));
            scene.text([left + length + 5.0, level], &texts[row], font);
            let value =
                values[row].filter(|_| index < 2).map_or_else(|| texts[row].clone(), seconds);
            scene.spot(
                format!("policy:{}:{index}", policy.name()),
                Rect::new([left, level - ROW / 2.0], [left + width - 4.0, level + ROW / 2.0]),
                format!("{}, {}: {value}\n{}.", measure.name, policy.name(), measure.meaning),
            );
        }
    }
    scene
}
