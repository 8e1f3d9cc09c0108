//! Cutting outlines to a rectangle, one side at a time (Sutherland and Hodgman, 1974).

use crate::draw::geometry::{Point, Rect, between};

/// What lies in `area` of a closed ring, as at most one ring, or of an open line, as pieces.
pub fn within(area: Rect, points: Vec<Point>, is_ring: bool) -> Vec<Vec<Point>> {
    let extent = Rect::holding(&points);
    let mut pieces = vec![points];
    if !area.holds(extent) {
        let sides = [
            (0, area.left, 1.0),
            (0, area.right, -1.0),
            (1, area.top, 1.0),
            (1, area.bottom, -1.0),
        ];
        for (axis, limit, inward) in sides {
            let depth = |point: Point| (point[axis] - limit) * inward;
            pieces = pieces.iter().flat_map(|piece| cut(piece, is_ring, &depth)).collect();
        }
    }
    pieces.retain(|piece| piece.len() > 1 + usize::from(is_ring));
    pieces
}

/// Keeps what has a `depth` of 0 or more.
fn cut(points: &[Point], is_ring: bool, depth: &impl Fn(Point) -> f64) -> Vec<Vec<Point>> {
    let (mut pieces, mut piece) = (Vec::new(), Vec::new());
    let mut last = points.last().copied().filter(|_| is_ring);
    for &point in points {
        let is_inside = depth(point) >= 0.0;
        if let Some(last) = last.filter(|&last| (depth(last) >= 0.0) != is_inside) {
            piece.push(between(last, point, depth(last) / (depth(last) - depth(point))));
            if !is_inside && !is_ring {
                pieces.push(std::mem::take(&mut piece));
            }
        }
        if is_inside {
            piece.push(point);
        }
        last = Some(point);
    }
    pieces.push(piece);
    pieces
}
