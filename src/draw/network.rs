//! Hosts and links on a canvas: the ground that other figures draw on.

use super::chart::{Plot, Scale};
use super::labels::Labeller;
pub use super::look::{Look, shade_key};
use super::scene::{Font, Point, Rect, Scene, between, span};
use super::theme::Ink;
use super::{Camera, Frame};
use crate::network::{Edge, Map};
use crate::words::plain;

const SPECK: f64 = 2.5;

pub struct NetworkView<'a> {
    map: &'a Map,
    bounds: Rect,
    /// Each host's centre.
    pub at: Vec<Point>,
    pub radius: f64,
    /// Whether every name is short enough to go inside its host.
    names_inside: bool,
    /// Between the map's coordinates and pixels.
    pub plot: Plot,
}

impl<'a> NetworkView<'a> {
    /// Fits the map into `bounds`, keeping its shape.
    pub fn new(map: &'a Map, bounds: Rect, camera: Camera) -> Self {
        let range = |along: fn(&crate::network::Place) -> f64| {
            let values = map.hosts.iter().map(along);
            let (low, high) =
                values.fold((f64::MAX, f64::MIN), |(low, high), v| (low.min(v), high.max(v)));
            ((low + high) / 2.0, (high - low).max(0.0))
        };
        let ((x, width), (y, height)) = (range(|host| host.x), range(|host| host.y));
        let margin = (bounds.width().min(bounds.height()) * 0.22).min(if map.hosts.len() > 60 {
            16.0
        } else {
            42.0
        });
        let room = bounds.inset(margin, margin);
        let fit = (room.width() / width).min(room.height() / height);
        let scale = if fit.is_finite() { fit } else { 100.0 } * camera.zoom;
        let [x, y] = [x - camera.x / scale, y - camera.y / scale];
        let [across, down] = [bounds.width() / 2.0 / scale, bounds.height() / 2.0 / scale];
        let plot = Plot {
            area: bounds,
            x: Scale { low: x - across, high: x + across, log: false },
            y: Scale { low: y + down, high: y - down, log: false },
        };
        let at: Vec<Point> = map.hosts.iter().map(|host| plot.at(host.x, host.y)).collect();
        let mut nearest = vec![200.0f64; at.len()];
        for link in &map.links {
            let length = span(at[link.from], at[link.to]);
            [link.from, link.to]
                .into_iter()
                .for_each(|end| nearest[end] = nearest[end].min(length));
        }
        let typical = crate::order::ascending(nearest.iter().copied())
            .get(at.len() / 3)
            .map_or(0.0, |&i| nearest[i]);
        let share_of_area =
            (room.width() * room.height() / at.len().max(1) as f64).sqrt() * camera.zoom;
        let radius = (typical * 0.27).min(share_of_area * 0.24).clamp(1.8, 17.0);
        let fits =
            |host: &crate::network::Place| font_inside(radius).width(&host.label) < 1.65 * radius;
        let names_inside = radius >= 8.5 && map.hosts.iter().all(fits);
        let radius = if names_inside { radius } else { radius.min(11.0) };
        Self { map, bounds, at, radius, names_inside, plot }
    }

    /// Draws the links over all of a scene but the strip that `shade_key` takes.
    pub fn above_key(scene: &mut Scene, map: &'a Map, frame: &Frame) -> Self {
        let view =
            Self::new(map, Rect { bottom: scene.height - 18.0, ..scene.bounds() }, frame.camera);
        view.links(scene);
        view
    }

    pub fn links(&self, scene: &mut Scene) {
        let crowded = self.map.links.len() > 4 * self.at.len();
        let pen = if crowded {
            Ink::LINE.alpha(0.5).pen(0.7)
        } else {
            Ink::LINE.pen((self.radius / 8.0).clamp(0.9, 1.6))
        };
        for link in self.visible_links() {
            scene.path(self.course(link.from, link.to), pen);
            if link.is_one_way() {
                self.arrowhead(scene, link);
            }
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
    fn course(&self, from: usize, to: usize) -> Vec<Point> {
        let (a, b) = (self.at[from], self.at[to]);
        let hides = |host: usize| {
            host != from && host != to && self.area(host, self.radius * 0.4).is_crossed(a, b)
        };
        if self.at.len() > 16 || span(a, b) < 4.0 * self.radius || !(0..self.at.len()).any(hides) {
            return vec![a, b];
        }
        // Away from the picture's middle, where there is more room.
        let (middle, centre) = (between(a, b, 0.5), self.bounds.centre());
        let normal = [(b[1] - a[1]) / span(a, b), (a[0] - b[0]) / span(a, b)];
        let outward = normal[0] * (middle[0] - centre[0]) + normal[1] * (middle[1] - centre[1]);
        let reach = (4.0 * self.radius + 6.0).copysign(outward);
        let pull = [middle[0] + normal[0] * reach, middle[1] + normal[1] * reach];
        let on_curve =
            |share: f64| between(between(a, pull, share), between(pull, b, share), share);
        (0..=16).map(|step| on_curve(f64::from(step) / 16.0)).collect()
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

    /// Draws the hosts, each with a spot `host:ID`, and as many names and notes as fit.
    /// The labeller that it returns knows what room is left.
    pub fn hosts(
        &self,
        scene: &mut Scene,
        frame: &Frame,
        look: &dyn Fn(usize) -> Look,
    ) -> Labeller {
        let visible =
            (0..self.at.len()).filter(|&host| self.bounds.overlaps(self.area(host, self.radius)));
        let looks: Vec<(usize, Look)> = visible.map(|host| (host, look(host))).collect();
        let rank = |look: &Look| {
            let marked = 10.0 * f64::from(look.terminal || look.failed);
            look.size + f64::from(look.deep) + marked + 20.0 * f64::from(look.pinned)
        };
        let order = crate::order::ascending(looks.iter().map(|(_, look)| rank(look)));
        let mut labeller = Labeller::new(self.bounds);
        let named = looks.len() <= 130;
        if named && self.visible_links().count() <= 200 {
            for course in self.visible_links().map(|link| self.course(link.from, link.to)) {
                course.windows(2).for_each(|leg| labeller.avoid(leg[0], leg[1]));
            }
        }
        for (host, look) in order.iter().map(|&i| &looks[i]) {
            let reach = self.host(scene, frame, *host, look);
            if named || look.terminal || look.deep {
                labeller.reserve(self.area(*host, reach * 0.85));
            }
        }
        for (host, look) in &looks {
            let place = &self.map.hosts[*host];
            let role = [(look.terminal, " (terminal)"), (look.failed, " (failed)")]
                .map(|(is, word)| if is { word } else { "" });
            let text = format!("{}{}\n{}", self.map.called(*host), role.concat(), look.details);
            scene.spot(
                format!("host:{}", place.id),
                self.area(*host, self.radius_of(look)),
                text.trim_end(),
            );
        }
        // In a crowd, only the terminal and the few most marked hosts are named.
        let stands_out = |&(rank, (_, look)): &(usize, &(usize, Look))| {
            named || look.terminal || look.pinned || rank < 6 && (look.size > 1.0 || look.failed)
        };
        for (_, (host, look)) in
            order.iter().rev().map(|&i| &looks[i]).enumerate().filter(stands_out)
        {
            self.name(scene, &mut labeller, *host, look);
        }
        labeller
    }

    /// Writes link lengths where they fit, unless every one is 1.
    pub fn lengths(&self, scene: &mut Scene, labeller: &mut Labeller) {
        if self.visible_links().count() > 60
            || self.map.links.iter().all(|link| link.is_always(1.0))
        {
            return;
        }
        for link in self.visible_links() {
            let (a, b) = (self.at[link.from], self.at[link.to]);
            let (text, length) = (length_text(link), span(a, b));
            if length < Font::SMALL.width(&text) + 2.0 * self.radius + 8.0 {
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

    fn visible_links(&self) -> impl Iterator<Item = &Edge> {
        self.map.links.iter().filter(|link| {
            let (a, b) = (self.at[link.from], self.at[link.to]);
            self.bounds.overlaps(Rect::around(
                between(a, b, 0.5),
                (a[0] - b[0]).abs(),
                (a[1] - b[1]).abs(),
            ))
        })
    }

    fn area(&self, host: usize, radius: f64) -> Rect {
        Rect::around(self.at[host], 2.0 * radius, 2.0 * radius)
    }

    fn radius_of(&self, look: &Look) -> f64 {
        (self.radius * look.size).max(if look.terminal || look.failed { 4.0 } else { 0.0 })
    }

    /// Draws one host, and returns how far it reaches.
    fn host(&self, scene: &mut Scene, frame: &Frame, host: usize, look: &Look) -> f64 {
        let (at, radius, place) = (self.at[host], self.radius_of(look), &self.map.hosts[host]);
        if frame.hover.as_deref().and_then(|key| key.strip_prefix("host:")) == Some(&place.id) {
            scene.disc(at, radius + 8.0, Ink::ACCENT.alpha(0.25));
        }
        if look.terminal {
            scene.disc(at, radius + 4.0, Ink::PAPER);
            scene.ring(at, radius + 4.0, Ink::TEXT.pen(1.8));
        }
        if radius < SPECK {
            // Too small for an outline to show, and among thousands the links alone mark the hosts.
            if radius > 0.0 && self.at.len() < 2000 {
                scene.disc(at, radius, Ink::LINE);
            }
            return radius;
        }
        scene.disc(at, radius, if look.failed { Ink::PAPER } else { look.fill });
        scene.ring(
            at,
            radius,
            if look.failed { Ink::RED } else { Ink::TEXT.tint(0.5) }.pen((radius / 5.0).min(1.1)),
        );
        if look.failed {
            scene.cross(at, radius * 0.5, Ink::RED.pen(1.8));
        }
        if self.names_inside && !look.failed {
            scene.text(
                at,
                &place.label,
                font_inside(radius).ink(if look.deep { Ink::PAPER } else { Ink::TEXT }),
            );
        }
        radius + if look.terminal { 5.0 } else { 0.0 }
    }

    fn name(&self, scene: &mut Scene, labeller: &mut Labeller, host: usize, look: &Look) {
        let [x, y] = self.at[host];
        let inside = self.names_inside && !look.failed;
        let font = if inside { Font::SMALL } else { Font::SMALL.ink(Ink::TEXT) };
        let name =
            if inside { String::new() } else { font.fitted(&self.map.hosts[host].label, 110.0) };
        let reach = self.radius_of(look) + if look.terminal { 6.5 } else { 2.5 };
        let role = if look.terminal { "terminal" } else { "" };
        let outward = if y < self.bounds.centre()[1] { -1.0 } else { 1.0 };
        let mut choices = Vec::new();
        // The fullest text that fits.
        for parts in [&[&*name, role, &look.note][..], &[&name, &look.note], &[&name]] {
            let text = parts
                .iter()
                .copied()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(", ");
            let half = font.width(&text) / 2.0;
            let inward = x.min(self.bounds.right - half - 1.0).max(self.bounds.left + half + 1.0);
            let (up, side) = (outward * (reach + 6.5), reach + half);
            choices = vec![[inward, y + up], [inward, y - up], [x + side, y], [x - side, y]];
            for [across, down] in [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]] {
                choices.push([x + across * (half + 0.35 * reach), y + down * up]);
            }
            // In a crowd, only a name straight above or below is plainly this host's.
            if look.pinned && !inside {
                choices.truncate(2);
            }
            if text.is_empty() || labeller.write(scene, &choices, &text, font) {
                return;
            }
        }
        if look.pinned || look.terminal {
            labeller.insist(scene, &choices, &name, font);
        }
    }
}

fn font_inside(radius: f64) -> Font {
    Font { size: radius.min(13.0), ..Font::LABEL }
}

/// `2`, or `2 / 3` where the way back differs.
pub fn length_text(link: &Edge) -> String {
    if link.is_always(link.length) {
        plain(link.length)
    } else {
        format!("{} / {}", plain(link.length), plain(link.back))
    }
}
