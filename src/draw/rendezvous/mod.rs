//! The `rendezvous` view's figures and tables.

use super::Drawings;

pub const DRAWINGS: Drawings =
    Drawings { figures: &[], tables: &[], headline: |_, _| String::new() };
