//! The browser boundary: a few functions, and handles on what is too large to pass to and fro.
//!
//! A scenario or a Report that goes between threads is JSON text. All else is an object, whose
//! TypeScript type is generated from the Rust one. An error is thrown as a Diagnostic.

mod convert;
mod files;
mod job;
mod network;
mod picture;
mod report;
mod scenario;
mod typed;
mod work;
