//! A laid-out picture: shapes in CSS pixels, and the spots that a reader can point at.

use super::Frame;
pub use super::font::{Align, Font};
pub use super::geometry::{Point, Rect, between, span};
use super::plot::Plot;
use super::projection::Projection;
use super::theme::{Ink, Pen};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub enum Shape {
    Path(Vec<Point>, Pen),
    Polygon(Vec<Point>, Ink),
    Disc(Point, f64, Ink),
    Ring(Point, f64, Pen),
    Text(Point, String, Font),
}

/// Something to hover over, click or reach by the arrow keys.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Spot {
    /// What it is, such as `host:3`. The page acts on this.
    pub key: String,
    pub area: Rect,
    /// Its tooltip, also read aloud. The first line is the heading.
    pub text: String,
}

/// A way to name a spot.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SpotQuery {
    Index(usize),
    Key(String),
    /// A pointer's x and y, and how far off it may be.
    Near([f64; 3]),
}

pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub spots: Vec<Spot>,
    /// Turns a pointer's position back into the figure's own coordinates.
    pub plot: Option<Plot>,
    /// On a map, turns those into longitude and latitude.
    pub projection: Option<Projection>,
    /// In the order that they are painted.
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// The spot's index.
    pub fn find(&self, query: &SpotQuery) -> Option<usize> {
        match query {
            SpotQuery::Index(index) => Some(*index).filter(|&index| index < self.spots.len()),
            SpotQuery::Key(key) => self.spots.iter().position(|spot| spot.key == *key),
            SpotQuery::Near([x, y, reach]) => self.pick([*x, *y], *reach),
        }
    }

    /// A pixel in the figure's own coordinates.
    pub fn locate(&self, pixel: Point) -> Option<Point> {
        let flat = self.plot?.locate(pixel);
        Some(self.projection.map_or(flat, |projection| projection.locate(flat)))
    }

    pub fn new(frame: &Frame) -> Self {
        Self {
            width: frame.width,
            height: frame.height,
            spots: Vec::new(),
            plot: None,
            projection: None,
            shapes: Vec::new(),
        }
    }

    /// A picture with nothing to show but the reason.
    pub fn saying(frame: &Frame, reason: &str) -> Self {
        let mut scene = Self::new(frame);
        let font = Font::LABEL.ink(Ink::MUTED);
        scene.text(scene.bounds().centre(), font.fitted(reason, frame.width), font);
        scene
    }

    pub fn bounds(&self) -> Rect {
        Rect::new([0.0, 0.0], [self.width, self.height])
    }

    pub fn path(&mut self, points: Vec<Point>, pen: Pen) {
        self.shapes.push(Shape::Path(points, pen));
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.path(vec![from, to], pen);
    }

    pub fn arrow(&mut self, from: Point, to: Point, pen: Pen) {
        let length = span(from, to);
        if length < 1.0 {
            return;
        }
        let base = between(to, from, ((4.5 + 2.0 * pen.width) / length).min(1.0));
        let side = [(to[1] - base[1]) * 0.45, (base[0] - to[0]) * 0.45];
        self.line(from, base, pen);
        self.polygon(
            vec![
                to,
                [base[0] + side[0], base[1] + side[1]],
                [base[0] - side[0], base[1] - side[1]],
            ],
            pen.ink,
        );
    }

    pub fn cross(&mut self, [x, y]: Point, reach: f64, pen: Pen) {
        self.line([x - reach, y - reach], [x + reach, y + reach], pen);
        self.line([x - reach, y + reach], [x + reach, y - reach], pen);
    }

    pub fn polygon(&mut self, corners: Vec<Point>, ink: Ink) {
        self.shapes.push(Shape::Polygon(corners, ink));
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.polygon(corners(area).to_vec(), ink);
    }

    pub fn outline(&mut self, area: Rect, pen: Pen) {
        // Going on past the start closes the first corner.
        self.path(
            corners(area)
                .into_iter()
                .cycle()
                .take(if pen.dash.is_some() { 5 } else { 6 })
                .collect(),
            pen,
        );
    }

    pub fn disc(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.shapes.push(Shape::Disc(centre, radius, ink));
    }

    pub fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.shapes.push(Shape::Ring(centre, radius, pen));
    }

    pub fn text(&mut self, at: Point, text: impl Into<String>, font: Font) {
        self.shapes.push(Shape::Text(at, text.into(), font));
    }

    pub fn spot(&mut self, key: impl Into<String>, area: Rect, text: impl Into<String>) {
        self.spots.push(Spot { key: key.into(), area, text: text.into() });
    }

    /// The spot at a point or within `reach` of it. Among several, the one whose centre is nearest.
    fn pick(&self, at: Point, reach: f64) -> Option<usize> {
        let near = Rect::around(at, 2.0 * reach, 2.0 * reach);
        let rank = |i: &usize| {
            let area = self.spots[*i].area;
            span(area.centre(), at) + if area.holds(Rect::new(at, at)) { 0.0 } else { 1e6 }
        };
        (0..self.spots.len())
            .filter(|&i| self.spots[i].area.overlaps(near))
            .min_by(|a, b| rank(a).total_cmp(&rank(b)))
    }
}

fn corners(area: Rect) -> [Point; 4] {
    [
        [area.left, area.top],
        [area.right, area.top],
        [area.right, area.bottom],
        [area.left, area.bottom],
    ]
}
