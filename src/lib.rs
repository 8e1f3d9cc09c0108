//! Move the job, or move the data? A [`Scenario`] goes in and a [`Report`] comes out.
//!
//! ```
//! let scenario = watari::Scenario::from_json(r#"{"network": "ring:6"}"#)?;
//! let report = watari::run(&scenario)?;
//! assert_eq!(report.network.hosts.len(), 6);
//! # Ok::<(), watari::Diagnostic>(())
//! ```

pub mod allocation;
mod currency;
mod diagnostic;
pub mod draw;
mod either;
pub mod homework;
pub mod import;
mod json;
pub mod limits;
pub mod memory;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod network;
mod order;
#[cfg(feature = "python")]
mod python;
pub mod queue;
pub mod random;
pub mod rendezvous;
pub mod report;
pub mod scenario;
pub mod sheet;
pub mod stop;
pub mod views;
#[cfg(target_arch = "wasm32")]
mod wasm;
pub mod words;

pub use diagnostic::{Diagnostic, Result};
pub use json::{from_json, to_json};
pub use report::Report;
pub use scenario::Scenario;
pub use views::{Work, run};
