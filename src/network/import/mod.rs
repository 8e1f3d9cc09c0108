//! Network files in, a [`Listing`] out. A file's format is told by its content.
//!
//! ```
//! use watari::network::import::{Options, read};
//!
//! let imported = read("from,to,latency\na,b,5\nb,a,7\n", &Options::default()).expect("a table");
//! let link = &imported.network.links[0];
//! assert_eq!((link.length, link.back), (Some(5.0), Some(7.0)));
//! ```
//!
//! Each format only tells a `Draft` what it finds. The rules that all formats share, about
//! repeats, directions, lengths and coordinates, are applied once, to the draft.

mod dot;
mod dot_tokens;
mod draft;
mod edge_list;
mod entities;
mod gml;
mod graphml;
mod hosts;
mod json;
mod json_value;
mod lengths;
mod links;
mod matrix;
mod matrix_labels;
mod matrix_shape;
mod places;
mod scanner;
mod table;

use super::Listing;
use crate::Diagnostic;
use crate::words::quoted;
use draft::Draft;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The first format that recognises a file reads it. Any other text is read as a table.
const FORMATS: &[Format] = &[graphml::FORMAT, json::FORMAT, dot::FORMAT, gml::FORMAT];

type Read = fn(&str, &Options) -> Result<Draft, Refusal>;

struct Format {
    recognises: fn(&str) -> bool,
    read: Read,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ImportOptions")]
pub struct Options {
    /// `hops`, `geo` or an attribute's name. By default, the attribute that is plainly a length.
    pub length: Option<String>,
    pub zeros: Option<Zeros>,
    pub table: Option<TableKind>,
}

/// What a zero off a matrix's diagonal means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Zeros {
    /// There is no link
    Absent,
    /// There is a link that costs nothing
    Free,
}

/// How to read a table of bare numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum TableKind {
    /// Each row is a link
    Links,
    /// Each row and each column is a host
    Matrix,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Imported {
    pub network: Listing,
    /// `11 hosts and 14 links, read as GML.`
    pub summary: String,
    /// The value of `Options::length` that was used.
    pub length: String,
    /// Every value that `Options::length` could take for this file.
    pub lengths: Vec<String>,
    /// What was assumed or left out.
    pub notices: Vec<String>,
}

/// Why a file was not read, and the answers with which it could be.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "ImportRefusal")]
pub struct Refusal {
    pub problem: Diagnostic,
    pub answers: Vec<Answer>,
}

/// Reading again with `option` set to `value` gets past a refusal.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ImportAnswer")]
pub struct Answer {
    pub label: &'static str,
    pub option: &'static str,
    pub value: &'static str,
}

impl From<Diagnostic> for Refusal {
    fn from(problem: Diagnostic) -> Self {
        Self { problem, answers: Vec::new() }
    }
}

pub fn read(text: &str, options: &Options) -> Result<Imported, Refusal> {
    let text = crate::sheet::plain_text(text)?;
    let format = FORMATS.iter().find(|format| (format.recognises)(&text));
    format.map_or(table::read as Read, |format| format.read)(&text, options)?.finish(options)
}

fn at_line(line: usize, cause: impl Into<String>, hint: &str) -> Diagnostic {
    Diagnostic::new(format!("line {line}"), cause, hint)
}

fn several_graphs() -> String {
    "The file holds several graphs; this is the first.".to_owned()
}

/// The types that the page gets from this module outside a Report, so that TypeScript knows them.
#[derive(JsonSchema)]
pub struct PageTypes {
    pub options: Options,
    pub imported: Imported,
    pub refusal: Refusal,
}
