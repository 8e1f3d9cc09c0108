//! Placing labels.

use super::scene::{Font, Point, Rect, Scene};
use super::theme::Ink;
use std::f64::consts::TAU;

/// The lengths of leader line to try, each in this many directions.
const LEADERS: [f64; 5] = [12.0, 24.0, 38.0, 54.0, 72.0];
const DIRECTIONS: usize = 20;

/// Writes labels only where they hide nothing and stay inside the picture.
pub struct Labeller {
    bounds: Rect,
    /// Whether lines are everywhere, too many to avoid, so that every label needs a backing.
    pub is_busy: bool,
    taken: Vec<Rect>,
    /// The part of `taken` that holds labels.
    written: Vec<Rect>,
    lines: Vec<[Point; 2]>,
    /// Lines that no label may cover.
    forbidden: Vec<[Point; 2]>,
}

impl Labeller {
    pub fn new(bounds: Rect) -> Self {
        Self {
            bounds,
            is_busy: false,
            taken: Vec::new(),
            written: Vec::new(),
            lines: Vec::new(),
            forbidden: Vec::new(),
        }
    }

    pub fn reserve(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// Labels keep off this line if they can.
    pub fn avoid(&mut self, from: Point, to: Point) {
        self.lines.push([from, to]);
    }

    /// Labels always keep off this line.
    pub fn forbid(&mut self, from: Point, to: Point) {
        self.forbidden.push([from, to]);
    }

    /// Whether a label could go here without even a line through it.
    pub fn is_clear(&self, area: Rect) -> bool {
        self.is_free(area)
            && !self.lines.iter().any(|&[from, to]| area.inset(1.0, 1.5).is_crossed(from, to))
    }

    fn is_free(&self, area: Rect) -> bool {
        self.bounds.holds(area)
            && !self.taken.iter().any(|taken| taken.overlaps(area))
            && !self.forbidden.iter().any(|&[from, to]| area.is_crossed(from, to))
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

    /// Writes a label some way off, with a line to the edge of a disc, and says whether it could.
    pub fn lead(
        &mut self,
        scene: &mut Scene,
        from: Point,
        radius: f64,
        text: &str,
        font: Font,
    ) -> bool {
        let half = font.width(text) / 2.0;
        let mut best: Option<(f64, [Point; 3])> = None;
        for choice in 0..LEADERS.len() * DIRECTIONS {
            let length = LEADERS[choice / DIRECTIONS];
            if best.is_some_and(|(least, _)| least <= length) {
                break;
            }
            let (down, across) = libm::sincos(TAU * choice as f64 / DIRECTIONS as f64);
            let [start, end] =
                [radius, radius + length].map(|out| [from[0] + across * out, from[1] + down * out]);
            let at = match across.abs() < 0.1 {
                true => [end[0], end[1] + 7.5 * down],
                false => [end[0] + (half + 2.0).copysign(across), end[1] + 3.0 * down],
            };
            let cost = length + self.confusion(font.area(at, text), [start, end]);
            if cost < best.map_or(f64::INFINITY, |(least, _)| least) {
                best = Some((cost, [start, end, at]));
            }
        }
        let Some((_, [start, end, at])) = best else { return false };
        let pen = Ink::TEXT.tint(0.75).pen(0.7);
        // A leader that passes over other hosts ends in a dot on its own.
        if self.taken.iter().any(|area| area.is_crossed(start, end)) {
            scene.line(from, end, pen);
            scene.disc(from, 1.4, Ink::TEXT);
        } else {
            scene.line(start, end, pen);
        }
        self.put(scene, at, text, font, !self.is_clear(font.area(at, text)));
        self.forbid(start, end);
        true
    }

    /// How hard a label and its leader would be to read, in pixels of leader worth paying instead.
    fn confusion(&self, label: Rect, [start, end]: [Point; 2]) -> f64 {
        let is_crossed = |area: &Rect| area.is_crossed(start, end);
        if !self.is_free(label.inset(-2.0, -1.0)) || self.written.iter().any(is_crossed) {
            return f64::INFINITY;
        }
        // Through another host's middle, the leader would seem to be that host's.
        let middle = |area: &Rect| area.inset(area.width() / 4.0, area.height() / 4.0);
        let crossing = |area: &Rect| if is_crossed(&middle(area)) { 50.0 } else { 8.0 };
        let crossings: f64 = self.taken.iter().filter(|area| is_crossed(area)).map(crossing).sum();
        let joint = Rect::around(end, 7.0, 7.0);
        let follows_link = self.lines.iter().any(|&[a, b]| joint.is_crossed(a, b));
        let is_hemmed_in = !self.is_free(label.inset(-7.0, -3.0));
        let faults = [follows_link, is_hemmed_in, !self.is_clear(label)];
        crossings + 25.0 * faults.map(f64::from).iter().sum::<f64>()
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
        if backed || self.is_busy {
            scene.fill(area.inset(0.0, 1.0), Ink::PAPER.alpha(0.8));
        }
        self.reserve(area.inset(-2.0, -0.5));
        self.written.push(area);
        scene.text(at, text, font);
    }
}
