//! The `plan` view's figures and tables.

mod cargo;
mod chain;
mod facts;
mod map;
mod paths;
mod programme;
mod reading;
mod standings;
mod tables;
mod wording;

pub use facts::{PlanFacts, plan_facts};

use super::drawings::Drawings;
use crate::report::OneJob;
use reading::Reading;

pub const DRAWINGS: Drawings<OneJob> = Drawings {
    figures: &[
        ("race", [760.0, 400.0], |r, b, f| map::race(&Reading::new(r, b, &f.show), f)),
        ("standings", [440.0, 320.0], |r, b, f| standings::draw(&Reading::new(r, b, &f.show), f)),
        ("chain", [1100.0, 164.0], |r, b, f| chain::draw(&Reading::new(r, b, &f.show), f)),
        ("choice", [560.0, 340.0], |r, b, f| map::choice(&Reading::new(r, b, &f.show), f)),
        ("table", [900.0, 440.0], |r, b, f| programme::draw(&Reading::new(r, b, &f.show), f)),
    ],
    tables: &[
        ("standings", |r, b, s| tables::standings(Reading::new(r, b, s))),
        ("hosts", |r, b, s| tables::hosts(Reading::new(r, b, s))),
        ("candidates", |r, b, s| tables::candidates(Reading::new(r, b, s))),
        ("transfers", |r, b, s| tables::transfers(Reading::new(r, b, s))),
        ("job", |r, b, s| tables::job(Reading::new(r, b, s))),
        ("table", |r, b, s| tables::programme(Reading::new(r, b, s))),
    ],
    headline: |r, b, s| Reading::new(r, b, s).headline(),
};
