use super::{Formula, Job, Locality};
use serde::Serialize;
use std::sync::Arc;

/// All that decides the means on a given network. Hosts are the network's indices, ascending and
/// in one connected part, with at least one terminal and one working host.
#[derive(Clone, Debug, Serialize)]
pub struct Setting {
    pub terminals: Vec<usize>,
    pub failed: Vec<usize>,
    pub job: Job,
    pub locality: Locality,
    pub precision: f64,
    pub seed: u32,
    #[serde(skip)]
    pub formulas: Vec<Arc<Formula>>,
}
