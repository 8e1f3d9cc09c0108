//! Network files in, a `Listing` out.

use super::Listing;
use crate::{Diagnostic, Result};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub length: Option<String>,
}

pub struct Imported {
    pub network: Listing,
    pub notices: Vec<String>,
}

pub fn read(_text: &str, _options: &Options) -> Result<Imported> {
    Err(Diagnostic::new("file", "no format is known yet", "Write the network as a scenario."))
}

/// The types that the page gets from this module outside a Report, so that TypeScript knows them.
#[derive(schemars::JsonSchema)]
pub struct PageTypes {}
