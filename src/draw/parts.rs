//! Dividing a heavy Scene, so that a page can paint it in several tasks.

use super::scene::{Point, Shape, span};

/// About 15 ms of painting with no GPU.
const WORK_A_PART: f64 = 3000.0;

/// Runs of shapes that are each quick to paint. There is at least one. Dividing costs a copy of
/// the canvas, so up to two parts' work is left whole.
pub fn parts(shapes: &[Shape], diagonal: f64) -> Vec<&[Shape]> {
    if shapes.iter().map(|shape| work(shape, diagonal)).sum::<f64>() < 2.0 * WORK_A_PART {
        return vec![shapes];
    }
    let (mut parts, mut first, mut sum) = (Vec::new(), 0, 0.0);
    for (at, shape) in shapes.iter().enumerate() {
        if sum > WORK_A_PART {
            parts.push(&shapes[first..at]);
            (first, sum) = (at, 0.0);
        }
        sum += work(shape, diagonal);
    }
    parts.push(&shapes[first..]);
    parts
}

/// A short line is 1. No more of a long one is in sight than the picture's diagonal.
fn work(shape: &Shape, diagonal: f64) -> f64 {
    let leg = |ends: &[Point]| 0.1 + span(ends[0], ends[1]).min(diagonal) / 40.0;
    match shape {
        Shape::Path(points, _) | Shape::Polygon(points, _) => {
            0.8 + points.windows(2).map(leg).sum::<f64>()
        }
        Shape::Disc(..) => 1.0,
        Shape::Ring(..) | Shape::Text(..) => 3.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::theme::Ink;

    #[test]
    fn the_parts_are_all_the_shapes_and_long_lines_make_more() {
        let sizes = |count: usize, length: f64| {
            let line = |_| Shape::Path(vec![[0.0; 2], [length, 0.0]], Ink::LINE.pen(1.0));
            let shapes: Vec<Shape> = (0..count).map(line).collect();
            parts(&shapes, 1000.0).iter().map(|part| part.len()).collect::<Vec<_>>()
        };
        assert_eq!(sizes(0, 4.0), [0]);
        assert_eq!(sizes(500, 4.0), [500]);
        assert_eq!(sizes(20_000, 400.0).iter().sum::<usize>(), 20_000);
        assert!(sizes(20_000, 400.0).len() > 5 * sizes(20_000, 4.0).len());
    }
}
