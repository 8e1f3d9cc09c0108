//! The `cost` and `sweep` views' figures and tables.

mod bars;
pub mod curves;
mod load;
mod score;
mod tables;
mod wording;
mod written;

pub use score::scores;

use super::drawings::Drawings;
use crate::report::Comparison;

pub const DRAWINGS: Drawings<Comparison> = Drawings {
    figures: &[("curves", [640.0, 400.0], curves::draw), ("load", [640.0, 400.0], load::draw)],
    tables: &[("costs", tables::costs), ("points", tables::points), ("load", tables::load)],
    headline: |report, Comparison { means, .. }, _| match &means.written {
        Some(job) => written::headline(report, &means.costs, job),
        None => wording::headline(means),
    },
};
