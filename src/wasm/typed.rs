//! Reading what is typed into a form's boxes.

use crate::Diagnostic;
use crate::sheet::typed::Range;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub enum NumberKind {
    Amount = "amount",
    Positive = "positive",
    Share = "share",
    PositiveShare = "positive share",
    Seed = "seed",
    Ticks = "ticks",
    TimeOut = "time-out",
    Stages = "stages",
    Hosts = "hosts",
    Dimensions = "dimensions",
    ClusterCount = "cluster count",
    TableSize = "table size",
    Retries = "retries",
    /// A position in a list, from 1 to `last`.
    Position = "position",
}

fn range(kind: NumberKind, last: Option<usize>) -> Range {
    match kind {
        NumberKind::Positive => Range::Positive,
        NumberKind::Share => Range::Share,
        NumberKind::PositiveShare => Range::PositiveShare,
        NumberKind::Seed => Range::SEED,
        NumberKind::Ticks => Range::TICKS,
        NumberKind::TimeOut => Range::TIME_OUT,
        NumberKind::Stages => Range::STAGES,
        NumberKind::Hosts => Range::HOSTS,
        NumberKind::Dimensions => Range::DIMENSIONS,
        NumberKind::ClusterCount => Range::CLUSTER_COUNT,
        NumberKind::TableSize => Range::TABLE_SIZE,
        NumberKind::Retries => Range::RETRIES,
        NumberKind::Position => Range::Whole(1, last.unwrap_or(1)),
        _ => Range::Amount,
    }
}

#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(typed: &str, kind: NumberKind, last: Option<usize>) -> Result<f64, Diagnostic> {
    range(kind, last).read(typed)
}

#[wasm_bindgen(js_name = readNumbers)]
pub fn read_numbers(
    typed: &str,
    kind: NumberKind,
    last: Option<usize>,
) -> Result<Vec<f64>, Diagnostic> {
    range(kind, last).read_list(typed)
}
