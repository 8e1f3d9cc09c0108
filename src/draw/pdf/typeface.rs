//! The embedded typeface: Arimo's Latin, Greek and Cyrillic, which has the widths of Arial.
//! `scripts/typeface.py` makes its files.

use super::file::{File, deflated};
use crate::{Diagnostic, Result};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str};

/// Regular and bold. The page fetches them on saving instead, to stay light.
#[cfg(not(target_arch = "wasm32"))]
pub const FONTS: [&[u8]; 2] =
    [include_bytes!("arimo/regular.ttf"), include_bytes!("arimo/bold.ttf")];
const LETTERS: &[u8] = include_bytes!("arimo/letters.bin");
const TRUE_TYPE: [u8; 4] = [0, 1, 0, 0];
/// Leaves room, among 16-bit codes, for every embedded letter.
const MOST_CODES: usize = 60_000;

/// The height of an x, in thousandths of an em like the widths.
pub const X_HEIGHT: f32 = 528.0;

#[derive(Clone, Copy, Default)]
struct Glyph {
    id: u16,
    width: u16,
}

fn glyph(letter: char, bold: bool) -> Option<Glyph> {
    let number = |row: &[u8; 10], at: usize| u16::from_be_bytes([row[2 * at], row[2 * at + 1]]);
    let rows = LETTERS.as_chunks().0;
    let row = rows.binary_search_by_key(&u32::from(letter), |row| number(row, 0).into()).ok()?;
    let first = if bold { 3 } else { 1 };
    Some(Glyph { id: number(&rows[row], first), width: number(&rows[row], first + 1) })
}

pub fn is_embedded(letter: char) -> bool {
    glyph(letter, false).is_some()
}

/// One weight, and the letters that a figure has used of it.
pub struct Face {
    pub id: Ref,
    pub bold: bool,
    /// A letter's code is its place here, from 1.
    letters: Vec<char>,
}

impl Face {
    pub fn new(id: Ref, bold: bool) -> Self {
        Self { id, bold, letters: Vec::new() }
    }

    /// A letter that the font lacks is a blank, which can still be found and copied as that letter.
    fn glyph(&self, letter: char) -> Glyph {
        glyph(letter, self.bold).or(glyph(' ', self.bold)).unwrap_or_default()
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|letter| f32::from(self.glyph(letter).width)).sum()
    }

    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut codes = Vec::new();
        for letter in text.chars() {
            let place = match self.letters.iter().position(|&known| known == letter) {
                Some(place) => place,
                None if self.letters.len() >= MOST_CODES && !is_embedded(letter) => continue,
                None => {
                    self.letters.push(letter);
                    self.letters.len() - 1
                }
            };
            codes.extend((place as u16 + 1).to_be_bytes());
        }
        codes
    }

    pub fn embed(&self, file: &mut File, font: &[u8]) -> Result<()> {
        // Some hosts answer for a missing file with a page of their own.
        if !font.starts_with(&TRUE_TYPE) {
            let hint = "Publish the .ttf files beside watari.js, or save the figure as SVG.";
            return Err(Diagnostic::new("PDF", "its font did not load", hint));
        }
        // Six capitals and a plus mark a font that is not whole.
        let name = Name(if self.bold { b"WATARI+Arimo-Bold" } else { b"WATARI+Arimo-Regular" });
        let system = |ordering| SystemInfo { registry: Str(b"Adobe"), ordering, supplement: 0 };
        let mut meanings = UnicodeCmap::new(Name(b"Letters"), system(Str(b"UCS")));
        let mut glyphs = vec![0, 0];
        for (code, &letter) in (1_u16..).zip(&self.letters) {
            meanings.pair(code, letter);
            glyphs.extend(self.glyph(letter).id.to_be_bytes());
        }
        let (meanings, glyphs) = (file.stream(&meanings.finish()), file.stream(&glyphs));
        let [descendant, descriptor, program] = [(); 3].map(|()| file.reserve());

        let pdf = &mut file.pdf;
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(meanings);
        let mut coded = pdf.cid_font(descendant);
        coded
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(system(Str(b"Identity")))
            .font_descriptor(descriptor)
            .cid_to_gid_map_stream(glyphs)
            .widths()
            .consecutive(1, self.letters.iter().map(|&letter| self.glyph(letter).width.into()));
        coded.finish();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-275.0, -231.0, 1305.0, 966.0))
            .italic_angle(0.0)
            .ascent(905.0)
            .descent(-212.0)
            .cap_height(688.0)
            .stem_v(if self.bold { 140.0 } else { 90.0 })
            .font_file2(program);
        pdf.stream(program, &deflated(font))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), font.len() as i32);
        Ok(())
    }
}
