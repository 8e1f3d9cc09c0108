//! What the page's controls and captions need to know of a Report.

use super::reading::Reading;
use super::timeline;
use super::wording::instant;
use crate::Report;
use crate::draw::chart::Scale;
use crate::memory::{Criteria, PRESETS, Policy, Preset, Room, short_between};
use crate::report::Body;
use crate::scenario::Show;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What the controls and captions need. The Report itself may be too large to hand to JavaScript.
#[derive(Serialize, JsonSchema)]
pub struct MemoryFacts {
    pub rule: Criteria,
    pub cluster: Room,
    pub jobs: usize,
    /// Null for the reader's own jobs.
    pub preset: Option<PresetChoice>,
    pub presets: Vec<PresetChoice>,
    pub policy: &'static str,
    pub policies: Vec<&'static str>,
    /// The least and greatest value and the step of each threshold's slider.
    pub ratio_range: [f64; 3],
    pub access_range: [f64; 3],
    /// A threshold that does better than the present one.
    pub better_ratio: Option<f64>,
    /// The timeline's first and last moment, and the one on show.
    pub span: [f64; 2],
    pub moment: f64,
    /// In CSS pixels.
    pub timeline_height: f64,
    /// Whether there is a pace figure.
    pub paced: bool,
    /// Captions.
    pub tolerance: String,
    pub selection: Option<String>,
    pub best: String,
    pub balance: String,
    pub clock: String,
    pub narration: String,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "MemoryPreset")]
pub struct PresetChoice {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// Whether the seed changes its jobs.
    pub random: bool,
}

/// `None` unless this is a Report of the `memory` view.
pub fn memory_facts(report: &Report, show: &Show) -> Option<MemoryFacts> {
    let reading = read(report, show)?;
    let study = reading.study;
    let choice = |preset: &Preset| PresetChoice {
        name: preset.name,
        title: preset.title,
        about: preset.about,
        random: preset.is_random(),
    };
    let ([ratios, access], now) = (reading.ranges(), reading.now());
    Some(MemoryFacts {
        rule: study.rule,
        cluster: study.cluster,
        jobs: reading.decisions.len(),
        preset: PRESETS
            .iter()
            .find(|preset| Some(preset.name) == study.preset.as_deref())
            .map(choice),
        presets: PRESETS.iter().map(choice).collect(),
        policy: reading.policy.name(),
        policies: Policy::ALL.map(Policy::name).to_vec(),
        ratio_range: slider(ratios),
        access_range: slider(access),
        better_ratio: study
            .curve
            .best
            .map(|best| best.ratio)
            .filter(|&best| best != study.rule.ratio),
        span: reading.span(),
        moment: now,
        timeline_height: timeline::height(study.cluster.nodes),
        paced: !study.paces.is_empty(),
        tolerance: reading.tolerance(),
        selection: reading.selection(),
        best: reading.best_threshold(),
        balance: reading.balance(),
        clock: format!("{} s", instant(now)),
        narration: reading.narration(),
    })
}

/// A control that is to come to rest.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Snap {
    /// The scrubber, on the nearest arrival, start or end after this moment, or before it.
    After(f64),
    Before(f64),
    /// A threshold that is dragged to this value: on the plot, with no more digits than a pixel has.
    Ratio(f64),
    Access(f64),
}

pub fn snap(report: &Report, show: &Show, snap: Snap) -> Option<f64> {
    let reading = read(report, show)?;
    let arrival = &reading.study.jobs.arrival;
    let events = reading.placements().flat_map(|ran| [arrival[ran.job], ran.start, ran.end]);
    let on_axis = |axis: usize, at: f64| {
        let Scale { low, high, .. } = reading.ranges()[axis];
        let (value, reach) = (at.clamp(low, high), (high - low) / 300.0);
        Some(if value < reach { 0.0 } else { short_between(value - reach, value + reach) })
    };
    match snap {
        Snap::After(moment) => events.filter(|&event| event > moment).reduce(f64::min),
        Snap::Before(moment) => events.filter(|&event| event < moment).reduce(f64::max),
        Snap::Ratio(at) => on_axis(0, at),
        Snap::Access(at) => on_axis(1, at),
    }
}

fn read<'a>(report: &'a Report, show: &Show) -> Option<Reading<'a>> {
    let Body::Memory(findings) = &report.body else { return None };
    Some(Reading::new(findings, show))
}

/// Round ends inside the range, and a power of ten that crosses it in 50 to 500 steps.
fn slider(Scale { low, high, .. }: Scale) -> [f64; 3] {
    let per_unit = libm::pow(10.0, -libm::log10((high - low) / 50.0).floor());
    [(low * per_unit).ceil(), (high * per_unit).floor(), 1.0].map(|steps| steps / per_unit)
}
