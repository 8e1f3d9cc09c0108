//! What every reader of a job ends with.

use crate::allocation::plan::Pipeline;
use crate::scenario::{Units, View};
use crate::words::counted;
use crate::{Diagnostic, Result, Scenario, limits};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct ImportedJob {
    /// The job in the `plan` view, on the default network.
    pub scenario: Scenario,
    /// `58 stages, 114 inputs and 26 items, read as WfFormat 1.5.`
    pub summary: String,
    /// What was assumed or left out.
    pub notes: Vec<String>,
    /// The column or attribute that gave a graph's sizes, or `hops` if each is 1.
    pub size: Option<String>,
    /// Every value that `Options::length` could take for this file.
    pub sizes: Vec<String>,
}

impl ImportedJob {
    /// `unit` is that of the sizes.
    pub(super) fn new(pipeline: Pipeline, format: &str, unit: Option<String>) -> Result<Self> {
        let stages = &pipeline.stages;
        let inputs: usize = stages.iter().flat_map(|stage| &stage.inputs).map(Vec::len).sum();
        let reads: usize = stages.iter().map(|stage| stage.data.len()).sum();
        limits::JOB_PARTS.check("file", inputs + reads)?;
        let (stages, inputs) = (counted(stages.len(), "stage"), counted(inputs, "input"));
        let counts = match pipeline.items.len() {
            0 => format!("{stages} and {inputs}"),
            items => format!("{stages}, {inputs} and {}", counted(items, "item")),
        };
        let scenario = Scenario {
            view: View::Plan,
            units: Units { size: unit, cost: None },
            pipeline: Some(pipeline),
            ..Scenario::default()
        };
        Ok(Self { scenario, summary: format!("{counts}, read as {format}."), ..Self::default() })
    }
}

/// The stages in an order that they can run in. A cycle is refused on the line that `line_of`
/// gives for one of its stages.
pub fn running_order(pipeline: &Pipeline, line_of: &dyn Fn(usize) -> usize) -> Result<Vec<usize>> {
    let order = pipeline.feeds().and_then(|feeds| pipeline.running_order(&feeds));
    order.map_err(|error| {
        let stage = error.place.split(['[', ']']).nth(1).and_then(|index| index.parse().ok());
        let place = stage.map_or("file".to_owned(), |stage| format!("line {}", line_of(stage)));
        Diagnostic { place, ..error }
    })
}
