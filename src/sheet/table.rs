//! The rows under a header.

use super::text::{is_among, name_and_unit, unbracketed, words};
use super::{Row, Sheet, amount, is_blank, key};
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
            } else if is_totals(row) {
                table.totals.push(row);
            } else if !row.cells().all(is_blank) {
                table.rows.push(row);
            }
        }
        while table.footnotes.len() < MOST_TITLES && table.ends_in_footnote() {
            table.footnotes.splice(..0, table.rows.pop());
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
        let (most, line) = (self.header.width(), self.header.line);
        let Some(row) = self.rows.iter().find(|row| most > 0 && row.width() > most) else {
            return Ok(());
        };
        let cause =
            format!("this row has {} cells, and the header on line {line} has {most}", row.width());
        let hint = "Name every column, and put quotes around a cell that holds the separator.";
        Err(Diagnostic::new(format!("line {}", row.line), cause, hint))
    }

    /// What was left out.
    pub fn notices(&self) -> Vec<String> {
        let skipped = |(rows, kind): (&Vec<Row>, &str)| {
            let (first, count) =
                (quoted(rows.first()?.filled().next()?), counted(rows.len(), "line"));
            Some(format!("Skipped {count} as {kind}, from line {} ({first}).", rows[0].line))
        };
        let kinds =
            [(&self.titles, "a title"), (&self.totals, "totals"), (&self.footnotes, "a footnote")];
        let comments = Some(self.header.sheet.comments).filter(|&count| count > 0);
        let comments =
            comments.map(|count| format!("Skipped {} among the rows.", counted(count, "comment")));
        kinds.into_iter().filter_map(skipped).chain(comments).collect()
    }

    /// Whether the last row is a remark, whose first words name nothing in the table.
    fn ends_in_footnote(&self) -> bool {
        let [above @ .., before, last] = &self.rows[..] else { return false };
        let (start, count) = (last.filled().next().unwrap_or_default(), last.filled().count());
        let is_apart = last.line > before.line + 1
            && above.last().is_none_or(|row| row.line + 1 == before.line);
        let numbers = last.filled().filter_map(amount).count();
        let is_prose = match last.sheet.is_spaced() {
            true => {
                start.ends_with(':') || (count > self.rows[0].width() + 1 && 3 * numbers < count)
            }
            false => {
                (count == 1 || numbers == 0)
                    && (start.contains(": ") || start.split(' ').count() > 3)
            }
        };
        let is_short =
            count == 1 && (is_apart || start.contains(' ') || start.chars().count() > 12);
        (is_prose || is_short || start.starts_with(['*', '†', '※']))
            && count.saturating_sub(numbers) > 0
            && (count != self.rows[0].filled().count() || is_apart || start.contains(':'))
            && !above
                .iter()
                .chain([before, &self.header])
                .any(|row| row.cells().any(|cell| cell == start))
    }
}

/// Whether a label heads figures that sum up the others, as `Grand Total` and `us total` do.
pub fn is_total(label: &str) -> bool {
    const SUMS: &str = "total totals subtotal grandtotal sum summe gesamt gesamtergebnis ergebnis \
        totale totaal suma somme average avg mean median mittelwert 合計 総計 小計 計 平均 合计 总计";
    let words = label.split([' ', '_']).take(4);
    words.map(key).any(|word| is_among(&word, SUMS))
}

/// Whether a row is such a label with nothing but numbers beside it.
fn is_totals(row: Row) -> bool {
    let mut labels = row.cells().filter(|cell| !is_blank(cell) && amount(cell).is_none());
    labels.next().is_some_and(|label| labels.next().is_none() && is_total(label))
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
