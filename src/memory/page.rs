//! What the page gets from this module outside a Report.

use super::input::{Criteria, Room};
use super::jobs_file::JobsFile;
use schemars::JsonSchema;
use serde::Serialize;

/// What the controls and captions need. The Report itself may be too large to hand to JavaScript.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "MemoryFacts")]
pub struct Facts {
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

/// Lets TypeScript know these types.
#[derive(JsonSchema)]
pub struct PageTypes {
    pub facts: Facts,
    pub file: JobsFile,
}
