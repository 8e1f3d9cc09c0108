//! Whether a table is a matrix, and which hosts its rows and columns stand for.

use super::hosts::is_numeric_id;
use super::{AS_LINKS, AS_MATRIX, Asked, ask, ask_header, at_line, headings, matrix_labels};
use crate::limits;
use crate::sheet::{Row, Sheet, Table, amount, is_nothing, is_value};

pub struct Shape<'a> {
    pub table: Table<'a>,
    /// The column that names the rows, and the first column of numbers.
    pub side: Option<usize>,
    pub first: usize,
    pub hosts: Vec<String>,
    pub lines: Vec<Line<'a>>,
    /// For each host that has a column, its place among the columns of numbers.
    pub places: Vec<Option<usize>>,
    pub notices: Vec<String>,
}

/// One host's row.
pub struct Line<'a> {
    pub row: Row<'a>,
    pub host: usize,
    /// How many places it leaves out at its start, in a triangle that is written flush left.
    pub skips: usize,
}

impl<'a> Shape<'a> {
    /// `is_known` says that a table which could be either is a matrix.
    pub fn of(sheet: &'a Sheet, given: Option<Row<'a>>, is_known: bool) -> Asked<Option<Self>> {
        let (count, widest) = (sheet.rows().len(), sheet.rows().map(Row::width).max().unwrap_or(0));
        if widest.min(count) > limits::HOSTS.most + 30 || widest > 2 * limits::HOSTS.most {
            return Err(limits::HOSTS.exceeded("file").into());
        }
        if count > 2 * limits::HOSTS.most {
            return Ok(None);
        }
        // The numbers start at `top`. A header is above them, or among them if it numbers the hosts.
        let rows: Vec<Row> = sheet.rows().take(32).collect();
        let is_start = |at: usize| {
            let has_numbers = rows[at].cells().any(|cell| amount(cell).is_some());
            has_numbers && rows[at..].iter().take(2).all(|&row| !is_wordy(row))
        };
        let Some(top) = (0..rows.len()).find(|&at| is_start(at)) else { return Ok(None) };
        let above = rows[..top].iter().rfind(|&&row| is_wordy(row) && row.width() + 1 >= widest);
        let above = given.or(above.copied()).unwrap_or(sheet.no_header());
        let headers = rows[..rows.len().min(top + 2)].iter().rev().filter(|_| given.is_none());
        let mut shape = None;
        for (&header, is_sure) in headers.map(|row| (row, false)).chain([(&above, true)]) {
            if shape.is_none() && header.width() > 1 {
                shape = matrix_labels::shape(sheet.under(header), is_sure, is_known)?;
            }
        }
        if shape.is_none() {
            shape = Self::in_order(sheet.under(above), is_known, given.is_some())?;
        }
        shape.iter_mut().try_for_each(|shape| shape.align(sheet.is_spaced()))?;
        Ok(shape)
    }

    pub fn cell(&self, line: &Line<'a>, host: usize) -> &'a str {
        let place = self.places[host].and_then(|place| place.checked_sub(line.skips));
        place.map_or("", |place| line.row.cell(self.first + place))
    }

    /// What the corner, a heading that spans the rows or the columns, or a remark says.
    pub fn rows_are_sources(&self) -> Option<bool> {
        let Table { titles, header, rows, footnotes, .. } = &self.table;
        let corner = (0..self.first).chain(self.side).map(|column| header.cell(column));
        let corner = corner.filter(|cell| !self.hosts.iter().any(|host| host == cell));
        let beside = rows.iter().flat_map(|row| row.cells().take(self.first.saturating_sub(1)));
        let above = titles.last().into_iter().flat_map(|row| row.cells().skip(1));
        let above = above.filter(|cell| cell.split(' ').count() < 3);
        let text = |row: &Row| row.cells().collect::<Vec<_>>().join(" ");
        let said = headings::rows_are_sources;
        (corner.chain(beside).find_map(|cell| said(cell, Some(true))))
            .or_else(|| titles.iter().chain(footnotes).find_map(|row| said(&text(row), None)))
            .or_else(|| above.into_iter().find_map(|cell| said(cell, Some(false))))
    }

    /// A square or a triangle with names above it, or beside it, or with none.
    fn in_order(mut table: Table<'a>, is_known: bool, is_told: bool) -> Asked<Option<Self>> {
        // PHYLIP starts with the number of hosts, but a lower triangle with one cell too.
        let is_title = |it: &&[Row]| is_wordy(it[0]) || (it[0].width() == 1 && it[1].width() != 2);
        let titles = table.rows.windows(2).take(5).take_while(is_title).count();
        table.titles.extend(table.rows.drain(..titles));
        let (rows, count, header) = (&table.rows, table.rows.len(), table.header);
        let all = |fits: &dyn Fn(usize, Row) -> bool| (0..count).all(|at| fits(at, rows[at]));
        let first = usize::from(all(&|_, row| !is_value(row.cell(0))));
        let width = table.width().saturating_sub(first);
        let is_bare = first == 0 && header.width() == 0;
        let no_diagonal = all(&|at, row| is_nothing(row.cell(first + at)));
        let is_headed = first == 0 && header.width() == count && (no_diagonal || is_known);
        // One damaged cell in a wide table does not make it a list of names.
        let starts = rows.iter().flat_map(|row| row.cells().skip(first).take(2));
        let has_names = starts.filter(|cell| !is_value(cell)).count() > usize::from(width > 3);
        if count < 2 + first || has_names || (header.width() > 0 && !is_headed) {
            return Ok(None);
        }
        let line = rows[0].line;
        let could_be_links = all(&|_, row| (0..2).all(|end| is_numeric_id(row.cell(end))));
        if width != count && !(width + 1 == count && no_diagonal && !could_be_links) {
            let cause = format!("these {count} rows of {width} numbers are not a square matrix");
            let is_list = !is_bare || width < 3 || (could_be_links && width < 5 && !is_known);
            return if is_list {
                Ok(None)
            } else {
                Err(ask(line, &cause).or("table", &[AS_LINKS]))
            };
        }
        let is_binary = count > 2 && all(&|_, row| row.cells().all(|it| matches!(it, "0" | "1")));
        if could_be_links && !is_known && !no_diagonal && !is_binary {
            let question = ask(line, "these numbers could be a matrix or a list of links");
            let question = question.or("table", &[AS_MATRIX, AS_LINKS]);
            return if count > 3 { Err(question) } else { Ok(None) };
        } else if is_bare && !is_told && !no_diagonal && rows[0].cell(0).is_empty() {
            return Err(ask_header(line, "these numbers could be hosts or lengths"));
        }
        // A triangle that leaves out the diagonal has one host more than it has rows.
        let is_lower = all(&|at, row| row.width() == at + 1);
        let is_upper = all(&|at, row| row.filled().count() == count - at)
            && !all(&|_, row| row.filled().next().is_none_or(is_nothing));
        let is_strict = is_bare && (is_lower || is_upper) && !no_diagonal;
        let name = |at: usize| match (first, is_bare) {
            (_, true) => (at + 1).to_string(),
            (0, _) => header.cell(at).to_owned(),
            _ => rows[at].cell(0).to_owned(),
        };
        let hosts: Vec<String> = (0..count + usize::from(is_strict)).map(name).collect();
        let line = |(at, &row): (usize, &Row<'a>)| {
            let skips = if is_strict && !is_lower { count + 1 - row.width() } else { 0 };
            Line { row, host: at + usize::from(is_strict && is_lower), skips }
        };
        let lines = rows.iter().enumerate().map(line).collect();
        let (side, places) = ((first == 1).then_some(0), (0..hosts.len()).map(Some).collect());
        let mut notices = Vec::from_iter(is_bare.then(|| "Numbered the hosts from 1.".into()));
        notices.extend(is_strict.then(|| "Read the triangle as having no diagonal.".into()));
        Ok(Some(Self { table, side, first, hosts, lines, places, notices }))
    }

    /// Moves an upper triangle that is written flush left to where it belongs.
    fn align(&mut self, is_spaced: bool) -> crate::Result<()> {
        let count = self.places.iter().flatten().max().map_or(0, |last| last + 1);
        let first = self.first;
        let given = |line: &Line| line.row.width().saturating_sub(first);
        let steps = |length: &dyn Fn(usize) -> usize| {
            let lines = || self.lines.iter().enumerate();
            (0..2).any(|short| lines().all(|(at, line)| given(line) + short == length(at)))
        };
        let no_diagonal = self.lines.iter().all(|line| is_nothing(self.cell(line, line.host)));
        let width = self.table.width().saturating_sub(first).max(count);
        if steps(&|at| count.saturating_sub(at)) && (is_spaced || !no_diagonal) {
            self.lines.iter_mut().for_each(|line| line.skips = count - given(line));
        } else if is_spaced
            && !steps(&|at| at + 1)
            && let Some(line) = self.lines.iter().find(|line| given(line) != width)
        {
            let cause = format!("this row has {} of the {width} cells", given(line));
            return Err(at_line(line.row.line, cause, "Write - where there is no link."));
        }
        Ok(())
    }
}

/// Whether a row, past its first cell, has more words than places for numbers.
fn is_wordy(row: Row) -> bool {
    let cells = || row.cells().skip(1).skip_while(|cell| cell.is_empty()).take(50);
    2 * cells().filter(|cell| !is_value(cell)).count() > cells().count()
}
