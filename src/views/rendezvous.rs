//! The `rendezvous` view.

use crate::network::Atlas;
use crate::{Report, Result, Scenario};

pub fn report(scenario: &Scenario, atlas: &Atlas) -> Result<Report> {
    Ok(super::setting::resolve(scenario, atlas)?.report(atlas))
}
