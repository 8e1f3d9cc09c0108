//! A matrix with names above its columns and beside its rows, in any order.

use super::hosts::without_point;
use super::matrix::is_no_link;
use super::matrix_shape::{Line, Shape, is_amount, is_nothing};
use super::{at_line, quoted};
use crate::Result;
use crate::sheet::{Row, folded, is_blank, is_number};
use crate::words::listed;
use rustc_hash::FxHashMap;

/// A header's columns by their names, as written and [`folded`].
struct Headings([FxHashMap<String, usize>; 2]);

impl Headings {
    fn of(header: Row) -> Self {
        let [mut exact, mut loose] = [FxHashMap::default(), FxHashMap::default()];
        for (column, cell) in header.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            exact.insert(without_point(cell).to_owned(), column);
            loose.insert(folded(without_point(cell)), column);
        }
        loose.remove("");
        Self([exact, loose])
    }

    fn find(&self, cell: &str) -> Option<usize> {
        let name = without_point(cell);
        self.0[0].get(name).or_else(|| self.0[1].get(&folded(name))).copied()
    }
}

/// The matrix under this header, if it is one. `widest` is the table's width.
pub fn shape<'a>(header: Row<'a>, rows: &[Row<'a>], widest: usize) -> Result<Option<Shape<'a>>> {
    let rows: Vec<Row> = rows.iter().copied().filter(|row| !row.cells().all(is_blank)).collect();
    let headings = Headings::of(header);
    let matches = |side: usize| rows.iter().filter_map(|row| headings.find(row.cell(side))).count();
    let is_wordy = |side: usize| rows.iter().all(|row| !is_number(row.cell(side)));
    // The names beside the rows are on the left, or else on the right.
    let last = widest - 1;
    let side = if is_wordy(last) && !is_wordy(0) && matches(last) > matches(0) { last } else { 0 };
    // Where spaces part the cells, an empty corner leaves no trace.
    let cornerless = side == 0
        && (widest > header.width() || !is_number(header.cell(0)))
        && rows.iter().any(|row| headings.find(row.cell(0)) == Some(0));
    let corner = if cornerless { "" } else { header.cell(side) };
    let skipped = usize::from(side == 0 && !cornerless);
    let count = header.width() - usize::from(!cornerless && side < header.width());
    let names: Vec<&str> = header.cells().skip(skipped).take(count).map(without_point).collect();

    let agrees =
        matches(side) >= 2 && 2 * matches(side) >= rows.len().min(count) && rows.len() <= 2 * count;
    let is_marked = !cornerless && (corner.is_empty() || corner.contains(['/', '\\']));
    let is_plain = is_marked
        && is_wordy(side)
        && count >= 2
        && names.iter().all(|name| !name.is_empty() && !is_amount(name));
    if is_number(corner) || !(agrees || is_plain) || !mostly_numbers(&rows, side) {
        return Ok(None);
    }
    if names.iter().all(|name| is_number(name) || is_no_link(name)) {
        // The first row and column of a symmetric matrix agree just as names would.
        let is_id = |(at, name): (usize, &&str)| {
            (name.parse::<u64>().is_ok() || name.matches('.').count() > 1)
                && headings.find(name) == Some(at + skipped)
        };
        if !names.iter().enumerate().all(is_id) {
            return Ok(None);
        }
        let counts_up =
            (0..2).any(|start| (start..).zip(&names).all(|(at, name)| name.parse() == Ok(at)));
        let is_like_corner = |(at, row): (usize, &Row)| row.cell(at + 1) == corner;
        if !cornerless && !counts_up && rows.iter().enumerate().all(is_like_corner) {
            let hint = "In the top left cell, write \"host\" if they are hosts, or 0 if not.";
            return Err(at_line(header.line, "these numbers could be hosts or lengths", hint));
        }
    }

    let first = usize::from(side == 0);
    let mut shape = Shape { columns: vec![None; count], ..Shape::default() };
    for (host, &row) in rows.iter().enumerate() {
        shape.hosts.push(without_point(row.cell(side)).to_owned());
        shape.lines.push(Line { row, host, first, place: 0 });
        let place = headings.find(row.cell(side)).and_then(|column| column.checked_sub(skipped));
        if let Some(column) = place.and_then(|place| shape.columns.get_mut(place)) {
            *column = Some(host);
        }
        if side == 0 && row.width() > first + count {
            let hint = "Name every column, and put quotes around a cell that holds the separator.";
            return Err(at_line(row.line, "this row is longer than the header", hint));
        }
    }
    if count == rows.len() {
        pair_by_position(&mut shape, &names)?;
    }
    add_other_columns(&mut shape, &names, header.line)?;
    Ok(Some(shape))
}

/// In a square, a row and a column that match nothing by name and cross at an empty diagonal
/// are one host, named in short or with a slip.
fn pair_by_position(shape: &mut Shape, names: &[&str]) -> Result<()> {
    let is_odd = |&at: &usize| shape.columns[at].is_none() && !shape.columns.contains(&Some(at));
    let odd: Vec<usize> = (0..names.len()).filter(is_odd).collect();
    let is_filled =
        |&&at: &&usize| !is_nothing(shape.lines[at].row.cell(shape.lines[at].first + at));
    let Some(&example) = odd.iter().find(is_filled).or(odd.first()) else { return Ok(()) };
    let [row, column] = [&*shape.hosts[example], names[example]].map(quoted);
    if !is_filled(&&example) {
        odd.iter().for_each(|&at| shape.columns[at] = Some(at));
        shape.notices.push(format!(
            "Matched rows to columns by position where their names differ, as {row} to {column}."
        ));
    } else if 2 * odd.len() < names.len() {
        let cause = format!("this row is for {row}, but its column is for {column}");
        return Err(at_line(shape.lines[example].row.line, cause, "Name the two alike."));
    }
    Ok(())
}

/// A column that matches no row is one more host, unless it holds remarks or totals.
fn add_other_columns(shape: &mut Shape, names: &[&str], line: usize) -> Result<()> {
    let with_rows = shape.hosts.len();
    for (place, &name) in names.iter().enumerate() {
        if shape.columns[place].is_some() {
            continue;
        }
        let cells = || shape.lines.iter().map(|line| line.row.cell(line.first + place));
        let is_remarks = !cells().any(is_amount) && (name.is_empty() || !cells().all(is_no_link));
        if is_remarks || matches!(&*folded(name), "total" | "sum" | "average") {
            shape.notices.push(format!("Skipped the column {}.", quoted(name)));
        } else if name.is_empty() || shape.hosts.iter().any(|host| host == name) {
            let cause = format!("the heading {} is empty or repeated", quoted(name));
            return Err(at_line(line, cause, "Give each column its own host."));
        } else {
            shape.columns[place] = Some(shape.hosts.len());
            shape.hosts.push(name.to_owned());
        }
    }
    if shape.hosts.len() > with_rows {
        let names = listed(shape.hosts[with_rows..].iter().map(String::as_str), 5);
        shape.notices.push(format!("A column with no row of its name is a host too: {names}."));
    }
    Ok(())
}

/// Whether, beside the names in column `side`, more columns hold numbers than hold only words.
fn mostly_numbers(rows: &[Row], side: usize) -> bool {
    let vote = |column: usize| {
        let cells = || rows.iter().take(50).map(|row| row.cell(column));
        if cells().any(is_amount) { 1 } else { -i32::from(!cells().all(is_no_link)) }
    };
    (0..50).filter(|&column| column != side).map(vote).sum::<i32>() > 0
}
