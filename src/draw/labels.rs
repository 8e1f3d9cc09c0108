//! Placing labels.

use super::scene::{Font, Point, Rect, Scene};
use super::theme::Ink;

/// Writes labels only where they hide nothing and stay inside the picture.
pub struct Labeller {
    bounds: Rect,
    taken: Vec<Rect>,
    /// The part of `taken` that holds labels.
    written: Vec<Rect>,
    lines: Vec<[Point; 2]>,
}

impl Labeller {
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, taken: Vec::new(), written: Vec::new(), lines: Vec::new() }
    }

    pub fn reserve(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// Labels keep off this line if they can.
    pub fn avoid(&mut self, from: Point, to: Point) {
        self.lines.push([from, to]);
    }

    /// Whether a label could go here without even a line through it.
    pub fn is_clear(&self, area: Rect) -> bool {
        self.is_free(area)
            && !self.lines.iter().any(|&[from, to]| area.inset(1.0, 1.5).is_crossed(from, to))
    }

    fn is_free(&self, area: Rect) -> bool {
        self.bounds.holds(area) && !self.taken.iter().any(|taken| taken.overlaps(area))
    }

    /// Takes the first of `choices` that is clear, or else free, and says whether there was one.
    pub fn write(&mut self, scene: &mut Scene, choices: &[Point], text: &str, font: Font) -> bool {
        let area = |at: &Point| font.area(*at, text);
        let clear = choices.iter().find(|at| self.is_clear(area(at)));
        let Some(&at) = clear.or_else(|| choices.iter().find(|at| self.is_free(area(at)))) else {
            return false;
        };
        self.put(scene, at, text, font, clear.is_none());
        true
    }

    /// Takes the choice that covers the fewest reserved areas, and no other label.
    pub fn insist(&mut self, scene: &mut Scene, choices: &[Point], text: &str, font: Font) {
        let covered = |areas: &[Rect], at: Point| {
            areas.iter().filter(|area| area.overlaps(font.area(at, text))).count()
        };
        let possible = choices.iter().copied().filter(|&at| {
            self.bounds.holds(font.area(at, text)) && covered(&self.written, at) == 0
        });
        if let Some(at) = possible.min_by_key(|&at| covered(&self.taken, at)) {
            self.put(scene, at, text, font, true);
        }
    }

    fn put(&mut self, scene: &mut Scene, at: Point, text: &str, font: Font, backed: bool) {
        let area = font.area(at, text);
        if backed {
            scene.fill(area.inset(0.0, 1.0), Ink::PAPER.alpha(0.8));
        }
        self.reserve(area.inset(-2.0, -0.5));
        self.written.push(area);
        scene.text(at, text, font);
    }
}

/// Moves positions along a line, as little as it can, until they are `gap` apart and in `range`.
pub fn spread(wanted: &[f64], gap: f64, range: [f64; 2]) -> Vec<f64> {
    let order = crate::order::ascending(wanted.iter().map(|at| (at * 100.0).round()));
    // Each run of touching labels is centred on where its members want to be.
    let mut runs: Vec<(f64, usize)> = Vec::new();
    let start = |(sum, count): (f64, usize)| {
        let length = gap * (count - 1) as f64;
        (sum / count as f64 - length / 2.0).min(range[1] - length).max(range[0])
    };
    for &i in &order {
        let mut run = (wanted[i], 1);
        while let Some(before) =
            runs.pop_if(|before| start(*before) + gap * before.1 as f64 > start(run))
        {
            run = (run.0 + before.0, run.1 + before.1);
        }
        runs.push(run);
    }
    let mut placed = wanted.to_vec();
    let slots = runs.iter().flat_map(|&run| (0..run.1).map(move |i| start(run) + gap * i as f64));
    order.iter().zip(slots).for_each(|(&i, at)| placed[i] = at);
    placed
}
