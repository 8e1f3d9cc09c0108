//! The bare network, for editing. Every view has this figure.
//!
//! During a drag it is asked for as `map/move/X/Y` or `map/link/X/Y`, which show the selected host
//! moved, or being linked, to that point. The map itself is unchanged, so its frame holds still.

use super::network::{Look, NetworkView, length_text};
use super::scene::{Point, Rect, between, span};
use super::theme::Ink;
use super::{Frame, Scene};
use crate::network::edit::rows::{link_ends, link_key};
use crate::network::{Edge, Map};

pub const SIZE: [f64; 2] = [640.0, 420.0];

/// With more links than this in view, their handles would hide the network.
const MOST_HANDLES: usize = 150;

/// All that this figure is drawn from. Hosts are indices into the map, ascending.
#[derive(Clone, Copy)]
pub struct MarkedNetwork<'a> {
    pub map: &'a Map,
    pub terminals: &'a [usize],
    pub failed: &'a [usize],
}

pub fn scene(MarkedNetwork { map, terminals, failed }: MarkedNetwork, frame: &Frame) -> Scene {
    let frame = &frame.sized(SIZE);
    let mut scene = Scene::new(frame);
    let mut view = NetworkView::new(map, scene.bounds(), frame.camera);
    let selected = frame.show.selected.as_deref().unwrap_or_default();
    let chosen = selected.strip_prefix("host:").and_then(|id| map.find(id));
    let dragged = chosen.zip(gesture(frame.part()));
    if let Some((host, ("move", to))) = dragged {
        view.at[host] = view.pixel(to);
    }
    view.links(&mut scene);
    chosen.into_iter().for_each(|host| view.links_of(&mut scene, host));
    if let Some((host, ("link", to))) = dragged {
        scene.line(view.at[host], view.pixel(to), Ink::ACCENT.pen(2.0).dashed(5.0, 4.0));
    }
    for key in [selected, frame.hover.as_deref().unwrap_or_default()] {
        if let Some(ends) =
            link_ends(key).filter(|ends| ends.iter().all(|&end| end < view.at.len()))
        {
            scene.path(view.route(&ends), Ink::ACCENT.pen(3.0));
        }
    }
    let handles = if frame.export { Vec::new() } else { handles(map, &view, scene.bounds()) };
    handles.iter().for_each(|&(at, _)| scene.disc(at, 2.5, Ink::TEXT.tint(0.45)));
    let look = |host| match Look::plain(terminals, failed, host) {
        look if Some(host) == chosen => {
            Look { fill: Ink::ACCENT, deep: true, size: (5.0 / view.radius).max(1.0), ..look }
        }
        look => look,
    };
    let mut labeller = view.hosts(&mut scene, frame, &look);
    for (at, link) in handles {
        let [from, to] = [link.from, link.to].map(|end| map.called(end));
        let text = format!("{from} to {to}\nLength {}", length_text(link));
        scene.spot(link_key([link.from, link.to]), Rect::around(at, 12.0, 12.0), text);
    }
    view.lengths(&mut scene, &mut labeller);
    (scene.plot, scene.projection) = (Some(view.plot), view.projection);
    scene
}

fn gesture(part: &str) -> Option<(&str, Point)> {
    let mut words = part.split('/');
    Some((words.next()?, [words.next()?.parse().ok()?, words.next()?.parse().ok()?]))
}

/// Where to put a dot to pick each link by, for those in view that have room for one.
fn handles<'a>(map: &'a Map, view: &NetworkView, bounds: Rect) -> Vec<(Point, &'a Edge)> {
    let ends = |link: &Edge| (view.at[link.from], view.at[link.to]);
    let along = |link: &Edge, share| between(ends(link).0, ends(link).1, share);
    let in_view =
        || map.links.iter().filter(|link| bounds.holds(Rect::around(along(link, 0.5), 0.0, 0.0)));
    let mut handles: Vec<(Point, &Edge)> = Vec::new();
    if view.is_dense || in_view().count() > MOST_HANDLES {
        return handles;
    }
    for link in in_view().filter(|link| span(ends(link).0, ends(link).1) > 2.0 * view.radius + 16.0)
    {
        // Links that cross at their middles, as a ring's diameters do, each need their own dot.
        let is_free = |at: &Point| handles.iter().all(|&(other, _)| span(other, *at) > 9.0);
        let free = [0.5, 0.38, 0.62].map(|share| along(link, share)).into_iter().find(is_free);
        handles.extend(free.map(|at| (at, link)));
    }
    handles
}
