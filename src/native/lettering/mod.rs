//! Draws text in any script with the system's fonts: ordered, joined and shaped as a browser would.

mod fonts;
mod glyphs;

use crate::draw::pdf::{Drawn, FONTS, Letterer, is_embedded};
use crate::{Diagnostic, Result};
use fonts::Fonts;
use harfrust::{Buffer, Direction, Font, GlyphId, ShapeOptions, ShaperFont};
use unicode_bidi::{Level, ParagraphBidiInfo};

/// Looks at the system's fonts only once a label needs them.
#[derive(Default)]
pub struct SystemLetterer {
    weights: [Option<Fonts>; 2],
}

/// As much of a text as one font can draw.
struct Piece {
    bytes: usize,
    font: Font,
}

impl Letterer for SystemLetterer {
    fn draw(&mut self, text: &str, bold: bool, _: [u8; 3]) -> Result<Drawn> {
        let mut drawn = Drawn::default();
        let (levels, runs) =
            ParagraphBidiInfo::new(text, Some(Level::ltr())).visual_runs(0..text.len());
        for run in runs {
            let is_backwards = levels[run.start].is_rtl();
            let direction =
                if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
            let (mut rest, mut pieces) = (&text[run], Vec::new());
            while !rest.is_empty() {
                let Piece { bytes, font } = self.first_piece(rest, bold, direction)?;
                pieces.push((&rest[..bytes], font));
                rest = &rest[bytes..];
            }
            if is_backwards {
                pieces.reverse();
            }
            for (text, font) in pieces {
                shape(&mut drawn, &font, text, direction);
            }
        }
        Ok(drawn)
    }
}

impl SystemLetterer {
    fn first_piece(&mut self, text: &str, bold: bool, direction: Direction) -> Result<Piece> {
        let fit = |font: &Font, text: &str| Piece {
            bytes: shape(&mut Drawn::default(), font, text, direction),
            font: font.clone(),
        };
        let own = Font::new(FONTS[usize::from(bold)], 0).expect("the embedded font is sound");
        let mut best = fit(&own, text);
        if best.bytes > 0 {
            return Ok(best);
        }
        let end = text.char_indices().skip(1).find(|&(_, letter)| is_embedded(letter));
        let word = &text[..end.map_or(text.len(), |(at, _)| at)];
        // A font need not list the selectors that ask for an emoji or a plain sign.
        let is_wanted = |&it: &char| !is_embedded(it) && !matches!(it, '\u{fe0e}' | '\u{fe0f}');
        let letter = word.chars().find(is_wanted).unwrap_or_default();
        let fonts = self.weights[usize::from(bold)].get_or_insert_with(|| Fonts::new(bold));
        fonts.offer(letter, &mut |font| {
            let piece = fit(font, word);
            if piece.bytes > best.bytes {
                best = piece;
            }
            best.bytes == word.len()
        });
        if best.bytes == 0 { Err(missing(letter)) } else { Ok(best) }
    }
}

/// Adds the text to `drawn`. Returns how many of its bytes come before any that the font cannot draw.
fn shape(drawn: &mut Drawn, font: &Font, text: &str, direction: Direction) -> usize {
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(direction);
    buffer.guess_segment_properties();
    if harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).is_err() {
        return 0;
    }
    let (mut sound, scale) = (text.len(), glyphs::scale(font));
    for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let start = glyph.cluster as usize;
        let at = [drawn.width + place.x_offset as f32 * scale, place.y_offset as f32 * scale];
        let has_ink = glyphs::add(drawn, font, GlyphId::new(glyph.glyph_id), at);
        // A font may have a glyph only in a form that is not drawn here, such as coloured layers.
        let needs_ink = place.x_advance != 0 && !text[start..].starts_with(char::is_whitespace);
        if glyph.glyph_id == 0 || (needs_ink && !has_ink) {
            sound = sound.min(start);
        }
        drawn.width += place.x_advance as f32 * scale;
    }
    sound
}

fn missing(letter: char) -> Diagnostic {
    let (font, package) = match letter {
        '\u{1f000}'..='\u{1faff}' => ("Noto Emoji", "fonts-noto-color-emoji"),
        '\u{2e80}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7ff}'
        | '\u{ff00}'..='\u{ffef}'
        | '\u{20000}'..='\u{3ffff}' => ("Noto Sans CJK", "fonts-noto-cjk"),
        _ => ("the Noto Sans for its script", "fonts-noto-core"),
    };
    Diagnostic::new(
        "label",
        format!("no font on this computer can draw {letter} (U+{:04X})", u32::from(letter)),
        format!("Install {font} ({package} on Debian and Ubuntu), or save the figure as SVG."),
    )
}
