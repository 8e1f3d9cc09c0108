//! A quiet map: grey land on the paper, with borders in the paper's colour.

use super::clip;
use super::outlines::{self, Kind, Outline};
use crate::draw::memo::Memo;
use crate::draw::plot::Plot;
use crate::draw::projection::Projection;
use crate::draw::scene::{Rect, Scene};
use crate::draw::theme::Ink;

/// How far an outline may stray, in pixels.
const TOLERANCE: f64 = 0.7;
/// The coasts are good to a few km. Between these scales, in pixels a degree, they fade away.
const FADING: [f64; 2] = [500.0, 1500.0];

thread_local! {
    static FLATTENED: Memo<Projection, Vec<Outline>> = const { Memo::new(3) };
}

/// Fills the area of `plot`, whose coordinates are the projection's.
pub fn draw(scene: &mut Scene, projection: Projection, plot: &Plot) {
    let seen = Rect::new([plot.x.low, plot.y.high], [plot.x.high, plot.y.low]);
    let scale = plot.area.width() / seen.width();
    let strength = ((FADING[1] - scale) / (FADING[1] - FADING[0])).min(1.0);
    if strength <= 0.0 {
        return;
    }
    let outlines = FLATTENED.with(|memo| memo.get(projection, || outlines::flattened(projection)));
    for Outline { kind, extent, points, worth } in outlines.iter() {
        let size = (extent.width() + extent.height()) * scale;
        let shows = match kind {
            Kind::Land => size > 3.5,
            Kind::Lake => size > 9.0,
            Kind::Border => scale > 3.0 && size > 2.0,
            Kind::State => scale > 6.0,
        };
        if !shows || !seen.overlaps(*extent) {
            continue;
        }
        let needed = points.iter().zip(worth).filter(|(_, worth)| *worth * scale > TOLERANCE);
        let pixels = needed.map(|(&[x, y], _)| plot.at(x, y)).collect();
        for piece in clip::within(plot.area, pixels, kind.is_ring()) {
            match kind {
                Kind::Land => scene.polygon(piece, Ink::LAND.tint(strength)),
                Kind::Lake => scene.polygon(piece, Ink::PAPER),
                Kind::Border => scene.path(piece, Ink::PAPER.pen((scale / 8.0).clamp(0.5, 1.1))),
                Kind::State => scene.path(piece, Ink::LAND.tint(0.35 * strength).pen(0.7)),
            }
        }
    }
}
