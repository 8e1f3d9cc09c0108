//! The hosts' discs, and what ties each to its place on a map.

use super::look::{Look, Marker};
use super::view::{NetworkView, font_inside};
use crate::draw::Frame;
use crate::draw::labels::Labeller;
use crate::draw::scene::{Rect, Scene, between, span};
use crate::draw::theme::Ink;

const SPECK: f64 = 2.5;
/// Among more hosts than this, names keep off only the marked ones.
const MOST_AVOIDED: usize = 400;

impl NetworkView<'_> {
    /// Draws the hosts, each with a spot `host:ID`, and as many names and notes as fit.
    /// The labeller that it returns knows what room is left.
    pub fn hosts(
        &self,
        scene: &mut Scene,
        frame: &Frame,
        look: &dyn Fn(usize) -> Look,
    ) -> Labeller {
        self.hosts_with_markers(scene, frame, look, &[])
    }

    /// As `hosts`, with the names clear of markers that the figure will put beside them.
    pub fn hosts_with_markers(
        &self,
        scene: &mut Scene,
        frame: &Frame,
        look: &dyn Fn(usize) -> Look,
        markers: &[Marker],
    ) -> Labeller {
        let visible =
            (0..self.at.len()).filter(|&host| self.bounds.overlaps(self.area(host, self.radius)));
        let looks: Vec<(usize, Look)> = visible.map(|host| (host, look(host))).collect();
        let ranked = self.ranked(&looks);
        let mut labeller = self.labeller(scene, looks.len());
        markers.iter().for_each(|marker| labeller.reserve(marker.area));
        let hovered =
            frame.hover.as_deref().and_then(|key| self.map.find(key.strip_prefix("host:")?));
        hovered.into_iter().for_each(|host| self.links_of(scene, host));
        for (host, look) in looks.iter().filter(|_| self.map.on_earth) {
            self.tie(scene, &mut labeller, *host, self.radius_of(look));
        }
        for (host, look) in ranked.iter().rev() {
            if hovered == Some(*host) {
                scene.disc(self.at[*host], self.radius_of(look) + 8.0, Ink::ACCENT.alpha(0.25));
            }
            let reach = self.host(scene, *host, look);
            if reach >= SPECK && (looks.len() <= MOST_AVOIDED || look.terminal || look.is_marked())
            {
                labeller.reserve(self.area(*host, reach * 0.85));
            } else if reach > 0.0 && looks.len() <= MOST_AVOIDED {
                // A name may cover a speck, but then has a backing, as it has over a line.
                let Rect { left, top, right, bottom } = self.area(*host, reach);
                labeller.avoid([left, top], [right, bottom]);
            }
        }
        for (host, look) in &looks {
            let place = &self.map.hosts[*host];
            let roles = [
                (look.terminal, " (terminal)"),
                (look.failed, " (failed)"),
                (place.guessed, " (place not given)"),
                (self.flat.is_far[*host] && !place.guessed, " (off the map)"),
            ];
            let role = roles.map(|(is, word)| if is { word } else { "" });
            let text = format!("{}{}\n{}", self.map.called(*host), role.concat(), look.details);
            scene.spot(
                format!("host:{}", place.id),
                self.area(*host, self.radius_of(look)),
                text.trim_end(),
            );
        }
        self.names(scene, &mut labeller, &ranked, markers);
        labeller
    }

    pub(super) fn radius_of(&self, look: &Look) -> f64 {
        // Among specks, a shade too faint to see is no reason to grow.
        let size =
            if self.radius < SPECK && !look.is_marked() { look.size.min(1.0) } else { look.size };
        (self.radius * size).max(if look.terminal || look.failed { 4.0 } else { 0.0 })
    }

    /// A thread from a host that was fanned out to its true place, or an arrow towards a far one's.
    fn tie(&self, scene: &mut Scene, labeller: &mut Labeller, host: usize, radius: f64) {
        let (at, place, ink) = (self.at[host], self.true_place(host), Ink::TEXT.tint(0.55));
        let distance = span(at, place);
        if self.map.hosts[host].guessed || radius < SPECK || distance < radius + 1.0 {
            return;
        }
        if self.flat.is_far[host] {
            let tip = between(at, place, (radius + 13.0) / distance);
            scene.arrow(at, tip, ink.pen(1.0));
            labeller.forbid(at, tip);
        } else {
            scene.line(at, place, ink.pen(0.7).dashed(1.5, 1.5));
            scene.disc(place, 1.4, ink);
        }
    }

    /// Draws one host, and returns how far it reaches.
    fn host(&self, scene: &mut Scene, host: usize, look: &Look) -> f64 {
        let (at, radius, place) = (self.at[host], self.radius_of(look), &self.map.hosts[host]);
        // On a map, its neighbours stand close.
        let halo = if self.map.on_earth { 2.6 } else { 4.0 };
        if look.terminal {
            scene.disc(at, radius + halo, Ink::PAPER);
            scene.ring(at, radius + halo, Ink::TEXT.pen(1.8));
        }
        if radius < SPECK {
            // Too small for an outline to show, and among thousands the links alone mark the hosts.
            if radius > 0.0 && self.at.len() < 2000 {
                scene.disc(at, radius, Ink::TEXT.tint(if self.map.on_earth { 0.5 } else { 0.3 }));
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
        radius + if look.terminal { halo + 1.0 } else { 0.0 }
    }
}
