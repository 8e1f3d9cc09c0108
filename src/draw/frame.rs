//! What a figure needs besides the Report.

use crate::scenario::Show;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Frame {
    /// The figure's name. One that comes in several parts is named `name/part`.
    pub figure: String,
    /// In CSS pixels; 0 takes the figure's own size.
    pub width: f64,
    pub height: f64,
    pub show: Show,
    pub camera: Camera,
    /// The key of the spot under the pointer or the keyboard's focus.
    pub hover: Option<String>,
    /// For a file: a figure that scrolls on the page may grow to hold more.
    pub export: bool,
}

impl Frame {
    /// With a size that can be drawn: its own, or else the `usual` one.
    pub(super) fn sized(&self, usual: [f64; 2]) -> Self {
        let or = |given: f64, usual| if given > 0.0 { given.clamp(120.0, 10_000.0) } else { usual };
        Self { width: or(self.width, usual[0]), height: or(self.height, usual[1]), ..self.clone() }
    }

    pub fn part(&self) -> &str {
        self.figure.split_once('/').map_or("", |(_, part)| part)
    }

    /// Whether curves mark where their slider stands. A file has no slider, so it must ask.
    pub fn has_cursor(&self) -> bool {
        !self.export || self.show.cursor == Some(true)
    }

    pub fn hovers(&self, key: &str) -> bool {
        self.hover.as_deref() == Some(key)
    }
}

/// Zoom about the picture's centre, then a shift in CSS pixels.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Camera {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { x: 0.0, y: 0.0, zoom: 1.0 }
    }
}
