//! A written job with all that comes and goes with it, in the shape that edits work on.

use super::subject::{Subject, gone, numbered};
use crate::Result;
use crate::allocation::plan::{Item, Pipeline, Prices, Read, Zones};
use crate::scenario::{Scenario, Sweep, Units};
use crate::words::shortened;

/// Every item has a name here, so that Compare can vary it.
pub struct EditableJob {
    pub(super) pipeline: Pipeline,
    pub zones: Zones,
    pub(super) prices: Prices,
    pub(super) title: Option<String>,
    pub(super) units: Units,
    pub(super) why: Option<String>,
    /// The item that the curves vary.
    pub(super) swept: Option<String>,
}

impl EditableJob {
    /// The scenario's draft, or else its written job.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let source = scenario.draft.as_deref().unwrap_or(scenario);
        Some(Self::around(source.pipeline.clone()?, source))
    }

    /// A pipeline, with a scenario's zones, prices and labels.
    pub(super) fn around(pipeline: Pipeline, source: &Scenario) -> Self {
        let mut job = Self {
            pipeline,
            zones: source.zones.clone().unwrap_or_default(),
            prices: source.prices.clone().unwrap_or_default(),
            title: source.title.clone(),
            units: source.units.clone(),
            why: source.why.clone(),
            swept: source.sweep.item.clone(),
        };
        job.name_items();
        job
    }

    pub(super) fn into_scenario(self) -> Scenario {
        let Self { pipeline, zones, prices, title, units, why, swept } = self;
        Scenario {
            pipeline: Some(pipeline),
            zones: Some(zones).filter(|zones| !zones.is_empty()),
            prices: Some(prices).filter(|prices| !prices.is_empty()),
            title,
            units,
            why,
            sweep: Sweep { item: swept, ..Sweep::default() },
            ..Scenario::default()
        }
    }

    /// The stages that a key stands for: at least one.
    pub(super) fn stages(&self, subject: Subject) -> Result<Vec<usize>> {
        let stages = &self.pipeline.stages;
        let is_meant = |&at: &usize| match subject {
            Subject::Stage(index) => at == index,
            Subject::Kind(kind) => stages[at].kind.as_deref() == Some(kind),
            subject => subject == Subject::AllStages,
        };
        let meant: Vec<usize> = (0..stages.len()).filter(is_meant).collect();
        if meant.is_empty() { Err(gone()) } else { Ok(meant) }
    }

    pub(super) fn stage(&self, key: &str) -> Result<usize> {
        match Subject::of(key)? {
            Subject::Stage(index) if index < self.pipeline.stages.len() => Ok(index),
            _ => Err(gone()),
        }
    }

    /// Adds an item under this name, or under one like it if that is taken.
    pub(super) fn store(&mut self, name: String, item: Item) -> String {
        let is_taken = |name: &str| self.pipeline.items.contains_key(name);
        let name = if is_taken(&name) { numbered(&name, 2, &is_taken) } else { name };
        self.pipeline.items.insert(name.clone(), item);
        name
    }

    fn name_items(&mut self) {
        for at in 0..self.pipeline.stages.len() {
            if self.pipeline.stages[at].reads().all(|read| matches!(read, Read::Named(_))) {
                continue;
            }
            let owner = shortened(&self.pipeline.name(at), 60);
            let mut stage = std::mem::take(&mut self.pipeline.stages[at]);
            let (programs, data) = (usize::from(stage.program.is_some()), stage.data.len());
            for (index, read) in stage.reads_mut().enumerate() {
                let Read::Own(item) = read else { continue };
                let name = match index.checked_sub(programs) {
                    None => format!("{owner} program"),
                    Some(_) if data == 1 => format!("{owner} data"),
                    Some(index) => format!("{owner} data {}", index + 1),
                };
                *read = Read::Named(self.store(name, item.clone()));
            }
            self.pipeline.stages[at] = stage;
        }
    }
}
