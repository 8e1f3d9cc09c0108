//! The network beside a job's graph: a colour for each host that runs stages, and what they send.

use super::cargo::IDLE;
use super::diagram::Node;
use super::flows;
use super::paths::Roads;
use super::reading::{Reading, tally};
use crate::draw::network::{Look, NetworkView};
use crate::draw::scene::{Align, Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::{Camera, Frame, Scene};
use crate::words::counted;

/// The busiest hosts take these, the next take them paler, and the rest are grey.
const INKS: [Ink; 5] = [Ink::BLUE, Ink::RED, Ink::GREEN, Ink::PURPLE, Ink::GOLD];
const LISTED: usize = 2 * INKS.len();
/// Up to this many hosts that only send or relay are always named.
const NAMED_SENDERS: usize = 3;
const LINE: f64 = 19.0;
/// From this width, the list of hosts is beside the network rather than below it.
const WIDE: f64 = 640.0;

pub struct Placement<'a> {
    reading: &'a Reading<'a>,
    frame: &'a Frame,
    /// Each host that runs stages, with how many, the most first.
    hosts: Vec<(usize, usize)>,
    /// The host that the reader points at, or else has selected.
    pub marked: Option<usize>,
}

impl<'a> Placement<'a> {
    pub fn new(reading: &'a Reading<'a>, frame: &'a Frame) -> Self {
        let pointed = frame.hover.as_deref().and_then(|key| match key.split_once(':')? {
            ("host" | "listed", id) => reading.report.network.find(id),
            _ => None,
        });
        let hosts = tally(reading.focus.plan.route.iter().copied());
        Self { reading, frame, hosts, marked: pointed.or(reading.selected) }
    }

    pub fn ink(&self, host: usize) -> Ink {
        match self.hosts.iter().take(LISTED).position(|other| other.0 == host) {
            Some(rank) => INKS[rank % INKS.len()].tint(if rank < INKS.len() { 1.0 } else { 0.5 }),
            None => Ink::TEXT.tint(0.45),
        }
    }

    pub fn height(&self, width: f64) -> f64 {
        let map = (0.6 * width).min(if width >= WIDE { 250.0 } else { 320.0 });
        if width >= WIDE { map.max(self.list_height()) } else { map + self.list_height() }
    }

    fn list_height(&self) -> f64 {
        LINE * (1 + self.hosts.len().min(LISTED + 1)) as f64 + 4.0
    }

    /// The hosts of the box that the reader points at are ringed.
    pub fn draw(&self, scene: &mut Scene, area: Rect, pointed: Option<&Node>) {
        let (map, list) = if area.width() >= WIDE {
            let top = area.centre()[1] - self.list_height() / 2.0;
            (
                Rect { left: area.left + 280.0, ..area },
                Rect { right: area.left + 260.0, top, ..area },
            )
        } else {
            let (bottom, margin) = (area.bottom - self.list_height(), area.width() - 300.0);
            (
                Rect { bottom, ..area },
                Rect { top: bottom, ..area }.inset(margin.max(0.0) / 2.0, 0.0),
            )
        };
        let ringed = pointed.iter().flat_map(|node| &node.hosts).map(|host| host.0);
        let ringed: Vec<usize> = ringed.chain(self.marked).collect();
        self.network(scene, map, &ringed);
        self.list(scene, list, &ringed);
    }

    fn network(&self, scene: &mut Scene, area: Rect, ringed: &[usize]) {
        let (reading, report) = (self.reading, self.reading.report);
        let view = NetworkView::new(&report.network, area, Camera::default());
        view.links(scene);
        let (roads, all) = (Roads::new(reading), reading.stages + 1);
        let mut notes = vec![(0, false); view.at.len()];
        for host in flows::draw(scene, &view, &roads, (reading.focus, all), Ink::MUTED) {
            notes[host].1 = true;
        }
        self.hosts.iter().for_each(|&(host, stages)| notes[host].0 = stages);
        for &host in ringed {
            scene.disc(view.at[host], view.radius.max(7.0) + 7.0, Ink::ACCENT.alpha(0.3));
        }
        let pinned = notes.iter().filter(|&&note| note == (0, true)).count() <= NAMED_SENDERS;
        let look = |host: usize| {
            let look = Look::plain(&report.terminals, &report.failed, host);
            match notes[host] {
                (0, true) => {
                    Look { pinned, details: "sends or relays for this plan".to_owned(), ..look }
                }
                (0, false) if reading.is_crowded() => Look { size: IDLE, ..look },
                (0, false) => look,
                (stages, _) => Look {
                    fill: self.ink(host),
                    deep: self.hosts.iter().take(INKS.len()).any(|other| other.0 == host),
                    pinned: self.hosts.iter().take(INKS.len()).any(|other| other.0 == host),
                    size: (6.5 / view.radius).max(1.0),
                    details: format!("runs {}", counted(stages, "stage")),
                    ..look
                },
            }
        };
        view.hosts(scene, self.frame, &look);
    }

    fn list(&self, scene: &mut Scene, area: Rect, ringed: &[usize]) {
        let (reading, font) = (self.reading, Font { size: 11.5, ..Font::LABEL }.align(Align::Left));
        let level = |line: usize| area.top + 4.0 + LINE * (line as f64 + 0.5);
        let title = reading.score(reading.focus);
        scene.text([area.left, level(0)], font.bold().fitted(&title, area.width()), font.bold());
        for (&(host, stages), line) in self.hosts.iter().take(LISTED).zip(1..) {
            let (y, stages) = (level(line), counted(stages, "stage"));
            let font = Font { bold: ringed.contains(&host), ..font };
            let room = area.width() - 24.0 - Font::SMALL.width(&stages);
            scene.disc([area.left + 6.0, y], 5.5, self.ink(host));
            scene.text([area.left + 18.0, y], font.fitted(&reading.called(host), room), font);
            scene.text([area.right - 1.0, y], &stages, Font::SMALL.align(Align::Right));
            scene.spot(
                format!("listed:{}", reading.report.network.hosts[host].id),
                Rect { top: y - LINE / 2.0, bottom: y + LINE / 2.0, ..area },
                format!("{} runs {stages}", reading.called(host)),
            );
        }
        if let Some(&(host, _)) = self.hosts.get(LISTED) {
            let (y, rest) = (level(LISTED + 1), counted(self.hosts.len() - LISTED, "more host"));
            scene.disc([area.left + 6.0, y], 5.5, self.ink(host));
            scene.text([area.left + 18.0, y], font.fitted(&rest, area.width() - 18.0), font);
        }
    }
}
