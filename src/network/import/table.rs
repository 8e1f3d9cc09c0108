//! A table is an edge list or a matrix.

use super::matrix_shape::Shape;
use super::{Draft, Options, Refusal, TableKind, edge_list, matrix};
use crate::sheet::Sheet;
use crate::{Diagnostic, limits};

pub fn read(text: &str, options: &Options) -> Result<Draft, Refusal> {
    // A table may give each link once each way.
    let rows = text.lines().filter(|line| !line.is_empty()).take(3 * limits::LINKS.most).count();
    limits::LINKS.check("file", rows.saturating_sub(limits::HOSTS.most) / 2)?;
    if lists_hosts_first(text) {
        let cause = "this looks like Pajek or TGF, which Watari does not read";
        return Err(Diagnostic::new("file", cause, "Export the network as GraphML or GML.").into());
    }
    let sheet = Sheet::read(text)?;
    let headed = edge_list::headed(&sheet)?;
    let shape = match (options.table, &headed) {
        (Some(TableKind::Links), _) | (None, Some(_)) => None,
        (asked, _) => Shape::of(&sheet, asked.is_some())?,
    };
    let mut draft = match (shape, headed) {
        (Some(shape), _) => matrix::read(&shape, options.zeros, sheet.marks())?,
        _ if options.table == Some(TableKind::Matrix) => {
            let hint = "Give it a row and a column for each host, named alike or not at all.";
            return Err(Diagnostic::new("file", "this table is not a matrix", hint).into());
        }
        (None, headed) => edge_list::read(&sheet, headed)?,
    };
    draft.listed = true;

    Ok(draft)
}

/// Pajek and TGF begin with lines of a number and a label, which would pass for links.
fn lists_hosts_first(text: &str) -> bool {
    let text = text.trim_start();
    let is_tgf =
        text.starts_with(['0', '1']) && text.contains("\n#\n") && text.matches('#').count() == 1;
    is_tgf || text.get(..9).is_some_and(|start| start.eq_ignore_ascii_case("*vertices"))
}
