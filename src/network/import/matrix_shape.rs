//! Whether a table is a matrix, and which hosts its rows and columns stand for.

use super::hosts::without_point;
use super::matrix::is_no_link;
use super::{Answer, Refusal, at_line};
use crate::sheet::{Row, Sheet, is_blank, is_number};
use crate::{Result, limits};

const AS_LINKS: Answer = Answer { label: "Each row is a link", option: "table", value: "links" };
const AS_MATRIX: Answer = Answer { label: "It is a matrix", option: "table", value: "matrix" };

#[derive(Default)]
pub struct Shape<'a> {
    pub hosts: Vec<String>,
    pub lines: Vec<Line<'a>>,
    /// For each place in a line, the host that it leads to. None for a column of something else.
    pub columns: Vec<Option<usize>>,
    pub notices: Vec<String>,
}

/// One host's row.
pub struct Line<'a> {
    pub row: Row<'a>,
    pub host: usize,
    /// The row's first cell of numbers, and that cell's place in `Shape::columns`.
    pub first: usize,
    pub place: usize,
}

impl Line<'_> {
    /// The row's column for a place in `Shape::columns`.
    pub fn column(&self, place: usize) -> Option<usize> {
        Some(self.first + place.checked_sub(self.place)?)
    }
}

impl<'a> Shape<'a> {
    /// `is_known` says that a table which could be either is a matrix.
    pub fn of(sheet: &'a Sheet, is_known: bool) -> std::result::Result<Option<Self>, Refusal> {
        let mut rows: Vec<Row> = sheet.rows().collect();
        let mut notices = sheet.notices.clone();
        notices.extend(rows.pop_if(|row| row.is_totals()).map(|row| row.skipped_as("totals")));
        let widest = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        if widest.min(rows.len()) > limits::HOSTS.most + 30 || widest > 2 * limits::HOSTS.most {
            return Err(limits::HOSTS.exceeded("file").into());
        }
        if rows.len() > 2 * limits::HOSTS.most {
            return Ok(None);
        }
        // Titles hold no numbers, and neither does a header unless it numbers the hosts.
        let top = rows.iter().take(30).take_while(|row| !row.cells().any(is_amount)).count();
        let wide = rows
            .iter()
            .take(30)
            .position(|row| row.width() + 1 >= widest)
            .filter(|&at| at > top && widest > 3);
        let mut found = None;
        for at in (0..=top)
            .rev()
            .take(4)
            .chain(wide)
            .filter(|&at| at + 1 < rows.len() && !rows[at].cells().all(is_blank))
        {
            if let Some(shape) = super::matrix_labels::shape(rows[at], &rows[at + 1..], widest)? {
                found = Some((at, shape));
                break;
            }
        }
        if found.is_none() {
            found = Self::half_labelled(&rows, top);
        }
        if found.is_none() && rows[..top].iter().all(|row| row.width() < widest || widest > 3) {
            found = Self::bare(&rows[top..], is_known)?.map(|shape| (top, shape));
        }
        let Some((titles, mut shape)) = found else { return Ok(None) };
        shape.align(sheet.is_spaced())?;
        notices.extend(rows[..titles].iter().map(|row| row.skipped_as("a title")));
        shape.notices.append(&mut notices);
        Ok(Some(shape))
    }

    /// Names above the columns or beside the rows, but not both. Also gives the count of titles.
    fn half_labelled(rows: &[Row<'a>], top: usize) -> Option<(usize, Self)> {
        let is_value = |cell: &str| is_number(cell) || is_blank(cell);
        let body = &rows[top..];
        if let Some(header) = top.checked_sub(1).map(|at| rows[at])
            && header.width() == body.len()
            && body.iter().all(|row| row.width() <= body.len() && row.cells().all(is_value))
            && (body.len() > 3 || has_empty_diagonal(body))
        {
            return Some((
                top - 1,
                Self::in_order(header.cells().map(str::to_owned).collect(), body, 0),
            ));
        }
        // PHYLIP starts with the number of hosts, and a lower triangle with a name alone.
        let is_named = |row: &&Row| !is_value(row.cell(0)) && row.cells().skip(1).all(is_value);
        let mut body = &rows[rows.len() - rows.iter().rev().take_while(is_named).count()..];
        while body.len() > 1 && body[0].width() == 1 && body[1].width() != 2 {
            body = &body[1..];
        }
        let (titles, widest) = (rows.len() - body.len(), body.iter().map(|row| row.width()).max()?);
        let fits = widest == body.len() + 1
            || (widest == body.len() && body.iter().any(|row| row.width() == 1));
        let names = || body.iter().map(|row| row.cell(0).to_owned()).collect();
        (fits && body.len() > 2 && rows[..titles].iter().all(|row| row.width() == 1))
            .then(|| (titles, Self::in_order(names(), body, 1)))
    }

    /// Numbers alone: a square, or a triangle with its diagonal or without.
    fn bare(rows: &[Row<'a>], is_known: bool) -> std::result::Result<Option<Self>, Refusal> {
        let is_value = |cell: &str| is_number(cell) || is_no_link(cell);
        // One damaged cell in a wide table does not make it a list of names.
        let damaged =
            rows.iter().flat_map(|row| row.cells().take(2)).filter(|cell| !is_value(cell)).count();
        if rows.len() < 2 || damaged > usize::from(rows[0].width() > 3) {
            return Ok(None);
        }
        let (count, widest) = (rows.len(), rows.iter().map(|row| row.width()).max().unwrap_or(0));
        let is_whole = |cell: &str| without_point(cell).parse::<i64>().is_ok();
        let is_address = |cell: &str| cell.matches('.').count() > 1;
        let could_be_links = rows
            .iter()
            .all(|row| (0..2).all(|end| is_whole(row.cell(end)) || is_address(row.cell(end))));
        let refuse = |cause: &str, hint: &str, answers: Vec<Answer>| {
            Err(Refusal { problem: at_line(rows[0].line, cause, hint), answers })
        };
        let is_square = widest == count || (widest + 1 == count && !could_be_links);
        if !is_square {
            if !is_known && widest < 5 && (could_be_links || widest < 3) {
                return Ok(None);
            }
            let cause = format!("these {count} rows of {widest} numbers are not a square matrix");
            return refuse(&cause, "Give it a row and a column for each host.", vec![AS_LINKS]);
        }
        let is_binary =
            || rows.iter().flat_map(|row| row.cells()).all(|cell| matches!(cell, "0" | "1"));
        if could_be_links && !is_known && !has_empty_diagonal(rows) && (count < 3 || !is_binary()) {
            let cause = "these numbers could be a matrix or a list of links";
            return if count <= 3 {
                Ok(None)
            } else {
                refuse(cause, "Say which.", vec![AS_MATRIX, AS_LINKS])
            };
        }
        // A triangle that leaves out the diagonal has one host more than it has rows.
        let filled = |row: &Row| row.cells().filter(|cell| !cell.is_empty()).count();
        let is_lower = rows.iter().enumerate().all(|(at, row)| row.width() == at + 1);
        let is_upper = rows.iter().enumerate().all(|(at, row)| filled(row) == count - at);
        let starts_at_zero =
            rows.iter().all(|row| row.cells().find(|cell| !cell.is_empty()).is_none_or(is_nothing));
        let is_strict = (is_lower || (is_upper && !starts_at_zero)) && !has_empty_diagonal(rows);
        let hosts = (1..=count + usize::from(is_strict)).map(|host| host.to_string());
        let mut shape = Self::in_order(hosts.collect(), rows, 0);
        if is_strict && is_lower {
            shape.lines.iter_mut().for_each(|line| line.host += 1);
        } else if is_strict {
            for (at, line) in shape.lines.iter_mut().enumerate() {
                (line.first, line.place) = (line.row.width() - filled(&line.row), at + 1);
            }
        }
        shape
            .notices
            .extend(is_strict.then(|| "Read the triangle as leaving out its diagonal.".to_owned()));
        shape.notices.push("The matrix names no hosts, so they are numbered from 1.".to_owned());
        Ok(Some(shape))
    }

    fn in_order(hosts: Vec<String>, rows: &[Row<'a>], first: usize) -> Self {
        let lines = rows.iter().enumerate().map(|(host, &row)| Line { row, host, first, place: 0 });
        Self {
            columns: (0..hosts.len()).map(Some).collect(),
            hosts,
            lines: lines.collect(),
            notices: vec![],
        }
    }

    /// Moves an upper triangle that is written flush left to where it belongs.
    fn align(&mut self, is_spaced: bool) -> Result<()> {
        let count = self.columns.len();
        let given = |line: &Line| line.row.width().saturating_sub(line.first);
        let steps = |length: &dyn Fn(usize) -> usize| {
            (0..2).any(|short| {
                self.lines.iter().enumerate().all(|(at, line)| given(line) + short == length(at))
            })
        };
        let on_diagonal = |line: &Line| {
            let place = self.columns.iter().position(|&host| host == Some(line.host));
            place.is_none_or(|place| is_nothing(line.row.cell(line.first + place)))
        };
        if steps(&|at| count.saturating_sub(at))
            && (is_spaced || !self.lines.iter().all(on_diagonal))
        {
            self.lines.iter_mut().for_each(|line| line.place = count - given(line));
        } else if is_spaced
            && !steps(&|at| at + 1)
            && let Some(line) = self.lines.iter().find(|line| given(line) != count)
        {
            let cause = format!("this row has {} of the {count} cells", given(line));
            return Err(at_line(line.row.line, cause, "Write - where there is no link."));
        }
        Ok(())
    }
}

pub fn is_nothing(cell: &str) -> bool {
    is_no_link(cell) || cell.bytes().all(|byte| matches!(byte, b'0' | b'.' | b','))
}

fn has_empty_diagonal(rows: &[Row]) -> bool {
    rows.iter().enumerate().all(|(at, row)| is_nothing(row.cell(at)))
}

/// Whether a cell starts as a number does; it may go on with a unit.
pub fn is_amount(cell: &str) -> bool {
    cell.trim_start_matches(['$', '€', '£', '¥', '-', '.']).starts_with(char::is_numeric)
}
