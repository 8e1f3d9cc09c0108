//! Local or pooled memory for each job, after the patent application JP 2024-163686.
//!
//! `rule` is what the application claims. Trial runs, the cluster and the other policies are ours.
//!
//! ```
//! let scenario = watari::Scenario::from_json(r#"{"view": "memory", "preset": "hand-check"}"#)?;
//! let watari::report::Body::Memory(found) = watari::run(&scenario)?.body else { panic!() };
//! assert_eq!(found.policies.claimed.ends, [Some(102.0), Some(100.0)]);
//! # Ok::<(), watari::Diagnostic>(())
//! ```

mod curves;
mod decimal;
mod input;
mod jobs_file;
mod machines;
mod outcome;
mod policy;
mod presets;
mod records;
mod rule;
mod simulate;
mod study;
mod workload;

pub use curves::{Pace, ThresholdCurve, ThresholdPoint, short_between};
pub use input::{Cluster, Criteria, Job, Room, Rule, Several, Stored};
pub use jobs_file::JobsFile;
pub use outcome::{Outcome, Placement, Policies};
pub use policy::Policy;
pub use presets::{PRESETS, Preset};
pub use records::Record;
pub use rule::{Decision, Group, Why};
pub use study::{Findings, JobColumns, Study, study};
