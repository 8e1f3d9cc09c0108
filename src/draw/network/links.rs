//! The lines between hosts, and the map under them.

use super::view::NetworkView;
use crate::draw::Frame;
use crate::draw::earth::draw_land;
use crate::draw::labels::Labeller;
use crate::draw::scene::{Align, Font, Point, Rect, Scene, between, span};
use crate::draw::theme::Ink;
use crate::network::{Edge, Map};
use crate::words::{grouped, plain};

impl<'a> NetworkView<'a> {
    /// Draws the links over all of a scene but the strip that `shade_key` takes.
    pub fn above_key(scene: &mut Scene, map: &'a Map, frame: &Frame) -> Self {
        let view =
            Self::new(map, Rect { bottom: scene.height - 18.0, ..scene.bounds() }, frame.camera);
        view.links(scene);
        view
    }

    /// Draws the land, if this is a map, and the links, unless they are dense.
    pub fn links(&self, scene: &mut Scene) {
        if let Some(projection) = self.projection {
            draw_land(scene, projection, &self.plot);
        }
        let ink = if self.map.on_earth { Ink::TEXT.tint(0.42) } else { Ink::LINE };
        let pen = match self.map.links.len() > 4 * self.at.len() {
            true => ink.alpha(0.5).pen(0.7),
            false => ink.pen((self.radius / 8.0).clamp(0.9, 1.6)),
        };
        for link in self.visible_links() {
            let leaves_map = self.flat.is_far[link.from] != self.flat.is_far[link.to];
            let pen = if leaves_map { pen.dashed(4.0, 3.0) } else { pen };
            scene.path(self.course(link.from, link.to), pen);
            if link.is_one_way() {
                self.arrowhead(scene, link);
            }
        }
    }

    /// Draws one host's links on a dense network, where `links` draws none.
    pub fn links_of(&self, scene: &mut Scene, host: usize) {
        let own = |link: &&Edge| self.is_dense && (link.from == host || link.to == host);
        for link in self.map.links.iter().filter(own) {
            scene.path(self.course(link.from, link.to), Ink::ACCENT.alpha(0.3).pen(0.8));
        }
    }

    /// It stands a little past the link's middle, where no host hides it however large it is drawn.
    fn arrowhead(&self, scene: &mut Scene, link: &Edge) {
        let length = span(self.at[link.from], self.at[link.to]);
        let size = (length / 5.0).min(8.0);
        if size < 2.5 {
            return;
        }
        let [base, tip] =
            [0.0, size / length].map(|on| self.along(&[link.from, link.to], 0.58 + on));
        let side = [(tip[1] - base[1]) * 0.42, (base[0] - tip[0]) * 0.42];
        let corner = |sign: f64| [base[0] + sign * side[0], base[1] + sign * side[1]];
        scene.polygon(vec![tip, corner(1.0), corner(-1.0)], Ink::TEXT.tint(0.5));
    }

    /// A link's line. In a small network it bends round any host that it would seem to end at.
    pub(super) fn course(&self, from: usize, to: usize) -> Vec<Point> {
        let (a, b) = (self.at[from], self.at[to]);
        let (middle, length) = (between(a, b, 0.5), span(a, b));
        if length < 4.0 * self.radius {
            return vec![a, b];
        }
        let normal = [(b[1] - a[1]) / length, (a[0] - b[0]) / length];
        let aside = |reach: f64| [middle[0] + normal[0] * reach, middle[1] + normal[1] * reach];
        if self.is_dense {
            // Upwards, as a flight is drawn, but not out of the picture.
            let headroom = 2.0 * (a[1].min(b[1]) - self.bounds.top - 4.0).max(0.0);
            return curve(a, aside((0.22 * length).min(headroom).copysign(-normal[1])), b);
        }
        let hides = |host: usize| {
            host != from && host != to && self.area(host, self.radius * 0.4).is_crossed(a, b)
        };
        if self.at.len() > 16 || !(0..self.at.len()).any(hides) {
            return vec![a, b];
        }
        // Away from the picture's middle, where there is more room.
        let centre = self.bounds.centre();
        let outward = normal[0] * (middle[0] - centre[0]) + normal[1] * (middle[1] - centre[1]);
        curve(a, aside((4.0 * self.radius + 6.0).copysign(outward)), b)
    }

    /// The line along a path of hosts.
    pub fn route(&self, path: &[usize]) -> Vec<Point> {
        let onward =
            path.windows(2).flat_map(|leg| self.course(leg[0], leg[1]).into_iter().skip(1));
        path.iter().take(1).map(|&first| self.at[first]).chain(onward).collect()
    }

    /// The point `share` of the way along a path of hosts, as drawn.
    pub fn along(&self, path: &[usize], share: f64) -> Point {
        let points = self.route(path);
        let legs = || points.windows(2).map(|leg| (leg[0], leg[1]));
        let mut left = share.clamp(0.0, 1.0) * legs().map(|(a, b)| span(a, b)).sum::<f64>();
        for (a, b) in legs() {
            if left < span(a, b) {
                return between(a, b, left / span(a, b));
            }
            left -= span(a, b);
        }
        path.last().map_or(self.bounds.centre(), |&host| self.at[host])
    }

    /// Writes link lengths where they fit, unless every one is 1; or why the links are not drawn.
    pub fn lengths(&self, scene: &mut Scene, labeller: &mut Labeller) {
        if self.is_dense {
            let text = format!("{} links, drawn only in use", grouped(self.map.link_count));
            let Rect { left, right, bottom, .. } = self.bounds.inset(4.0, 9.0);
            let choices = [1.0, 0.8, 0.48].map(|share| [left + share * (right - left), bottom]);
            labeller.write(scene, &choices, &text, Font::SMALL.align(Align::Right));
        }
        if self.visible_links().count() > 60
            || self.map.on_earth && self.bounds.width() < 400.0
            || self.map.links.iter().all(|link| link.is_always(1.0))
        {
            return;
        }
        for link in self.visible_links() {
            let (a, b) = (self.at[link.from], self.at[link.to]);
            let (text, length) = (length_text(link), span(a, b));
            // The short links of a city, fanned out, are not to scale.
            let spare = if self.map.on_earth { 28.0 } else { 8.0 };
            if length < Font::SMALL.width(&text) + 2.0 * self.radius + spare {
                continue;
            }
            let normal = [(b[1] - a[1]) / length, (a[0] - b[0]) / length];
            let reach =
                3.0 + normal[0].abs() * Font::SMALL.width(&text) / 2.0 + normal[1].abs() * 6.0;
            let beside = |(share, side): (f64, f64)| {
                let [x, y] = self.along(&[link.from, link.to], share);
                [x + normal[0] * reach * side, y + normal[1] * reach * side]
            };
            let choices = [0.5, 0.35, 0.65]
                .into_iter()
                .flat_map(|share| [(share, 1.0), (share, -1.0)])
                .map(beside);
            let clear: Vec<Point> =
                choices.filter(|&at| labeller.is_clear(Font::SMALL.area(at, &text))).collect();
            labeller.write(scene, &clear, &text, Font::SMALL);
        }
    }

    pub(super) fn visible_links(&self) -> impl Iterator<Item = &Edge> {
        let drawn = if self.is_dense { &[][..] } else { &self.map.links };
        drawn.iter().filter(|link| {
            let (a, b) = (self.at[link.from], self.at[link.to]);
            self.bounds.overlaps(Rect::around(
                between(a, b, 0.5),
                (a[0] - b[0]).abs(),
                (a[1] - b[1]).abs(),
            ))
        })
    }
}

/// From `a` to `b`, bent towards `pull`.
fn curve(a: Point, pull: Point, b: Point) -> Vec<Point> {
    let steps = if span(a, b) > 300.0 { 32 } else { 16 };
    let on_curve = |share: f64| between(between(a, pull, share), between(pull, b, share), share);
    (0..=steps).map(|step| on_curve(f64::from(step) / f64::from(steps))).collect()
}

/// `2`, or `2 / 3` where the way back differs.
pub fn length_text(link: &Edge) -> String {
    if link.is_always(link.length) {
        plain(link.length)
    } else {
        format!("{} / {}", plain(link.length), plain(link.back))
    }
}
