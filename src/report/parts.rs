//! What each view finds.

use crate::allocation::plan::{NewCopy, Plan, Race};
use crate::allocation::{Estimate, Impact, Job, Locality, Strategy};
use crate::network::Map;
use crate::rendezvous::{Trace, Traffic};
use crate::scenario::Parameter;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub type Costs = BTreeMap<Strategy, Estimate>;

/// Each strategy's mean cost and load, for jobs of one kind.
#[derive(Clone, Debug, Serialize)]
pub struct MeanCosts {
    pub job: Job,
    pub locality: Locality,
    pub costs: Costs,
    pub load: BTreeMap<Strategy, Vec<f64>>,
    pub load_error: BTreeMap<Strategy, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossover: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<WrittenCosts>,
}

/// The costs are those of a written job's plans, so none is sampled. If `optimal` has an error, its
/// search stopped at the cap, and the true optimum may be that much lower.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WrittenCosts {
    pub stages: usize,
    /// The cost on the cheapest host that can run every stage, if one can.
    pub single: Option<f64>,
    /// Whether the job has work but no prices, so that computing is free.
    pub free_work: bool,
}

impl MeanCosts {
    /// The strategy to shade and rank by: the wanted one, else the optimum for a written job, else
    /// greedy as in the paper, else the last.
    pub fn focus(&self, wanted: Option<Strategy>) -> Strategy {
        let best = self.written.as_ref().map(|_| &Strategy::Optimal);
        let preferred = wanted.iter().chain(best).chain([&Strategy::Greedy]);
        let mut choices = preferred.chain(self.costs.keys().rev());
        *choices.find(|strategy| self.costs.contains_key(strategy)).unwrap_or(&Strategy::Greedy)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub means: MeanCosts,
    /// The `cost` view has none.
    #[serde(flatten)]
    pub sweep: Option<Curves>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Curves {
    pub over: Parameter,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<SweptItem>,
    pub points: Vec<Point>,
}

/// The named item whose size a sweep varies, and its size in the job.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SweptItem {
    pub name: String,
    pub size: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Failures {
    /// With no further host failed.
    #[serde(flatten)]
    pub means: MeanCosts,
    pub failures: Vec<Failure>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Copies {
    pub copies: BTreeMap<String, NewCopy>,
    pub weighing: Weighing,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Weighing {
    /// What a run costs with no further copy. Null if there is no written job.
    pub optimum: Option<Estimate>,
    /// How many named items the job has, and for how many the best copy has been looked for.
    pub items: usize,
    pub tried: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct OneJob {
    pub plans: BTreeMap<Strategy, Plan>,
    pub race: Race,
}

#[derive(Clone, Debug, Serialize)]
pub struct Exchange {
    pub traffic: Traffic,
    pub trace: Trace,
}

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
    /// Empty if no job can run without this host.
    pub impacts: BTreeMap<Strategy, Impact>,
    /// The first stage of the written job that can run nowhere else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needed_by: Option<String>,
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

impl Failure {
    /// Positions in `rows`, by falling rise.
    pub fn worst_first(rows: &[Self], strategy: Strategy) -> Vec<usize> {
        crate::order::ascending(
            rows.iter()
                .map(|row| row.impacts.get(&strategy).map_or(f64::MIN, |impact| -impact.rise.mean)),
        )
    }
}
