//! The system's fonts in one weight, those most like the embedded typeface first.

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use harfrust::Font;
use read_fonts::{FontRef, TableProvider};

pub struct Fonts {
    database: Database,
    weight: u16,
    /// A font is read only when a label has a letter of it.
    ranked: Vec<(ID, Option<Font>)>,
}

impl Fonts {
    pub fn new(bold: bool) -> Self {
        let weight = if bold { 700 } else { 400 };
        let mut database = Database::new();
        database.load_system_fonts();
        // That font has every letter, as a box.
        let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
        let mut faces: Vec<&FaceInfo> = database.faces().filter(is_real).collect();
        faces.sort_by_key(|face| (unlikeness(face, weight), &face.post_script_name));
        let ranked = faces.iter().map(|face| (face.id, None)).collect();
        Self { database, weight, ranked }
    }

    /// Offers each font that has `letter`, until `take` accepts one. That one is offered first from
    /// then on, so that a script keeps to one font.
    pub fn offer(&mut self, letter: char, take: &mut dyn FnMut(&Font) -> bool) {
        for place in 0..self.ranked.len() {
            let (id, font) = &mut self.ranked[place];
            let read = |bytes: &[u8], index| {
                FontRef::from_index(bytes, index).ok()?.cmap().ok()?.map_codepoint(letter)?;
                let font = Font::new(bytes.to_vec(), index)?;
                Some(font.instance_builder().variations([("wght", f32::from(self.weight))]).build())
            };
            if font.is_none() {
                *font = self.database.with_face_data(*id, read).flatten();
            }
            if font.as_ref().is_some_and(&mut *take) {
                return self.ranked[..=place].rotate_right(1);
            }
        }
    }
}

fn unlikeness(face: &FaceInfo, weight: u16) -> impl Ord + use<> {
    /// Parts of names, best first: made for one script, then any sans-serif.
    const LIKED: [&str; 7] = ["Emoji", "NotoSans", "Sans", "Gothic", "Hei", "UI", "Arial"];
    let liked = LIKED.iter().position(|part| face.post_script_name.contains(part));
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal;
    let is_mono = face.post_script_name.contains("Mono");
    (is_odd, is_mono, liked.unwrap_or(LIKED.len()), face.weight.0.abs_diff(weight))
}
