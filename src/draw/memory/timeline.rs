//! Each node's jobs, the pool and the queue over time, with gauges for the scrubber's moment.

use super::reading::{Reading, ink, job_key};
use super::wording::{instant, seconds};
use crate::draw::Frame;
use crate::draw::chart::{Plot, Scale};
use crate::draw::labels::Labeller;
use crate::draw::scene::{Align, Font, Rect, Scene};
use crate::draw::theme::Ink;
use crate::memory::{Group, Placement};
use crate::order;
use crate::words::{grouped, listed, plain};

const MOST_NODES: usize = 16;
/// A long run is shown a stretch at a time, each with about this many bars.
const BARS_A_STRETCH: usize = 500;
const MOST_BARS: usize = 2_000;
const STRIP: f64 = 44.0;
const GAP: f64 = 7.0;
const TOP: f64 = 38.0;

/// The height of all but the nodes' rows.
const FIXED: f64 = TOP + 2.0 * STRIP + GAP + 42.0;

pub fn height(nodes: u32) -> f64 {
    let rows = (nodes as usize).min(MOST_NODES) as f64;
    FIXED + rows * ((256.0 / rows).clamp(20.0, 56.0) + GAP)
}

struct Bar<'a> {
    ran: Placement<'a>,
    row: usize,
    lane: usize,
}

/// A file's height suits the number of nodes.
pub fn draw(reading: Reading, frame: &Frame) -> Scene {
    let (room, now, span) = (reading.study.cluster, reading.now(), reading.span());
    if reading.outcome().turnaround.is_none() {
        let reason = format!("Under {} no job fits.", reading.policy.name());
        return Scene::saying(frame, &reason);
    }
    let mut scene = Scene::new(frame);
    let rows = (room.nodes as usize).min(MOST_NODES);
    // The nodes are shown a block at a time: the selected job's, or else the first.
    let selected = reading.selected.and_then(|job| reading.placements().find(|ran| ran.job == job));
    let block = selected.map_or(0, |ran| usize::from(ran.nodes[0] - 1) / rows * rows);
    let first = block.min(room.nodes as usize - rows);
    let (time, stretches) = stretch(reading, first..first + rows, now, span);
    let (bars, left_out) = bars(reading, first..first + rows, time);
    let lanes = bars.iter().map(|bar| bar.lane + 1).max().unwrap_or(1);
    if frame.export {
        scene.height = height(room.nodes);
    }
    let row_height = ((scene.height - FIXED) / rows as f64 - GAP).max(4.0);
    let narrow = frame.width < 520.0;
    let (left, gauge) = if narrow { (42.0, 34.0) } else { (62.0, 118.0) };
    let strips = TOP + rows as f64 * (row_height + GAP);
    let area = Rect::new([left, TOP], [frame.width - gauge - 10.0, strips + 2.0 * STRIP + GAP]);

    let plot = Plot { area, x: time, y: Scale::over([0.0, 1.0]) };
    scene.plot = Some(plot);
    let across = |at: f64| plot.at(at.clamp(time.low, time.high), 0.0)[0];
    let band = |top: f64, height: f64| Rect { top, bottom: top + height, ..area };
    let row = |row: usize| band(TOP + row as f64 * (row_height + GAP), row_height);

    let state = reading.state(now);
    let track = |scene: &mut Scene, band: Rect, name: &str, text: String, share: f64, ink: Ink| {
        let level = band.centre()[1];
        scene.fill(band, Ink::TEXT.tint(0.04));
        scene.text([band.left - 6.0, level], name, Font::SMALL.align(Align::Right));
        let bar = Rect::new([area.right + 10.0, level - 5.0], [area.right + 44.0, level + 5.0]);
        scene.fill(bar, Ink::GRID);
        scene.fill(Rect { right: bar.left + bar.width() * share.min(1.0), ..bar }, ink);
        if !narrow {
            let font = Font::SMALL.ink(Ink::TEXT).align(Align::Left);
            scene.text([bar.right + 6.0, level], font.fitted(&text, gauge - 40.0), font);
        }
    };
    let share = |used: f64, whole: f64| if used > 0.0 { used / whole } else { 0.0 };
    let gb = |used: f64| format!("{} GB", plain(used));
    for index in 0..rows {
        let (used, number) = (state.nodes[first + index], first + index + 1);
        let name = if narrow { format!("n{number}") } else { format!("node {number}") };
        track(&mut scene, row(index), &name, gb(used), share(used, room.local), Ink::BLUE);
    }
    let (pool, queue) = (band(strips, STRIP), band(strips + STRIP + GAP, STRIP));
    track(&mut scene, pool, "pool", gb(state.pool), share(state.pool, room.pool), Ink::RED);
    let used = levels(reading, &plot, |ran| ([ran.start, ran.end], reading.holds(ran)[1]));
    profile(&mut scene, pool, &used, room.pool, Ink::RED);
    let waiting =
        levels(reading, &plot, |ran| ([reading.study.jobs.arrival[ran.job], ran.start], 1.0));
    let count = state.waiting as f64;
    let longest = waiting.iter().fold(count.max(1.0), |most, &next| most.max(next));
    let text = format!("{} waiting", grouped(state.waiting));
    track(&mut scene, queue, "queue", text, count / longest, Ink::MUTED);
    profile(&mut scene, queue, &waiting, longest, Ink::MUTED);

    for Bar { ran, row: index, lane } in &bars {
        let height = row_height / lanes as f64;
        let top = row(*index).top + height * *lane as f64;
        let (start, end) = (across(ran.start), across(ran.end));
        let whole = Rect::new([start, top], [end.max(start + 1.5), top + height]);
        let bar = whole.inset(0.4, (height * 0.1).min(1.0));
        mark(&mut scene, bar, ran.group, ran.start <= now && now < ran.end);
        if bar.height() > 13.0 && bar.width() > 24.0 {
            let font = Font::SMALL.ink(Ink::TEXT);
            scene.text(bar.centre(), font.fitted(&reading.name(ran.job), bar.width() - 4.0), font);
        }
        if reading.selected == Some(ran.job) {
            scene.outline(whole.inset(-1.0, -1.0), Ink::TEXT.pen(1.6));
        }
        scene.spot(job_key(ran.job), whole, describe(reading, ran));
    }
    scene.line([across(now), TOP - 5.0], [across(now), area.bottom], Ink::TEXT.pen(1.4));
    let mut labeller = Labeller::new(scene.bounds());
    let text = format!("{} s", instant(now));
    let choices = [0.0, 20.0, -20.0].map(|shift| [across(now) + shift, TOP - 12.0]);
    labeller.write(&mut scene, &choices, &text, Font::SMALL.ink(Ink::TEXT).bold());
    labeller.write(
        &mut scene,
        &[[area.right + 10.0, TOP - 12.0]],
        "in use",
        Font::SMALL.align(Align::Left),
    );
    key(&mut scene, reading, left);

    let mut parts = Vec::new();
    parts.extend(
        (stretches[1] > 1)
            .then(|| format!("part {} of {}", grouped(stretches[0]), grouped(stretches[1]))),
    );
    parts.extend(
        (rows < room.nodes as usize)
            .then(|| format!("nodes {}–{} of {}", first + 1, first + rows, room.nodes)),
    );
    parts.extend((left_out > 0).then(|| format!("{} bars left out", grouped(left_out))));
    let title = parts.iter().fold("Time (s)".to_owned(), |title, part| title + ", " + part);
    plot.ticks_below(&mut scene, &mut labeller, 60.0, instant);
    let font = Font::LABEL.ink(Ink::MUTED);
    scene.text([scene.width / 2.0, scene.height - 9.0], font.fitted(&title, scene.width), font);
    scene
}

/// The stretch of time that holds `now`, its number, and how many there are.
fn stretch(
    reading: Reading,
    nodes: std::ops::Range<usize>,
    now: f64,
    span: [f64; 2],
) -> (Scale, [usize; 2]) {
    let on_show = |node: &&u16| nodes.contains(&usize::from(**node - 1));
    let count =
        reading.outcome().nodes.iter().filter(on_show).count().div_ceil(BARS_A_STRETCH).max(1);
    let whole = Scale { low: span[0], high: span[1].max(span[0].next_up()), log: false };
    let index = ((whole.share(now) * count as f64) as usize).min(count - 1);
    let edges = [index, index + 1].map(|edge| whole.value(edge as f64 / count as f64));
    (Scale { low: edges[0], high: edges[1], log: false }, [index + 1, count])
}

/// The bars by start, each in the first free lane of its node, and how many more there were.
fn bars<'a>(
    reading: Reading<'a>,
    nodes: std::ops::Range<usize>,
    time: Scale,
) -> (Vec<Bar<'a>>, usize) {
    let within: Vec<Placement> =
        reading.placements().filter(|ran| ran.end > time.low && ran.start <= time.high).collect();
    let mut free_from: Vec<Vec<f64>> = vec![Vec::new(); nodes.len()];
    let (mut bars, mut left_out) = (Vec::new(), 0);
    for index in order::ascending(within.iter().map(|ran| ran.start)) {
        let ran = within[index];
        for node in
            ran.nodes.iter().map(|&node| usize::from(node - 1)).filter(|node| nodes.contains(node))
        {
            if bars.len() == MOST_BARS {
                left_out += 1;
                continue;
            }
            let (row, lanes) = (node - nodes.start, &mut free_from[node - nodes.start]);
            let lane = lanes.iter().position(|&free| free <= ran.start).unwrap_or(lanes.len());
            lanes.resize(lanes.len().max(lane + 1), 0.0);
            lanes[lane] = ran.end;
            bars.push(Bar { ran, row, lane });
        }
    }
    (bars, left_out)
}

/// At each pixel's middle, the sum of the amounts whose intervals cover it.
fn levels(reading: Reading, plot: &Plot, of: impl Fn(&Placement) -> ([f64; 2], f64)) -> Vec<f64> {
    let pixels = plot.area.width().max(1.0) as usize;
    let pixel = |at: f64| ((plot.x.share(at) * pixels as f64 + 0.5) as usize).min(pixels);
    let mut levels = vec![0.0; pixels + 1];
    let arrival = &reading.study.jobs.arrival;
    for ran in
        reading.placements().filter(|ran| ran.end > plot.x.low && arrival[ran.job] <= plot.x.high)
    {
        let ([from, to], amount) = of(&ran);
        levels[pixel(from)] += amount;
        levels[pixel(to)] -= amount;
    }
    (1..pixels).for_each(|at| levels[at] += levels[at - 1]);
    levels.truncate(pixels);
    levels
}

fn profile(scene: &mut Scene, band: Rect, levels: &[f64], full: f64, ink: Ink) {
    let mut outline = vec![[band.left, band.bottom]];
    let mut across = band.left;
    for run in levels.chunk_by(|a, b| a == b) {
        let share = if full > 0.0 { (run[0] / full).clamp(0.0, 1.0) } else { 0.0 };
        let (from, level) = (across, band.bottom - band.height() * share);
        across += band.width() * run.len() as f64 / levels.len() as f64;
        outline.extend([[from, level], [across, level]]);
    }
    outline.push([band.right, band.bottom]);
    scene.polygon(outline, ink.tint(0.5));
}

/// Pooled bars are hollow, like the pooled markers among the decisions.
fn mark(scene: &mut Scene, bar: Rect, group: Group, running: bool) {
    let ink = ink(group);
    match group {
        Group::Local => scene.fill(bar, ink.tint(if running { 0.62 } else { 0.34 })),
        Group::Pooled => {
            scene.fill(bar, ink.tint(if running { 0.4 } else { 0.1 }));
            scene.outline(bar.inset(0.5, 0.5), ink.tint(if running { 1.0 } else { 0.65 }).pen(1.0));
        }
    }
}

fn describe(reading: Reading, ran: &Placement) -> String {
    let [local, pool] = reading.holds(ran);
    let nodes: Vec<String> = ran.nodes.iter().map(u16::to_string).collect();
    format!(
        "{}: {}\nWaits {}, then runs from {} to {} s.\n{} GB on node{} {}, {} GB in the pool.",
        reading.name(ran.job),
        ran.group.name(),
        seconds(ran.start - reading.study.jobs.arrival[ran.job]),
        instant(ran.start),
        instant(ran.end),
        plain(local),
        if nodes.len() > 1 { "s" } else { "" },
        listed(nodes.iter().map(String::as_str), 6),
        plain(pool),
    )
}

fn key(scene: &mut Scene, reading: Reading, mut left: f64) {
    let font = Font::SMALL.align(Align::Left);
    for group in Group::BOTH {
        mark(scene, Rect::new([left, 3.0], [left + 16.0, 12.0]), group, true);
        scene.text([left + 21.0, 8.0], group.name(), font);
        left += 62.0;
    }
    let synthetic = if reading.study.preset.is_some() { ", synthetic jobs" } else { "" };
    let text =
        font.fitted(&format!("{}{synthetic}", reading.policy.name()), scene.width - left - 4.0);
    scene.text([scene.width - 1.0, 8.0], text, font.align(Align::Right));
}
