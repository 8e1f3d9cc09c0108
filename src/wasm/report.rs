//! A Report held on the main thread, to be drawn as often as the page likes.

use super::{from_json, to_js};
use crate::draw::{self, SUBPIXELS, Scene, TablePage, Theme};
use crate::scenario::Show;
use crate::{Diagnostic, Report};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

#[wasm_bindgen]
pub struct ReportHandle {
    #[wasm_bindgen(skip)]
    pub report: Report,
}

#[wasm_bindgen]
impl ReportHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(report: &str) -> Result<Self, Diagnostic> {
        Ok(Self { report: from_json(report)? })
    }

    pub fn headline(&self, show: &str) -> Result<String, Diagnostic> {
        Ok(draw::headline(&self.report, &from_json(show)?))
    }

    pub fn notices(&self) -> Vec<String> {
        self.report.notices.clone()
    }

    /// The strategy that the figures shade and rank by.
    pub fn focus(&self, show: &str) -> Result<String, Diagnostic> {
        Ok(draw::focus(&self.report, &from_json(show)?).name().to_owned())
    }

    /// The values of c that suit this network.
    pub fn localities(&self) -> Vec<f64> {
        crate::views::localities(&self.report.network.links)
    }

    pub fn picture(&self, frame: &str) -> Result<Picture, Diagnostic> {
        Ok(Picture(draw::scene(&self.report, &from_json(frame)?)?))
    }

    /// A `TablePage`.
    pub fn table(
        &self,
        name: &str,
        show: &str,
        theme: &str,
        first: usize,
        count: usize,
    ) -> Result<JsValue, Diagnostic> {
        let show: Show = from_json(show)?;
        Ok(to_js(&TablePage::new(
            draw::table(&self.report, &show, name)?,
            &from_json(theme)?,
            first,
            count,
        )))
    }

    pub fn csv(&self, name: &str, show: &str) -> Result<String, Diagnostic> {
        Ok(draw::table(&self.report, &from_json(show)?, name)?.to_csv())
    }
}

#[wasm_bindgen]
pub struct Picture(pub(super) Scene);

#[wasm_bindgen]
impl Picture {
    /// Sizes the canvas's backing store to `ratio` pixels for each of the picture's, and paints.
    /// With no theme, it paints for white paper.
    pub fn paint(
        &self,
        canvas: HtmlCanvasElement,
        ratio: f64,
        theme: Option<String>,
    ) -> Result<(), JsValue> {
        let colours = theme.as_deref().map_or(Ok(Theme::LIGHT), from_json)?;
        let [width, height] = [self.0.width, self.0.height].map(|length| (length * ratio).round());
        if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
            canvas.set_width(width as u32);
            canvas.set_height(height as u32);
        }
        let missing = || js_sys::Error::new("this canvas has no 2D context");
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d")?.ok_or_else(missing)?.unchecked_into();
        context.reset_transform()?;
        context.clear_rect(0.0, 0.0, width, height);
        if theme.is_none() {
            context.set_fill_style_str("white");
            context.fill_rect(0.0, 0.0, width, height);
        }
        context.scale(ratio / SUBPIXELS, ratio / SUBPIXELS)?;
        context.set_line_join("round");
        let mut backend = CanvasBackend::with_canvas_object(canvas).ok_or_else(missing)?;
        draw::paint(&self.0, &colours, &mut backend, 1.0)
            .map_err(|error| js_sys::Error::new(&error.to_string()).into())
    }

    pub fn svg(&self) -> String {
        draw::svg(&self.0, &Theme::LIGHT)
    }

    pub fn size(&self) -> Vec<f64> {
        vec![self.0.width, self.0.height]
    }

    pub fn spots(&self) -> usize {
        self.0.spots.len()
    }

    /// A `Spot`, or null.
    pub fn spot(&self, index: usize) -> JsValue {
        to_js(&self.0.spots.get(index))
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.0.spots.iter().position(|spot| spot.key == key)
    }

    pub fn pick(&self, x: f64, y: f64, reach: f64) -> Option<usize> {
        self.0.pick([x, y], reach)
    }

    /// A pixel in the figure's own coordinates.
    pub fn locate(&self, x: f64, y: f64) -> Option<Vec<f64>> {
        self.0.plot.map(|plot| plot.locate([x, y]).to_vec())
    }
}
