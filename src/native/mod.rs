//! What the command line and Python share and a browser lacks: files, fonts and threads.

mod figure;
pub mod files;
pub mod import;
mod lettering;
mod offer;
mod runner;
mod sharing;
mod spelling;

pub use figure::{Figure, Plot};
pub use offer::table;
pub use runner::run;
pub use sharing::link;
pub use spelling::Spelling;
