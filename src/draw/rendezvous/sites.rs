//! The network at one moment: messages on their way, and under it a card for each site.

use super::cards;
use super::replay::{Replay, ink_of, pen_of};
use crate::draw::Frame;
use crate::draw::network::{Look, Marker, NetworkView};
use crate::draw::scene::{Font, Point, Rect, Scene, span};
use crate::draw::theme::Ink;
use crate::rendezvous::Mode;
use crate::rendezvous::trace::Operation;

const MOST_MESSAGES: usize = 200;
/// The picture's width for each message on its way. With less, each is a dot with no word.
const ROOM_FOR_A_WORD: f64 = 108.0;

pub fn draw(run: Replay, frame: &Frame) -> Scene {
    let (mut scene, open) = (Scene::new(frame), run.open_operations());
    let layout = cards::Layout::new(&run, scene.bounds());
    let bounds = Rect { bottom: layout.top, ..scene.bounds() };
    let mut view = NetworkView::new(run.map, bounds, frame.camera);
    view.links(&mut scene);

    let flying: Vec<usize> =
        run.trace.messages_between(run.moment, run.moment).rev().take(MOST_MESSAGES).collect();
    let centre = (run.trace.mode == Mode::Star).then(|| centre_of(&run, &view, bounds));
    if let Some(centre) = centre {
        scene.line(centre, view.at[run.trace.centre], Ink::LINE.pen(1.6));
    }
    for &i in flying.iter().take(24) {
        // The centre is no host, and can only be at an end.
        let route = route(&run, i);
        let is_host = |&site: &usize| site < view.at.len();
        let hosts: Vec<usize> = route.iter().copied().filter(is_host).collect();
        let [first, last] =
            [route.first(), route.last()].map(|end| centre.filter(|_| !end.is_some_and(is_host)));
        let line = first.into_iter().chain(view.route(&hosts)).chain(last).collect();
        scene.path(line, pen_of(run.trace.messages.kind[i]).ink.tint(0.45).pen(3.0));
    }
    let active = run.trace.events.site.get(run.moment.wrapping_sub(1)).copied();
    let fill = |site: usize| match run.trace.sites.binary_search(&site) {
        Ok(_) => Ink::ACCENT.tint(if active == Some(site) { 0.45 } else { 0.14 }),
        Err(_) => Ink::PAPER,
    };
    let look = |host| Look {
        fill: fill(host),
        failed: cards::is_stopped(&run, host),
        note: run.alias(host).map(|alias| format!("site {alias}")).unwrap_or_default(),
        ..Look::plain(run.terminals, &[], host)
    };
    let entries = entries(&run, &view, centre, &open);
    let mut markers: Vec<Marker> = entries.iter().map(|entry| entry.0).collect();
    let centre_area = centre.map(|centre| Rect::around(centre, 48.0, 20.0));
    markers.extend(centre_area.map(|area| Marker { host: view.at.len(), area }));
    let mut labeller = view.hosts_with_markers(&mut scene, frame, &look, &markers);
    view.lengths(&mut scene, &mut labeller);
    if let Some((centre, area)) = centre.zip(centre_area) {
        let site = view.at.len();
        let stopped = cards::is_stopped(&run, site);
        scene.fill(area, fill(site));
        scene.outline(area, if stopped { Ink::RED } else { Ink::TEXT.tint(0.5) }.pen(1.1));
        scene.text(centre, "Centre", Font::SMALL.ink(if stopped { Ink::RED } else { Ink::TEXT }));
        view.at.push(centre);
    }
    entries.iter().for_each(|&(marker, ink)| scene.fill(marker.area, ink));
    messages(&mut scene, frame, &run, &view, &flying);
    layout.draw(&mut scene, &run, &open);
    scene
}

/// The clearest of a few places near the centre's host.
fn centre_of(run: &Replay, view: &NetworkView, bounds: Rect) -> Point {
    let [x, y] = view.at[run.trace.centre];
    let reach = view.radius + 30.0;
    let places = [[1.0, 0.9], [-1.0, 0.9], [1.0, -0.9], [-1.0, -0.9]]
        .map(|[a, b]| [x + a * reach, y + b * reach]);
    let clearance = |place: &Point| match bounds.holds(Rect::around(*place, 50.0, 22.0)) {
        true => view.at.iter().map(|&host| span(host, *place)).fold(reach, f64::min),
        false => 0.0,
    };
    places[crate::order::ascending(places.iter().map(|place| -clearance(place)))[0]]
}

/// The sites that a message passes, the centre included.
fn route(run: &Replay, index: usize) -> Vec<usize> {
    let message = run.trace.messages.get(index);
    let hosts = message.route.map_or(&[][..], |route| &run.trace.routes[route]);
    let mut route = [&[message.from], hosts, &[message.to]].concat();
    route.dedup();
    route
}

/// A small square beside a site for each entry in its table.
fn entries(
    run: &Replay,
    view: &NetworkView,
    centre: Option<Point>,
    open: &[Operation],
) -> Vec<(Marker, Ink)> {
    let (mut entries, mut counts) = (Vec::new(), vec![0.0; view.at.len() + 1]);
    for op in open.iter().filter(|op| run.is_stored(op)) {
        let Some([x, y]) = view.at.get(op.table).copied().or(centre) else { continue };
        let slot = counts[op.table];
        counts[op.table] += 1.0;
        let reach = if run.is_centre(op.table) { 14.0 } else { view.radius };
        if slot < 6.0 {
            let area = Rect::around([x + reach + 3.0 + 8.0 * slot, y - reach - 1.0], 6.5, 6.5);
            entries.push((Marker { host: op.table, area }, ink_of(op.verb)));
        }
    }
    entries
}

fn messages(scene: &mut Scene, frame: &Frame, run: &Replay, view: &NetworkView, flying: &[usize]) {
    let font = Font { size: 10.0, ..Font::SMALL }.ink(Ink::PAPER).bold();
    let mut taken: Vec<Rect> = Vec::new();
    for &i in flying.iter().rev() {
        let (message, route) = (run.trace.messages.get(i), route(run, i));
        let sent = run.trace.events.tick[message.sent] as f64;
        let share = (run.tick() - sent) / (message.due as f64 - sent);
        let word = if flying.len() as f64 * ROOM_FOR_A_WORD <= scene.width {
            run.message(&message)
        } else {
            ""
        };
        let width = font.width(word);
        // It starts and ends just clear of its sites, so that it never hides them.
        let length: f64 = route.windows(2).map(|leg| span(view.at[leg[0]], view.at[leg[1]])).sum();
        let margin = ((view.radius + 10.0 + width / 2.0) / length).min(0.4);
        let mut at = view.along(&route, margin + share * (1.0 - 2.0 * margin));
        if !view.plot.area.holds(Rect::new(at, at)) {
            continue;
        }
        at[0] = at[0].min(scene.width - width / 2.0 - 9.0).max(width / 2.0 + 9.0);
        let radius = if word.is_empty() { 4.5 } else { 8.0 };
        let area = |at: Point| Rect::around(at, width + 2.0 * radius, 2.0 * radius);
        for _ in 0..3 {
            if taken.iter().any(|other| other.overlaps(area(at))) {
                at[1] += 2.0 * radius + 1.0;
            }
        }
        taken.push(area(at));
        let (key, text) = run.message_spot(i);
        let pill = |scene: &mut Scene, radius: f64, ink: Ink| {
            scene.fill(Rect::around(at, width, 2.0 * radius), ink);
            [-0.5, 0.5]
                .into_iter()
                .for_each(|side| scene.disc([at[0] + side * width, at[1]], radius, ink));
        };
        if run.selected == Some(i) || frame.hovers(&key) {
            pill(scene, radius + 4.0, Ink::ACCENT.tint(0.35));
        }
        pill(scene, radius, pen_of(message.kind).ink);
        scene.text(at, word, font);
        // A message that is passing a host covers it, and takes its clicks.
        scene.spots.retain(|spot| !(spot.area.overlaps(area(at)) && spot.key.starts_with("host:")));
        scene.spot(key, area(at), text);
    }
}
