//! A user's file in, a network or a job out.
//!
//! ```
//! use watari::import::{Contents, Options, read};
//!
//! let options = Options { r#as: Some("job".into()), ..Options::default() };
//! let table = "from,to,size\nmask,join,600\ncount,join,900\n";
//! let Ok(Contents::Job(job)) = read(table, &options) else { panic!("a job") };
//! assert_eq!(job.summary, "3 stages and 2 inputs, read as an edge list.");
//! ```
//!
//! The formats that a network may have, and their questions, are in `network::import`.

mod graph;
mod job;
mod kinds;
mod wfformat;

pub use crate::network::import::Options;
pub use job::ImportedJob;
pub use wfformat::recognises as is_workflow;

use crate::network::import::{self as network, Asked, Imported, Preview, Refusal};
use crate::sheet::{is_first, plain_text};
use crate::{Diagnostic, Scenario};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug)]
pub enum Contents {
    Network(Imported),
    Job(Box<ImportedJob>),
}

/// Whether a text is meant as a scenario or a link, and so is not for [`read`].
pub fn is_scenario(text: &str) -> bool {
    // A workflow that is cut short could pass for a broken scenario.
    Scenario::is_meant_by(text) && !is_workflow(text)
}

/// A workflow is a job. Any other file is a network, unless the options ask for a job.
pub fn read(text: &str, options: &Options) -> Asked<Contents> {
    attempt(text, options, &mut Preview::default())
}

fn attempt(text: &str, options: &Options, preview: &mut Preview) -> Asked<Contents> {
    let is_job = is_first("as", options.r#as.as_deref(), ["job", "network"])?;
    let text = &*plain_text(text)?;
    let job = match (wfformat::read(text), is_job) {
        (Some(_), Some(false)) => {
            let cause = "this is a workflow, not a network";
            return Err(Diagnostic::new("file", cause, "Read it as a job.").into());
        }
        (Some(job), _) => {
            preview.is_workflow = true;
            job?
        }
        (None, Some(true)) => graph::job(network::read_flow(text, options, preview)?)?,
        (None, _) => return network::read_network(text, options, preview).map(Contents::Network),
    };
    Ok(Contents::Job(Box::new(job)))
}

/// What the page gets from an attempt to import: a network, a job or a refusal.
#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "ImportReading")]
pub struct Reading {
    pub preview: Preview,
    pub imported: Option<Imported>,
    pub job: Option<Box<ImportedJob>>,
    pub refusal: Option<Refusal>,
}

impl Reading {
    /// As [`read`], and shows a table as it was read, even if it was then refused.
    pub fn new(text: &str, options: &Options) -> Self {
        let mut reading = Self::default();
        let preview = &mut reading.preview;
        match attempt(text, options, preview) {
            Ok(Contents::Network(network)) => reading.imported = Some(network),
            Ok(Contents::Job(job)) => reading.job = Some(job),
            Err(refusal) => {
                // Most faults are found once the table is gone, so showing their row takes a
                // second reading.
                if let Some(focused) = preview.focused_on(&refusal.problem) {
                    *preview = focused;
                    attempt(text, options, preview).ok();
                }
                reading.refusal = Some(refusal);
            }
        }
        reading
    }
}
