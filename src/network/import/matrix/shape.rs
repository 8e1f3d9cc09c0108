//! Which hosts a matrix's rows and columns stand for.

use super::super::hosts::is_numeric_id;
use super::super::{AS_LINKS, AS_MATRIX, Asked, ask, ask_header, at_line, headings};
use crate::sheet::{Row, Table, is_nothing, is_value};

pub struct Matrix<'a> {
    pub table: Table<'a>,
    /// The column that names the rows, and the first column of numbers.
    pub side: Option<usize>,
    pub first: usize,
    /// Each row with its host, and the host of each column of numbers that has one.
    pub rows: Vec<(Row<'a>, String)>,
    pub columns: Vec<Option<String>>,
    /// Whether every row ends at the last column: an upper triangle may be written flush left.
    pub is_shifted: bool,
    pub notices: Vec<String>,
}

impl<'a> Matrix<'a> {
    /// A row's cell at this place among the columns of numbers.
    pub fn cell(&self, row: Row<'a>, place: usize) -> &'a str {
        let skips =
            if self.is_shifted { self.columns.len().saturating_sub(self.given(row)) } else { 0 };
        place.checked_sub(skips).map_or("", |place| row.cell(self.first + place))
    }

    fn given(&self, row: Row) -> usize {
        row.width().saturating_sub(self.first)
    }

    /// What the corner, a heading that spans the rows or the columns, or a remark says.
    pub fn rows_are_sources(&self) -> Option<bool> {
        let Table { titles, header, rows, footnotes, .. } = &self.table;
        let corner = (0..self.first).chain(self.side).map(|column| header.cell(column));
        let corner = corner.filter(|cell| !self.columns.iter().flatten().any(|id| id == cell));
        let beside = rows.iter().flat_map(|row| row.cells().take(self.first.saturating_sub(1)));
        let above = titles.last().into_iter().flat_map(|row| row.cells().skip(1));
        let above = above.filter(|cell| cell.split(' ').count() < 3);
        let text = |row: &Row| row.cells().collect::<Vec<_>>().join(" ");
        let said = headings::rows_are_sources;
        (corner.chain(beside).find_map(|cell| said(cell, Some(true))))
            .or_else(|| titles.iter().chain(footnotes).find_map(|row| said(&text(row), None)))
            .or_else(|| above.into_iter().find_map(|cell| said(cell, Some(false))))
    }

    /// A square or a triangle with names above it, or beside it, or with none. `is_known` says
    /// that what could be a matrix is one, and `is_told` that the header is not in doubt.
    pub fn in_order(mut table: Table<'a>, is_known: bool, is_told: bool) -> Asked<Option<Self>> {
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
        // Where the last cell of the diagonal is empty, the last column may be too.
        let is_square = width == count || (width + 1 == count && no_diagonal && !could_be_links);
        let is_list = !is_bare || width < 3 || (could_be_links && width < 5 && !is_known);
        if !is_square {
            let cause = format!("these {count} rows of {width} numbers are not a square matrix");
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
        let columns = (0..count + usize::from(is_strict)).map(|at| Some(name(at))).collect();
        let empty = (is_strict && is_lower).then_some(header);
        let rows = empty.into_iter().chain(rows.iter().copied()).zip((0..).map(name)).collect();
        let (side, is_shifted) = ((first == 1).then_some(0), is_strict && !is_lower);
        let mut notices = Vec::from_iter(is_bare.then(|| "Numbered the hosts from 1.".into()));
        notices.extend(is_strict.then(|| "Read the triangle as having no diagonal.".into()));
        Ok(Some(Self { table, side, first, rows, columns, is_shifted, notices }))
    }

    /// Finds an upper triangle that is written flush left. Between spaces no cell can be empty, so
    /// rows of uneven length must make a triangle.
    pub fn align(&mut self, is_spaced: bool) -> crate::Result<()> {
        let (rows, count) = (&self.table.rows, self.columns.len());
        // With the diagonal, or without.
        let steps = |length: &dyn Fn(usize) -> usize| {
            (0..2).any(|short| (0..rows.len()).all(|at| self.given(rows[at]) + short == length(at)))
        };
        let is_on_diagonal = |(row, id): &(Row<'a>, String)| {
            let place = self.columns.iter().position(|column| column.as_ref() == Some(id));
            place.is_some_and(|place| !is_nothing(self.cell(*row, place)))
        };
        let width = self.table.width().saturating_sub(self.first).max(count);
        if steps(&|at| count.saturating_sub(at))
            && (is_spaced || self.rows.iter().any(is_on_diagonal))
        {
            self.is_shifted = true;
        } else if is_spaced
            && !steps(&|at| at + 1)
            && let Some(&row) = rows.iter().find(|&&row| self.given(row) != width)
        {
            let cause = format!("this row has {} of the {width} cells", self.given(row));
            return Err(at_line(row.line, cause, "Write - where there is no link."));
        }
        Ok(())
    }
}

/// Whether a row, past its first cell, has more words than places for numbers.
pub fn is_wordy(row: Row) -> bool {
    let cells = || row.cells().skip(1).skip_while(|cell| cell.is_empty()).take(50);
    2 * cells().filter(|cell| !is_value(cell)).count() > cells().count()
}
