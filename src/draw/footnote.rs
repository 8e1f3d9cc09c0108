//! Small print under an exported figure, which leaves the page's notices behind.

use super::scene::{Align, Font};
use super::{Frame, Scene};

const FONT: Font = Font { size: 10.0, ..Font::SMALL }.align(Align::Left);
const LINE: f64 = 13.0;
const MARGIN: f64 = 8.0;

/// What `draw` draws, with `notes` below it in an export. The figure gives up to a fifth of its
/// height for them; past that, the picture grows.
pub fn below(frame: &Frame, notes: &[String], draw: &dyn Fn(&Frame) -> Scene) -> Scene {
    if !frame.export || notes.is_empty() {
        return draw(frame);
    }
    let lines = wrapped(&notes.join(" "), frame.width - 2.0 * MARGIN);
    let room = LINE * lines.len() as f64 + MARGIN;
    let height = (frame.height - room).max(0.8 * frame.height).max(120.0);
    let mut scene = draw(&Frame { height, ..frame.clone() });
    for (row, line) in lines.into_iter().enumerate() {
        scene.text([MARGIN, scene.height + LINE * (row as f64 + 0.7)], line, FONT);
    }
    scene.height += room;
    scene
}

fn wrapped(text: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if FONT.width(line) + FONT.width(word) + FONT.width(" ") <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(FONT.fitted(word, width)),
        }
    }
    lines
}
