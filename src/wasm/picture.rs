//! A figure, laid out: to paint, to save and to point at.

use super::convert::{from_js, to_js};
use super::lettering::CanvasLetterer;
use crate::Diagnostic;
use crate::draw::{self, SUBPIXELS, Scene, Shape, Theme};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

#[wasm_bindgen]
pub struct Picture {
    #[wasm_bindgen(readonly)]
    pub width: f64,
    #[wasm_bindgen(readonly)]
    pub height: f64,
    /// How many spots it has.
    #[wasm_bindgen(readonly)]
    pub spots: usize,
    scene: Scene,
}

impl Picture {
    pub fn new(scene: Scene) -> Self {
        Self { width: scene.width, height: scene.height, spots: scene.spots.len(), scene }
    }

    fn divided(&self) -> Vec<&[Shape]> {
        draw::parts(&self.scene.shapes, libm::hypot(self.width, self.height))
    }
}

#[wasm_bindgen]
impl Picture {
    /// Sizes the canvas's backing store to `ratio` pixels for each of the picture's, and paints.
    /// With no theme, it paints for white paper. Given a `part`, it paints only that, over those before.
    pub fn paint(
        &self,
        canvas: HtmlCanvasElement,
        ratio: f64,
        #[wasm_bindgen(unchecked_param_type = "T.Theme | null")] theme: JsValue,
        part: Option<usize>,
    ) -> Result<(), JsValue> {
        let theme: Option<Theme> = from_js(&theme)?;
        let colours = theme.unwrap_or(Theme::LIGHT);
        let [width, height] = [self.width, self.height].map(|length| (length * ratio).round());
        if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
            canvas.set_width(width as u32);
            canvas.set_height(height as u32);
        }
        let context = context_of(&canvas)?;
        context.reset_transform()?;
        let is_first = part.unwrap_or(0) == 0;
        if is_first {
            context.clear_rect(0.0, 0.0, width, height);
        }
        if is_first && theme.is_none() {
            context.set_fill_style_str("white");
            context.fill_rect(0.0, 0.0, width, height);
        }
        context.scale(ratio / SUBPIXELS, ratio / SUBPIXELS)?;
        context.set_line_join("round");
        let mut backend = CanvasBackend::with_canvas_object(canvas).ok_or_else(no_context)?;
        let shapes = part.map_or(&self.scene.shapes[..], |part| self.divided()[part]);
        let set_dash = |lengths: &[i32]| {
            let lengths: js_sys::Array = lengths.iter().copied().map(JsValue::from).collect();
            context.set_line_dash(&lengths).ok();
        };
        draw::paint(shapes, &colours, &mut backend, 1.0, Some(&set_dash))
            .map_err(|error| js_sys::Error::new(&error.to_string()).into())
    }

    /// How many parts to paint it in, so that none takes long.
    #[wasm_bindgen(getter)]
    pub fn parts(&self) -> usize {
        self.divided().len()
    }

    pub fn svg(&self, dark: bool) -> String {
        draw::svg(&self.scene, if dark { &Theme::DARK } else { &Theme::LIGHT })
    }

    /// For white paper, with these two fonts embedded. Words that they lack are drawn on `canvas`.
    pub fn pdf(
        &self,
        regular: &[u8],
        bold: &[u8],
        canvas: HtmlCanvasElement,
    ) -> Result<Vec<u8>, JsValue> {
        let mut letterer = CanvasLetterer { context: context_of(&canvas)?, canvas };
        Ok(draw::pdf::pdf(&self.scene, &Theme::LIGHT, [regular, bold], &mut letterer)?)
    }

    /// A spot, with its place among the others.
    #[wasm_bindgen(unchecked_return_type = "[T.Spot, number] | null")]
    pub fn spot(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.SpotQuery")] query: JsValue,
    ) -> Result<JsValue, Diagnostic> {
        let index = self.scene.find(&from_js(&query)?);
        Ok(to_js(&index.map(|index| (&self.scene.spots[index], index))))
    }

    /// A pixel in the figure's own coordinates.
    pub fn locate(&self, x: f64, y: f64) -> Option<Vec<f64>> {
        self.scene.locate([x, y]).map(Vec::from)
    }
}

fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or_else(no_context)?.unchecked_into())
}

fn no_context() -> js_sys::Error {
    js_sys::Error::new("this canvas has no 2D context")
}
