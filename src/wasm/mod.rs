//! The browser boundary: a few functions, and handles on what is too large to pass to and fro.
//!
//! A scenario goes between threads as JSON text, and an answer or a Report as its bytes, which
//! need no copying. All else is an object, whose TypeScript type is generated from the Rust one.
//! An error is thrown as a Diagnostic.

mod convert;
mod files;
mod homework;
mod job;
mod lettering;
mod links;
mod network;
mod picture;
mod report;
mod scenario;
mod typed;
mod work;
