//! Paints a Scene through any plotters backend.

use super::direction::kept_in_order;
use super::scene::{Align, Font, Point, Scene, Shape};
use super::theme::{Ink, Pen, Theme};
use plotters::element::{DashedPathElement, Drawable};
use plotters::style::{RGBAColor, ShapeStyle};
use plotters_backend::text_anchor::{HPos, Pos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    FontFamily, FontStyle, FontTransform,
};
use std::convert::Infallible;

/// Plotters takes whole coordinates, which makes curves wobble, so it paints this many to a pixel.
pub const SUBPIXELS: f64 = 16.0;

pub const FAMILY: &str = "Inter, Helvetica Neue, Arial, sans-serif";

/// A length in subpixels.
pub(super) fn fine(length: f64) -> i32 {
    (length.clamp(-1e6, 1e6) * SUBPIXELS).round() as i32
}

/// With a space for each code that is no letter. XML cannot hold those even when escaped.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

/// Sets the dash and the gap of a backend's later lines, in subpixels. With none, they are solid.
pub type SetDash<'a> = &'a dyn Fn(&[i32]);

/// `text_scale` undoes a backend's own scaling of font sizes. Without `set_dash`, plotters draws each
/// dash as a line of its own.
pub fn paint<B: DrawingBackend>(
    shapes: &[Shape],
    theme: &Theme,
    backend: &mut B,
    text_scale: f64,
    set_dash: Option<SetDash>,
) -> Result<(), DrawingErrorKind<B::ErrorType>> {
    let point = |at: &Point| (fine(at[0]), fine(at[1]));
    let stroke = |pen: &Pen| {
        let [r, g, b] = theme.rgb(pen.ink);
        ShapeStyle {
            color: RGBAColor(r, g, b, pen.ink.alpha),
            filled: false,
            stroke_width: fine(pen.width) as u32,
        }
    };
    let fill = |ink: &Ink| stroke(&ink.pen(0.0));
    for shape in shapes {
        match shape {
            Shape::Path(points, pen) => match (pen.dash, set_dash) {
                (Some(dash), Some(set_dash)) => {
                    set_dash(&dash.map(fine));
                    backend.draw_path(points.iter().map(point), &stroke(pen))?;
                    set_dash(&[]);
                }
                (None, _) => backend.draw_path(points.iter().map(point), &stroke(pen))?,
                (Some([dash, gap]), None) => {
                    let points = points.iter().map(point);
                    DashedPathElement::new(points.clone(), fine(dash), fine(gap), stroke(pen))
                        .draw(points, backend, (0, 0))?;
                }
            },
            Shape::Polygon(corners, ink) => {
                backend.fill_polygon(corners.iter().map(point), &fill(ink))?
            }
            Shape::Disc(at, radius, ink) => {
                backend.draw_circle(point(at), fine(*radius) as u32, &fill(ink), true)?
            }
            Shape::Ring(at, radius, pen) => {
                backend.draw_circle(point(at), fine(*radius) as u32, &stroke(pen), false)?
            }
            Shape::Text(at, text, font) => {
                let style = Lettering {
                    font: *font,
                    colour: fill(&font.ink).color(),
                    scale: SUBPIXELS * text_scale,
                };
                backend.draw_text(&kept_in_order(printable(text)), &style, point(at))?;
            }
        }
    }
    backend.present()
}

pub fn svg(scene: &Scene, theme: &Theme) -> String {
    /// Plotters' SVG backend divides every font size by this.
    const SHRINK: f64 = 1.24;
    let [width, height] = [scene.width, scene.height].map(f64::ceil);
    let fine = ((width * SUBPIXELS) as u32, (height * SUBPIXELS) as u32);
    let mut text = String::new();
    let mut backend = plotters::backend::SVGBackend::with_string(&mut text, fine);
    paint(&scene.shapes, theme, &mut backend, SHRINK, None)
        .expect("writing to a string cannot fail");
    drop(backend);
    // Plotters would show the picture at its size in subpixels, so its opening tag is replaced.
    let body = text.split_once('>').map_or("", |(_, body)| body);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {} {}\" \
         stroke-linejoin=\"round\">\n<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>{body}",
        fine.0,
        fine.1,
        theme.hex(Ink::PAPER),
    )
}

/// Plotters' own text style measures through the DOM, which workers and Node lack.
struct Lettering {
    font: Font,
    colour: BackendColor,
    scale: f64,
}

impl BackendTextStyle for Lettering {
    type FontError = Infallible;

    fn color(&self) -> BackendColor {
        self.colour
    }

    fn size(&self) -> f64 {
        self.font.size * self.scale
    }

    fn transform(&self) -> FontTransform {
        if self.font.align == Align::Upward {
            FontTransform::Rotate270
        } else {
            FontTransform::None
        }
    }

    fn style(&self) -> FontStyle {
        if self.font.bold { FontStyle::Bold } else { FontStyle::Normal }
    }

    fn anchor(&self) -> Pos {
        let across = match self.font.align {
            Align::Left => HPos::Left,
            Align::Right => HPos::Right,
            Align::Centre | Align::Upward => HPos::Center,
        };
        Pos::new(across, VPos::Center)
    }

    fn family(&self) -> FontFamily<'_> {
        FontFamily::Name(FAMILY)
    }

    fn layout_box(&self, text: &str) -> Result<(BackendCoord, BackendCoord), Infallible> {
        Ok(((0, 0), ((self.font.width(text) * self.scale) as i32, self.size() as i32)))
    }

    /// Only backends that set pixels call this; the canvas and SVG write text themselves.
    fn draw<E, F>(&self, _: &str, _: BackendCoord, _: F) -> Result<Result<(), E>, Infallible> {
        Ok(Ok(()))
    }
}
