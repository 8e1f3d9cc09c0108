//! Which two columns of a list hold the ends of its links.

use super::hosts::{is_numeric_id, without_point};
use super::{Asked, Options, Preview, Refusal, at_line, headings};
use crate::sheet::{Row, Table, amount, folded, is_among, is_blank, key};
use rustc_hash::FxHashSet;

pub type Ends = [usize; 2];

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
pub fn find(table: &Table, options: &Options, preview: &mut Preview) -> Asked<Ends> {
    let names: Vec<&str> = preview.columns.iter().map(String::as_str).collect();
    let mut ends = [0, 1].map(|end| plainest(table.header, end));
    for (end, option, asked) in [(0, "from", &options.from), (1, "to", &options.to)] {
        let Some(name) = asked else { continue };
        let number = name.parse().ok().filter(|number| (1..=names.len()).contains(number));
        let found = headings::by_name(&names, option, name);
        ends[end] = Some(found.or_else(|error| number.map(|number| number - 1).ok_or(error))?);
    }
    let pair = ends.contains(&None).then(|| evident(table, names.len())).flatten();
    // A job's table may well name the later stage first, as `task, depends on` does.
    let is_backward =
        |[a, b]: [usize; 2]| options.is_job() && headings::run_back(names[a], names[b]);
    let pair = pair.map(|[a, b]| if is_backward([a, b]) { [b, a] } else { [a, b] });
    // An end that is known must be one of the pair, and says which way round they go.
    let orders = pair.into_iter().flat_map(|[a, b]| [[Some(a), Some(b)], [Some(b), Some(a)]]);
    let fits = |pair: &[_; 2]| (0..2).all(|end| ends[end].is_none() || ends[end] == pair[end]);
    let ends = orders.into_iter().find(fits).unwrap_or(ends);
    [preview.read.from, preview.read.to] = ends.map(|end| Some(names[end?].to_owned()));
    let open =
        |end: usize| if ends[end].is_none() || ends[0] == ends[1] { &names[..] } else { &[] };
    match ends {
        [Some(from), Some(to)] if from != to => Ok([from, to]),
        _ => {
            let line = table.rows.first().map_or(0, |row| row.line);
            let line = if table.header.line > 0 { table.header.line } else { line };
            let hint = "Watari reads GML, GraphML, DOT, JSON, matrices and lists of links.";
            let problem = at_line(line, "no two columns plainly hold the ends of links", hint);
            Err(Refusal::from(problem).or_named("from", open(0)).or_named("to", open(1)))
        }
    }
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
        let most_words = |name: &str| if name.ends_with(['.', '!', '?']) { 2 } else { 6 };
        let is_name =
            |name: &str| name.split(' ').count() <= most_words(name) && !name.ends_with(':');
        let fits = |name: &&str| if self.is_wordy { is_name(name) } else { is_numeric_id(name) };
        self.names.iter().all(fits)
    }
}

/// The only two columns that could be the ends, if what they hold shows that they are.
fn evident(table: &Table, width: usize) -> Option<[usize; 2]> {
    let (header, rows) = (table.header, &table.rows[..table.rows.len().min(20_000)]);
    let is_headed = header.width() > 0;
    let is_other =
        |heading: &str| is_among(&key(heading), " id no index label name type x y lat lon");
    let is_length = |heading: &str| headings::length_rank(heading).is_some();
    let could_be_end =
        |&at: &usize| !is_headed || !(is_other(header.cell(at)) || is_length(header.cell(at)));
    let read = |at: usize| {
        let cells = rows.iter().map(|row| without_point(row.cell(at)));
        let names: FxHashSet<_> = cells.filter(|it| !is_blank(it) && !is_arrow(it)).collect();
        Column { at, is_wordy: names.iter().any(|name| amount(name).is_none()), names }
    };
    let mut columns: Vec<Column> = (0..width.min(20)).filter(could_be_end).map(read).collect();
    columns.retain(|column| !column.names.is_empty());
    let wordy: Vec<&Column> = columns.iter().filter(|column| column.is_wordy).collect();
    let (a, b) = match wordy[..] {
        [a, b] if a.meets(b) || is_headed => (a, b),
        _ => (columns.first()?, columns.get(1)?),
    };
    let others = || wordy.iter().filter(|other| other.at != a.at && other.at != b.at);
    let is_only = others().all(|other| !other.meets(a) && !other.meets(b));
    // A star, or two sides, have no name in both columns, so something else must vouch for them:
    // headings such as `pop A` and `pop B`, or a name that comes again.
    let stem = |at: usize| key(header.cell(at)).chars().rev().skip(1).collect::<String>();
    let fewest = a.names.len().min(b.names.len());
    let is_vouched = match (is_headed, wordy.len() < columns.len()) {
        (true, _) => stem(a.at) == stem(b.at),
        _ if others().count() > 0 => false,
        (_, true) => fewest < rows.len().max(2),
        // With no numbers it could be any list of words, unless it is a star.
        (_, false) => fewest == 1 && rows.len() > 1,
    };
    let fits = a.meets(b) || (is_vouched && a.is_wordy == b.is_wordy);
    (fits && is_only && a.could_be_hosts() && b.could_be_hosts()).then_some([a.at, b.at])
}

pub fn is_arrow(cell: &str) -> bool {
    cell.contains(['-', '→', '←', '↔']) && cell.chars().all(|c| "-<>→←↔".contains(c))
}
