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
//! repeats, directions, lengths and coordinates, are applied once, to the draft. A job's graph has
//! other rules, which make the same draft a [`Flow`].

mod dot;
mod draft;
mod edge_list;
mod ends;
mod entities;
mod flow;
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
mod options;
mod scanner;
mod table;

pub use draft::Imported;
pub use flow::Flow;
pub(crate) use hosts::on_one_line;
pub(crate) use json::recognises as is_json;
pub(crate) use json_value::{Fields, Json, without_python};
pub(crate) use links::naming;
pub use options::{Answer, Asked, Options, Preview, Refusal};

use crate::limits;
use crate::sheet::{at_line, plain_text};
use crate::words::quoted;
use draft::Draft;
use options::{AS_LINKS, AS_MATRIX, ask, ask_header};

pub fn read(text: &str, options: &Options) -> Asked<Imported> {
    read_network(&plain_text(text)?, options, &mut Preview::default())
}

/// As [`read`], for plain text. It shows a table as it was read, even if it is then refused.
pub(crate) fn read_network(
    text: &str,
    options: &Options,
    preview: &mut Preview,
) -> Asked<Imported> {
    let draft = attempt(text, options, preview)?;
    preview.could_be_job = draft.only_flows_on();
    preview.leans_to_job = draft.attributes.has_only_sizes()
        || (preview.could_be_job && draft.format == dot::FORMAT && !draft.attributes.has_length());
    draft.finish(options)
}

/// As [`read_network`], for a job's graph.
pub(crate) fn read_flow(text: &str, options: &Options, preview: &mut Preview) -> Asked<Flow> {
    // A draft stops at twice the limit on hosts, on the line that passes it.
    const { assert!(2 * limits::HOSTS.most == limits::WRITTEN_STAGES.most) };
    let draft = attempt(text, options, preview).map_err(|refusal| {
        let place = &refusal.problem.place;
        let is_full = place != "file" && refusal.problem == limits::HOSTS.exceeded(place);
        if is_full { limits::WRITTEN_STAGES.exceeded(place).into() } else { refusal }
    })?;
    Flow::new(draft, options)
}

fn attempt(text: &str, options: &Options, preview: &mut Preview) -> Asked<Draft> {
    Ok(match text {
        text if graphml::recognises(text) => graphml::read(text)?,
        text if dot::recognises(text) => dot::read(text, options)?,
        text if gml::recognises(text) => gml::read(text)?,
        text if json::recognises(text) => json::read(text, options, preview)?,
        text => table::read(text, options, preview)?,
    })
}

/// The encoding that an XML file declares, given its first bytes as ASCII.
pub fn declared_encoding(start: &str) -> Option<&str> {
    let declaration = start.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
    let name = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // What can be read as ASCII is not UTF-16, whatever it says.
    (!name.contains("-16")).then_some(name)
}
