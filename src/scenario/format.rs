//! The fields of a Scenario. Version 1's defaults are frozen, because links leave them out.

use super::Show;
use crate::allocation::plan::{Attempt, Homework, Pipeline, Prices, Zones};
use crate::allocation::{Heuristic, Job, Locality, Strategy};
use crate::either::Either;
use crate::network::{HostId, NetworkSpec};
use crate::{memory, rendezvous};
use schemars::JsonSchema;
use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

pub const VERSION: u32 = 1;

/// Everything that decides a Report, and how the page shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// Where an editor finds this format's JSON Schema. Watari ignores it.
    #[serde(rename = "$schema", skip_serializing)]
    pub schema: Option<String>,
    pub version: u32,
    pub view: View,
    /// Labels only.
    pub title: Option<String>,
    pub units: Units,
    pub network: NetworkSpec,
    /// Where jobs start and end. The default is the first host of the largest connected part.
    pub terminals: Option<Terminals>,
    pub job: Job,
    pub locality: Locality,
    /// Hosts that run no stage. They still forward traffic and serve their items.
    pub failed: Vec<HostId>,
    pub strategies: Vec<Strategy>,
    /// The user's own strategies, which run beside those.
    pub heuristics: Vec<Heuristic>,
    /// The wanted half-width of a 95% interval, as a share of the mean.
    /// The default is 0.001, or 0.005 on a network of more than 100 hosts.
    pub precision: Option<f64>,
    pub seed: u32,
    pub sweep: Sweep,
    /// One written job, which takes the place of the drawn ones in every view that has jobs.
    pub pipeline: Option<Pipeline>,
    /// Named lists of hosts, for a stage's `on`.
    pub zones: Option<Zones>,
    /// For each kind of work, its price on each host that can do it. With none, computing is free.
    pub prices: Option<Prices>,
    /// The name of a stage that the `plan` view forces onto each host in turn.
    pub why: Option<String>,
    /// The written job as it is being edited, while it cannot run, as when a price is still missing.
    /// The page keeps it, and the engine skips it.
    pub draft: Option<Box<Scenario>>,
    /// A student's own plan for the `plan` view's job.
    pub attempt: Option<Attempt>,
    /// The terms of homework that is set from this scenario. No Report depends on them.
    pub homework: Homework,
    /// Whose plan the `rendezvous` view runs over the protocol.
    pub strategy: Option<Strategy>,
    pub mode: rendezvous::Mode,
    /// A ready-made exchange (`rendezvous`) or workload (`memory`).
    pub preset: Option<String>,
    pub script: Option<rendezvous::Script>,
    pub rule: Option<memory::Rule>,
    pub cluster: Option<memory::Cluster>,
    pub jobs: Option<Vec<memory::Job>>,
    /// What the import of `jobs` assumed. The Report repeats it.
    pub jobs_notes: Vec<String>,
    pub show: Show,
    /// Work that is not in use, newest first. The page keeps it, and the engine skips it.
    pub aside: Vec<Kept>,
}

impl Default for Scenario {
    fn default() -> Self {
        use Strategy::{Fetch, Greedy, Lookahead, Migrate, Optimal, Switch};
        Self {
            schema: None,
            version: VERSION,
            view: View::Cost,
            title: None,
            units: Units::default(),
            network: NetworkSpec::Preset("paper-a".to_owned()),
            terminals: None,
            job: Job::default(),
            locality: Locality::Uniform,
            failed: Vec::new(),
            strategies: vec![Migrate, Fetch, Switch, Greedy, Lookahead, Optimal],
            heuristics: Vec::new(),
            precision: None,
            seed: 1,
            sweep: Sweep::default(),
            pipeline: None,
            zones: None,
            prices: None,
            why: None,
            draft: None,
            attempt: None,
            homework: Homework::default(),
            strategy: None,
            mode: rendezvous::Mode::default(),
            preset: None,
            script: None,
            rule: None,
            cluster: None,
            jobs: None,
            jobs_notes: Vec::new(),
            show: Show::default(),
            aside: Vec::new(),
        }
    }
}

impl Scenario {
    /// What the page runs for this scenario: it shows a cost among its curves.
    pub fn as_shown(self) -> Self {
        Self { view: self.view.shown(), ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Cost,
    Sweep,
    Failures,
    Copies,
    Plan,
    Rendezvous,
    Memory,
    Paper,
}

impl View {
    pub(super) fn shown(self) -> Self {
        if self == Self::Cost { Self::Sweep } else { self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sweep {
    pub over: Parameter,
    /// For a sweep over `size`, one of the written job's named items. The largest, if missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// If missing, a range that suits the job and the network.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<f64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Parameter {
    /// The program's size.
    #[default]
    K,
    /// The locality.
    C,
    /// The size of one of the written job's named items.
    Size,
}

/// What sizes and costs are measured in, such as `GB` and `$`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Units {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<String>,
}

impl Units {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Host ids, averaged evenly, or `"all"`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Terminals {
    All,
    #[serde(untagged)]
    Listed(Vec<HostId>),
}

impl<'de> Deserialize<'de> for Terminals {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match Either::read(from, "a list of host ids, or \"all\"")? {
            Either::Word(word) if word.eq_ignore_ascii_case("all") => Self::All,
            Either::Word(id) => Self::Listed(vec![HostId(id)]),
            Either::Value(ids) => Self::Listed(ids),
        })
    }
}

/// One thing that is set aside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    pub id: u32,
    pub kind: Kind,
    /// The id of the kept network whose hosts this names, unless that is the scenario's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<u32>,
    /// It comes back by itself, as soon as its view and its network do.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waiting: bool,
    /// The fields that hold it.
    #[serde(serialize_with = "without_defaults")]
    pub work: Scenario,
}

fn without_defaults<S: Serializer>(work: &Scenario, to: S) -> Result<S::Ok, S::Error> {
    RawValue::from_string(work.to_json()).map_err(S::Error::custom)?.serialize(to)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "KeptKind")]
pub enum Kind {
    /// A view's own settings, as it was left.
    View,
    /// A network, with its terminals, failed hosts and c.
    Network,
    /// A written job, with its title, units, zones and prices.
    Job,
    /// An attempt, with the job and the settings that it was made for.
    Attempt,
    /// The job and the settings that give place to an attempt's own while that is open.
    BeforeAttempt,
    /// A written exchange, or the changes made to a ready-made one.
    Exchange,
    /// Forks that were overtaken, or that no longer fit their run.
    Forks,
    /// Memory jobs, with the stored times for their types.
    Workload,
    /// Terminals, failed hosts and the shape of random jobs.
    Settings,
    /// One of the user's own strategies.
    Heuristic,
}
