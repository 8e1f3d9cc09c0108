//! A card for each site: its processes, their ports, and its rendezvous table.

use super::replay::{Replay, ink_of};
use crate::draw::scene::{Align, Font, Rect, Scene};
use crate::draw::theme::Ink;
use crate::rendezvous::protocol::{End, What};
use crate::rendezvous::trace::Operation;
use crate::rendezvous::{Mode, Verb};
use crate::words::grouped;

const NARROWEST: f64 = 156.0;
const GAP: f64 = 8.0;
const LINE: f64 = 16.0;
const FONT: Font = Font::SMALL.align(Align::Left);

/// A line of text, and the colour behind it if it is a table entry.
type Line = (String, Font, Option<Ink>);

/// The grid depends only on the trace, so that the network above it holds still.
pub struct Layout {
    pub top: f64,
    columns: usize,
    rows: usize,
    /// From one card to the next.
    pitch: [f64; 2],
}

impl Layout {
    pub fn new(run: &Replay, bounds: Rect) -> Self {
        let count = run.trace.sites.len();
        let most_columns = (((bounds.width() + GAP) / (NARROWEST + GAP)) as usize).max(1);
        // Where the cards cannot all show anyway, a large network needs the room more.
        let wanted = if count <= 6 {
            3
        } else if run.map.hosts.len() <= 16 {
            2
        } else {
            1
        };
        let most_rows = ((bounds.height() * 0.7 / 98.0) as usize).min(wanted);
        let rows = count.div_ceil(most_columns).min(most_rows);
        let columns = count.div_ceil(rows.max(1)).clamp(1, most_columns);
        let height =
            (bounds.height() * 0.68 / rows.max(1) as f64).min(if rows > 1 { 115.0 } else { 131.0 });
        let pitch = [(bounds.width() + GAP) / columns as f64, height];
        Self { top: bounds.bottom - height * rows as f64, columns, rows, pitch }
    }

    pub fn draw(&self, scene: &mut Scene, run: &Replay, open: &[Operation]) {
        let active = run.trace.events.site.get(run.moment.wrapping_sub(1)).copied();
        let owners = owners(run);
        scene.fill(Rect { top: self.top, ..scene.bounds() }, Ink::PAPER);
        for (i, site) in self.busiest(run, open, active).into_iter().enumerate() {
            let left = self.pitch[0] * (i % self.columns) as f64;
            let top = self.top + self.pitch[1] * (i / self.columns) as f64 + GAP;
            let area =
                Rect::new([left, top], [left + self.pitch[0] - GAP, top + self.pitch[1] - GAP]);
            let area = area.inset(1.0, 1.0);
            scene.fill(area, Ink::TEXT.tint(0.025));
            scene.outline(
                area,
                if active == Some(site) {
                    Ink::ACCENT.pen(1.5)
                } else {
                    Ink::TEXT.tint(0.16).pen(1.0)
                },
            );
            let room = ((area.height() - 7.0) / LINE) as usize;
            let (mut people, mut table) =
                (processes(run, site, open, &owners), table(run, site, open));
            let all: Vec<&str> = people.iter().chain(&table).map(|line| line.0.as_str()).collect();
            scene.spot(format!("site:{site}"), area, all[..all.len().min(24)].join("\n"));
            // The table keeps its place whether or not the process above it is waiting.
            if !run.is_centre(site) {
                people.resize(people.len().max(3), (String::new(), FONT, None));
            }
            shorten(&mut people, room.saturating_sub(table.len()).max(3));
            shorten(&mut table, room.saturating_sub(people.len()));
            for (row, (text, font, behind)) in
                people.into_iter().chain(table).take(room).enumerate()
            {
                let y = area.top + 4.0 + LINE * (row as f64 + 0.5);
                if let Some(ink) = behind {
                    scene.fill(
                        Rect::around([area.centre()[0], y], area.width() - 8.0, LINE - 2.0),
                        ink.tint(0.16),
                    );
                }
                scene.text([area.left + 8.0, y], font.fitted(&text, area.width() - 14.0), font);
            }
        }
    }

    /// Every site if there is room, or else those with most going on, in the network's order.
    fn busiest(&self, run: &Replay, open: &[Operation], active: Option<usize>) -> Vec<usize> {
        let sites = &run.trace.sites;
        let mut load = vec![0.0; run.map.hosts.len() + 1];
        for op in open {
            load[op.table] += 1.0;
            load[run.trace.homes[op.process]] += 1.0;
        }
        let rank = |&site: &usize| if active == Some(site) { f64::MIN } else { -load[site] };
        let mut chosen = crate::order::ascending(sites.iter().map(rank));
        if chosen.len() > self.columns * self.rows {
            chosen.truncate(self.columns * self.rows);
            chosen.retain(|&i| rank(&sites[i]) < 0.0);
        }
        (0..sites.len()).filter(|i| chosen.contains(i)).map(|i| sites[i]).collect()
    }
}

pub fn is_stopped(run: &Replay, site: usize) -> bool {
    let events = &run.trace.events;
    let stops = |&fork: &usize| events.what[fork] == What::Stopped && events.site[fork] == site;
    run.trace.forks.iter().any(|fork| *fork < run.moment && stops(fork))
}

/// Each port's owner now.
fn owners(run: &Replay) -> Vec<Option<usize>> {
    let (ops, mut owners) = (&run.trace.operations, run.trace.owners.clone());
    for i in (0..ops.count()).filter(|&i| matches!(ops.verb[i], Verb::Give | Verb::Unique)) {
        if run.is_past(ops.ended[i]) && ops.end[i] == Some(End::Done) {
            owners[ops.port[i]] =
                Some(if ops.verb[i] == Verb::Give { ops.peer[i] } else { ops.process[i] });
        }
    }
    owners
}

/// The card's title, then each process with its ports and what it waits for.
fn processes(run: &Replay, site: usize, open: &[Operation], owners: &[Option<usize>]) -> Vec<Line> {
    let (trace, stopped) = (run.trace, is_stopped(run, site));
    let title = match run.alias(site) {
        Some(alias) => format!("Site {alias}, {}", run.map.called(site)),
        None => super::replay::capitalised(run.site(site)),
    };
    let (suffix, ink) = if stopped { (": stopped", Ink::RED) } else { ("", Ink::TEXT) };
    let mut lines = vec![(title + suffix, Font { size: 11.5, ..FONT }.ink(ink).bold(), None)];
    let waiting: Vec<&Operation> = open
        .iter()
        .filter(|op| trace.homes[op.process] == site && !run.is_past(op.ended))
        .collect();
    let mut cast: Vec<usize> = (0..trace.homes.len()).filter(|&p| trace.homes[p] == site).collect();
    // In a crowd, such as a job's stages, only those that are waiting are of interest.
    if cast.len() > 2 || trace.planned_cost.is_some() {
        cast.retain(|&process| waiting.iter().any(|op| op.process == process));
    }
    for &process in cast.iter().take(8) {
        let owned = (0..owners.len()).filter(|&port| owners[port] == Some(process));
        let ports: Vec<String> = owned.take(10).map(|port| run.port(port)).collect();
        let ports = if ports.is_empty() { "no port".to_owned() } else { ports.join(", ") };
        lines.push((format!("{} owns {ports}", run.process(process)), FONT.ink(Ink::TEXT), None));
        let own: Vec<&&Operation> = waiting.iter().filter(|op| op.process == process).collect();
        if let Some(op) = own.iter().find(|op| op.is_stranded(run.moment)) {
            lines.push(("and waits for good:".to_owned(), FONT.ink(Ink::RED).bold(), None));
            lines.push((run.operation(op), FONT.ink(Ink::RED), None));
        } else if let Some(op) = own.first() {
            let more = if own.len() > 1 { format!(" +{}", own.len() - 1) } else { String::new() };
            lines.push((format!("waits: {}{more}", run.operation(op)), FONT, None));
        }
    }
    lines
}

fn table(run: &Replay, site: usize, open: &[Operation]) -> Vec<Line> {
    if (run.trace.mode == Mode::Star) != run.is_centre(site) {
        return Vec::new();
    }
    let entries: Vec<&Operation> =
        open.iter().filter(|op| op.table == site && run.is_stored(op)).collect();
    let heading = format!("Table: {} of {}", grouped(entries.len()), grouped(run.trace.capacity));
    let oldest_first =
        crate::order::ascending(entries.iter().map(|op| op.stored.unwrap_or(0) as f64));
    let line =
        |i: usize| (run.operation(entries[i]), FONT.ink(Ink::TEXT), Some(ink_of(entries[i].verb)));
    std::iter::once((heading, FONT, None))
        .chain(oldest_first.into_iter().take(12).map(line))
        .collect()
}

fn shorten(lines: &mut Vec<Line>, most: usize) {
    if lines.len() > most {
        lines.truncate(most);
        lines.last_mut().into_iter().for_each(|line| line.0 += " …");
    }
}
