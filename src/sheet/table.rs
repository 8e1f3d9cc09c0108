//! The rows under a header.

use super::text::{is_among, name_and_unit, unbracketed, words};
use super::{Row, Sheet, amount, at_line, is_blank, key};
use crate::words::{counted, quoted};
use crate::{Diagnostic, Result};

/// How far down a header is looked for.
const MOST_TITLES: usize = 30;

pub struct Table<'a> {
    pub titles: Vec<Row<'a>>,
    /// Has no cells, and is on line 0, in a table without one.
    pub header: Row<'a>,
    /// The data, without a row of units, repeats of the header, totals or footnotes.
    pub rows: Vec<Row<'a>>,
    pub footnotes: Vec<Row<'a>>,
    totals: Vec<Row<'a>>,
    units: Option<Row<'a>>,
}

impl Sheet {
    /// The rows that could be a header: the first few, and a comment just above them.
    pub fn headers(&self) -> impl Iterator<Item = Row<'_>> {
        // A comment is prose unless it is just as wide as the rows.
        let caption = (self.caption.map(|span| self.row(span)))
            .filter(|caption| self.rows().next().is_some_and(|row| row.width() == caption.width()));
        self.rows().take(MOST_TITLES).chain(caption)
    }

    pub fn no_header(&self) -> Row<'_> {
        Row { sheet: self, ends: &[0], line: 0 }
    }

    /// The row on this line, where 0 stands for no header.
    pub fn header_at(&self, line: usize) -> Result<Row<'_>> {
        let others = self.caption.map(|span| self.row(span)).into_iter().chain([self.no_header()]);
        others.chain(self.rows()).find(|row| row.line == line).ok_or_else(|| {
            let hint = "Count the file's lines from 1, or give 0 for no header.";
            Diagnostic::new("header", format!("no row starts on line {line}"), hint)
        })
    }

    /// The table with this header.
    pub fn under<'a>(&'a self, header: Row<'a>) -> Table<'a> {
        let mut table = Table::new(header, vec![]);
        for row in self.rows().filter(|row| !row.cells().eq(header.cells())) {
            let is_first = header.line > 0 && table.rows.is_empty() && table.units.is_none();
            if row.line < header.line {
                table.titles.push(row);
            } else if is_first && is_units(row) {
                table.units = Some(row);
            } else if is_totals(row, is_subtotal) {
                table.totals.push(row);
            } else if !row.cells().all(is_blank) {
                table.rows.push(row);
            }
        }
        while table.footnotes.len() < MOST_TITLES {
            match table.rows.last() {
                Some(&row) if is_totals(row, is_total) => table.totals.extend(table.rows.pop()),
                _ if table.ends_in_footnote() => table.footnotes.extend(table.rows.pop()),
                _ => break,
            }
        }
        table
    }
}

impl<'a> Table<'a> {
    pub fn new(header: Row<'a>, rows: Vec<Row<'a>>) -> Self {
        Self { titles: vec![], header, rows, footnotes: vec![], totals: vec![], units: None }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.width()).max().unwrap_or(0)
    }

    /// A column's unit, from brackets in its heading or from a row of units; else empty.
    pub fn unit(&self, column: usize) -> &'a str {
        let below = self.units.map(|row| row.cell(column)).filter(|unit| !is_blank(unit));
        below.map_or(name_and_unit(self.header.cell(column)).1, unbracketed)
    }

    /// Checks that no row reaches past the header.
    pub fn check_width(&self) -> Result<()> {
        self.check_width_of(self.header.width())
    }

    /// As `check_width`, for a header that stands for this many columns, or for none.
    pub fn check_width_of(&self, most: usize) -> Result<()> {
        let is_wide = |row: &&Row| most > 0 && row.width() > most;
        let Some(row) = self.rows.iter().find(is_wide) else { return Ok(()) };
        let (count, line) = (row.width(), self.header.line);
        let cause = format!("this row has {count} cells, and the header on line {line} has {most}");
        let hint = "Name every column, and put quotes around a cell that holds the separator.";
        Err(at_line(row.line, cause, hint))
    }

    /// What was left out.
    pub fn notices(&self) -> Vec<String> {
        let skipped = |rows: &[Row], kind: &str| {
            let first = rows.iter().min_by_key(|row| row.line)?;
            let (start, count) = (quoted(first.filled().next()?), counted(rows.len(), "line"));
            Some(format!("Skipped {count} as {kind}, from line {} ({start}).", first.line))
        };
        let comments = self.header.sheet.comments;
        let comments = (comments > 0).then(|| format!("Skipped {}.", counted(comments, "comment")));
        let above = [skipped(&self.titles, "a title"), comments];
        let below = [skipped(&self.totals, "totals"), skipped(&self.footnotes, "a footnote")];
        above.into_iter().chain(below).flatten().collect()
    }

    /// Whether the last row is a remark, whose first words name nothing in the table.
    fn ends_in_footnote(&self) -> bool {
        let [above @ .., before, last] = &self.rows[..] else { return false };
        let cells: Vec<&str> = last.filled().collect();
        let (start, count) = (cells[0], cells.len());
        let usual = self.rows[0].filled().count().max(self.header.filled().count());
        let follows = |row: &Row, next: &Row| row.line + 1 == next.line;
        let is_apart = !follows(before, last) && above.last().is_none_or(|it| follows(it, before));
        let numbers = last.filled().filter_map(amount).count();
        let is_long = start.split(' ').count() > 2 || (count == 1 && start.contains(' '));
        let is_prose = match last.sheet.is_spaced() {
            true => count > usual + 1 && 3 * numbers < count,
            false => numbers == 0 && is_long && (count < usual || is_apart),
        };
        let is_marked = start.starts_with(['*', '†', '※']) || start.ends_with(':');
        let is_short = count < usual && (is_apart || start.contains(": "));
        let is_lone = count == 1 && (self.header.width() > 2 || start.chars().count() > 12);
        let names_host = |row: &Row| row.cells().any(|cell| cells[..count.min(2)].contains(&cell));
        (is_prose || is_marked || is_short || is_lone)
            && amount(start).is_none()
            && !above.iter().chain([before, &self.header]).any(names_host)
    }
}

/// Whether a label heads figures that sum up the others.
pub fn is_total(label: &str) -> bool {
    const SUMS: &str = "sum summe gesamt gesamtergebnis totale totaal suma somme average avg mean \
        median mittelwert 合計 総計 小計 計 平均 合计 总计";
    let starts = |word| label.split([' ', '_']).next().is_some_and(|first| key(first) == word);
    is_among(&key(label), SUMS)
        || is_subtotal(label)
        || ["total", "average"].into_iter().any(starts)
}

/// Such a row may be anywhere, whereas a job or a host among the others may be called `sum`.
fn is_subtotal(label: &str) -> bool {
    let last = label.rsplit(' ').next().unwrap_or_default();
    ["total", "total:", "totals", "subtotal", "ergebnis"]
        .iter()
        .any(|it| last.eq_ignore_ascii_case(it))
}

/// Whether a row is such a label with nothing but numbers beside it.
fn is_totals(row: Row, is_label: fn(&str) -> bool) -> bool {
    let mut labels = row.cells().filter(|cell| !is_blank(cell) && amount(cell).is_none());
    labels.next().is_some_and(is_label) && labels.next().is_none()
}

fn is_units(row: Row) -> bool {
    const UNITS: &str =
        "s ms us µs ns sec min h m km mi b kb mb gb tb kib mib gib tib usd eur mbps gbps";
    let is_gap = |cell: &str| is_blank(cell) || unbracketed(cell).len() + 2 == cell.len();
    let is_unit = |cell: &str| words(cell).iter().all(|word| is_among(word, UNITS));
    (is_gap(row.cell(0)) || is_gap(row.cell(1)) && row.cell(0).len() > 1)
        && row.cells().all(|cell| is_gap(cell) || is_unit(cell))
        && !row.cells().any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
}
