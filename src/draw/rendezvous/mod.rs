//! The `rendezvous` view's figures and tables.

mod cards;
mod facts;
mod fields;
mod narration;
mod replay;
mod sequence;
mod sites;
mod tables;

pub use facts::{MessageFacts, message_facts};

use super::drawings::Drawings;
use crate::report::Exchange;
use replay::Replay;

pub const DRAWINGS: Drawings<Exchange> = Drawings {
    figures: &[
        ("sequence", [640.0, 480.0], |r, b, f| sequence::draw(Replay::new(r, b, &f.show), f)),
        ("sites", [640.0, 480.0], |r, b, f| sites::draw(Replay::new(r, b, &f.show), f)),
    ],
    tables: &[
        ("modes", |r, b, s| tables::modes(Replay::new(r, b, s))),
        ("events", |r, b, s| tables::events(Replay::new(r, b, s))),
        ("messages", |r, b, s| tables::messages(Replay::new(r, b, s))),
        ("waiting", |r, b, s| tables::waiting(Replay::new(r, b, s))),
        ("fields", |r, b, s| fields::table(Replay::new(r, b, s))),
    ],
    headline: |r, b, s| narration::headline(Replay::new(r, b, s)),
};
