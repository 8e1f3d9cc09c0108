//! Where a list of links starts: past any titles, and under a header or none.

use super::headings::length_rank;
use super::{Asked, Options, ask_header, ends};
use crate::sheet::{Row, Sheet, Table, amount, is_among, is_number, is_value, key};
use rustc_hash::FxHashSet;

/// The table under a header that names both ends. `given` is the one that the user named.
pub fn named<'a>(sheet: &'a Sheet, given: Option<Row<'a>>, options: &Options) -> Option<Table<'a>> {
    let names_ends = |row: &Row| ends::are_named(*row, options);
    // In `node1 node2` they may be hosts, and in a matrix they head rows too.
    let is_header = |&row: &Row| !row.cells().any(is_number) && !recurs(sheet, row);
    let header = given.or_else(|| sheet.headers().filter(names_ends).find(is_header));
    header.filter(names_ends).map(|header| sheet.under(header))
}

/// The table, where no header names both ends.
pub fn unnamed<'a>(sheet: &'a Sheet, given: Option<Row<'a>>) -> Asked<Table<'a>> {
    let mut table = sheet.under(given.unwrap_or(sheet.no_header()));
    if table.header.line == 0 {
        table.titles = table.rows.drain(..titles(sheet, &table.rows)).collect();
    }
    if given.is_none() && starts_with_counts(&table.rows) {
        return Err(ask_header(
            table.rows[0].line,
            "this row could count the hosts and links, or be a link",
        ));
    }
    let is_headed = given.is_none() && starts_with_header(sheet, &table.rows)?;
    Ok(if is_headed { sheet.under(table.rows[0]) } else { table })
}

/// How many of the first rows are not as wide as the links, and name none of their hosts.
fn titles(sheet: &Sheet, rows: &[Row]) -> usize {
    let usual = usual_width(rows);
    let is_title = |&(at, &row): &(usize, &Row)| {
        let is_sentence =
            sheet.is_spaced() && plain_width(row) > usual && !row.cells().all(is_number);
        let is_odd = plain_width(row) < usual || is_sentence;
        // Some lists start with the counts of their hosts and links.
        let is_count =
            usual > 2 && row.width() == 2 && row.cell(1).parse() == Ok(rows.len() - at - 1);
        is_count || (is_odd && (row.width() < 2 || !recurs(sheet, row)))
    };
    rows.iter().take(5).enumerate().take_while(is_title).count()
}

/// Whether a first row that could be a link also counts the hosts and links below it.
fn starts_with_counts(rows: &[Row]) -> bool {
    let [first, ref rest @ ..] = *rows else { return false };
    let hosts = || FxHashSet::from_iter(rest.iter().flat_map(|row| row.cells().take(2))).len();
    first.width() == 2
        && first.cell(1).parse() == Ok(rest.len())
        && first.cell(0).parse() == Ok(hosts())
}

/// A header has no number and no host in it, and a known heading or a word above numbers.
fn starts_with_header(sheet: &Sheet, rows: &[Row]) -> Asked<bool> {
    let [first, ref rest @ ..] = *rows else { return Ok(false) };
    let has_numbers = first.cells().any(is_number) || plain_width(first) < first.width();
    if has_numbers || first.width() < 2 || recurs(sheet, first) {
        return Ok(false);
    }
    let is_heading = |(at, cell): (usize, &str)| {
        let heads_numbers = rest.iter().take(3).any(|row| amount(row.cell(at)).is_some());
        let is_known = is_among(&key(cell), "id from source to target");
        is_known || length_rank(cell).is_some() || (heads_numbers && !is_value(cell))
    };
    let is_header = first.cells().take(64).enumerate().any(is_heading);
    // Its names are in no other row, though those of the next row are.
    let stands_out = || rest.first().is_some_and(|&row| recurs(sheet, row));
    if !is_header && !first.filled().any(is_value) && stands_out() {
        return Err(ask_header(first.line, "this row could be a header or a link"));
    }
    Ok(is_header)
}

/// Whether one of a row's first two names is also in another row, that is no copy of it.
fn recurs(sheet: &Sheet, row: Row) -> bool {
    let names: Vec<&str> = row.filled().take(2).collect();
    let has = |other: &Row| other.filled().take(2).any(|cell| names.contains(&cell));
    sheet.rows().filter(has).any(|other| !other.cells().eq(row.cells()))
}

/// The number of cells before any dict of NetworkX's, such as `{'weight': 3}`.
pub fn plain_width(row: Row) -> usize {
    (2..row.width()).find(|&column| row.cell(column).starts_with('{')).unwrap_or(row.width())
}

pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths = [0usize; 64];
    rows.iter().for_each(|&row| widths[plain_width(row).min(63)] += 1);
    (0..64).max_by_key(|&width| widths[width]).unwrap_or(0)
}
