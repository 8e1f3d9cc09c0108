//! Words that the embedded typeface lacks, as a browser or the system's fonts draw them.

use super::file::{File, deflated, list, named};
use crate::Result;
use pdf_writer::{Content, Filter, Finish, Rect, Ref};

/// Lettering is measured in thousandths of an em, rightwards and up from the start of its baseline.
pub const EM: f32 = 1000.0;

pub trait Letterer {
    /// Outlines are filled with the label's ink anyway; `colour` is for images.
    fn draw(&mut self, text: &str, bold: bool, colour: [u8; 3]) -> Result<Drawn>;
}

#[derive(Default)]
pub struct Drawn {
    pub width: f32,
    /// A path for each glyph, since fonts wind theirs in opposite ways.
    pub outlines: Vec<Vec<Step>>,
    pub images: Vec<Image>,
}

pub enum Step {
    Move([f32; 2]),
    Line([f32; 2]),
    Cubic([[f32; 2]; 3]),
}

pub struct Image {
    /// Its bottom left corner.
    pub at: [f32; 2],
    pub size: [f32; 2],
    pub columns: usize,
    /// Red, green, blue and opacity, in rows from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Drawn {
    /// Writes it as a form, which a page can show any number of times.
    pub(super) fn write(&self, file: &mut File) -> Ref {
        let mut content = Content::new();
        for outline in &self.outlines {
            for step in outline {
                match *step {
                    Step::Move([x, y]) => content.move_to(x, y),
                    Step::Line([x, y]) => content.line_to(x, y),
                    Step::Cubic([a, b, c]) => content.cubic_to(a[0], a[1], b[0], b[1], c[0], c[1]),
                };
            }
            content.fill_nonzero();
        }
        let mut images = Vec::new();
        for image in &self.images {
            let (id, [x, y], [width, height]) = (image.write(file), image.at, image.size);
            content.save_state().transform([width, 0.0, 0.0, height, x, y]);
            named(id, |name| content.x_object(name)).restore_state();
            images.push(id);
        }
        let (id, content) = (file.reserve(), deflated(&content.finish()));
        let mut form = file.pdf.form_xobject(id, &content);
        form.filter(Filter::FlateDecode);
        form.bbox(Rect::new(-EM, -2.0 * EM, self.width + EM, 3.0 * EM));
        list(form.resources().x_objects(), images);
        form.finish();
        id
    }
}

impl Image {
    fn write(&self, file: &mut File) -> Ref {
        let mask = self.write_channels(file, 3..4, None);
        self.write_channels(file, 0..3, Some(mask))
    }

    fn write_channels(
        &self,
        file: &mut File,
        channels: std::ops::Range<usize>,
        mask: Option<Ref>,
    ) -> Ref {
        let mut samples = Vec::new();
        self.pixels.iter().for_each(|pixel| samples.extend(&pixel[channels.clone()]));
        let (id, samples) = (file.reserve(), deflated(&samples));
        let mut image = file.pdf.image_xobject(id, &samples);
        image.filter(Filter::FlateDecode);
        image.width(self.columns as i32).height((self.pixels.len() / self.columns) as i32);
        image.bits_per_component(8);
        match mask {
            Some(mask) => image.s_mask(mask).color_space().device_rgb(),
            None => image.color_space().device_gray(),
        }
        id
    }
}
