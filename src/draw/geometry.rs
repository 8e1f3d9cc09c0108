//! Points and rectangles, in CSS pixels.

use schemars::JsonSchema;
use serde::Serialize;

pub type Point = [f64; 2];

pub fn between(a: Point, b: Point, share: f64) -> Point {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]
}

pub fn span(a: Point, b: Point) -> f64 {
    ((b[0] - a[0]) * (b[0] - a[0]) + (b[1] - a[1]) * (b[1] - a[1])).sqrt()
}

/// To the nearest point of the line between `a` and `b`.
pub fn distance_to_line(point: Point, [a, b]: [Point; 2]) -> f64 {
    let [across, down] = [b[0] - a[0], b[1] - a[1]];
    let along = (point[0] - a[0]) * across + (point[1] - a[1]) * down;
    let share = along / (across * across + down * down).max(f64::MIN_POSITIVE);
    span(point, between(a, b, share.clamp(0.0, 1.0)))
}

#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn new([left, top]: Point, [right, bottom]: Point) -> Self {
        Self { left, top, right, bottom }
    }

    pub fn around([x, y]: Point, width: f64, height: f64) -> Self {
        Self::new([x - width / 2.0, y - height / 2.0], [x + width / 2.0, y + height / 2.0])
    }

    /// The least that holds them all.
    pub fn holding(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        points.iter().fold(Self::new(first, first), |all, &[x, y]| {
            Self::new([all.left.min(x), all.top.min(y)], [all.right.max(x), all.bottom.max(y)])
        })
    }

    /// Its point that is nearest to this one.
    pub fn nearest(self, [x, y]: Point) -> Point {
        [x.min(self.right).max(self.left), y.min(self.bottom).max(self.top)]
    }

    pub fn inset(self, across: f64, down: f64) -> Self {
        Self::new([self.left + across, self.top + down], [self.right - across, self.bottom - down])
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        between([self.left, self.top], [self.right, self.bottom], 0.5)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Whether the line between two points passes through it.
    pub fn is_crossed(self, a: Point, b: Point) -> bool {
        let (centre, [across, down]) = (self.centre(), [b[0] - a[0], b[1] - a[1]]);
        let off_line = (across * (centre[1] - a[1]) - down * (centre[0] - a[0])).abs();
        self.overlaps(Self::around(between(a, b, 0.5), across.abs(), down.abs()))
            && 2.0 * off_line <= across.abs() * self.height() + down.abs() * self.width()
    }

    pub fn holds(self, other: Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }
}
