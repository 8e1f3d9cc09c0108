//! From text to rows of cells.

use super::separator::{Dialect, is_rule};
use super::{Marks, Sheet, at_line, is_first, plain_text};
use crate::{Diagnostic, Result};
use std::borrow::Cow;

/// A row of the largest matrix is a tenth of this. A row's cells take far more memory than its text.
const LONGEST_LINE: usize = 1_000_000;

impl Sheet {
    pub fn read(text: &str) -> Result<Self> {
        Self::read_as(&plain_text(text)?, None, None)
    }

    /// Reads [`plain_text`]. The separator and the decimal mark that are not given are told from it.
    pub fn read_as(text: &str, separator: Option<&str>, decimal: Option<&str>) -> Result<Self> {
        if let Some(at) = text.lines().position(|line| line.len() > LONGEST_LINE) {
            let hint = "Put each row on a line of its own.";
            return Err(at_line(at + 1, "this line is past the limit of 1 MB", hint));
        }
        Self::split(Dialect::of(text, separator, false)?, decimal, false)
    }

    /// Reads [`plain_text`] whose rows come from many hands, so that no row may spoil another.
    /// A line past the limit is cut short, and a quote that is never closed is dropped.
    pub fn read_list(text: &str, separator: Option<&str>) -> Result<Self> {
        let lines: Vec<&str> =
            text.lines().map(|line| &line[..line.floor_char_boundary(LONGEST_LINE)]).collect();
        let text = without_stray_quotes(&lines.join("\n"));
        Self::split(Dialect::of(&text, separator, true)?, None, true)
    }

    fn split(dialect: Dialect, decimal: Option<&str>, is_list: bool) -> Result<Self> {
        let Dialect { ref text, name: separator, mark, could_be_spaced, .. } = dialect;
        let mut reader = (csv::ReaderBuilder::new().has_headers(false).flexible(true))
            .delimiter(mark)
            .from_reader(text.as_bytes());
        let mut sheet = Sheet { separator, could_be_spaced, margin: usize::MAX, ..Sheet::empty() };
        if let Some(is_point) = is_first("decimal", decimal, ["point", "comma"])? {
            sheet.marks = if is_point { Marks::Point } else { Marks::Comma }.into();
        }
        let mut record = csv::StringRecord::new();
        let (mut start, mut next_line) = (0, 1);
        // Reading text from memory, with rows of any width, cannot fail.
        while let Ok(true) = reader.read_record(&mut record) {
            let whole = &text[start..reader.position().byte() as usize];
            let raw = whole.trim_start_matches('\n');
            let line = next_line + whole.len() - raw.len();
            next_line = line + raw.bytes().filter(|&byte| byte == b'\n').count();
            start += whole.len();

            let (raw, is_comment) = (raw.trim_end_matches('\n'), dialect.is_comment(raw));
            if !is_list && raw.contains('\n') && (is_comment || raw.matches('"').count() % 2 == 1) {
                return Err(at_line(
                    line,
                    "a quote opens here and is not closed",
                    "Close it or remove it.",
                ));
            }
            if is_comment && !sheet.rows.is_empty() {
                sheet.comments += 1;
            } else if is_comment {
                sheet.caption = sheet.store(line, &cells(&record, mark, true));
            } else if !is_rule(raw)
                && let Some(span) = sheet.store(line, &cells(&record, mark, false))
            {
                let ends = &sheet.ends[span.first as usize..];
                let empty = ends.iter().take_while(|&&end| end == ends[0]).count() - 1;
                sheet.margin = sheet.margin.min(empty);
                sheet.rows.push(span);
            }
        }
        if sheet.rows.is_empty() {
            return Err(Diagnostic::new(
                "file",
                "there is nothing in it",
                "Check that it was saved.",
            ));
        }
        Ok(sheet)
    }
}

/// A quote that opens a cell must close on its own line, or else at the end of a cell.
fn without_stray_quotes(mut rest: &str) -> String {
    const EDGES: [char; 5] = [',', ';', '\t', '|', '\n'];
    let mut kept = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('"') {
        kept += before;
        let opens = kept.is_empty() || kept.ends_with(EDGES) || kept.ends_with(' ');
        let closing = if opens { closing_quote(after) } else { None };
        let end = closing.filter(|&at| {
            let (inside, next) = (&after[..at], &after[at + 1..]);
            !inside.contains('\n') || next.is_empty() || next.starts_with(EDGES)
        });
        let taken = end.map_or(0, |at| at + 1);
        if !opens || end.is_some() {
            kept.push('"');
        }
        kept += &after[..taken];
        rest = &after[taken..];
    }
    kept + rest
}

/// Where the first quote is that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at).peekable();
    while let Some(at) = quotes.next() {
        if quotes.next_if_eq(&(at + 1)).is_none() {
            return Some(at);
        }
    }
    None
}

fn cells(record: &csv::StringRecord, mark: u8, is_comment: bool) -> Vec<Cow<'_, str>> {
    let (mut cells, mut fields) = (Vec::with_capacity(record.len()), record.iter().enumerate());
    while let Some((column, field)) = fields.next() {
        let mut cell = trimmed(field);
        if is_comment && column == 0 {
            cell = cell.trim_start_matches(['#', '%', '/', ' ']);
        }
        cells.push(match cell {
            "" if mark == b' ' => continue,
            "#" if mark == b' ' => break,
            // To the csv crate, a quote after padding is no quote: `a, "b, c"`.
            _ if cell.starts_with('"') && field.starts_with(' ') => {
                let mut quoted = field.trim_start()[1..].to_owned();
                while !quoted.trim_end().ends_with('"')
                    && let Some((_, more)) = fields.next()
                {
                    quoted.push(mark.into());
                    quoted += more;
                }
                let quoted = quoted.trim_end();
                quoted.strip_suffix('"').unwrap_or(quoted).replace("\"\"", "\"").into()
            }
            _ if !cell.is_ascii() => cell.replace('\u{a0}', " ").into(),
            _ => cell.into(),
        });
    }
    cells
}

/// Without padding, seen or unseen, and without Markdown's bold or code marks.
fn trimmed(field: &str) -> &str {
    let cell = field.trim_matches(|c: char| c.is_whitespace() || "\0\u{200b}\u{feff}".contains(c));
    let inside = |mark: &str| cell.strip_prefix(mark)?.strip_suffix(mark);
    inside("**").or_else(|| inside("`")).unwrap_or(cell)
}
