//! How a host is marked and shaded, and the key to the shades.

use crate::draw::scene::{Align, Font, Rect, Scene};
use crate::draw::theme::Ink;

/// How one host is drawn.
#[derive(Clone)]
pub struct Look {
    pub fill: Ink,
    /// Whether the fill is strong enough to need light lettering.
    pub deep: bool,
    /// Its radius, as a multiple of the usual one. At 0 it is not drawn.
    pub size: f64,
    pub terminal: bool,
    pub failed: bool,
    /// Named first, and even where its name must cover other hosts.
    pub pinned: bool,
    /// Written beside the host where there is room.
    pub note: String,
    /// Lines added to its tooltip.
    pub details: String,
}

impl Look {
    pub fn plain(terminals: &[usize], failed: &[usize], host: usize) -> Self {
        Self {
            fill: Ink::PAPER,
            deep: false,
            size: 1.0,
            // Where every host is a terminal, marking them says nothing.
            terminal: terminals.len() <= 4 && terminals.contains(&host),
            failed: failed.binary_search(&host).is_ok(),
            pinned: false,
            note: String::new(),
            details: String::new(),
        }
    }

    /// Whether it has failed, or has a shade that can be seen.
    pub fn is_marked(&self) -> bool {
        self.failed || self.fill.strength() > 0.06
    }

    /// Filled by `level`, from 0 to 1. A host too small to show a shade grows with it too.
    pub fn shaded(self, ink: Ink, level: f64, radius: f64) -> Self {
        // Mid tones suit neither dark nor light lettering, so the ramp steps over them.
        let deep = level > 0.62;
        let strength = if deep { 0.8 + 0.2 * level } else { 0.8 * level };
        let size = 1.0 + level.sqrt() * (7.5 / radius - 1.0).max(0.0);
        Self { fill: ink.tint(strength), deep, size, ..self }
    }
}

/// The room for something that stands beside a host.
#[derive(Clone, Copy)]
pub struct Marker {
    pub host: usize,
    pub area: Rect,
}

/// A strip of shades and what they mean, along the bottom edge.
pub fn shade_key(scene: &mut Scene, ink: Ink, caption: &str) {
    let level = scene.height - 9.0;
    scene.fill(Rect::new([0.0, level - 9.0], [scene.width, scene.height]), Ink::PAPER);
    for step in 0..5 {
        let centre = [6.0 + 9.0 * f64::from(step), level];
        scene.fill(Rect::around(centre, 9.0, 9.0), ink.tint(0.12 + 0.22 * f64::from(step)));
    }
    let font = Font::SMALL.align(Align::Left);
    scene.text([53.0, level], font.fitted(caption, scene.width - 50.0), font);
}
