//! Coasts, lakes and borders from Natural Earth at 1:50m (public domain), on the plane.
//! `scripts/outlines.js` makes the file.

use super::clip;
use crate::draw::geometry::{Point, Rect, between, distance_to_line, span};
use crate::draw::projection::Projection;

const PACKED: &[u8] = include_bytes!("outlines.bin");
/// The file's grid has this many steps round the equator, and from pole to pole.
const TURN: f64 = 9999.0;
/// A longer step, in degrees, is divided so that it can bend.
const LONGEST_STEP: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Land,
    Lake,
    Border,
    /// Between states and provinces of the USA and Canada, where a network may see no coast.
    State,
}

impl Kind {
    pub fn is_ring(self) -> bool {
        matches!(self, Self::Land | Self::Lake)
    }
}

pub struct Outline {
    pub kind: Kind,
    pub extent: Rect,
    pub points: Vec<Point>,
    /// How far the outline would stray without each point.
    pub worth: Vec<f64>,
}

/// In the order that they are painted.
pub fn flattened(projection: Projection) -> Vec<Outline> {
    let meridian = projection.meridian();
    let globe = Rect::around([meridian, 0.0], 360.0, 200.0);
    let mut outlines = Vec::new();
    for (kind, places) in unpacked() {
        let Rect { left: west, right: east, .. } = Rect::holding(&places);
        // An outline that the cut passes through shows at both edges.
        let turns = |lon: f64| ((meridian - lon) / 360.0).round() as i32;
        for turn in turns(east)..=turns(west) {
            let turned = places.iter().map(|&[lon, lat]| [lon + 360.0 * f64::from(turn), lat]);
            for piece in clip::within(globe, turned.collect(), kind.is_ring()) {
                let points = bent(piece, kind, projection);
                let (extent, worth) = (Rect::holding(&points), worth(&points));
                outlines.push(Outline { kind, extent, points, worth });
            }
        }
    }
    outlines
}

fn unpacked() -> Vec<(Kind, Vec<Point>)> {
    let mut numbers = PACKED.split_inclusive(|&byte| byte < 128).map(|bytes| {
        let zigzag = bytes.iter().rev().fold(0, |sum, &byte| sum << 7 | i32::from(byte & 127));
        zigzag >> 1 ^ -(zigzag & 1)
    });
    let (mut outlines, mut pen) = (Vec::new(), [0; 2]);
    while let Some((kind, count)) = numbers.next().zip(numbers.next()) {
        let places = (0..count).map(|_| {
            pen = pen.map(|at| at + numbers.next().unwrap_or(0));
            let [east, north] = pen.map(|at| f64::from(at) / TURN - 0.5);
            [360.0 * east, 180.0 * north]
        });
        let kind = [Kind::Land, Kind::Lake, Kind::Border, Kind::State][kind as usize];
        outlines.push((kind, places.collect()));
    }
    outlines
}

fn bent(mut places: Vec<Point>, kind: Kind, projection: Projection) -> Vec<Point> {
    if kind.is_ring() {
        places.push(places[0]);
    }
    let mut points = vec![projection.flatten(places[0])];
    for leg in places.windows(2) {
        let steps = (span(leg[0], leg[1]) / LONGEST_STEP).ceil();
        let on_leg = |step: u32| between(leg[0], leg[1], f64::from(step) / steps);
        points.extend((1..=steps as u32).map(|step| projection.flatten(on_leg(step))));
    }
    points
}

/// The tolerance at which Douglas and Peucker's method would drop each point.
fn worth(points: &[Point]) -> Vec<f64> {
    let mut worth = vec![f64::MAX; points.len()];
    let mut pending = vec![(0, points.len() - 1, f64::MAX)];
    while let Some((first, last, most)) = pending.pop() {
        let offsets = (first + 1..last)
            .map(|at| (at, distance_to_line(points[at], [points[first], points[last]])));
        if let Some((at, offset)) = offsets.max_by(|a, b| a.1.total_cmp(&b.1)) {
            worth[at] = offset.min(most);
            pending.extend([(first, at, worth[at]), (at, last, worth[at])]);
        }
    }
    worth
}
