//! A matrix with names above its columns and beside its rows, in any order.

use super::hosts::{is_numeric_id, without_point};
use super::matrix_shape::{Line, Shape};
use super::{Asked, ask_header, at_line, headings, quoted};
use crate::Result;
use crate::sheet::{
    Row, Table, amount, folded, is_among, is_nothing, is_number, is_total, is_value, key,
};
use crate::words::{listed, shortened};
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
pub fn shape(table: Table<'_>, is_header: bool, is_known: bool) -> Asked<Option<Shape<'_>>> {
    let (header, rows, widest) = (table.header, &table.rows, table.width());
    let headings = Headings::of(header);
    let matches = |side: usize| rows.iter().filter_map(|row| headings.find(row.cell(side))).count();
    let is_wordy = |side: usize| rows.iter().all(|row| !is_number(row.cell(side)));
    let filled = |side: usize| rows.iter().filter(|row| !row.cell(side).is_empty()).count();
    // The rows' names are on the left, perhaps after a heading that spans them, or on the right.
    let sides = [widest.saturating_sub(1), 2, 1].into_iter().filter(|&side| is_wordy(side));
    let side = sides.chain([0]).max_by_key(|&side| (matches(side), filled(side))).unwrap_or(0);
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

    let has_numbers = |at: usize| column(at).any(|cell| amount(cell).is_some());
    let is_words = |&at: &usize| !has_numbers(at) && !column(at).all(is_value);
    let words: Vec<usize> = (0..names.len()).filter(is_words).collect();
    let has_hosts = words.iter().any(|&at| column(at).any(|cell| headings.find(cell).is_some()));
    let agrees = matches(side) >= 2 && 2 * matches(side) >= rows.len().min(names.len());
    let diagonal = || rows.iter().enumerate().map(|(at, row)| row.cell(first + at));
    let is_square = names.len() == rows.len() && diagonal().all(is_nothing);
    let is_marked = corner.is_empty()
        || corner.contains(['/', '\\', '↓'])
        || (matches(side) > 0 && !names.iter().any(|name| is_value(name)));
    let is_plain = is_known || (is_wordy(side) && (is_marked || (is_square && rows.len() > 2)));
    let fits = (agrees && !is_number(corner)) || (is_header && is_plain);
    if !fits || 2 * words.len() >= names.len() || has_hosts {
        return Ok(None);
    }
    if !is_header && names.iter().any(|name| is_number(name)) {
        // The first row and column of a symmetric matrix agree just as names would.
        let is_id = |(at, name): (usize, &&str)| {
            (!is_value(name) || is_numeric_id(name)) && headings.find(name) == Some(at + skipped)
        };
        let counts_from = |start| (start..).zip(&names).all(|(at, name)| name.parse() == Ok(at));
        let is_numeric = names.iter().all(|name| is_value(name)) && !(0..2).any(counts_from);
        if !names.iter().enumerate().all(is_id) || rows.len() > 2 * names.len() {
            return Ok(None);
        } else if is_numeric && !cornerless && diagonal().all(|cell| cell == corner) {
            return Err(ask_header(header.line, "these numbers could be hosts or lengths"));
        }
    }
    if let Some(row) = rows.iter().find(|row| is_left && row.width() > first + names.len()) {
        let hint = "Name every column, and put quotes around a cell that holds the separator.";
        return Err(at_line(row.line, "this row is longer than the header", hint).into());
    }
    let place = |row: &Row| headings.find(row.cell(side))?.checked_sub(skipped);
    let places = rows.iter().map(|row| place(row).filter(|&at| at < names.len())).collect();
    let (lines, hosts, notices) = (vec![], vec![], vec![]);
    let mut shape = Shape { table, side: Some(side), first, hosts, lines, places, notices };
    name_hosts(&mut shape, side, &names, &words)?;
    Ok(Some(shape))
}

/// Finds the hosts among the rows, and then among the columns, of which some hold only `words`.
/// Until then, `shape.places` has each row's column.
fn name_hosts(shape: &mut Shape, side: usize, names: &[&str], words: &[usize]) -> Result<()> {
    let Shape { table, first, hosts, lines, places, notices, .. } = shape;
    let (sums, mut left_out) = (sums(&table.rows, *first, names.len()), vec![]);
    for (row, place) in std::mem::take(&mut table.rows).into_iter().zip(std::mem::take(places)) {
        // A row with no column and no numbers is a remark, or a heading for the rows below it.
        let has_values = row.cells().skip(*first).any(|cell| !cell.is_empty() && is_value(cell));
        let is_host = |place: usize| {
            let is_zero = amount(row.cell(*first + place)) == Some(0.0);
            Some(place) != sums && (is_zero || !is_sum(row.cell(side)))
        };
        if place.map_or(has_values && !is_summary(row.cell(side)), is_host) {
            lines.push(Line { row, host: hosts.len(), skips: 0 });
            hosts.push(without_point(row.cell(side)).to_owned());
            places.push(place);
            table.rows.push(row);
        } else {
            left_out.extend(row.filled().next());
        }
    }
    if let (Some(last), Some(None)) = (table.rows.last(), places.last())
        && places.iter().flatten().count() == names.len()
        && lines.len() == names.len() + 1
        && last.width() < *first + names.len()
    {
        let hint = "Write - where it has no link, or start a remark with #.";
        return Err(at_line(last.line, "this row could be a host or a remark", hint));
    } else if names.len() == lines.len() {
        notices.extend(pair_by_position(&table.rows, [side, *first], names, places)?);
    }
    // A column that matches no row is one more host, unless it holds remarks or totals.
    for (place, &name) in names.iter().enumerate() {
        let is_empty = || table.rows.iter().all(|row| row.cell(*first + place).is_empty());
        if places.contains(&Some(place)) || (name.is_empty() && is_empty()) {
            continue;
        } else if words.contains(&place) || sums == Some(place) || is_summary(name) {
            left_out.push(name);
        } else if name.is_empty() || hosts.iter().any(|host| host == name) {
            let cause = format!("the heading {} is empty or repeated", quoted(name));
            return Err(at_line(table.header.line, cause, "Give each column its own host."));
        } else {
            places.push(Some(place));
            hosts.push(name.to_owned());
        }
    }
    let lone = (0..hosts.len()).filter(|&host| host >= lines.len() || places[host].is_none());
    let lone = lone.map(|host| &*hosts[host]).collect();
    for (what, names) in [("Skipped, as no host", left_out), ("Hosts on one axis only", lone)] {
        let names = shortened(&listed(names, 5), 200);
        notices.extend((!names.is_empty()).then(|| format!("{what}: {names}.")));
    }
    Ok(())
}

fn is_sum(label: &str) -> bool {
    label.split([' ', '_']).any(is_total)
}

fn is_summary(label: &str) -> bool {
    const OTHERS: &str = "all min max minimum maximum id lat lon latitude longitude";
    is_sum(label) || headings::is_other_measure(label) || is_among(&key(label), OTHERS)
}

/// The last column, if it adds up the others in every row, whatever it is called.
fn sums(rows: &[Row], first: usize, count: usize) -> Option<usize> {
    let last = count.checked_sub(1).filter(|&last| last > 1 && rows.len() > 2)?;
    let adds_up = |row: &Row| {
        let sum: f64 = row.cells().skip(first).take(last).filter_map(amount).sum();
        amount(row.cell(first + last)).is_some_and(|total| (total - sum).abs() < 1e-6 * total)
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
) -> Result<Option<String>> {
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
