//! The `memory` view's figures and tables.

mod bars;
mod curves;
mod facts;
mod measures;
mod moment;
mod reading;
mod scatter;
mod tables;
mod timeline;
mod wording;

pub use facts::{MemoryFacts, Snap, memory_facts, snap};

use super::drawings::Drawings;
use crate::memory::Findings;
use reading::Reading;

pub const DRAWINGS: Drawings<Findings> = Drawings {
    figures: &[
        ("decisions", [640.0, 400.0], |_, b, f| scatter::draw(Reading::new(b, &f.show), f)),
        ("threshold", [640.0, 400.0], |_, b, f| curves::threshold(Reading::new(b, &f.show), f)),
        ("policies", [900.0, 150.0], |_, b, f| bars::draw(Reading::new(b, &f.show), f)),
        ("timeline", [900.0, 460.0], |_, b, f| timeline::draw(Reading::new(b, &f.show), f)),
        ("pace", [640.0, 320.0], |_, b, f| curves::pace(Reading::new(b, &f.show), f)),
    ],
    tables: &[
        ("policies", |_, b, s| tables::policies(Reading::new(b, s))),
        ("decisions", |_, b, s| tables::decisions(Reading::new(b, s))),
        ("records", |_, b, s| tables::records(Reading::new(b, s))),
        ("threshold", |_, b, s| tables::threshold(Reading::new(b, s))),
        ("pace", |_, b, s| tables::pace(Reading::new(b, s))),
        ("schedule", |_, b, s| tables::schedule(Reading::new(b, s))),
    ],
    headline: |_, b, s| wording::headline(Reading::new(b, s)),
};
