//! The `cost` and `sweep` views' figures and tables.

pub mod curves;
mod load;
mod tables;
mod wording;

use super::drawings::Drawings;
use crate::report::Comparison;

pub const DRAWINGS: Drawings<Comparison> = Drawings {
    figures: &[("curves", [640.0, 400.0], curves::draw), ("load", [640.0, 400.0], load::draw)],
    tables: &[("costs", tables::costs), ("points", tables::points), ("load", tables::load)],
    headline: |_, body, _| wording::headline(&body.means),
};
