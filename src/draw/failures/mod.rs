//! The `failures` view's figures, tables and sentences.

mod ranked;
mod ranking;
mod shift;
mod tables;
mod verdict;
mod wording;

pub use wording::remark;

use super::drawings::Drawings;
use crate::report::Failures;
use ranked::Ranked;

pub const DRAWINGS: Drawings<Failures> = Drawings {
    figures: &[
        ("ranking", [640.0, 400.0], |r, b, f| ranking::draw(&Ranked::new(r, b, &f.show), f)),
        ("shift", [640.0, 400.0], |r, b, f| shift::draw(&Ranked::new(r, b, &f.show), f)),
    ],
    tables: &[
        ("failures", |r, b, s| tables::changes(Ranked::new(r, b, s))),
        ("failure-costs", |r, b, s| tables::costs(Ranked::new(r, b, s))),
    ],
    headline: |r, b, s| wording::headline(&Ranked::new(r, b, s)),
};
