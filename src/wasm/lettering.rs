//! Text in any script for a PDF, as the browser draws it. A page cannot read the system's fonts, so
//! this is an image.

use crate::draw::FAMILY;
use crate::draw::pdf::{Drawn, EM, Image, Letterer};
use crate::{Diagnostic, Result};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Pixels to an em: over 700 to the inch for a label.
const FINE: f64 = 96.0;
/// Browsers refuse a canvas that is much wider.
const WIDEST: f64 = 8000.0;
/// In ems: how far ink may reach to the sides of the text, and above and below its baseline.
const MARGINS: [f64; 3] = [0.25, 1.4, 0.7];

pub struct CanvasLetterer {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

impl Letterer for CanvasLetterer {
    fn draw(&mut self, text: &str, bold: bool, colour: [u8; 3]) -> Result<Drawn> {
        self.paint(text, bold, colour).map_err(|_| {
            Diagnostic::new("label", "this browser could not draw it", "Save the figure as SVG.")
        })
    }
}

impl CanvasLetterer {
    fn paint(
        &self,
        text: &str,
        bold: bool,
        colour: [u8; 3],
    ) -> std::result::Result<Drawn, JsValue> {
        let Self { canvas, context } = self;
        let weight = if bold { "bold" } else { "normal" };
        let font = |em: f64| context.set_font(&format!("{weight} {em}px {FAMILY}"));
        font(FINE);
        let width = context.measure_text(text)?.width() / FINE;
        let em = FINE.min(WIDEST / width);
        let [side, above, below] = MARGINS.map(|ems| (ems * em).ceil());
        let [columns, rows] = [(width * em).ceil() + 2.0 * side, above + below];
        // This clears the canvas and its settings.
        canvas.set_width(columns as u32);
        canvas.set_height(rows as u32);
        font(em);
        let [red, green, blue] = colour;
        context.set_fill_style_str(&format!("rgb({red},{green},{blue})"));
        context.set_text_align("left");
        context.fill_text(text, side, above)?;
        let samples = context.get_image_data(0.0, 0.0, columns, rows)?.data();
        let units = |pixels: f64| (pixels / em) as f32 * EM;
        let image = Image {
            at: [-side, -below].map(units),
            size: [columns, rows].map(units),
            columns: columns as usize,
            pixels: samples.as_chunks().0.iter().map(|&pixel| cleaned(pixel, colour)).collect(),
        };
        Ok(Drawn { width: width as f32 * EM, outlines: Vec::new(), images: vec![image] })
    }
}

/// A canvas keeps a faint pixel's colour only roughly. Put right, all but emoji's compress to nothing.
fn cleaned(pixel: [u8; 4], ink: [u8; 3]) -> [u8; 4] {
    let is_ink = (0..3).all(|i| u32::from(pixel[i].abs_diff(ink[i])) * u32::from(pixel[3]) < 512);
    if is_ink { [ink[0], ink[1], ink[2], pixel[3]] } else { pixel }
}
