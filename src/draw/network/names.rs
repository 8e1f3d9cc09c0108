//! Naming hosts: those that matter first and in full, then others while the picture stays calm.

use super::look::{Look, Marker};
use super::view::NetworkView;
use crate::draw::labels::Labeller;
use crate::draw::scene::{Font, Point, Rect, Scene, Shape, span};
use crate::draw::theme::Ink;

/// Among more hosts than this, only those that matter are named.
const CROWD: usize = 130;
/// The square pixels of picture for each name, and for each that may take a leader line.
const ROOM_FOR_A_NAME: f64 = 3500.0;
const ROOM_FOR_A_LEADER: f64 = 22_000.0;

impl NetworkView<'_> {
    /// Whether hosts may stand so close that a name beside one could be taken for another's.
    fn is_crowded(&self) -> bool {
        !self.names_inside && (self.map.on_earth || self.at.len() > 16)
    }

    /// From the host that matters most to the least. Among equals, hubs come first.
    pub(super) fn ranked<'l>(&self, looks: &'l [(usize, Look)]) -> Vec<&'l (usize, Look)> {
        let mut degree = vec![0.0; self.at.len()];
        for link in self.visible_links() {
            [link.from, link.to].into_iter().for_each(|end| degree[end] += 1.0);
        }
        let rank = |(host, look): &(usize, Look)| {
            let marked = 10.0 * f64::from(look.terminal || look.failed);
            let finer = look.fill.strength() + 1e-6 * degree[*host];
            let finer = if self.is_crowded() { finer } else { 0.0 };
            look.size + f64::from(look.deep) + marked + 20.0 * f64::from(look.pinned) + finer
        };
        crate::order::ascending(looks.iter().map(rank)).iter().rev().map(|&i| &looks[i]).collect()
    }

    /// One that keeps off the links, and off the heavy lines that a figure has drawn on them.
    pub(super) fn labeller(&self, scene: &Scene, hosts: usize) -> Labeller {
        let mut labeller = Labeller::new(self.bounds);
        let is_busy = !self.is_dense && (hosts > CROWD || self.visible_links().count() > 200);
        labeller.is_busy = is_busy;
        let mut avoid =
            |line: &[Point]| line.windows(2).for_each(|leg| labeller.avoid(leg[0], leg[1]));
        if !is_busy {
            self.visible_links().for_each(|link| avoid(&self.course(link.from, link.to)));
        }
        let heavy = scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Path(points, pen) if pen.width > 1.6 && self.map.on_earth => Some(points),
            _ => None,
        });
        heavy.take(40).for_each(|points| avoid(points));
        labeller
    }

    pub(super) fn names(
        &self,
        scene: &mut Scene,
        labeller: &mut Labeller,
        ranked: &[&(usize, Look)],
        markers: &[Marker],
    ) {
        let area = self.bounds.width() * self.bounds.height();
        // A few hosts can all be named, however they crowd.
        let leaders = if ranked.len() <= 12 && area > 60_000.0 {
            12
        } else {
            ((area / ROOM_FOR_A_LEADER) as usize).min(if ranked.len() > CROWD { 6 } else { 12 })
        };
        let room = ROOM_FOR_A_NAME * if self.is_dense { 2.5 } else { 1.0 };
        let mut left = if self.map.on_earth { (area / room) as usize } else { CROWD };
        let any_marked = ranked.iter().any(|(_, look)| look.is_marked());
        for (rank, (host, look)) in ranked.iter().enumerate() {
            // A figure shrinks the hosts that play no part in it.
            if look.size < 1.0 && !look.pinned && !look.terminal && !self.names_inside {
                continue;
            }
            let leads = rank < leaders && (look.is_marked() || !any_marked || ranked.len() <= 12);
            let is_far = self.flat.is_far[*host] && !self.map.hosts[*host].guessed;
            let matters = look.pinned || look.terminal || is_far || leads;
            if matters || ranked.len() <= CROWD && left > 0 {
                let is_named = self.name(scene, labeller, *host, look, matters, markers);
                left -= usize::from(is_named && left > 0);
            }
        }
    }

    /// Writes the fullest text that fits, and says whether any did.
    fn name(
        &self,
        scene: &mut Scene,
        labeller: &mut Labeller,
        host: usize,
        look: &Look,
        matters: bool,
        markers: &[Marker],
    ) -> bool {
        let inside = self.names_inside && !look.failed;
        let is_quiet = inside || self.map.on_earth && !matters;
        let font = if is_quiet { Font::SMALL } else { Font::SMALL.ink(Ink::TEXT) };
        let font = Font { bold: self.map.on_earth && (look.pinned || look.terminal), ..font };
        let label = if inside { "" } else { &self.map.hosts[host].label };
        let name = font.fitted(label, (0.8 * self.bounds.width()).min(260.0));
        let reach = self.radius_of(look) + if look.terminal { 6.5 } else { 2.5 };
        let role = if look.terminal { "terminal" } else { "" };
        // Where its own markers take the places that touch it, a name goes just beyond them.
        let own = markers.iter().filter(|marker| marker.host == host);
        let beyond = own
            .map(|marker| self.extent(host, marker.area))
            .reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        let choices = |text: &str| -> Vec<Point> {
            let reaches =
                [[reach; 2]].into_iter().chain(beyond.map(|far| far.map(|it| it.max(reach))));
            reaches.flat_map(|reach| self.beside(host, reach, font.width(text))).collect()
        };
        for parts in [&[&*name, role, &look.note][..], &[&name, &look.note], &[&name]] {
            let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
            let text = parts.join(", ");
            let mut choices = choices(&text);
            choices.retain(|&at| !self.is_crowded() || self.is_nearest(host, font.area(at, &text)));
            if text.is_empty()
                || labeller.write(scene, &choices, &text, font)
                || matters
                    && self.is_crowded()
                    && labeller.lead(scene, self.at[host], reach - 2.0, &text, font)
            {
                return true;
            }
        }
        if look.pinned || look.terminal {
            labeller.insist(scene, &choices(&name), &name, font);
        }
        false
    }

    /// How far an area reaches from a host, across and down.
    fn extent(&self, host: usize, area: Rect) -> [f64; 2] {
        let [x, y] = self.at[host];
        [(x - area.left).max(area.right - x) + 0.5, (y - area.top).max(area.bottom - y) + 0.5]
    }

    /// The centres for a label of this `width` at `reach` from a host, across and down. The best is first.
    fn beside(&self, host: usize, reach: [f64; 2], width: f64) -> Vec<Point> {
        let ([x, y], half) = (self.at[host], width / 2.0);
        let outward = if y < self.bounds.centre()[1] { -1.0 } else { 1.0 };
        let inward = x.min(self.bounds.right - half - 1.0).max(self.bounds.left + half + 1.0);
        let (up, side) = (outward * (reach[1] + 6.5), reach[0] + half);
        let corners = [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]]
            .map(|[across, down]| [x + across * (half + 0.35 * reach[0]), y + down * up]);
        [[[inward, y + up], [inward, y - up], [x + side, y], [x - side, y]], corners].concat()
    }

    /// Whether a label there is plainly this host's, and no other's.
    fn is_nearest(&self, host: usize, label: Rect) -> bool {
        let distance = |at: Point| span(at, label.nearest(at));
        let own = distance(self.at[host]) + 1.5;
        self.at.iter().enumerate().all(|(other, &at)| other == host || distance(at) > own)
    }
}
