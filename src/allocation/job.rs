//! The kind of job whose mean cost is wanted.

use crate::either::Either;
use crate::{Diagnostic, Result, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

/// The sizes of what each stage needs. Where those things are is left to chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Job {
    pub stages: usize,
    /// The size of each stage's input, and of the final result.
    pub request: f64,
    /// The size of each stage's program: the paper's k.
    pub program: f64,
    /// The size of each data item that a stage reads.
    pub data: Vec<f64>,
}

impl Default for Job {
    fn default() -> Self {
        Self { stages: 10, request: 1.0, program: 1.0, data: vec![1.0, 1.0] }
    }
}

impl Job {
    pub fn check(&self) -> Result<()> {
        limits::STAGES.check("job.stages", self.stages)?;
        limits::DATA_ITEMS.check("job.data", self.data.len())?;
        if self.stages == 0 {
            return Err(Diagnostic::new("job.stages", "the job has no stages", "Use 1 or more."));
        }
        limits::amount(self.request, || "job.request".to_owned())?;
        limits::amount(self.program, || "job.program".to_owned())?;
        for (i, &size) in self.data.iter().enumerate() {
            limits::amount(size, || format!("job.data[{i}]"))?;
        }
        Ok(())
    }

    /// The program's size, then each data item's.
    pub fn item_sizes(&self) -> Vec<f64> {
        [&[self.program], &self.data[..]].concat()
    }
}

/// How programs and data gather round the terminal: `"uniform"`, or c in the weight 1 / (1 + d/c).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Locality {
    Uniform,
    #[serde(untagged)]
    Near(f64),
}

impl Locality {
    /// The relative chance that an item is `distance` from the terminal.
    pub fn weight(self, distance: f64) -> f64 {
        match self {
            Self::Near(c) if distance > 0.0 => c / (c + distance),
            _ => 1.0,
        }
    }
}

impl<'de> Deserialize<'de> for Locality {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        match Either::read_only(from, "uniform", "a number, or \"uniform\"")? {
            Either::Word(_) => Ok(Self::Uniform),
            Either::Value(c) => Ok(Self::Near(c)),
        }
    }
}
