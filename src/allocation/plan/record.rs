//! A race between plans, as a Report holds it.

use super::{Choices, Forced, Pipeline, Plan};
use crate::allocation::Strategy;
use crate::network::Edge;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The rest of the `plan` view's Report. Hosts are indices into the network, and stages into `job`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Race {
    /// The job, with its stages in the order that they run. An item that is still secret is `at`
    /// no host.
    pub job: Pipeline,
    /// For each of those stages, its index as it was written.
    pub order: Vec<usize>,
    /// Whether the user wrote the job, and whether it is one chain of stages.
    pub written: bool,
    pub chain: bool,
    /// Whether the job has work but no prices, so that computing is free.
    pub free_work: bool,
    /// The student's plan, as far as it goes.
    pub attempt: Option<Plan>,
    /// Whether the attempt is made with the future hidden.
    pub hidden: bool,
    /// While an attempt is unfinished: every host that could run its next stage.
    pub offers: Option<Choices>,
    /// One for each plan. There are none while an attempt is unfinished, and no `optimum`.
    pub runs: Vec<Review>,
    pub optimum: Option<Optimum>,
    /// The cheapest host that can run every stage, if one can.
    pub single: Option<SingleHost>,
    /// For the stage that the scenario's `why` names.
    pub forced: Option<Forced>,
    /// The links that the transfers cross, if the network has too many for a Report to list.
    pub links: Vec<Edge>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SingleHost {
    pub host: usize,
    pub cost: f64,
}

/// One plan's choices, weighed with hindsight.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PlanRun")]
pub struct Review {
    /// None for the student's plan.
    pub strategy: Option<Strategy>,
    /// For each stage, how much its host raised the least total that could still be reached.
    /// They add up to the plan's gap to the optimum. Empty for a job of more than 20 stages that
    /// is not a chain.
    pub losses: Vec<f64>,
    /// The stages whose host chance picked from several. Known where the losses are.
    pub ties: Vec<Tie>,
    /// For a chain with ties: what the strategy would cost if all of them fell its way.
    pub luckiest: Option<f64>,
    /// For each stage of a chain, the chosen host and the best candidates.
    pub choices: Vec<Choices>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Tie {
    pub stage: usize,
    /// Up to 8 of the hosts that were not picked.
    pub others: Vec<usize>,
    /// How many hosts tied, the picked one included.
    pub count: usize,
    /// The least loss among them.
    pub least_loss: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Optimum {
    pub route: Vec<usize>,
    /// What that route has cost after 0, 1, 2… stages, and last with the result at home.
    pub spent: Vec<f64>,
    /// No plan costs less. Unless that is within a millionth of the route's cost, the search
    /// stopped at its cap and the route is only the best found.
    pub bound: f64,
    /// How much of the route's cost is work.
    pub computing: f64,
    /// The dynamic programme's table, a column for each stage of a chain.
    pub table: Vec<Column>,
    /// Whether each column holds every host that can run its stage, in order. If not, it holds the best few and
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
