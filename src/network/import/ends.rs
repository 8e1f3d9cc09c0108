//! Which two columns of a list hold the ends of its links.

use super::hosts::without_point;
use super::{Options, Preview, Refusal, at_line, headings};
use crate::sheet::{Row, Table, amount, folded, is_among, is_blank, is_number, key};
use rustc_hash::FxHashSet;

/// Whether a header names both ends, as the options do or else in known words.
pub fn are_named(header: Row, options: &Options) -> bool {
    let is_named = |(end, asked): (usize, &Option<String>)| match asked {
        Some(name) => header.cells().take(1000).any(|cell| folded(cell) == folded(name)),
        None => plainest(header, end).is_some(),
    };
    [&options.from, &options.to].into_iter().enumerate().all(is_named)
}

/// The one column whose heading most plainly names this end.
fn plainest(header: Row, end: usize) -> Option<usize> {
    let rank = |cell| headings::end(cell).filter(|found| found.0 == end).map(|found| found.1);
    let ranks: Vec<Option<usize>> = header.cells().take(1000).map(rank).collect();
    let best = ranks.iter().flatten().min().copied();
    let mut columns = (0..ranks.len()).filter(|&column| best.is_some() && ranks[column] == best);
    columns.next().filter(|_| columns.next().is_none())
}

/// The columns of the two ends. `preview.columns` has the names of all.
pub fn find(
    table: &Table,
    options: &Options,
    preview: &mut Preview,
) -> Result<[usize; 2], Refusal> {
    let names = &preview.columns;
    let column = |option: &str, asked: &Option<String>, end: usize| {
        let Some(name) = asked else { return Ok(plainest(table.header, end)) };
        let numbered = name.parse().ok().filter(|number| (1..=names.len()).contains(number));
        super::lengths::by_name(names, option, name)
            .or_else(|error| Ok(numbered.ok_or(error)? - 1))
            .map(Some)
    };
    let found: crate::Result<_> = column("from", &options.from, 0);
    let mut ends = [found?, column("to", &options.to, 1)?];
    if ends.contains(&None)
        && let Some([a, b]) = evident(table, names.len())
    {
        ends = match ends {
            [None, None] => [Some(a), Some(b)],
            _ if ends[0] == Some(a) || ends[1] == Some(b) => [Some(a), Some(b)],
            _ if ends[0] == Some(b) || ends[1] == Some(a) => [Some(b), Some(a)],
            _ => ends,
        };
    }
    [preview.read.from, preview.read.to] = ends.map(|end| Some(names[end?].clone()));
    if let [Some(from), Some(to)] = ends
        && from != to
    {
        return Ok([from, to]);
    }
    let line = table.rows.first().map_or(1, |row| row.line);
    let hint =
        "Watari reads GML, GraphML, DOT, JSON, matrices, and tables with a row for each link.";
    let line = Some(table.header.line).filter(|&line| line > 0).unwrap_or(line);
    let mut question =
        Refusal::from(at_line(line, "no two columns plainly hold the ends of links", hint));
    for (option, end) in ["from", "to"].into_iter().zip(ends).filter(|_| names.len() > 1) {
        if end.is_none() || ends[0] == ends[1] {
            question = names.iter().fold(question, |question, name| question.or("", option, name));
        }
    }
    Err(question)
}

/// What a column holds, as far down as it takes to tell.
struct Column<'a> {
    at: usize,
    names: FxHashSet<&'a str>,
    is_wordy: bool,
}

impl Column<'_> {
    fn meets(&self, other: &Self) -> bool {
        !self.names.is_disjoint(&other.names)
    }

    /// Sentences name no hosts, and nor do measurements.
    fn could_be_hosts(&self) -> bool {
        let is_prose = |name: &str| {
            name.split(' ').count() > if name.ends_with(['.', '!', '?']) { 2 } else { 6 }
        };
        let is_whole = |name: &str| name.parse::<i64>().is_ok() || name.matches('.').count() > 1;
        let fits = |name: &&str| {
            if self.is_wordy { !is_prose(name) && !name.ends_with(':') } else { is_whole(name) }
        };
        self.names.iter().all(fits)
    }
}

/// The only two columns that could be the ends, if what they hold shows that they are.
fn evident(table: &Table, width: usize) -> Option<[usize; 2]> {
    let (header, rows) = (table.header, &table.rows[..table.rows.len().min(20_000)]);
    let could_be_end = |&at: &usize| {
        let heading = header.cell(at);
        header.width() == 0
            || !(is_among(&key(heading), " id no index label name type x y lat lon")
                || headings::length_rank(heading).is_some())
    };
    let read = |at: usize| {
        let cells = rows.iter().map(|row| without_point(row.cell(at)));
        let names: FxHashSet<&str> =
            cells.filter(|cell| !is_blank(cell) && !is_arrow(cell)).collect();
        Column { at, is_wordy: names.iter().any(|name| amount(name).is_none()), names }
    };
    let mut columns: Vec<Column> = (0..width.min(20)).filter(could_be_end).map(read).collect();
    columns.retain(|column| !column.names.is_empty());
    let wordy: Vec<&Column> = columns.iter().filter(|column| column.is_wordy).collect();
    let (a, b) = match wordy[..] {
        [a, b] if a.meets(b) || header.width() > 0 => (a, b),
        _ => (columns.first()?, columns.get(1)?),
    };
    let others = || wordy.iter().filter(|other| other.at != a.at && other.at != b.at);
    // A star, or two sides, have no name in both columns. Headings such as `pop A` and `pop B`
    // vouch for them; so does a name that comes again where nothing else could be a host.
    let stem =
        |column: &Column| key(header.cell(column.at)).chars().rev().skip(1).collect::<String>();
    let repeats = a.names.len().min(b.names.len()) < rows.len()
        || (rows.len() == 1 && is_number(rows[0].cell(width - 1)));
    let is_vouched =
        if header.width() > 0 { stem(a) == stem(b) } else { repeats && others().count() == 0 };
    let fits = a.meets(b) || (is_vouched && a.is_wordy == b.is_wordy);
    let is_only = others().all(|other| !other.meets(a) && !other.meets(b));
    (fits && is_only && a.could_be_hosts() && b.could_be_hosts()).then_some([a.at, b.at])
}

pub fn is_arrow(cell: &str) -> bool {
    cell.contains(['-', '→', '←', '↔']) && cell.chars().all(|c| "-<>→←↔".contains(c))
}
