//! Network files in, a [`Listing`] out. A file is read when exactly one reading fits all of it.
//! Otherwise the [`Refusal`] is a question, which one of the [`Options`] answers.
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
mod ends;
mod entities;
mod gml;
mod graphml;
mod headings;
mod hosts;
mod json;
mod json_value;
mod lengths;
mod links;
mod list_header;
mod matrix;
mod matrix_labels;
mod matrix_shape;
mod options;
mod scanner;
mod table;

pub use draft::Imported;
pub use options::{Answer, Asked, Options, Preview, Refusal};

use crate::sheet::{at_line, plain_text};
use crate::words::quoted;
use draft::Draft;
use options::{AS_LINKS, AS_MATRIX, ask, ask_header};
use schemars::JsonSchema;
use serde::Serialize;

pub fn read(text: &str, options: &Options) -> Asked<Imported> {
    attempt(text, options, &mut Preview::default())
}

/// As [`read`], and shows a table as it was read, even if it was then refused.
pub fn read_with_preview(text: &str, options: &Options, preview: &mut Preview) -> Asked<Imported> {
    attempt(text, options, preview).inspect_err(|refusal| {
        // Most faults are found once the table is gone, so showing their row takes a second reading.
        let line = refusal.problem.place.split([' ', ',']).nth(1).and_then(|it| it.parse().ok());
        let is_unseen = |line: &usize| preview.rows.iter().all(|row| row.0 != *line);
        if let Some(focus) = line.filter(is_unseen).filter(|_| !preview.rows.is_empty()) {
            *preview = Preview { focus, ..Preview::default() };
            attempt(text, options, preview).ok();
        }
    })
}

fn attempt(text: &str, options: &Options, preview: &mut Preview) -> Asked<Imported> {
    let draft = match &*plain_text(text)? {
        text if graphml::recognises(text) => graphml::read(text)?,
        text if dot::recognises(text) => dot::read(text, options.length.as_deref())?,
        text if gml::recognises(text) => gml::read(text)?,
        text if json::recognises(text) => json::read(text, options, preview)?,
        text => table::read(text, options, preview)?,
    };
    draft.finish(options)
}

/// The encoding that an XML file declares, given its first bytes as ASCII.
pub fn declared_encoding(start: &str) -> Option<&str> {
    let declaration = start.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
    let name = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // What can be read as ASCII is not UTF-16, whatever it says.
    (!name.contains("-16")).then_some(name)
}

/// What the page gets from an attempt to import.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ImportReading")]
pub struct Reading {
    pub preview: Preview,
    pub imported: Option<Imported>,
    pub refusal: Option<Refusal>,
}
