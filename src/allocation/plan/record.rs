//! A race between plans, as a Report holds it.

use super::{Choices, Pipeline, Plan};
use crate::allocation::Strategy;
use crate::network::Edge;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The rest of the `plan` view's Report. Hosts are indices into the network.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Race {
    /// The job, drawn or written. An item that is still secret is `at` no host.
    pub job: Pipeline,
    /// The student's plan, as far as it goes.
    pub attempt: Option<Plan>,
    /// Whether the attempt is made with the future hidden.
    pub hidden: bool,
    /// While an attempt is unfinished: every host that could run its next stage.
    pub offers: Option<Choices>,
    /// One for each plan. There are none while an attempt is unfinished, and no `optimum`.
    pub runs: Vec<Review>,
    pub optimum: Option<Optimum>,
    /// The links that the transfers cross, if the network has too many for a Report to list.
    pub links: Vec<Edge>,
}

/// One plan's choices, weighed with hindsight.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PlanRun")]
pub struct Review {
    /// None for the student's plan.
    pub strategy: Option<Strategy>,
    /// For each stage, how much its host raised the least total that could still be reached.
    /// They add up to the plan's gap to the optimum.
    pub losses: Vec<f64>,
    /// For each stage, the chosen host and the best candidates.
    pub choices: Vec<Choices>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Optimum {
    pub route: Vec<usize>,
    /// What that route has cost after 0, 1, 2… stages, and last with the result at home.
    pub spent: Vec<f64>,
    /// The dynamic programme's table, a column for each stage.
    pub table: Vec<Column>,
    /// Whether each column holds every working host, in order. If not, it holds the best few and
    /// those that some plan uses, the least first.
    pub whole: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TableColumn")]
pub struct Column {
    pub hosts: Vec<usize>,
    /// The least cost of finishing the job, once this stage's request is at that host.
    pub to_go: Vec<f64>,
    /// Where the next stage then runs. After the last stage, the terminal.
    pub next: Vec<usize>,
}
