//! The Report, and its flat JSON.

use super::parts::{
    Comparison, Copies, Costs, Curves, Exchange, Failure, Failures, MeanCosts, OneJob, Paper,
    Point, SweptItem, Weighing, WrittenCosts,
};
use crate::allocation::plan::{NewCopy, Plan, Race};
use crate::allocation::{Heuristic, Job, Locality, Strategy};
use crate::network::Map;
use crate::scenario::{Parameter, Units, View};
use crate::{memory, rendezvous};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Flat")]
#[schemars(with = "Flat")]
pub struct Report {
    pub view: View,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Units::is_empty")]
    pub units: Units,
    pub notices: Vec<String>,
    pub network: Map,
    pub terminals: Vec<usize>,
    pub failed: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub heuristics: Vec<Heuristic>,
    #[serde(flatten)]
    pub body: Body,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "there is one for each Report, never a list of them")]
pub enum Body {
    Compare(Comparison),
    Failures(Failures),
    Copies(Copies),
    Plan(OneJob),
    Rendezvous(Exchange),
    Memory(memory::Findings),
    Paper { paper: Paper },
}

impl Report {
    /// With no network.
    pub fn new(body: Body, notices: Vec<String>) -> Self {
        let view = match body {
            Body::Compare(Comparison { sweep: None, .. }) => View::Cost,
            Body::Compare(_) => View::Sweep,
            Body::Failures(_) => View::Failures,
            Body::Copies(_) => View::Copies,
            Body::Plan(_) => View::Plan,
            Body::Rendezvous(_) => View::Rendezvous,
            Body::Memory(_) => View::Memory,
            Body::Paper { .. } => View::Paper,
        };
        Self {
            view,
            title: None,
            units: Units::default(),
            notices,
            network: Map::default(),
            terminals: Vec::new(),
            failed: Vec::new(),
            heuristics: Vec::new(),
            body,
        }
    }

    /// The scenario's own means, in the views that have them.
    pub fn means(&self) -> Option<&MeanCosts> {
        match &self.body {
            Body::Compare(Comparison { means, .. }) | Body::Failures(Failures { means, .. }) => {
                Some(means)
            }
            _ => None,
        }
    }

    /// The formula behind a strategy, if it is one of the user's own.
    pub fn score_of(&self, strategy: Strategy) -> Option<&str> {
        self.heuristics.iter().find(|own| own.name == strategy.name()).map(|own| own.score.trim())
    }

    pub fn costs(&self) -> Option<&Costs> {
        self.means().map(|means| &means.costs)
    }
}

// JSON is read through this, in one pass. Serde would buffer a flattened body whole.
/// Each view fills its own fields and leaves the others out.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Report")]
struct Flat {
    view: View,
    /// The scenario's labels.
    title: Option<String>,
    units: Option<Units>,
    /// What was assumed or left out.
    notices: Vec<String>,
    /// Empty in the `memory` and `paper` views.
    network: Map,
    /// Indices into `network.hosts`.
    terminals: Vec<usize>,
    failed: Vec<usize>,
    /// The scenario's own strategies, in the views that run them.
    heuristics: Option<Vec<Heuristic>>,

    /// The job and the locality that `costs` are for.
    job: Option<Job>,
    locality: Option<Locality>,
    costs: Option<Costs>,
    /// The share of stages that each host runs, in host order.
    load: Option<BTreeMap<Strategy, Vec<f64>>>,
    /// The widest 95% half-width among a strategy's shares; 0 when they are exact.
    load_error: Option<BTreeMap<Strategy, f64>>,
    /// The k above which migrate is cheaper than fetch, if that is above 0.
    crossover: Option<f64>,
    written: Option<WrittenCosts>,
    over: Option<Parameter>,
    item: Option<SweptItem>,
    points: Option<Vec<Point>>,
    /// Worst first, by greedy's rise, or else by the last strategy's.
    failures: Option<Vec<Failure>>,
    paper: Option<Paper>,

    /// By the item's name. An item that no copy helps is left out.
    copies: Option<BTreeMap<String, NewCopy>>,
    weighing: Option<Weighing>,

    plans: Option<BTreeMap<Strategy, Plan>>,
    race: Option<Race>,

    traffic: Option<rendezvous::Traffic>,
    trace: Option<rendezvous::Trace>,

    decisions: Option<Vec<memory::Decision>>,
    policies: Option<memory::Policies>,
    study: Option<memory::Study>,
}

impl TryFrom<Flat> for Report {
    type Error = &'static str;

    fn try_from(flat: Flat) -> Result<Self, Self::Error> {
        let means = || {
            Some(MeanCosts {
                job: flat.job?,
                locality: flat.locality?,
                costs: flat.costs?,
                load: flat.load?,
                load_error: flat.load_error?,
                crossover: flat.crossover,
                written: flat.written,
            })
        };
        let sweep = flat.over.zip(flat.points).map(|(over, points)| Curves {
            over,
            item: flat.item,
            points,
        });
        let body = || {
            Some(match flat.view {
                View::Cost | View::Sweep => Body::Compare(Comparison { means: means()?, sweep }),
                View::Failures => {
                    Body::Failures(Failures { means: means()?, failures: flat.failures? })
                }
                View::Copies => {
                    Body::Copies(Copies { copies: flat.copies?, weighing: flat.weighing? })
                }
                View::Plan => Body::Plan(OneJob { plans: flat.plans?, race: flat.race? }),
                View::Rendezvous => {
                    Body::Rendezvous(Exchange { traffic: flat.traffic?, trace: flat.trace? })
                }
                View::Memory => Body::Memory(memory::Findings {
                    decisions: flat.decisions?,
                    policies: flat.policies?,
                    study: flat.study?,
                }),
                View::Paper => Body::Paper { paper: flat.paper? },
            })
        };
        let body = body().ok_or("a field of this Report's view is missing")?;
        let Flat { view, title, units, notices, network, terminals, failed, heuristics, .. } = flat;
        Ok(Self {
            view,
            title,
            units: units.unwrap_or_default(),
            notices,
            network,
            terminals,
            failed,
            heuristics: heuristics.unwrap_or_default(),
            body,
        })
    }
}
