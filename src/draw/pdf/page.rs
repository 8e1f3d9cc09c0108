//! Paints a Scene's shapes on the page, in the subpixels of the SVG: whole numbers are short.

use super::drawn::Letterer;
use super::file::{File, list, named};
use super::labels::Labels;
use crate::Result;
use crate::draw::paint::{SUBPIXELS, fine};
use crate::draw::scene::{Point, Scene, Shape};
use crate::draw::theme::{Ink, Pen, Theme};
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Finish, Rect, Ref, TextStr};

const POINTS_PER_PIXEL: f64 = 0.75;
/// In points. Viewers cut off a longer page.
const LONGEST_SIDE: f64 = 14_400.0;

/// `fonts` are the files of `arimo/`, regular and bold. `letterer` draws what they cannot.
pub fn pdf(
    scene: &Scene,
    theme: &Theme,
    fonts: [&[u8]; 2],
    letterer: &mut dyn Letterer,
) -> Result<Vec<u8>> {
    let [width, height] = [scene.width, scene.height].map(f64::ceil);
    let scale = POINTS_PER_PIXEL.min(LONGEST_SIDE / width.max(height));
    let size = Rect::new(0.0, 0.0, (width * scale) as f32, (height * scale) as f32);
    let unit = (scale / SUBPIXELS) as f32;

    let mut page = Page::new(theme);
    let mut labels = Labels::new(letterer);
    page.content.transform([unit, 0.0, 0.0, -unit, 0.0, size.y2]);
    page.content.set_line_join(LineJoinStyle::RoundJoin);
    page.fill_with(Ink::PAPER).rect(0.0, 0.0, length(width), length(height)).fill_nonzero();
    for shape in &scene.shapes {
        match shape {
            Shape::Path(points, _) | Shape::Polygon(points, _) if points.len() < 2 => continue,
            // PDF would draw a hairline, where SVG draws nothing.
            Shape::Path(_, pen) | Shape::Ring(.., pen) if fine(pen.width) <= 0 => continue,
            Shape::Path(points, pen) => join(page.stroke_with(*pen), points).stroke(),
            Shape::Polygon(corners, ink) => join(page.fill_with(*ink), corners).fill_nonzero(),
            Shape::Disc(at, radius, ink) => {
                circle(page.fill_with(*ink), *at, *radius).fill_nonzero()
            }
            // As on the screen, a ring is never dashed.
            Shape::Ring(at, radius, pen) => {
                circle(page.stroke_with(Pen { dash: None, ..*pen }), *at, *radius).stroke()
            }
            Shape::Text(at, text, font) => {
                page.fill_with(font.ink);
                let Page { file, content, .. } = &mut page;
                labels.write(file, content, at.map(length), text, *font, theme.rgb(font.ink))?;
                continue;
            }
        };
    }
    page.finish(size, labels, fonts)
}

/// Remembers what is set, so that a run of like shapes sets it once.
struct Page<'a> {
    file: File,
    content: Content,
    theme: &'a Theme,
    fill: Option<Ink>,
    pen: Option<Pen>,
    /// In hundredths.
    opacity: u8,
    opacities: Vec<(u8, Ref)>,
}

impl<'a> Page<'a> {
    fn new(theme: &'a Theme) -> Self {
        Self {
            file: File::new(),
            content: Content::new(),
            theme,
            fill: None,
            pen: None,
            opacity: 100,
            opacities: Vec::new(),
        }
    }

    fn fill_with(&mut self, ink: Ink) -> &mut Content {
        if self.fill.replace(ink) != Some(ink) {
            let [red, green, blue] = self.colour(ink);
            self.content.set_fill_rgb(red, green, blue);
        }
        self.fade(ink)
    }

    fn stroke_with(&mut self, pen: Pen) -> &mut Content {
        if self.pen.replace(pen) != Some(pen) {
            let [red, green, blue] = self.colour(pen.ink);
            self.content.set_stroke_rgb(red, green, blue).set_line_width(length(pen.width));
            self.content.set_dash_pattern(pen.dash.into_iter().flatten().map(length), 0.0);
        }
        self.fade(pen.ink)
    }

    fn colour(&self, ink: Ink) -> [f32; 3] {
        // Rounded up, a share gives its byte back whether a viewer rounds or cuts.
        self.theme.rgb(ink).map(|byte| (f32::from(byte) * 1000.0 / 255.0).ceil() / 1000.0)
    }

    fn fade(&mut self, ink: Ink) -> &mut Content {
        let opacity = (ink.alpha.min(1.0) * 100.0).round() as u8;
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            let known = self.opacities.iter().find(|known| known.0 == opacity).map(|known| known.1);
            let id = known.unwrap_or_else(|| {
                let (id, alpha) = (self.file.reserve(), f32::from(opacity) / 100.0);
                self.file.pdf.ext_graphics(id).non_stroking_alpha(alpha).stroking_alpha(alpha);
                self.opacities.push((opacity, id));
                id
            });
            named(id, |name| self.content.set_parameters(name));
        }
        &mut self.content
    }

    fn finish(self, size: Rect, labels: Labels, fonts: [&[u8]; 2]) -> Result<Vec<u8>> {
        let Self { mut file, content, opacities, .. } = self;
        let [catalog, tree, only, info] = [(); 4].map(|()| file.reserve());
        let content = file.stream(&content.finish());
        let fonts = labels.embed(&mut file, fonts)?;
        let mut pdf = file.pdf;
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids([only]).count(1);
        pdf.document_info(info).producer(TextStr("Watari"));
        let mut page = pdf.page(only);
        page.parent(tree).media_box(size).contents(content);
        let mut resources = page.resources();
        list(resources.fonts(), fonts);
        list(resources.x_objects(), labels.forms());
        list(resources.ext_g_states(), opacities.iter().map(|known| known.1));
        resources.finish();
        page.finish();
        Ok(pdf.finish())
    }
}

fn length(pixels: f64) -> f32 {
    fine(pixels) as f32
}

fn join<'a>(content: &'a mut Content, points: &[Point]) -> &'a mut Content {
    for (index, point) in points.iter().enumerate() {
        let [x, y] = point.map(length);
        if index == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
    content
}

fn circle(content: &mut Content, centre: Point, radius: f64) -> &mut Content {
    /// How far along its tangents a quarter circle's control points lie.
    const PULL: f64 = 0.5523;
    let ([x, y], r, c) = (centre.map(length), length(radius), length(radius * PULL));
    content.move_to(x + r, y);
    for [dx, dy] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
        let turned = |along, across| [x + along * dx - across * dy, y + along * dy + across * dx];
        let [[x1, y1], [x2, y2], [x3, y3]] = [turned(r, c), turned(c, r), turned(0.0, r)];
        content.cubic_to(x1, y1, x2, y2, x3, y3);
    }
    content.close_path()
}
