//! Moving, zooming and titling a scene that is already laid out.

use crate::draw::scene::{Align, Font, Point, Rect, Shape};
use crate::draw::theme::Ink;
use crate::draw::{Camera, Scene};

const TITLE: Font = Font { size: 15.0, ..Font::LABEL }.bold().align(Align::Left);
const TITLE_HEIGHT: f64 = 32.0;

/// Scales everything about the top left corner, and then shifts it.
pub fn move_all(scene: &mut Scene, scale: f64, shift: Point) {
    let moved = |[x, y]: Point| [x * scale + shift[0], y * scale + shift[1]];
    for shape in &mut scene.shapes {
        let (points, lengths) = match shape {
            Shape::Path(points, pen) => (&mut points[..], [Some(&mut pen.width), None]),
            Shape::Polygon(points, _) => (&mut points[..], [None, None]),
            Shape::Disc(at, radius, _) => (std::slice::from_mut(at), [Some(radius), None]),
            Shape::Ring(at, radius, pen) => {
                (std::slice::from_mut(at), [Some(radius), Some(&mut pen.width)])
            }
            Shape::Text(at, _, font) => (std::slice::from_mut(at), [Some(&mut font.size), None]),
        };
        points.iter_mut().for_each(|point| *point = moved(*point));
        lengths.into_iter().flatten().for_each(|length| *length *= scale);
    }
    for spot in &mut scene.spots {
        let Rect { left, top, right, bottom } = spot.area;
        spot.area = Rect::new(moved([left, top]), moved([right, bottom]));
    }
}

pub fn zoom(scene: &mut Scene, Camera { x, y, zoom }: Camera) {
    let [across, down] = scene.bounds().centre().map(|centre| centre * (1.0 - zoom));
    move_all(scene, zoom, [across + x, down + y]);
}

/// Makes the scene taller, with the title above what it held.
pub fn entitle(scene: &mut Scene, title: &str) {
    move_all(scene, 1.0, [0.0, TITLE_HEIGHT]);
    scene.height += TITLE_HEIGHT;
    let strip = Rect { bottom: TITLE_HEIGHT, ..scene.bounds() };
    scene.fill(strip, Ink::PAPER);
    // A long title is set smaller before it is cut.
    let room = scene.width - 8.0;
    let font =
        Font { size: TITLE.size * (0.99 * room / TITLE.width(title)).clamp(0.55, 1.0), ..TITLE };
    scene.text([4.0, 14.0], font.fitted(title, room), font);
}
