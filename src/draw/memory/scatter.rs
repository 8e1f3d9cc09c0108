//! The jobs by ratio and access frequency, under the rule's two thresholds.

use super::reading::{Reading, ink, job_key};
use crate::draw::Frame;
use crate::draw::chart::{Axis, Plot, Scale};
use crate::draw::labels::Labeller;
use crate::draw::scene::{Align, Font, Point, Rect, Scene};
use crate::draw::theme::Ink;
use crate::memory::{Group, Several, Why};
use crate::words::{counted, grouped, plain};

/// Jobs of one symbol that fall in the same few pixels are drawn as one marker.
struct Marker {
    /// The first of them.
    job: usize,
    at: Point,
    count: usize,
}

#[derive(Clone, Copy)]
struct Symbol {
    group: Group,
    several: bool,
    trial: bool,
}

impl Reading<'_> {
    /// The ranges of ratio and access. They ignore the thresholds, so that a drag leaves them still.
    pub fn ranges(self) -> [Scale; 2] {
        let jobs = &self.study.jobs;
        let own =
            jobs.local_time.iter().zip(&jobs.pooled_time).map(|(local, pooled)| local / pooled);
        let ratios = Scale::over(own.chain([0.9, 1.0]));
        let margin = 0.07 * (ratios.high - ratios.low);
        let busiest =
            jobs.access.iter().flatten().fold(0.0, |most, &access| f64::max(most, access));
        [
            Scale { low: (ratios.low - margin).max(0.0), high: ratios.high + margin, log: false },
            Scale::over([0.0, if busiest > 0.0 { busiest * 1.15 } else { 150.0 }]),
        ]
    }

    /// The ratio axis, which the threshold curve shares.
    pub fn ratio_scale(self) -> Scale {
        let [ratios, _] = self.ranges();
        Scale::over([ratios.low, ratios.high, self.study.rule.ratio])
    }

    fn symbol(self, job: usize) -> Symbol {
        let decision = &self.decisions[job];
        let several = self.study.jobs.groups[job] > 1;
        Symbol { group: decision.group, several, trial: decision.why == Why::Trial }
    }

    fn point(self, plot: &Plot, job: usize) -> Point {
        let ratio = self.ratio(job).clamp(plot.x.low, plot.x.high);
        plot.at(ratio, self.study.jobs.access[job].unwrap_or(0.0))
    }
}

pub fn draw(reading: Reading, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let rule = reading.study.rule;
    let [_, access] = reading.ranges();
    let top = access.high.max(rule.access);
    let x = Axis::new("Local time ÷ pooled time", reading.ratio_scale());
    // The jobs with no accesses sit clear of the axis.
    let y = Axis {
        format: |access| if access < 0.0 { String::new() } else { plain(access) },
        ..Axis::new("Access frequency", Scale { low: -0.09 * top, high: top, log: false })
    };
    let key_height = key(reading, &mut scene);
    let bounds = Rect { top: key_height + 16.0, ..scene.bounds() };
    let plot = Plot::with_axes(&mut scene, bounds, &x, &y, 48.0);
    let area = plot.area;
    let corner = plot.at(rule.ratio, rule.access);
    let mut labeller = Labeller::new(area);
    let markers = markers(reading, &plot);
    let regions = shade(reading, &mut scene, area, corner);

    let line = Ink::TEXT.pen(1.4);
    scene.line([corner[0], area.top], [corner[0], area.bottom], line);
    scene.spot(
        "threshold:ratio",
        Rect::new([corner[0] - 9.0, area.top - 20.0], [corner[0] + 9.0, area.bottom]),
        format!("Ratio threshold {}\nClaims 3 and 4. Drag it sideways.", rule.ratio),
    );
    handle(&mut scene, [corner[0], area.top - 10.0], &format!("‹ ratio {} ›", rule.ratio));
    if rule.access_override {
        scene.line([area.left, corner[1]], [area.right, corner[1]], line.dashed(6.0, 3.0));
        scene.spot(
            "threshold:access",
            Rect::new([area.left, corner[1] - 9.0], [scene.width, corner[1] + 9.0]),
            format!("Access threshold {}\nClaim 5. Drag it up or down.", rule.access),
        );
        handle(&mut scene, [area.right + 18.0, corner[1]], &rule.access.to_string());
    }

    let most = markers.iter().map(|marker| marker.count).max().unwrap_or(1) as f64;
    let largest = if markers.len() > 150 { 4.5 } else { (area.width() / 45.0).clamp(6.0, 10.0) };
    let radius = |count: usize| 2.5 + (largest - 2.5) * (count as f64 / most.max(12.0)).sqrt();
    for marker in &markers {
        let radius = radius(marker.count);
        let area = Rect::around(marker.at, 2.0 * radius, 2.0 * radius);
        mark(&mut scene, marker.at, radius, reading.symbol(marker.job));
        labeller.reserve(area);
        let more = match marker.count - 1 {
            0 => String::new(),
            more => format!("\nAnd {} here.", counted(more, "more job")),
        };
        scene.spot(job_key(marker.job), area, reading.explanation(marker.job).join("\n") + &more);
    }
    if let Some(job) = reading.selected {
        scene.ring(reading.point(&plot, job), largest + 3.5, Ink::TEXT.pen(1.5));
    }
    for (at, text, font) in regions {
        labeller.write(&mut scene, &[at], text, font);
    }
    for marker in markers.iter().filter(|_| markers.len() <= 8) {
        let text = if marker.count > 1 {
            grouped(marker.count) + " jobs"
        } else {
            reading.name(marker.job)
        };
        let (x, y) = (marker.at[0], marker.at[1] - radius(marker.count) - 10.0);
        labeller.write(&mut scene, &[[x, y], [x, y - 14.0]], &text, Font::SMALL.ink(Ink::TEXT));
    }
    scene
}

/// From left to right, which is the order of the arrow keys.
fn markers(reading: Reading, plot: &Plot) -> Vec<Marker> {
    const SYMBOLS: usize = 8;
    let cell = if reading.decisions.len() > 2_000 { 12.0 } else { 4.0 };
    let cells = |length: f64| (length / cell) as usize;
    let rows = cells(plot.area.height()) + 2;
    let mut grid = vec![[0u32; 2]; (cells(plot.area.width()) + 2) * rows * SYMBOLS];
    for job in 0..reading.decisions.len() {
        let ([x, y], symbol) = (reading.point(plot, job), reading.symbol(job));
        let symbol =
            symbol.group as usize + 2 * usize::from(symbol.several) + 4 * usize::from(symbol.trial);
        let place = cells(x - plot.area.left) * rows + cells(y - plot.area.top);
        if let Some([first, count]) = grid.get_mut(place * SYMBOLS + symbol) {
            *first = if *count == 0 { job as u32 } else { *first };
            *count += 1;
        }
    }
    let marker = |[job, count]: [u32; 2]| {
        let job = job as usize;
        (count > 0).then(|| Marker { job, at: reading.point(plot, job), count: count as usize })
    };
    grid.into_iter().filter_map(marker).collect()
}

/// Tints the side on which the rule keeps a job local, and gives the labels of the regions.
fn shade(
    reading: Reading,
    scene: &mut Scene,
    area: Rect,
    [x, y]: Point,
) -> Vec<(Point, &'static str, Font)> {
    let (rule, groups) = (reading.study.rule, &reading.study.jobs.groups);
    let reversed = rule.several == Several::Reversed && groups.iter().any(|&groups| groups > 1);
    let top = if rule.access_override { y } else { area.top };
    let font = |group: Group, align: Align| Font::SMALL.ink(ink(group)).align(align);
    let (left, right) = (area.left + 6.0, area.right - 6.0);
    let mut labels = Vec::new();
    if reversed {
        scene.fill(Rect::new([area.left, top], [area.right, area.bottom]), Ink::TEXT.alpha(0.035));
        let neutral = Font::SMALL.ink(Ink::TEXT);
        for (across, align, texts) in [
            (left, Align::Left, ["one group: local", "several: pooled"]),
            (right, Align::Right, ["one group: pooled", "several: local"]),
        ] {
            labels.push(([across, top + 22.0], texts[0], neutral.align(align)));
            labels.push(([across, top + 37.0], texts[1], neutral.align(align)));
        }
    } else {
        scene.fill(Rect::new([area.left, top], [x, area.bottom]), Ink::BLUE.alpha(0.07));
        scene.fill(Rect::new([x, top], [area.right, area.bottom]), Ink::RED.alpha(0.06));
        labels.push((
            [left, top + 22.0],
            "local: the pool would slow it",
            font(Group::Local, Align::Left),
        ));
        labels.push((
            [right, top + 22.0],
            "pooled: it hardly minds",
            font(Group::Pooled, Align::Right),
        ));
    }
    if rule.access_override {
        scene.fill(Rect { bottom: top, ..area }, Ink::RED.alpha(0.06));
        labels.push((
            [left, area.top + 11.0],
            "pooled: busy (claim 5)",
            font(Group::Pooled, Align::Left),
        ));
    }
    // A label belongs to one side of the ratio's line.
    labels.retain(|(at, text, font)| {
        let Rect { left, right, bottom, .. } = font.area(*at, text);
        (right < x || x < left) && (bottom < top || at[1] > top + 11.0)
    });
    labels
}

fn mark(scene: &mut Scene, at: Point, radius: f64, symbol: Symbol) {
    let ink = ink(symbol.group);
    let square = Rect::around(at, 1.75 * radius, 1.75 * radius);
    match (symbol.group, symbol.several) {
        _ if symbol.trial => scene.cross(at, 0.8 * radius, ink.pen(1.4)),
        (Group::Local, false) => scene.disc(at, radius, ink.alpha(0.85)),
        (Group::Local, true) => scene.fill(square, ink.alpha(0.85)),
        (Group::Pooled, false) => scene.ring(at, radius - 0.6, ink.pen(1.8)),
        (Group::Pooled, true) => scene.outline(square.inset(0.6, 0.6), ink.pen(1.8)),
    }
}

/// A grip with a threshold's value on it, kept inside the picture.
fn handle(scene: &mut Scene, [x, y]: Point, text: &str) {
    let font = Font::SMALL.ink(Ink::PAPER).bold();
    let (width, radius) = (font.width(text), 9.0);
    let x = x.min(scene.width - width / 2.0 - radius).max(width / 2.0 + radius);
    let area = Rect::around([x, y], width, 2.0 * radius);
    scene.fill(area, Ink::TEXT);
    scene.disc([area.left, y], radius, Ink::TEXT);
    scene.disc([area.right, y], radius, Ink::TEXT);
    scene.text([x, y], text, font);
}

/// Names the markers in use along the top, and gives the height that took.
fn key(reading: Reading, scene: &mut Scene) -> f64 {
    let local = Symbol { group: Group::Local, several: false, trial: false };
    let any = |test: fn(Symbol) -> bool| {
        (0..reading.decisions.len()).any(|job| test(reading.symbol(job)))
    };
    let entries = [
        Some((local, "local")),
        Some((Symbol { group: Group::Pooled, ..local }, "pooled")),
        any(|symbol| symbol.several)
            .then_some((Symbol { several: true, ..local }, "several groups")),
        any(|symbol| symbol.trial).then_some((Symbol { trial: true, ..local }, "trial")),
    ];
    let font = Font::SMALL.align(Align::Left);
    let mut at = [8.0, 8.0];
    for (symbol, text) in entries.into_iter().flatten() {
        mark(scene, at, 4.5, symbol);
        scene.text([at[0] + 9.0, at[1]], text, font);
        at[0] += font.width(text) + 24.0;
    }
    if reading.study.preset.is_some() {
        at[1] += if at[0] + font.width("synthetic jobs") > scene.width { 14.0 } else { 0.0 };
        scene.text([scene.width - 14.0, at[1]], "synthetic jobs", font.align(Align::Right));
    }
    at[1] + 8.0
}
