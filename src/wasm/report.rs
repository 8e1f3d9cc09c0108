//! A Report held on the main thread, to be drawn as often as the page likes.

use super::convert::{from_js, to_js, to_js_by_text};
use super::picture::Picture;
use crate::draw::{self, TablePage};
use crate::{Diagnostic, Report, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ReportHandle(pub(super) Report);

#[wasm_bindgen]
impl ReportHandle {
    /// From a Report's JSON, or its first pieces.
    #[wasm_bindgen(constructor)]
    pub fn new(report: &str) -> Result<Self, Diagnostic> {
        Report::from_pieces(report).map(Self)
    }

    pub fn add(&mut self, piece: &[u8]) -> Result<(), Diagnostic> {
        self.0.add_piece(str::from_utf8(piece).unwrap_or_default())
    }

    pub fn json(&self) -> String {
        to_json(&self.0)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Facts")]
    pub fn facts(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Show")] show: JsValue,
    ) -> Result<JsValue, Diagnostic> {
        Ok(to_js_by_text(&draw::Facts::new(&self.0, &from_js(&show)?)))
    }

    pub fn picture(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Frame")] frame: JsValue,
    ) -> Result<Picture, Diagnostic> {
        draw::scene(&self.0, &from_js(&frame)?).map(Picture::new)
    }

    #[wasm_bindgen(unchecked_return_type = "T.TablePage")]
    pub fn table(
        &self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Show")] show: JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Theme")] theme: JsValue,
        first: usize,
        count: usize,
    ) -> Result<JsValue, Diagnostic> {
        let (show, theme) = (from_js(&show)?, from_js(&theme)?);
        Ok(to_js(&TablePage::new(draw::table(&self.0, &show, name)?, &theme, first, count)))
    }

    pub fn csv(
        &self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Show")] show: JsValue,
    ) -> Result<String, Diagnostic> {
        Ok(draw::table(&self.0, &from_js(&show)?, name)?.to_csv())
    }

    pub fn latex(
        &self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Show")] show: JsValue,
    ) -> Result<String, Diagnostic> {
        Ok(draw::table(&self.0, &from_js(&show)?, name)?.to_latex())
    }

    /// Where a memory control comes to rest, if anywhere.
    pub fn snap(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Show")] show: JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Snap")] snap: JsValue,
    ) -> Result<Option<f64>, Diagnostic> {
        Ok(draw::snap(&self.0, &from_js(&show)?, from_js(&snap)?))
    }
}
