//! Tables as people save or paste them: CSV, TSV, semicolons, pipes, spaces or Markdown.
//!
//! A [`Sheet`] is the rows of cells, without comments, rules and empty rows. A [`Table`] is the
//! part of it under a header.
//!
//! ```
//! let sheet = watari::sheet::Sheet::read("Jobs in May\n\nName;Run time (s)\nsort;1.200,5\n")?;
//! let table = sheet.table(&[&["name", "job"], &["run_time"]])?.expect("a header");
//! let (row, time) = (table.rows[0], table.column(&["run_time"]).expect("required above"));
//! assert_eq!((row.line, row.cell(0), row.number(time)?), (4, "sort", Some(1200.5)));
//! assert_eq!(table.unit(time), "s");
//! # Ok::<(), watari::Diagnostic>(())
//! ```

mod number;
mod separator;
mod split;
mod table;
mod text;

pub use number::{Marks, Quantity, is_blank, is_number};
pub use table::Table;
pub use text::{folded, key, narrow, plain_text};

use crate::{Diagnostic, Result};
use std::cell::OnceCell;

#[derive(Default)]
pub struct Sheet {
    /// Every cell's text, end to end: a large matrix has tens of millions of them.
    text: String,
    /// Where each cell ends in `text`, after a leading 0.
    ends: Vec<u32>,
    rows: Vec<Span>,
    /// The comment just above the first row, which may be a header.
    caption: Option<Span>,
    /// How many columns on the left are empty in every row.
    margin: usize,
    separator: u8,
    marks: OnceCell<Marks>,
    /// What was assumed or left out.
    pub notices: Vec<String>,
}

/// A row's line, and its cells as a range of `Sheet::ends`.
#[derive(Clone, Copy)]
struct Span {
    line: u32,
    first: u32,
    end: u32,
}

impl Sheet {
    pub fn read(text: &str) -> Result<Self> {
        split::sheet(&plain_text(text)?)
    }

    /// Every row that holds something, titles and header included.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|&span| self.row(span))
    }

    /// Whether spaces part the cells, so that none can be empty.
    pub fn is_spaced(&self) -> bool {
        self.separator == b' '
    }

    /// How this sheet writes decimals, judged by all of its numbers.
    pub fn marks(&self) -> Marks {
        let cells = || self.rows().flat_map(Row::cells);
        *self.marks.get_or_init(|| Marks::of(&mut cells(), self.separator == b';'))
    }

    fn row(&self, span: Span) -> Row<'_> {
        let ends = &self.ends[span.first as usize..=span.end as usize];
        Row {
            sheet: self,
            ends: &ends[self.margin.min(ends.len() - 1)..],
            line: span.line as usize,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    sheet: &'a Sheet,
    ends: &'a [u32],
    /// The line of the text on which the row starts, counted from 1.
    pub line: usize,
}

impl<'a> Row<'a> {
    /// The number of cells, up to the last one that holds something.
    pub fn width(self) -> usize {
        self.ends.len() - 1
    }

    /// A cell without its quotes and padding; empty past the end of the row.
    pub fn cell(self, column: usize) -> &'a str {
        match self.ends.get(column..column + 2) {
            Some(&[start, end]) => &self.sheet.text[start as usize..end as usize],
            _ => "",
        }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    /// `line 4, column 2`, for a Diagnostic.
    pub fn place(self, column: usize) -> String {
        format!("line {}, column {}", self.line, column + self.sheet.margin + 1)
    }

    /// A finite number and the unit typed beside it, or `None` for a cell that [`is_blank`].
    pub fn quantity(self, column: usize) -> Result<Option<Quantity<'a>>> {
        self.sheet.marks().read(self.cell(column), &|| self.place(column))
    }

    /// As [`Self::quantity`], where a unit is an error.
    pub fn number(self, column: usize) -> Result<Option<f64>> {
        match self.quantity(column)? {
            Some(Quantity { unit, .. }) if !unit.is_empty() => Err(Diagnostic::new(
                self.place(column),
                format!("the number has \"{unit}\" beside it"),
                "Write the number alone, in the column's own unit.",
            )),
            found => Ok(found.map(|quantity| quantity.value)),
        }
    }
}
