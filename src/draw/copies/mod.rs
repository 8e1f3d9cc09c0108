//! The `copies` view's figures, table and sentences.

mod advice;
mod figures;
mod table;
mod wording;

pub use advice::{CopyFacts, copy_facts};

use super::drawings::Drawings;
use crate::report::Copies;
use advice::Advice;

pub const DRAWINGS: Drawings<Copies> = Drawings {
    figures: &[
        ("payback", [640.0, 400.0], |r, b, f| figures::payback(&Advice::new(r, b, &f.show), f)),
        ("place", [760.0, 400.0], |r, b, f| figures::place(&Advice::new(r, b, &f.show), f)),
    ],
    tables: &[("copies", |r, b, s| table::copies(Advice::new(r, b, s)))],
    headline: |r, b, s| wording::headline(&Advice::new(r, b, s)),
};
