//! What the page's controls and captions show of one job.

use super::map;
use super::reading::Reading;
use crate::Report;
use crate::allocation::Strategy;
use crate::report::Body;
use crate::scenario::Show;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct PlanFacts {
    pub stages: usize,
    /// Stage i, counted from 1, lasts from moment i − 1 to i. The result's way home is last.
    pub moment: f64,
    /// The stage that is being explained, and the keys that lead to it and to the stages before and after it.
    pub stage_name: String,
    pub stage_key: String,
    pub neighbours: Vec<Option<String>>,
    /// Whether the job is drawn as a graph, and not as the paper's chain.
    pub graph: bool,
    /// How many stages to play in the time that a short job takes for one.
    pub stride: usize,
    pub title: Option<String>,
    /// The moment in a few words, and in a sentence.
    pub reading: String,
    pub narration: String,
    /// Why the plan in focus gives that stage its host.
    pub reason: String,
    pub strategies: Vec<Strategy>,
    /// Whose plan is in focus; nobody's means the student's.
    pub focus: Option<Strategy>,
    /// That plan, inside a sentence.
    pub whose: String,
    /// Whether an attempt still has stages to place.
    pub picking: bool,
    /// Whether the optimum and the strategies' plans are on show.
    pub answered: bool,
    /// Whether the race gives each strategy a small network of its own.
    pub tiled: bool,
    /// The rows of the DP table's tallest column.
    pub table_rows: usize,
}

/// `None` unless this is a Report of the `plan` view.
pub fn plan_facts(report: &Report, show: &Show) -> Option<PlanFacts> {
    let Body::Plan(body) = &report.body else { return None };
    let reading = Reading::new(report, body, show);
    let columns = reading.race.optimum.iter().flat_map(|optimum| &optimum.table);
    let stage = reading.stage();
    let neighbours = [stage.checked_sub(1), Some(stage + 1).filter(|&it| it < reading.stages)];
    Some(PlanFacts {
        stages: reading.stages,
        moment: reading.moment,
        stage_name: reading.stage_name(stage),
        stage_key: reading.stage_key(stage),
        neighbours: neighbours.map(|stage| Some(reading.stage_key(stage?))).to_vec(),
        graph: reading.is_graph,
        stride: reading.stride(),
        title: report.title.clone(),
        whose: reading.focus.name().to_owned(),
        reading: reading.clock(),
        narration: reading.narration(),
        reason: reading.reason(),
        strategies: reading.runners.iter().filter_map(|runner| runner.strategy).collect(),
        focus: reading.focus.strategy,
        picking: reading.race.offers.is_some(),
        answered: reading.race.optimum.is_some(),
        tiled: map::is_tiled(&reading),
        table_rows: columns.map(|column| column.hosts.len()).max().unwrap_or(0),
    })
}
