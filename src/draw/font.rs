//! Lettering. Widths are estimated, never asked of a browser, so that the page, a worker and the
//! CLI lay a figure out alike.

use super::geometry::{Point, Rect};
use super::theme::Ink;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
    /// Centred, and turned to read upwards.
    Upward,
}

/// Text is always centred vertically on its point.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f64,
    pub ink: Ink,
    pub align: Align,
    pub bold: bool,
}

impl Font {
    pub const LABEL: Self = Self { size: 12.5, ink: Ink::TEXT, align: Align::Centre, bold: false };
    pub const SMALL: Self = Self { size: 11.0, ink: Ink::MUTED, ..Self::LABEL };

    pub const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// A little on the wide side for the usual sans-serif faces.
    pub fn width(self, text: &str) -> f64 {
        let em = |letter: char| match letter {
            'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '\'' | '|' | '!' | ' ' | 'I' => 0.29,
            'f' | 'r' | 't' | '(' | ')' | '-' | '/' | '[' | ']' => 0.38,
            'm' | 'w' | 'M' | 'W' | '%' | '…' | '→' => 0.9,
            'A'..='Z' => 0.7,
            '\u{2e80}'.. => 1.02,
            _ => 0.59,
        };
        text.chars().map(em).sum::<f64>() * self.size * if self.bold { 1.07 } else { 1.0 }
    }

    /// The text, cut with an ellipsis if it is wider than `room`.
    pub fn fitted(self, text: &str, room: f64) -> String {
        let mut most = text.chars().take(200).count();
        while most > 1 && self.width(&crate::words::shortened(text, most)) > room {
            most -= 1;
        }
        crate::words::shortened(text, most)
    }

    pub fn area(self, [x, y]: Point, text: &str) -> Rect {
        let (width, height) = (self.width(text), self.size * 1.15);
        match self.align {
            Align::Left => Rect::around([x + width / 2.0, y], width, height),
            Align::Centre => Rect::around([x, y], width, height),
            Align::Right => Rect::around([x - width / 2.0, y], width, height),
            Align::Upward => Rect::around([x, y], height, width),
        }
    }
}
