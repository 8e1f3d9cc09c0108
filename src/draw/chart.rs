//! Axes, and curves that are labelled directly.

use super::labels::Labeller;
use super::packing::spread;
pub use super::plot::{Plot, Scale};
use super::scene::{Align, Font, Rect, Scene};
use super::theme::{Ink, Pen};
use crate::order::ascending;
use crate::words::plain;

pub struct Axis<'a> {
    pub scale: Scale,
    pub title: &'a str,
    pub format: fn(f64) -> String,
}

impl<'a> Axis<'a> {
    pub fn new(title: &'a str, scale: Scale) -> Self {
        Self { scale, title, format: plain }
    }
}

impl Plot {
    /// Draws gridlines, ticks and titles within `bounds`, keeping `right` pixels free for labels.
    pub fn with_axes(scene: &mut Scene, bounds: Rect, x: &Axis, y: &Axis, right: f64) -> Self {
        let y_ticks = y.scale.ticks(bounds.height() / 42.0);
        let widest =
            y_ticks.iter().map(|&tick| Font::SMALL.width(&(y.format)(tick))).fold(8.0, f64::max);
        let area = Rect::new(
            [bounds.left + widest + 28.0, bounds.top + 10.0],
            [bounds.right - right.max(14.0), bounds.bottom - 40.0],
        );
        let plot = Self { area, x: x.scale, y: y.scale };
        for tick in y_ticks {
            let level = plot.at(x.scale.low, tick)[1];
            scene.line([area.left, level], [area.right, level], Ink::GRID.pen(1.0));
            scene.text([area.left - 7.0, level], (y.format)(tick), Font::SMALL.align(Align::Right));
        }
        scene.line([area.left, area.bottom], [area.right, area.bottom], Ink::LINE.pen(1.0));
        plot.ticks_below(scene, &mut Labeller::new(bounds), 46.0, x.format);
        let font = Font::LABEL.ink(Ink::MUTED);
        let middle =
            if font.width(x.title) < area.width() { area.centre() } else { bounds.centre() };
        scene.text([middle[0], bounds.bottom - 9.0], font.fitted(x.title, bounds.width()), font);
        let title = font.fitted(y.title, area.height() + 20.0);
        scene.text([bounds.left + 8.0, area.centre()[1]], title, font.align(Align::Upward));
        scene.plot = Some(plot);
        plot
    }

    /// Ticks along the bottom edge, at least `gap` pixels apart, each labelled if there is room.
    pub fn ticks_below(
        &self,
        scene: &mut Scene,
        labeller: &mut Labeller,
        gap: f64,
        format: fn(f64) -> String,
    ) {
        let level = self.area.bottom;
        for tick in self.x.ticks(self.area.width() / gap) {
            let across = self.at(tick, self.y.low)[0];
            scene.line([across, level], [across, level + 4.0], Ink::LINE.pen(1.0));
            labeller.write(scene, &[[across, level + 13.0]], &format(tick), Font::SMALL);
        }
    }

    /// Draws each curve over its interval, and names it just right of the plot.
    pub fn curves(&self, scene: &mut Scene, curves: &[Curve]) {
        let (mut ends, mut wanted) = (Vec::new(), Vec::new());
        for curve in bands_first(curves, |curve| curve.pen) {
            let edge = |side: f64| {
                curve.points.iter().map(move |&[x, y, error]| self.at(x, y + side * error))
            };
            let Some(end) = edge(0.0).next_back() else { continue };
            if curve.points.iter().any(|point| point[2] > 0.0) {
                scene
                    .polygon(edge(1.0).chain(edge(-1.0).rev()).collect(), curve.pen.ink.alpha(0.2));
            }
            match curve.points.len() {
                1 => scene.disc(end, 3.0, curve.pen.ink),
                _ => scene.path(edge(0.0).collect(), curve.pen.stroke()),
            }
            ends.push((curve, end[1]));
            // Curves that end together are named in the order that they lie.
            let middle = edge(0.0).map(|at| at[1]).sum::<f64>() / curve.points.len() as f64;
            wanted.push(end[1] + ((middle - end[1]) / 100.0).clamp(-0.4, 0.4));
        }
        let edge = self.area.right;
        for ((curve, end), level) in
            ends.iter().zip(spread(&wanted, 14.0, [self.area.top, self.area.bottom - 2.0]))
        {
            scene.line([edge + 3.0, *end], [edge + 11.0, level], curve.pen.ink.alpha(0.6).pen(0.8));
            scene.text(
                [edge + 14.0, level],
                &curve.name,
                Font::LABEL.ink(curve.pen.ink).align(Align::Left),
            );
        }
    }
}

/// In the order to paint them, so that no band hides a line.
pub fn bands_first<T>(all: &[T], pen: impl Fn(&T) -> Pen) -> Vec<&T> {
    let order = ascending(all.iter().map(|one| f64::from(!pen(one).is_band())));
    order.into_iter().map(|at| &all[at]).collect()
}

pub struct Curve {
    pub name: String,
    pub pen: Pen,
    /// Each is x, y and the half-width of y's interval.
    pub points: Vec<[f64; 3]>,
}

impl Curve {
    /// The room that `Plot::curves` needs for these names.
    pub fn label_room(curves: &[Self]) -> f64 {
        16.0 + curves.iter().map(|curve| Font::LABEL.width(&curve.name)).fold(0.0, f64::max)
    }
}
