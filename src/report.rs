//! The output. Every picture and table is made from one of these.

use crate::allocation::plan::{Plan, Race};
use crate::allocation::{Estimate, Impact, Job, Locality, Strategy};
use crate::network::Map;
use crate::scenario::{Parameter, View};
use crate::{memory, rendezvous};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each view fills its own fields and leaves the others out.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    pub view: View,
    /// What was assumed or left out.
    pub notices: Vec<String>,
    /// Empty in the `memory` and `paper` views.
    pub network: Map,
    /// Indices into `network.hosts`.
    pub terminals: Vec<usize>,
    pub failed: Vec<usize>,

    /// The job and the locality that `costs` are for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<Job>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locality: Option<Locality>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costs: Option<Costs>,
    /// The share of stages that each host runs, in host order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub load: Option<BTreeMap<Strategy, Vec<f64>>>,
    /// The widest 95% half-width among a strategy's shares; 0 when they are exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub load_error: Option<BTreeMap<Strategy, f64>>,
    /// The k above which migrate is cheaper than fetch, if that is above 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossover: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub over: Option<Parameter>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<Point>>,
    /// Worst first, by greedy's rise, or else by the last strategy's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failures: Option<Vec<Failure>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Paper>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub plans: Option<BTreeMap<Strategy, Plan>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<Race>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub traffic: Option<rendezvous::Traffic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<rendezvous::Trace>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub decisions: Option<Vec<memory::Decision>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policies: Option<memory::Policies>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub study: Option<memory::Study>,
}

pub type Costs = BTreeMap<Strategy, Estimate>;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SweepPoint")]
pub struct Point {
    pub at: f64,
    pub costs: Costs,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "HostFailure")]
pub struct Failure {
    pub host: String,
    /// The host's index in `network.hosts`.
    pub index: usize,
    /// Empty if this is the last working host, without which no job can run.
    pub impacts: BTreeMap<Strategy, Impact>,
}

/// The paper's figures and tables, computed afresh.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Paper {
    /// Figure 2, (a) to (d).
    pub networks: Vec<Map>,
    pub panels: Vec<Panel>,
    /// Tables 1 to 3.
    pub tables: Vec<Vec<PaperRow>>,
    /// Empty until everything else is computed.
    pub claims: Vec<Claim>,
}

/// One chart of Figure 3, 5, 6 or 7.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PaperPanel")]
pub struct Panel {
    /// Such as `3a-1`: Figure 3, network (a), terminal 1.
    pub name: String,
    pub title: String,
    /// The scenario that opens it in Compare, as JSON.
    pub scenario: String,
    pub over: Parameter,
    pub points: Vec<Point>,
    pub crossover: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PaperRow {
    pub label: String,
    /// The scenario that opens it on the page, as JSON.
    pub scenario: String,
    /// Loads in percent, or costs. Nothing is printed for a failed host's load.
    pub printed: Vec<Option<f64>>,
    pub computed: Vec<Option<f64>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PaperClaim")]
pub struct Claim {
    /// The figure or table that bears on it, such as `Figure 3`.
    pub source: String,
    pub claim: String,
    pub holds: bool,
    pub finding: String,
}

impl Report {
    /// The strategy to shade and rank by: the wanted one, else greedy as in the paper, else the last.
    pub fn focus(&self, wanted: Option<Strategy>) -> Strategy {
        let present: Vec<Strategy> =
            self.costs.iter().flat_map(|costs| costs.keys().copied()).collect();
        let mut choices =
            wanted.into_iter().chain([Strategy::Greedy]).chain(present.last().copied());
        choices.find(|strategy| present.contains(strategy)).unwrap_or(Strategy::Greedy)
    }
}

impl Failure {
    /// Positions in `rows`, by falling rise.
    pub fn worst_first(rows: &[Self], strategy: Strategy) -> Vec<usize> {
        crate::order::ascending(
            rows.iter()
                .map(|row| row.impacts.get(&strategy).map_or(f64::MIN, |impact| -impact.rise.mean)),
        )
    }
}
