//! Sets labels as text. Words that the typeface lacks are drawn, with their text unseen on top, so
//! that they too can be found and copied.

use super::drawn::{EM, Letterer};
use super::file::{File, named};
use super::typeface::{Face, X_HEIGHT, is_embedded};
use crate::draw::direction::{as_seen, is_right_to_left, kept_in_order};
use crate::draw::font::{Align, Font};
use crate::draw::paint::{SUBPIXELS, printable};
use crate::words::quoted;
use crate::{Diagnostic, Result};
use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Ref, Str};
use rustc_hash::FxHashMap;

pub struct Labels<'a> {
    letterer: &'a mut dyn Letterer,
    faces: Vec<Face>,
    forms: Vec<Form>,
    /// The place in `forms` of a text in a weight and a colour.
    drawn: FxHashMap<(String, bool, [u8; 3]), usize>,
}

#[derive(Clone, Copy)]
struct Form {
    id: Ref,
    width: f32,
}

impl<'a> Labels<'a> {
    pub fn new(letterer: &'a mut dyn Letterer) -> Self {
        Self { letterer, faces: Vec::new(), forms: Vec::new(), drawn: FxHashMap::default() }
    }

    /// In the ink that `content` fills with, which is `colour`.
    pub fn write(
        &mut self,
        file: &mut File,
        content: &mut Content,
        [x, y]: [f32; 2],
        label: &str,
        font: Font,
        colour: [u8; 3],
    ) -> Result<()> {
        let label = kept_in_order(printable(label));
        let face = self.face(file, font.bold);
        let mut pieces = Vec::new();
        for text in runs(&label) {
            let form = self.form(file, text, font.bold, colour).map_err(|error| Diagnostic {
                place: format!("label {}", quoted(&label)),
                ..error
            })?;
            let width = form.map_or_else(|| self.faces[face].width(text), |form| form.width);
            pieces.push((text, form, width));
        }
        let width: f32 = pieces.iter().map(|piece| piece.2).sum();
        let mut along = match font.align {
            Align::Left => 0.0,
            Align::Centre | Align::Upward => -width / 2.0,
            Align::Right => -width,
        };
        let size = (font.size * SUBPIXELS).round() as f32;
        // SVG centres text by lowering it half the height of an x.
        let drop = (size * X_HEIGHT / 2.0 / EM).round();
        let face = &mut self.faces[face];
        for (text, form, width) in pieces {
            let shift = (along * size / EM).round();
            let placed = |scale: f32| match font.align {
                Align::Upward => [0.0, -scale, -scale, 0.0, x + drop, y - shift],
                _ => [scale, 0.0, 0.0, -scale, x + shift, y + drop],
            };
            along += width;
            let Some(Form { id, .. }) = form else {
                show(content, face, size, placed(1.0), text);
                continue;
            };
            content.save_state().transform(placed(size / EM));
            named(id, |name| content.x_object(name));
            content.set_text_rendering_mode(TextRenderingMode::Invisible);
            content.set_horizontal_scaling((100.0 * width / face.width(text)).max(1.0));
            show(content, face, EM, [1.0, 0.0, 0.0, 1.0, 0.0, 0.0], &as_seen(text));
            content.restore_state();
        }
        Ok(())
    }

    /// Embeds the weights that were used.
    pub fn embed(&self, file: &mut File, fonts: [&[u8]; 2]) -> Result<Vec<Ref>> {
        let embed = |face: &Face| face.embed(file, fonts[usize::from(face.bold)]).map(|()| face.id);
        self.faces.iter().map(embed).collect()
    }

    pub fn forms(&self) -> impl Iterator<Item = Ref> {
        self.forms.iter().map(|form| form.id)
    }

    /// The weight's place in `faces`.
    fn face(&mut self, file: &mut File, bold: bool) -> usize {
        self.faces.iter().position(|face| face.bold == bold).unwrap_or_else(|| {
            self.faces.push(Face::new(file.reserve(), bold));
            self.faces.len() - 1
        })
    }

    /// The text's drawing, if it needs one.
    fn form(
        &mut self,
        file: &mut File,
        text: &str,
        bold: bool,
        colour: [u8; 3],
    ) -> Result<Option<Form>> {
        if text.chars().all(is_embedded) {
            return Ok(None);
        }
        let key = (text.to_owned(), bold, colour);
        if let Some(&place) = self.drawn.get(&key) {
            return Ok(Some(self.forms[place]));
        }
        let drawn = self.letterer.draw(text, bold, colour)?;
        self.drawn.insert(key, self.forms.len());
        self.forms.push(Form { id: drawn.write(file), width: drawn.width });
        Ok(self.forms.last().copied())
    }
}

fn show(content: &mut Content, face: &mut Face, size: f32, matrix: [f32; 6], text: &str) {
    named(face.id, |name| content.begin_text().set_font(name, size));
    content.set_text_matrix(matrix).show(Str(&face.encode(text))).end_text();
}

/// Splits a label around each word that has to be drawn. Right-to-left words may change places
/// with their neighbours, so a label that has any stays whole.
fn runs(label: &str) -> Vec<&str> {
    if label.contains(is_right_to_left) {
        return vec![label];
    }
    let (mut runs, mut start, mut at) = (Vec::new(), 0, 0);
    for word in label.split(' ') {
        if !word.chars().all(is_embedded) {
            runs.extend([&label[start..at], word]);
            start = at + word.len();
        }
        at += word.len() + 1;
    }
    runs.push(&label[start..]);
    runs.retain(|run| !run.is_empty());
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_the_typeface_lacks_are_drawn() {
        assert_eq!(runs("Łódź → Київ ≤ 3 µs"), ["Łódź → Київ ≤ 3 µs"]);
        assert_eq!(runs("to 東京 大阪-2, $5"), ["to ", "東京", " ", "大阪-2,", " $5"]);
        assert_eq!(runs("to תל אביב 5"), ["to תל אביב 5"]);
        assert_eq!(runs(""), [""; 0]);
    }
}
