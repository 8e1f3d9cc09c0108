//! The `rendezvous` view's figures and tables.

mod cards;
mod fields;
mod narration;
mod replay;
mod sequence;
mod sites;
mod tables;

use super::{Drawings, Figure};

pub const DRAWINGS: Drawings = Drawings {
    figures: &[
        Figure { name: "sequence", size: [640.0, 480.0], draw: sequence::draw },
        Figure { name: "sites", size: [640.0, 480.0], draw: sites::draw },
    ],
    tables: &[
        ("modes", tables::modes),
        ("events", tables::events),
        ("messages", tables::messages),
        ("waiting", tables::waiting),
        ("fields", fields::table),
    ],
    headline: narration::headline,
};
