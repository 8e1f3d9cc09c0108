//! From Scenario to Report: each view puts its question to a domain.

mod memory;
mod plan;
mod rendezvous;
mod setting;

use crate::network::Atlas;
use crate::scenario::View;
use crate::{Report, Result, Scenario};

pub struct Work;

pub fn run(scenario: &Scenario) -> Result<Report> {
    let atlas = Atlas::new(&scenario.network)?;
    let report = match scenario.view {
        View::Plan => plan::report(scenario, &atlas),
        View::Rendezvous => rendezvous::report(scenario, &atlas),
        View::Memory => memory::report(scenario),
        _ => Ok(setting::resolve(scenario, &atlas)?.report(&atlas)),
    };
    Ok(Report { view: scenario.view, ..report? })
}
