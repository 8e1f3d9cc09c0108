//! The rows under a header.

use super::text::{name_and_unit, unbracketed};
use super::{Row, Sheet, is_blank, is_number, key};
use crate::words::shortened;
use crate::{Diagnostic, Result};

/// How far down a header is looked for.
const MOST_TITLES: usize = 30;

pub struct Table<'a> {
    pub header: Row<'a>,
    /// The data, without titles, a row of units, repeats of the header or a last row of totals.
    pub rows: Vec<Row<'a>>,
    /// What was assumed or left out, the sheet's own notices included.
    pub notices: Vec<String>,
    units: Option<Row<'a>>,
}

impl Sheet {
    /// The table whose header has a column for each of `required`, a list of the names that
    /// column may go by. Names are compared by their [`key`]. `None` if no row is such a header.
    pub fn table(&self, required: &[&[&str]]) -> Result<Option<Table<'_>>> {
        let fits = |row: &Row| required.iter().all(|names| column(*row, names).is_some());
        self.headers().find(fits).map(|header| self.under(header)).transpose()
    }

    /// The rows that could be a header: the first few, and a comment just above them.
    pub fn headers(&self) -> impl Iterator<Item = Row<'_>> {
        // A comment is prose unless it is just as wide as the rows.
        let caption = (self.caption.map(|span| self.row(span)))
            .filter(|caption| self.rows().next().is_some_and(|row| row.width() == caption.width()));
        self.rows().take(MOST_TITLES).chain(caption)
    }

    /// The table with this header.
    pub fn under<'a>(&'a self, header: Row<'a>) -> Result<Table<'a>> {
        let mut table = Table { header, rows: vec![], notices: self.notices.clone(), units: None };
        for row in self.rows() {
            if row.line < header.line {
                table.skip(row, "a title");
            } else if row.cells().eq(header.cells()) {
                continue;
            } else if table.rows.is_empty() && table.units.is_none() && is_units(row) {
                table.units = Some(row);
                table.skip(row, "units");
            } else if row.width() > header.width() {
                let cause = format!(
                    "this row has {} cells, and the header on line {} has {}",
                    row.width(),
                    header.line,
                    header.width()
                );
                let hint =
                    "Name every column, and put quotes around a cell that holds the separator.";
                return Err(Diagnostic::new(format!("line {}", row.line), cause, hint));
            } else {
                table.rows.push(row);
            }
        }
        if let Some(totals) = table.rows.pop_if(|row| row.is_totals()) {
            table.skip(totals, "totals");
        }
        Ok(table)
    }
}

impl<'a> Table<'a> {
    /// The column that goes by the earliest of these names.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        column(self.header, names)
    }

    /// A column's unit, from brackets in its heading or from a row of units; else empty.
    pub fn unit(&self, column: usize) -> &'a str {
        let below = self.units.map(|row| row.cell(column)).filter(|unit| !is_blank(unit));
        below.map_or(name_and_unit(self.header.cell(column)).1, unbracketed)
    }

    fn skip(&mut self, row: Row, kind: &str) {
        self.notices.push(row.skipped_as(kind));
    }
}

impl Row<'_> {
    /// Whether this is a word such as "Total" with nothing but numbers beside it.
    pub fn is_totals(self) -> bool {
        const WORDS: [&str; 7] =
            ["total", "totals", "grandtotal", "sum", "summe", "average", "合計"];
        let mut words = self.cells().filter(|cell| !is_blank(cell) && !is_number(cell));
        words.next().is_some_and(|word| WORDS.contains(&&*key(word))) && words.next().is_none()
    }

    /// The notice for a row that is not data.
    pub fn skipped_as(self, kind: &str) -> String {
        let start = shortened(self.cells().find(|cell| !cell.is_empty()).unwrap_or_default(), 30);
        format!("Skipped line {} (\"{start}\") as {kind}.", self.line)
    }
}

fn column(header: Row, names: &[&str]) -> Option<usize> {
    // No table with named columns is this wide, but a matrix may be.
    let keys: Vec<String> = header.cells().take(1000).map(key).collect();
    names.iter().find_map(|name| {
        let wanted = key(name);
        keys.iter().position(|found| *found == wanted)
    })
}

fn is_units(row: Row) -> bool {
    const UNITS: &str =
        "s ms us µs ns sec min h m km mi b kb mb gb tb kib mib gib tib usd eur $ € %";
    let is_gap = |cell: &str| is_blank(cell) || unbracketed(cell).len() + 2 == cell.len();
    let is_unit = |cell: &str| {
        cell.split('/').all(|part| UNITS.split(' ').any(|unit| unit.eq_ignore_ascii_case(part)))
    };
    row.cells().any(is_gap)
        && row.cells().all(|cell| is_gap(cell) || is_unit(cell))
        && !row.cells().any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
}
