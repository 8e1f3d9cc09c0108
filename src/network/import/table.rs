//! A table is an edge list or a matrix.

use super::matrix_shape::Shape;
use super::{Draft, Options, Refusal, TableKind, edge_list, matrix};
use crate::sheet::Sheet;
use crate::{Diagnostic, limits};

pub fn read(text: &str, options: &Options) -> Result<Draft, Refusal> {
    // A table may give each link once each way.
    let rows = text.lines().filter(|line| !line.is_empty()).take(3 * limits::LINKS.most).count();
    limits::LINKS.check("file", rows.saturating_sub(limits::HOSTS.most) / 2)?;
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
    draft.directed = true;

    Ok(draft)
}
