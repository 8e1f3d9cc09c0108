//! A figure for a file or a notebook.

use super::lettering::SystemLetterer;
use super::offer::check_figure;
use crate::draw::{self, Frame, Scene, Theme, pdf};
use crate::scenario::Show;
use crate::{Diagnostic, Report, Result};
use std::path::Path;

/// Which figure to draw, and how.
pub struct Plot {
    /// With none, `show.figure`, or else the view's main one.
    pub figure: Option<String>,
    /// In pixels. With none, the figure's own.
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub dark: bool,
}

impl Plot {
    pub fn of(self, report: &Report, show: &Show) -> Result<Figure> {
        let frame = Frame {
            figure: self.figure.or(show.figure.clone()).unwrap_or_default(),
            width: self.width.unwrap_or(0.0),
            height: self.height.unwrap_or(0.0),
            show: show.clone(),
            export: true,
            ..Frame::default()
        };
        check_figure(report, show, &frame.figure)?;
        let theme = if self.dark { Theme::DARK } else { Theme::LIGHT };
        Ok(Figure { scene: draw::scene(report, &frame)?, theme })
    }
}

pub struct Figure {
    scene: Scene,
    theme: Theme,
}

impl Figure {
    pub fn svg(&self) -> String {
        draw::svg(&self.scene, &self.theme)
    }

    /// Fails if a label has a letter that no font on this computer can draw.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        pdf::pdf(&self.scene, &self.theme, pdf::FONTS, &mut SystemLetterer::default())
    }

    /// As PDF if the name ends in `.pdf`, and as SVG if in `.svg` or nothing.
    pub fn save(&self, path: &Path) -> Result<()> {
        let place = path.display().to_string();
        let bytes = match path.extension().map(|kind| kind.to_ascii_lowercase()) {
            Some(kind) if kind == "pdf" => self.pdf()?,
            Some(kind) if kind != "svg" => {
                let hint = "End the name in .svg or .pdf; the page exports PNG.";
                return Err(Diagnostic::new(place, "plot writes only SVG and PDF", hint));
            }
            _ => self.svg().into_bytes(),
        };
        std::fs::write(path, bytes).map_err(|error| {
            Diagnostic::new(place, error.to_string(), "Check that the folder exists.")
        })
    }
}
