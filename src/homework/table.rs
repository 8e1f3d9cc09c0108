//! What assigning and grading give back.

use super::list::List;
use crate::Diagnostic;
use crate::draw::{Cell, Table};
use schemars::JsonSchema;
use serde::Serialize;

/// How many rows a reader is shown. The CSV has them all.
const SHOWN: usize = 200;

/// A row for each student, or for each answer.
#[derive(Debug, Serialize, JsonSchema)]
pub struct ClassTable {
    /// What it holds, in a sentence or two.
    pub summary: String,
    pub notices: Vec<String>,
    /// Why the grades may be by the wrong scenario.
    pub warning: Option<Diagnostic>,
    pub csv: String,
    pub head: Vec<String>,
    /// The first rows as they are read, with numbers rounded, and how many there are in all.
    pub rows: Vec<Vec<String>>,
    pub total: usize,
    /// What the given list's columns are called, and the index of the one that holds the ids.
    pub columns: Vec<String>,
    pub column: usize,
}

impl ClassTable {
    pub(super) fn new(
        list: &List,
        head: &[&str],
        rows: Vec<Vec<Cell>>,
        summary: String,
        notices: Vec<String>,
    ) -> Self {
        let table = Table::from_rows("", head, rows);
        Self {
            summary,
            notices: list.notices().into_iter().chain(notices).collect(),
            warning: None,
            csv: table.to_csv(),
            rows: (0..table.rows.min(SHOWN)).map(|row| table.texts(row)).collect(),
            total: table.rows,
            head: table.head,
            columns: list.columns(),
            column: list.column,
        }
    }
}
