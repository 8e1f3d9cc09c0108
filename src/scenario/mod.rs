//! The versioned input, which is also the page's one document, and the rules for changing it.

mod action;
mod aside;
mod attempts;
mod bulk;
mod copying;
mod editing;
mod fields;
mod forks;
mod format;
mod heuristics;
mod hosts;
pub mod job;
mod json;
pub mod link;
mod networks;
mod opening;
mod outcome;
mod path;
mod show;

pub use action::{Action, PageTypes};
pub use editing::NetworkEdit;
pub use format::{Kept, Kind, Parameter, Scenario, Sweep, Terminals, Units, VERSION, View};
pub use outcome::Outcome;
pub use show::Show;
