//! A matrix with names above its columns and beside its rows, in any order.

use super::super::hosts::{is_numeric_id, without_point};
use super::super::links::naming;
use super::super::{Asked, Refusal, ask_header, at_line, headings, quoted};
use super::shape::Matrix;
use crate::sheet::{
    Row, Table, amount, folded, is_among, is_nothing, is_number, is_total, is_value, key,
};
use rustc_hash::FxHashMap;

/// The matrix under this header, if it is one. Unless the row `is_header` for sure, it must name
/// the hosts that the rows name.
pub fn shape(table: Table<'_>, is_header: bool, is_known: bool) -> Asked<Option<Matrix<'_>>> {
    let labels = Labels::of(table);
    let fits = labels.agree() || (is_header && (is_known || labels.look_like_a_matrix()));
    if !fits || !labels.frame_numbers() || !(is_header || labels.are_ids()?) {
        return Ok(None);
    }
    Ok(Some(labels.into_shape(is_known)?))
}

/// A table taken apart as if it were such a matrix.
struct Labels<'a> {
    table: Table<'a>,
    /// The column that names the rows, and the first column of numbers.
    side: usize,
    first: usize,
    /// The heading of `side`. Where spaces part the cells, an empty one leaves no trace.
    corner: Option<&'a str>,
    /// The headings of the columns of numbers, and for each row the place of its own among them.
    names: Vec<&'a str>,
    places: Vec<Option<usize>>,
}

/// Finds a name among these, as it is written or else [`folded`].
fn finder(names: &[&str]) -> impl Fn(&str) -> Option<usize> + use<> {
    let [mut exact, mut loose] = [FxHashMap::default(), FxHashMap::default()];
    for (place, name) in names.iter().map(|name| without_point(name)).enumerate() {
        exact.insert(name.to_owned(), place);
        loose.insert(folded(name), place);
    }
    exact.remove("");
    loose.remove("");
    move |cell| exact.get(without_point(cell)).or_else(|| loose.get(&folded(cell))).copied()
}

impl<'a> Labels<'a> {
    fn of(table: Table<'a>) -> Self {
        let (header, rows, widest) = (table.header, &table.rows, table.width());
        let mut names: Vec<&str> = header.cells().map(without_point).collect();
        let find = finder(&names);
        let column = |at: usize| rows.iter().map(move |row| row.cell(at));
        // The rows' names are on the left, perhaps after a heading that spans them, or on the right.
        let sides =
            [widest.saturating_sub(1), 2, 1].into_iter().filter(|&at| !column(at).any(is_number));
        let filled = |at: usize| column(at).filter(|cell| !cell.is_empty()).count();
        let merit = |&at: &usize| (column(at).filter_map(&find).count(), filled(at));
        let side = sides.chain([0]).max_by_key(merit).unwrap_or(0);
        let first = if side < 2 || side + 1 < widest { side + 1 } else { 0 };

        let is_one_short = rows.iter().all(|row| row.width() == header.width() + 1);
        let starts_with_host = (widest > header.width() || !is_number(names[0]))
            && column(0).any(|cell| find(cell) == Some(0));
        let is_cornerless = side == 0 && !names[0].is_empty() && (is_one_short || starts_with_host);
        if first == 0 {
            names.truncate(side);
        } else if !is_cornerless {
            names.drain(..first.min(names.len()));
        }
        let places = column(side).map(finder(&names)).collect();
        let corner = (!is_cornerless).then(|| header.cell(side));
        Self { table, side, first, corner, names, places }
    }

    fn column(&self, place: usize) -> impl Iterator<Item = &'a str> {
        self.table.rows.iter().map(move |row| row.cell(self.first + place))
    }

    fn diagonal(&self) -> impl Iterator<Item = &'a str> {
        self.table.rows.iter().enumerate().map(|(at, row)| row.cell(self.first + at))
    }

    fn holds_words(&self, place: usize) -> bool {
        // Most cells of a large matrix are empty.
        let filled = || self.column(place).filter(|cell| !cell.is_empty());
        !filled().any(|cell| amount(cell).is_some()) && !filled().all(is_value)
    }

    /// Whether half of the rows, or of the columns, have a partner of the same name.
    fn agree(&self) -> bool {
        let matches = self.places.iter().flatten().count();
        let fewest = self.places.len().min(self.names.len());
        matches >= 2 && 2 * matches >= fewest && !self.corner.is_some_and(is_number)
    }

    /// Whether, with few names in common, the corner or the diagonal still shows a matrix.
    fn look_like_a_matrix(&self) -> bool {
        let (rows, names) = (&self.table.rows, &self.names);
        let is_marked = self.corner.is_none_or(|it| it.is_empty() || it.contains(['/', '\\', '↓']));
        let shares =
            self.places.iter().any(Option::is_some) && !names.iter().any(|it| is_value(it));
        let is_square = names.len() == rows.len() && self.diagonal().all(is_nothing);
        let has_names = !rows.iter().any(|row| is_number(row.cell(self.side)));
        // R and pandas number the rows, under an empty corner.
        let is_numbered = self.corner == Some("");
        (has_names && (is_marked || shares))
            || ((has_names || is_numbered) && is_square && rows.len() > 2)
    }

    /// Whether most columns hold numbers, and none holds hosts as in a list of links.
    fn frame_numbers(&self) -> bool {
        let find = finder(&self.table.header.cells().collect::<Vec<_>>());
        let wordy: Vec<usize> = (0..self.names.len()).filter(|&at| self.holds_words(at)).collect();
        // A list's first link, `a b 2`, could head the rows that start with `a` and `b`.
        let is_own = |&at: &usize| self.corner.is_none() && self.places.contains(&Some(at));
        2 * wordy.len() < self.names.len()
            && !wordy.iter().any(is_own)
            && !wordy.iter().any(|&at| self.column(at).any(|cell| find(cell).is_some()))
    }

    /// Whether any numbers among the names are ids. The first row and column of a symmetric
    /// matrix with no names agree just as names would.
    fn are_ids(&self) -> Asked<bool> {
        let (names, find) = (&self.names, finder(&self.names));
        if !names.iter().any(|name| is_number(name)) {
            return Ok(true);
        }
        let is_id = |(at, name): (usize, &&str)| {
            (!is_value(name) || is_numeric_id(name)) && find(name) == Some(at)
        };
        let could_be = names.iter().enumerate().all(is_id) && self.places.len() <= 2 * names.len();
        let counts_from = |start| (start..).zip(names).all(|(at, name)| name.parse() == Ok(at));
        let could_be_lengths = names.iter().all(|name| is_value(name))
            && !(0..2).any(counts_from)
            && self.diagonal().all(|cell| Some(cell) == self.corner);
        if could_be && could_be_lengths {
            let line = self.table.header.line;
            return Err(ask_header(line, "these numbers could be hosts or lengths"));
        }
        Ok(could_be)
    }

    /// Finds the hosts among the rows, and then among the columns.
    fn into_shape(mut self, is_known: bool) -> Asked<Matrix<'a>> {
        let (side, first, count) = (self.side, self.first, self.names.len());
        // Names on the right stand past the numbers.
        self.table.check_width_of(if first > 0 { first + count } else { side + 1 })?;
        let sums = sums(&self.table.rows, first, count);
        let mut left_out = self.keep_hosts(sums);
        let mut notices = Vec::from_iter(self.pair_by_position(is_known)?);
        let (mut rows, mut columns, mut lone) = (vec![], vec![None; count], vec![]);
        for (&row, place) in self.table.rows.iter().zip(&self.places) {
            let id = without_point(row.cell(side));
            let id = place.filter(|_| is_number(id)).map_or(id, |place| self.names[place]);
            rows.push((row, id.to_owned()));
            match *place {
                Some(place) if columns[place].is_none() => columns[place] = Some(id.to_owned()),
                _ => lone.push(id),
            }
        }
        let lone_rows = lone.len();
        // A column that matches no row is one more host, unless it holds remarks or totals.
        for (place, &name) in self.names.iter().enumerate() {
            let is_gap = name.is_empty() && self.column(place).all(str::is_empty);
            if columns[place].is_some() || is_gap {
                continue;
            } else if self.holds_words(place) || sums == Some(place) || is_summary(name) {
                left_out.push(name);
            } else if name.is_empty() || self.names.iter().filter(|&&it| it == name).count() > 1 {
                let cause = format!("the heading {} is empty or repeated", quoted(name));
                let hint = "Give each column its own host.";
                return Err(at_line(self.table.header.line, cause, hint).into());
            } else {
                columns[place] = Some(name.to_owned());
                lone.push(name);
            }
        }
        if let Some((line, name)) = self.appendage(&lone, lone_rows).filter(|_| !is_known) {
            let cause = format!("{} could be a host or a remark", quoted(name));
            let problem = at_line(line, cause, "Remove it if it is no host.");
            return Err(Refusal::from(problem).or("table", &[("It is a host", "matrix")]));
        }
        notices.extend(naming("Skipped, as no host:", &left_out));
        notices.extend(naming("Hosts on one axis only:", &lone));
        columns.truncate(columns.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let (table, side) = (self.table, Some(side));
        Ok(Matrix { table, side, first, rows, columns, is_shifted: false, notices })
    }

    /// The line and name of what stands beside a matrix that is whole without it: a few `lone` rows
    /// or columns, or a last row and column that cross at the diagonal's only number.
    fn appendage(&self, lone: &[&'a str], lone_rows: usize) -> Option<(usize, &'a str)> {
        let (rows, paired) = (&self.table.rows, self.table.rows.len() - lone_rows);
        let is_beside =
            (1..paired.min(4)).contains(&lone.len()) && [0, lone.len()].contains(&lone_rows);
        // A triangle needs no last row, or no last column.
        let is_triangle = || {
            [(0, 1), (1, 0)].iter().any(|&(at, place)| rows[at].cell(self.first + place).is_empty())
        };
        if is_beside && !(lone.len() == 1 && is_triangle()) {
            let at = self.places.iter().position(Option::is_none);
            return Some((at.map_or(self.table.header.line, |at| rows[at].line), lone[0]));
        }
        let is_filled = |&at: &usize| {
            self.places[at].is_some_and(|place| !is_nothing(rows[at].cell(self.first + place)))
        };
        let last = (0..rows.len()).find(is_filled).filter(|&at| at > 1 && at + 1 == rows.len())?;
        (self.places[last] == Some(last)).then(|| (rows[last].line, rows[last].cell(self.side)))
    }

    /// Takes out the rows of totals, remarks and headings, and returns their names.
    fn keep_hosts(&mut self, sums: Option<usize>) -> Vec<&'a str> {
        let first = self.first;
        let has_values =
            |row: Row| row.cells().skip(first).any(|it| !it.is_empty() && is_value(it));
        let is_host = |&(row, place): &(Row, Option<usize>)| match (place, row.cell(self.side)) {
            (Some(_), _) if place == sums => false,
            (Some(place), name) => !is_sum(name) || amount(row.cell(first + place)) == Some(0.0),
            (None, name) => !is_summary(name) && has_values(row),
        };
        let all = self.table.rows.drain(..).zip(self.places.drain(..));
        let (hosts, others): (Vec<_>, Vec<_>) = all.partition(is_host);
        (self.table.rows, self.places) = hosts.into_iter().unzip();
        others.iter().filter_map(|(row, _)| row.filled().next()).collect()
    }

    /// In a square, a row and a column that match nothing by name and cross at an empty diagonal
    /// are one host, named in short or with a slip.
    fn pair_by_position(&mut self, is_known: bool) -> Asked<Option<String>> {
        let Self { table: Table { rows, .. }, names, places, side, first, .. } = self;
        let is_odd = |&at: &usize| places[at].is_none() && !places.contains(&Some(at));
        let odd: Vec<usize> =
            (0..names.len()).filter(|_| names.len() == rows.len()).filter(is_odd).collect();
        let filled = odd.iter().find(|&&at| !is_nothing(rows[at].cell(*first + at)));
        let Some(&example) = filled.or(odd.first()) else { return Ok(None) };
        let [row, column] = [rows[example].cell(*side), names[example]].map(quoted);
        if filled.is_none() {
            odd.iter().for_each(|&at| places[at] = Some(at));
            return Ok(Some(format!("Matched rows to columns by position, as {row} to {column}.")));
        } else if 2 * odd.len() < names.len() && !is_known {
            let cause = format!("this row is for {row}, but its column is for {column}");
            let problem =
                at_line(rows[example].line, cause, "Name the two alike if they are one host.");
            return Err(Refusal::from(problem).or("table", &[("They are two hosts", "matrix")]));
        }
        Ok(None)
    }
}

fn is_sum(label: &str) -> bool {
    label.split([' ', '_']).any(is_total) || key(label) == "all"
}

fn is_summary(label: &str) -> bool {
    const OTHERS: &str = "min max minimum maximum id lat latitude longitude";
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
