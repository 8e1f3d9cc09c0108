//! Tables as people save or paste them: CSV, TSV, semicolons, pipes, spaces or Markdown.
//!
//! A [`Sheet`] is the rows of cells, without comments, rules and empty rows. A [`Table`] is the
//! part of it under a header.
//!
//! ```
//! let sheet = watari::sheet::Sheet::read("Jobs in May\n\nName;Run time (s)\nsort;1.200,5\n")?;
//! let table = sheet.under(sheet.header_at(3)?);
//! let time = table.rows[0].quantity(1)?.expect("not blank");
//! assert_eq!((time.value, table.unit(1)), (1200.5, "s"));
//! # Ok::<(), watari::Diagnostic>(())
//! ```

mod number;
mod separator;
mod split;
mod table;
mod text;
pub mod typed;

pub use number::*;
pub use table::{Table, is_total};
pub use text::{at_line, folded, is_among, is_first, key, narrow, plain_text, words};

use crate::Result;
use std::borrow::Cow;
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
    /// By name; empty for a sheet that was not split from text.
    pub separator: &'static str,
    /// Whether spaces would part the cells just as well.
    pub could_be_spaced: bool,
    marks: OnceCell<Marks>,
    comments: usize,
}

/// A row's line, and its cells as a range of `Sheet::ends`.
#[derive(Clone, Copy)]
struct Span {
    line: u32,
    first: u32,
    end: u32,
}

impl Sheet {
    /// A sheet to fill with `add_row`, with no separator.
    pub fn empty() -> Self {
        Self { ends: vec![0], ..Self::default() }
    }

    pub fn add_row(&mut self, line: usize, cells: &[Cow<str>]) {
        let span = self.store(line, cells);
        self.rows.extend(span);
    }

    /// Stores a row's cells, unless all are empty.
    fn store(&mut self, line: usize, cells: &[Cow<str>]) -> Option<Span> {
        let first = self.ends.len() as u32 - 1;
        for cell in &cells[..=cells.iter().rposition(|cell| !cell.is_empty())?] {
            self.text += cell;
            self.ends.push(self.text.len() as u32);
        }
        Some(Span { line: line as u32, first, end: self.ends.len() as u32 - 1 })
    }

    /// Every row that holds something, titles and header included.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|&span| self.row(span))
    }

    /// Whether spaces part the cells, so that none can be empty.
    pub fn is_spaced(&self) -> bool {
        self.separator == "space"
    }

    /// How this sheet writes decimals, judged by all of its numbers.
    pub fn marks(&self) -> Marks {
        *self.marks.get_or_init(|| match self.separator {
            "" => Marks::default(),
            name => {
                Marks::of(&mut self.rows().flat_map(Row::cells), name == "comma" || name == "space")
            }
        })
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

    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// `line 4, column 2`, for a Diagnostic.
    pub fn place(self, column: usize) -> String {
        format!("line {}, column {}", self.line, column + self.sheet.margin + 1)
    }

    /// A finite number and the unit typed beside it, or `None` for a cell that [`is_blank`].
    pub fn quantity(self, column: usize) -> Result<Option<Quantity<'a>>> {
        self.sheet.marks().read(self.cell(column), &|| self.place(column))
    }
}
