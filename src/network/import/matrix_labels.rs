//! A matrix with names above its columns and beside its rows, in any order.

use super::hosts::without_point;
use super::matrix_shape::{Line, Shape, is_nothing, is_value};
use super::{Refusal, at_line, headings, quoted};
use crate::sheet::{Row, Table, amount, folded, is_among, is_number, is_total, key};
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

/// The matrix under this header, if it is one. Unless the row `is_header` for sure, it must name
/// the hosts that the rows name.
pub fn shape(
    mut table: Table<'_>,
    is_header: bool,
    is_known: bool,
) -> Result<Option<Shape<'_>>, Refusal> {
    let (header, rows, widest) = (table.header, &table.rows, table.width());
    let headings = Headings::of(header);
    let matches = |side: usize| rows.iter().filter_map(|row| headings.find(row.cell(side))).count();
    let is_wordy = |side: usize| rows.iter().all(|row| !is_number(row.cell(side)));
    let filled = |side: usize| rows.iter().filter(|row| !row.cell(side).is_empty()).count();
    // The rows' names are on the left, perhaps after a heading that spans them, or on the right.
    let sides =
        [widest.saturating_sub(1), 2, 1, 0].into_iter().filter(|&side| side == 0 || is_wordy(side));
    let side = sides.max_by_key(|&side| (matches(side), filled(side))).unwrap_or(0);
    let is_left = side < 2 || side + 1 < widest;
    // Where spaces part the cells, an empty corner leaves no trace.
    let cornerless = side == 0
        && !header.cell(0).is_empty()
        && (rows.iter().all(|row| row.width() == header.width() + 1)
            || (widest > header.width() || !is_number(header.cell(0)))
                && rows.iter().any(|row| headings.find(row.cell(0)) == Some(0)));
    let first = if is_left { side + 1 } else { 0 };
    let skipped = if cornerless { 0 } else { first };
    let corner = if cornerless { "" } else { header.cell(side) };
    let names = header.cells().take(if is_left { usize::MAX } else { side }).skip(skipped);
    let names: Vec<&str> = names.map(without_point).collect();
    let column = |place: usize| rows.iter().map(move |row| row.cell(first + place));

    let is_words = |&place: &usize| {
        column(place).all(|cell| amount(cell).is_none()) && !column(place).all(is_value)
    };
    let words: Vec<usize> = (0..names.len()).filter(is_words).collect();
    let names_hosts = |&place: &usize| column(place).any(|cell| headings.find(cell).is_some());
    let agrees = matches(side) >= 2 && 2 * matches(side) >= rows.len().min(names.len());
    let is_marked = corner.is_empty() || corner.contains(['/', '\\', '↓']);
    let is_square = names.len() == rows.len()
        && rows.iter().enumerate().all(|(at, row)| is_nothing(row.cell(first + at)));
    let is_plain =
        is_header && (is_known || ((is_marked || is_square && rows.len() > 2) && is_wordy(side)));
    let is_numeric = names.iter().all(|name| is_value(name));
    if !(agrees || is_plain)
        || 2 * words.len() >= names.len()
        || words.iter().any(names_hosts)
        || (is_number(corner) && !is_plain)
    {
        return Ok(None);
    }
    if !is_header && names.iter().any(|name| is_number(name)) {
        // The first row and column of a symmetric matrix agree just as names would.
        let is_id = |(at, name): (usize, &&str)| {
            (!is_value(name) || name.parse::<u64>().is_ok() || name.matches('.').count() > 1)
                && headings.find(name) == Some(at + skipped)
        };
        if !names.iter().enumerate().all(is_id) || rows.len() > 2 * names.len() {
            return Ok(None);
        }
        let counts_up =
            (0..2).any(|start| (start..).zip(&names).all(|(at, name)| name.parse() == Ok(at)));
        let is_like_corner = |(at, row): (usize, &Row)| row.cell(at + 1) == corner;
        if is_numeric && !cornerless && !counts_up && rows.iter().enumerate().all(is_like_corner) {
            return Err(hosts_or_lengths(header.line));
        }
    }
    if let Some(row) = rows.iter().find(|row| is_left && row.width() > first + names.len()) {
        let hint = "Name every column, and put quotes around a cell that holds the separator.";
        return Err(at_line(row.line, "this row is longer than the header", hint).into());
    }

    // A row with no column and no numbers is a remark, or a heading for the rows below it.
    let sums = sums(rows, first, names.len());
    let place = |row: &Row| {
        headings.find(row.cell(side))?.checked_sub(skipped).filter(|&at| at < names.len())
    };
    let is_host = |row: &Row| match place(row) {
        Some(place) => Some(place) != sums,
        None => {
            (is_square || row.cells().skip(first).any(|cell| amount(cell).is_some()))
                && !is_summary(row.cell(side))
        }
    };
    let (kept, dropped): (Vec<Row>, Vec<Row>) = rows.iter().partition(|row| is_host(row));
    let mut left_out: Vec<&str> = dropped.iter().filter_map(|row| row.filled().next()).collect();
    let mut hosts: Vec<String> =
        kept.iter().map(|row| without_point(row.cell(side)).to_owned()).collect();
    let (mut places, mut notices): (Vec<Option<usize>>, _) =
        (kept.iter().map(place).collect(), vec![]);
    if names.len() == kept.len() {
        notices.extend(pair_by_position(&kept, [side, first], &names, &mut places)?);
    }
    // A column that matches no row is one more host, unless it holds remarks or totals.
    for (place, &name) in names.iter().enumerate() {
        if places.contains(&Some(place)) || (name.is_empty() && column(place).all(str::is_empty)) {
            continue;
        } else if words.contains(&place) || sums == Some(place) || is_summary(name) {
            left_out.push(name);
        } else if name.is_empty() || hosts.iter().any(|host| host == name) {
            let cause = format!("the heading {} is empty or repeated", quoted(name));
            return Err(at_line(header.line, cause, "Give each column its own host.").into());
        } else {
            places.push(Some(place));
            hosts.push(name.to_owned());
        }
    }
    let list = |names: &[&str]| {
        listed(
            names.iter().map(|name| quoted(name)).collect::<Vec<_>>().iter().map(String::as_str),
            5,
        )
    };
    notices.extend(
        (!left_out.is_empty()).then(|| format!("Skipped, as no host: {}.", list(&left_out))),
    );
    let lone = (0..hosts.len()).filter(|&host| host >= kept.len() || places[host].is_none());
    let lone: Vec<&str> = lone.map(|host| &*hosts[host]).collect();
    notices.extend(
        (!lone.is_empty()).then(|| format!("Hosts with only a row or a column: {}.", list(&lone))),
    );
    let lines = kept.iter().enumerate().map(|(host, &row)| Line { row, host, skips: 0 }).collect();
    table.rows = kept;
    Ok(Some(Shape { table, side: Some(side), first, hosts, lines, places, notices }))
}

pub fn hosts_or_lengths(line: usize) -> Refusal {
    let question =
        Refusal::from(at_line(line, "these numbers could be hosts or lengths", "Say which."));
    question.or("They are hosts", "header", line).or("They are lengths", "header", 0)
}

fn is_summary(label: &str) -> bool {
    is_total(label)
        || headings::is_other_measure(label)
        || is_among(&key(label), "all min max minimum maximum id lat lon latitude longitude")
}

/// The last column, if it adds up the others in every row, whatever it is called.
fn sums(rows: &[Row], first: usize, count: usize) -> Option<usize> {
    let last = count.checked_sub(1).filter(|&last| last > 1 && rows.len() > 2)?;
    let adds_up = |row: &Row| {
        let sum: f64 = row.cells().skip(first).take(last).filter_map(amount).sum();
        amount(row.cell(first + last))
            .is_some_and(|total| total > 0.0 && (total - sum).abs() < 1e-6 * total)
    };
    rows.iter().all(adds_up).then_some(last)
}

/// In a square, a row and a column that match nothing by name and cross at an empty diagonal
/// are one host, named in short or with a slip.
fn pair_by_position(
    rows: &[Row],
    [side, first]: [usize; 2],
    names: &[&str],
    places: &mut [Option<usize>],
) -> crate::Result<Option<String>> {
    let is_odd = |&at: &usize| places[at].is_none() && !places.contains(&Some(at));
    let odd: Vec<usize> = (0..names.len()).filter(is_odd).collect();
    let is_filled = |&&at: &&usize| !is_nothing(rows[at].cell(first + at));
    let Some(&example) = odd.iter().find(is_filled).or(odd.first()) else { return Ok(None) };
    let [row, column] = [rows[example].cell(side), names[example]].map(quoted);
    if !is_filled(&&example) {
        odd.iter().for_each(|&at| places[at] = Some(at));
        return Ok(Some(format!("Matched rows to columns by position, as {row} to {column}.")));
    } else if 2 * odd.len() < names.len() {
        let cause = format!("this row is for {row}, but its column is for {column}");
        return Err(at_line(rows[example].line, cause, "Name the two alike."));
    }
    Ok(None)
}
