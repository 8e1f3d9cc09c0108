//! RFC 61's rendezvous protocol, and its simulator.
//!
//! A [`Script`] is checked into a [`Program`]. [`simulate`] feeds its steps to the
//! [`protocol`], delays each message by the network's distance, and writes a [`Trace`].
//!
//! ```
//! use watari::network::{NetworkCache, NetworkSpec};
//! use watari::rendezvous::{Mode, Program, presets, simulate};
//!
//! let cache = NetworkCache::new(&NetworkSpec::Preset("ring:6".to_owned()))?;
//! let script = presets::find("remote-pair")?.script(&cache)?;
//! let trace = simulate(&Program::new(&script, &cache)?, Mode::Star, &[])?;
//! assert_eq!(trace.traffic().messages, 5);
//! # Ok::<(), watari::Diagnostic>(())
//! ```

mod clock;
mod names;
pub mod presets;
mod program;
pub mod protocol;
mod record;
mod script;
mod simulate;
pub mod trace;
mod traffic;

pub use program::{Change, Program};
pub use protocol::{Mode, Verb};
pub use script::{Fork, Form, Label, Process, Script, Step};
pub use simulate::simulate;
pub use trace::Trace;
pub use traffic::Traffic;
