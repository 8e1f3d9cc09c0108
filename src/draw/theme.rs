//! Colours and dashes by meaning, so that one layout serves light, dark and a host page's theme.

use crate::allocation::{Heuristic, Strategy};
use crate::limits;
use schemars::JsonSchema;
use serde::Deserialize;

type Rgb = [u8; 3];

/// The page's own colours. All others are mixed from these or picked to suit them.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Theme {
    pub text: Rgb,
    pub paper: Rgb,
    pub accent: Rgb,
}

impl Theme {
    pub const LIGHT: Self =
        Self { text: [0x1d, 0x21, 0x29], paper: [0xff; 3], accent: [0x1f, 0x5f, 0xbf] };
    pub const DARK: Self =
        Self { text: [0xe8, 0xea, 0xee], paper: [0x16, 0x18, 0x1d], accent: [0x82, 0xb1, 0xff] };

    pub(super) fn rgb(&self, ink: Ink) -> Rgb {
        let dark = usize::from(self.paper[1] < self.text[1]);
        let full = match ink.tone {
            Tone::Text => self.text,
            Tone::Accent => self.accent,
            Tone::Series(index) => SERIES[index % SERIES.len()][dark],
        };
        let mix = |i: usize| {
            f64::from(self.paper[i]) * (1.0 - ink.strength) + f64::from(full[i]) * ink.strength
        };
        std::array::from_fn(|i| mix(i).round() as u8)
    }

    pub fn hex(&self, ink: Ink) -> String {
        let [r, g, b] = self.rgb(ink);
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

/// Okabe and Ito's colour-blind-safe hues and then four for users' strategies, made dark or light
/// enough to be read as text.
const SERIES: [[Rgb; 2]; 9] = [
    [[0xc2, 0x4e, 0x00], [0xff, 0x8f, 0x4d]],
    [[0x00, 0x6c, 0xb0], [0x5c, 0xb8, 0xf0]],
    [[0x8f, 0x6f, 0x00], [0xe3, 0xc5, 0x4f]],
    [[0x00, 0x80, 0x5e], [0x3d, 0xcc, 0x9f]],
    [[0xad, 0x49, 0x8c], [0xe8, 0x9a, 0xcb]],
    [[0x5b, 0x2c, 0xd6], [0xb4, 0x9a, 0xff]],
    [[0xb0, 0x10, 0x30], [0xff, 0x7d, 0x8c]],
    [[0x00, 0x6f, 0x7a], [0x6f, 0xe0, 0xe8]],
    [[0x6b, 0x45, 0x28], [0xd2, 0xb0, 0x90]],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tone {
    Text,
    Accent,
    Series(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    tone: Tone,
    strength: f64,
    pub(super) alpha: f64,
}

impl Ink {
    pub const TEXT: Self = Self::full(Tone::Text);
    pub const MUTED: Self = Self::TEXT.tint(0.68);
    pub const LINE: Self = Self::TEXT.tint(0.3);
    pub const GRID: Self = Self::TEXT.tint(0.09);
    pub const LAND: Self = Self::TEXT.tint(0.1);
    pub const PAPER: Self = Self::TEXT.tint(0.0);
    pub const ACCENT: Self = Self::full(Tone::Accent);
    pub const RED: Self = Self::full(Tone::Series(0));
    pub const BLUE: Self = Self::full(Tone::Series(1));
    pub const GOLD: Self = Self::full(Tone::Series(2));
    pub const GREEN: Self = Self::full(Tone::Series(3));
    pub const PURPLE: Self = Self::full(Tone::Series(4));

    const fn full(tone: Tone) -> Self {
        Self { tone, strength: 1.0, alpha: 1.0 }
    }

    /// Opaque, from the paper's colour at 0 to this one at 1.
    pub const fn tint(self, strength: f64) -> Self {
        Self { strength: self.strength * strength, ..self }
    }

    pub const fn strength(self) -> f64 {
        self.strength
    }

    pub const fn alpha(self, alpha: f64) -> Self {
        Self { alpha, ..self }
    }

    pub const fn pen(self, width: f64) -> Pen {
        Pen { ink: self, width, dash: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f64,
    /// The lengths of a dash and a gap.
    pub dash: Option<[f64; 2]>,
}

impl Pen {
    pub const fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }

    /// Six pens that can be told apart in greyscale too.
    pub const SERIES: [Self; 6] = [
        Ink::RED.pen(2.0).dashed(11.0, 4.0),
        Ink::BLUE.pen(2.0).dashed(5.0, 3.5),
        Ink::GOLD.pen(3.6).dashed(2.0, 6.0),
        Ink::GREEN.pen(2.4),
        Ink::PURPLE.pen(2.0).dashed(2.0, 2.5),
        Ink::TEXT.pen(1.2),
    ];

    const BAND: f64 = 7.0;

    /// The dashes of users' strategies, unlike those above.
    const OWN: [[f64; 2]; limits::HEURISTICS.most] = [
        [20.0, 3.5],
        [8.0, 8.0],
        [3.0, 3.5],
        [14.0, 9.0],
        [1.5, 9.0],
        [28.0, 9.0],
        [6.0, 14.0],
        [7.0, 2.0],
    ];

    /// A heuristic's pen goes by its place in the list, so that it outlasts a new name or formula.
    pub fn of(strategy: Strategy, heuristics: &[Heuristic]) -> Self {
        if let Some(at) = Strategy::ALL.iter().position(|&one| one == strategy) {
            return Self::SERIES[at % Self::SERIES.len()];
        }
        let at = heuristics.iter().position(|one| one.name == strategy.name()).unwrap_or(0);
        let [dash, gap] = Self::OWN[at % Self::OWN.len()];
        Ink::full(Tone::Series(5 + at % 4)).pen(Self::BAND).dashed(dash, gap)
    }

    /// Whether it is a user's strategy's. A good one runs along greedy and lookahead, so its curve
    /// is a wide, pale band that goes under theirs.
    pub fn is_band(self) -> bool {
        self.width == Self::BAND
    }

    /// The pen for a curve, or for a sample of one. The full ink is for its name.
    pub fn stroke(self) -> Self {
        if self.is_band() { Self { ink: self.ink.alpha(0.42), ..self } } else { self }
    }
}
