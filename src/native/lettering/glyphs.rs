//! One glyph of a font as an outline or, for a colour emoji, an image.

use crate::draw::pdf::{Drawn, EM, Image, Step};
use harfrust::font::glyph::bitmap::Pixels;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Font, GlyphId};

/// Adds the glyph with its origin at `at`. Says whether the font had anything to draw for it.
pub fn add(drawn: &mut Drawn, font: &Font, glyph: GlyphId, at: [f32; 2]) -> bool {
    let scale = scale(font);
    let place = |x: f32, y: f32| [(at[0] + x * scale).round(), (at[1] + y * scale).round()];
    if let Some(image) = image(font, glyph, &place) {
        drawn.images.push(image);
    } else if let Some(outline) = outline(font, glyph, &place) {
        drawn.outlines.push(outline);
    } else {
        return false;
    }
    true
}

/// From the font's units to those of a `Drawn`.
pub fn scale(font: &Font) -> f32 {
    EM / f32::from(font.units_per_em().max(1))
}

fn outline(font: &Font, glyph: GlyphId, place: &dyn Fn(f32, f32) -> [f32; 2]) -> Option<Vec<Step>> {
    let mut path: Vec<PathElement> = Vec::new();
    let source = font.outline_glyphs().get(glyph)?;
    source.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut path).ok()?;
    let (mut steps, mut last) = (Vec::new(), [0.0; 2]);
    for element in path {
        let (step, end) = match element {
            PathElement::MoveTo { x, y } => (Step::Move(place(x, y)), [x, y]),
            PathElement::LineTo { x, y } => (Step::Line(place(x, y)), [x, y]),
            // PDF has only cubic curves.
            PathElement::QuadTo { cx0, cy0, x, y } => {
                let pull = |[x, y]: [f32; 2]| place((x + 2.0 * cx0) / 3.0, (y + 2.0 * cy0) / 3.0);
                (Step::Cubic([pull(last), pull([x, y]), place(x, y)]), [x, y])
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                (Step::Cubic([place(cx0, cy0), place(cx1, cy1), place(x, y)]), [x, y])
            }
            // Filling closes a contour.
            PathElement::Close => continue,
        };
        steps.push(step);
        last = end;
    }
    Some(steps).filter(|steps| !steps.is_empty())
}

fn image(font: &Font, glyph: GlyphId, place: &dyn Fn(f32, f32) -> [f32; 2]) -> Option<Image> {
    let bitmap = font.bitmap_strikes().select_bitmap(glyph, None)?;
    let Pixels::Png(bytes) = bitmap.pixels() else { return None };
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut samples = vec![0; reader.output_buffer_size()?];
    let info = reader.next_frame(&mut samples).ok()?;
    let pixels = samples.chunks(info.color_type.samples()).map(|pixel| match *pixel {
        [grey, opacity] => Some([grey, grey, grey, opacity]),
        _ => pixel.try_into().ok(),
    });
    let area = bitmap.extents();
    Some(Image {
        at: place(area.x_bearing, area.y_bearing - area.height),
        size: [area.width, area.height].map(|length| length * scale(font)),
        columns: info.width as usize,
        pixels: pixels.collect::<Option<_>>()?,
    })
}
