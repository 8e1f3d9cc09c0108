//! The browser boundary. Large values cross it as JSON text and small ones as objects.
//! An error is thrown as a Diagnostic object.

mod convert;
mod editor;
mod import;
mod lengths;
mod memory;
mod plan;
mod rendezvous;
mod report;
mod work;

use crate::from_json;
use convert::to_js;
