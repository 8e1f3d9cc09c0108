//! Where each host of a network falls in a picture.

use super::far::far_hosts;
use crate::draw::Camera;
use crate::draw::memo::Memo;
use crate::draw::plot::{Plot, Scale};
use crate::draw::projection::Projection;
use crate::draw::scene::{Font, Point, Rect, between, span};
use crate::network::{Map, Place, fan_out};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// More hosts than this are specks, which need no room of their own.
const MOST_FANNED: usize = 1500;

/// Whether a network is on the Earth, and each host's position and whether it is guessed.
type Places = (bool, Vec<(Point, bool)>);

thread_local! {
    static FANNED: Memo<u64, Vec<Point>> = const { Memo::new(4) };
    static FLATS: Memo<Places, Flat> = const { Memo::new(4) };
}

pub struct NetworkView<'a> {
    pub(super) map: &'a Map,
    pub(super) bounds: Rect,
    /// Each host's centre. On a map, hosts that would hide one another are fanned out.
    pub at: Vec<Point>,
    pub radius: f64,
    /// Whether every name is short enough to go inside its host.
    pub(super) names_inside: bool,
    /// Whether the links are too many to draw, so that only those in use are, as arcs.
    pub is_dense: bool,
    /// Between the plane and pixels.
    pub plot: Plot,
    /// Between the Earth and the plane, on a map.
    pub projection: Option<Projection>,
    pub(super) flat: Rc<Flat>,
}

/// A network on the plane, before it has a size.
pub(super) struct Flat {
    projection: Option<Projection>,
    pub points: Vec<Point>,
    /// Whether each host is outside `extent`, and so stands at the picture's edge.
    pub is_far: Vec<bool>,
    pub extent: Rect,
}

impl Flat {
    /// Projecting takes far longer than telling one network from another.
    pub fn of(map: &Map) -> Rc<Self> {
        let places = map.hosts.iter().map(|host| ([host.x, host.y], host.guessed)).collect();
        FLATS.with(|memo| memo.get((map.on_earth, places), || Self::new(map)))
    }

    fn new(map: &Map) -> Self {
        let is_far = if map.on_earth { far_hosts(map) } else { vec![false; map.hosts.len()] };
        let near = |points: &[Point]| -> Vec<Point> {
            points.iter().zip(&is_far).filter(|(_, far)| !**far).map(|(at, _)| *at).collect()
        };
        let mut points: Vec<Point> = map.hosts.iter().map(|host| map.position(host)).collect();
        let projection = map.on_earth.then(|| Projection::suiting(&near(&points)));
        let middle = Rect::holding(&near(&points)).centre();
        if let Some(projection) = projection {
            let [x, y] = projection.flatten(middle);
            // A far host keeps its direction on a school map, where east is to the right.
            let schematic =
                |[lon, lat]: Point| [x + 9.0 * (lon - middle[0]), y - 9.0 * (lat - middle[1])];
            for (at, &is_far) in points.iter_mut().zip(&is_far) {
                *at = if is_far { schematic(*at) } else { projection.flatten(*at) };
            }
        }
        Self { projection, extent: Rect::holding(&near(&points)), points, is_far }
    }
}

impl<'a> NetworkView<'a> {
    /// Fits the network into `bounds`, keeping its shape.
    pub fn new(map: &'a Map, bounds: Rect, camera: Camera) -> Self {
        let (flat, count) = (Flat::of(map), map.hosts.len());
        let side = bounds.width().min(bounds.height());
        let room = if !map.on_earth {
            let margin = (side * 0.22).min(if count > 60 { 16.0 } else { 42.0 });
            bounds.inset(margin, margin)
        } else if flat.is_far.contains(&true) {
            bounds.inset(0.2 * bounds.width(), 0.16 * side)
        } else if count <= 12 {
            bounds.inset(0.1 * bounds.width(), 0.13 * side)
        } else {
            bounds.inset(0.045 * bounds.width(), 0.075 * side)
        };
        let fit = (room.width() / flat.extent.width()).min(room.height() / flat.extent.height());
        let scale = if fit.is_finite() { fit } else { 100.0 } * camera.zoom;
        let [x, y] = flat.extent.centre();
        let [x, y] = [x - camera.x / scale, y - camera.y / scale];
        let [across, down] = [bounds.width() / 2.0 / scale, bounds.height() / 2.0 / scale];
        let plot = Plot {
            area: bounds,
            x: Scale { low: x - across, high: x + across, log: false },
            y: Scale { low: y + down, high: y - down, log: false },
        };
        let mut view = Self {
            map,
            bounds,
            at: flat.points.iter().map(|&[x, y]| plot.at(x, y)).collect(),
            radius: 0.0,
            names_inside: false,
            is_dense: map.link_count > (6 * count).max(100) && count <= MOST_FANNED,
            plot,
            projection: flat.projection,
            flat,
        };
        match map.on_earth {
            true => view.settle_on_map(scale, camera.zoom),
            false => view.size_hosts(share_of(room, count) * camera.zoom),
        }
        view
    }

    /// The pixel at a position, as [`Map::position`] gives them.
    pub fn pixel(&self, position: Point) -> Point {
        let [x, y] = self.projection.map_or(position, |projection| {
            let turns = ((projection.meridian() - position[0]) / 360.0).round();
            projection.flatten([position[0] + 360.0 * turns, position[1]])
        });
        self.plot.at(x, y)
    }

    /// As large as the shorter links allow.
    fn size_hosts(&mut self, share_of_area: f64) {
        let mut nearest = vec![200.0f64; self.at.len()];
        for link in &self.map.links {
            let length = span(self.at[link.from], self.at[link.to]);
            for end in [link.from, link.to] {
                nearest[end] = nearest[end].min(length);
            }
        }
        let typical = crate::order::ascending(nearest.iter().copied())
            .get(nearest.len() / 3)
            .map_or(0.0, |&i| nearest[i]);
        let radius = (typical * 0.27).min(share_of_area * 0.24).clamp(1.8, 17.0);
        let fits = |host: &Place| font_inside(radius).width(&host.label) < 1.65 * radius;
        self.names_inside = radius >= 8.5 && self.map.hosts.iter().all(fits);
        self.radius = if self.names_inside { radius } else { radius.min(11.0) };
    }

    /// Brings far hosts to the edge and fans out crowds. It works about the network's centre, so
    /// that panning moves nothing.
    fn settle_on_map(&mut self, scale: f64, zoom: f64) {
        let share_of_area = share_of(self.bounds, self.at.len()) * zoom.sqrt();
        self.radius = (share_of_area * 0.062).clamp(1.8, 7.5);
        if self.at.len() > MOST_FANNED {
            return;
        }
        // Where links are drawn, a short one needs room to show.
        let link_room = if self.is_dense { 0.0 } else { (share_of_area * 0.21).min(34.0) };
        let gap = link_room.max(2.0 * self.radius + 1.5);
        let frame = Rect::around([0.0; 2], self.bounds.width() * zoom, self.bounds.height() * zoom);
        let (edge, [x, y]) = (frame.inset(30.0, 30.0), self.flat.extent.centre());
        let home = |(at, &is_far): (&Point, &bool)| {
            let at = [(at[0] - x) * scale, (at[1] - y) * scale];
            let to_edge = (edge.right / at[0].abs()).min(edge.bottom / at[1].abs()).max(0.0);
            if is_far { between([0.0; 2], at, to_edge) } else { at }
        };
        let homes: Vec<Point> = self.flat.points.iter().zip(&self.flat.is_far).map(home).collect();
        let links = if self.is_dense { &[][..] } else { &self.map.links };
        let mut key = rustc_hash::FxHasher::default();
        homes.iter().flatten().chain([&gap]).for_each(|value| value.to_bits().hash(&mut key));
        links.iter().for_each(|link| (link.from, link.to).hash(&mut key));
        self.map.hosts.iter().for_each(|host| host.guessed.hash(&mut key));
        let fan = || fan_out(&homes, &self.map.hosts, links, gap);
        let fanned = FANNED.with(|memo| memo.get(key.finish(), fan));
        let (inside, centre) =
            (frame.inset(self.radius + 2.0, self.radius + 2.0), self.plot.at(x, y));
        let placed = fanned.iter().map(|&at| inside.nearest(at));
        self.at = placed.map(|at| [centre[0] + at[0], centre[1] + at[1]]).collect();
    }

    pub(super) fn area(&self, host: usize, radius: f64) -> Rect {
        Rect::around(self.at[host], 2.0 * radius, 2.0 * radius)
    }

    /// Where a host would be if nothing had moved it.
    pub(super) fn true_place(&self, host: usize) -> Point {
        let [x, y] = self.flat.points[host];
        self.plot.at(x, y)
    }
}

/// The side of the square that each of `count` hosts would have to itself.
fn share_of(area: Rect, count: usize) -> f64 {
    (area.width() * area.height() / count.max(1) as f64).max(0.0).sqrt()
}

pub(super) fn font_inside(radius: f64) -> Font {
    Font { size: radius.min(13.0), ..Font::LABEL }
}
