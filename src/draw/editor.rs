//! The bare network, for editing. Every view has this figure.
//!
//! During a drag it is asked for as `map/move/X/Y` or `map/link/X/Y`, which show the selected host
//! moved, or being linked, to that point. The map itself is unchanged, so its frame holds still.

use super::network::{Look, NetworkView, length_text};
use super::scene::{Point, Rect, between, span};
use super::theme::Ink;
use super::{Figure, Frame, Scene};
use crate::Report;
use crate::network::Map;
use crate::network::import::rows::{link_ends, link_key};

pub const FIGURE: Figure = Figure { name: "map", size: [640.0, 420.0], draw };

/// With more links than this in view, their handles would hide the network.
const MOST_HANDLES: usize = 150;

fn draw(report: &Report, frame: &Frame) -> Scene {
    let (map, mut scene) = (&report.network, Scene::new(frame));
    let mut view = NetworkView::new(map, scene.bounds(), frame.camera);
    let selected = frame.show.selected.as_deref().unwrap_or_default();
    let chosen = selected.strip_prefix("host:").and_then(|id| map.find(id));
    match chosen.zip(gesture(frame.part())) {
        Some((host, ("move", [x, y]))) => view.at[host] = view.plot.at(x, y),
        Some((host, (_, [x, y]))) => {
            scene.line(view.at[host], view.plot.at(x, y), Ink::ACCENT.pen(2.0).dashed(5.0, 4.0));
        }
        None => {}
    }
    view.links(&mut scene);
    for key in [selected, frame.hover.as_deref().unwrap_or_default()] {
        if let Some([Some(from), Some(to)]) =
            link_ends(key).map(|ends| ends.map(|end| view.at.get(end)))
        {
            scene.line(*from, *to, Ink::ACCENT.pen(3.0));
        }
    }
    let look = |host| match Look::plain(&report.terminals, &report.failed, host) {
        look if Some(host) == chosen => {
            Look { fill: Ink::ACCENT, deep: true, size: (5.0 / view.radius).max(1.0), ..look }
        }
        look => look,
    };
    let mut labeller = view.hosts(&mut scene, frame, &look);
    if !frame.export {
        handles(&mut scene, map, &view);
    }
    view.lengths(&mut scene, &mut labeller);
    scene.plot = Some(view.plot);
    scene
}

fn gesture(part: &str) -> Option<(&str, Point)> {
    let mut words = part.split('/');
    Some((words.next()?, [words.next()?.parse().ok()?, words.next()?.parse().ok()?]))
}

/// A dot to pick each link by, where there is room for one.
fn handles(scene: &mut Scene, map: &Map, view: &NetworkView) {
    let mut handles = Vec::new();
    for link in &map.links {
        let (from, to) = (view.at[link.from], view.at[link.to]);
        // Links that cross at their middles, as in a ring's diameters, each need their own dot.
        let taken = |at: Point| handles.iter().any(|&(other, _)| span(other, at) < 9.0);
        let free = [0.5, 0.38, 0.62]
            .map(|share| between(from, to, share))
            .into_iter()
            .find(|&at| !taken(at));
        let in_view = free.filter(|&at| scene.bounds().holds(Rect::around(at, 0.0, 0.0)));
        handles.extend(
            in_view.filter(|_| span(from, to) > 2.0 * view.radius + 16.0).map(|at| (at, link)),
        );
        if handles.len() > MOST_HANDLES {
            return;
        }
    }
    for (at, link) in handles {
        scene.disc(at, 2.5, Ink::MUTED);
        let text = format!(
            "{} to {}\nLength {}",
            map.called(link.from),
            map.called(link.to),
            length_text(link)
        );
        scene.spot(link_key([link.from, link.to]), Rect::around(at, 12.0, 12.0), text);
    }
}
