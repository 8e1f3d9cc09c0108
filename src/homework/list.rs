//! A roster or a table of answers, as people save it. No row in it can spoil another.

use super::headings::rank;
use crate::sheet::{Row, Sheet, folded, plain_text};
use crate::words::{counted, quoted, shortened};
use crate::{Diagnostic, Result, limits};

/// How far down a header is looked for, and how far to the right a column.
const MOST_TITLES: usize = 30;
const MOST_COLUMNS: usize = 200;
/// A row with more cells than this, and no header, is not about one student.
const MOST_DETAILS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    /// The column of ids, by its heading or by its number from 1. Told from the list, if missing.
    pub column: Option<String>,
    /// Such as `semicolon`. Told from the list, if missing.
    pub separator: Option<String>,
}

pub struct List {
    titles: Vec<Entry>,
    header: Option<Entry>,
    pub entries: Vec<Entry>,
    /// The index of the column of ids.
    pub column: usize,
}

pub struct Entry {
    pub line: usize,
    cells: Vec<String>,
}

impl Entry {
    /// Spaces are no separator in a name, so they part only a link from what is before it.
    fn new(row: Row, is_spaced: bool, width: usize) -> Self {
        let cells: Vec<&str> = row.cells().take(width).map(unmarked).collect();
        let cells = if is_spaced {
            let link = cells.iter().position(|cell| is_address(cell));
            let (id, link) = cells.split_at(link.unwrap_or(cells.len()));
            [id, link].iter().filter(|part| !part.is_empty()).map(|part| part.join(" ")).collect()
        } else {
            cells.into_iter().map(str::to_owned).collect()
        };
        Self { line: row.line, cells }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are meant as links, sound or not, from the right.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().rev().map(String::as_str).filter(|cell| is_link(cell))
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether its cells are unlike one another, as an id and a name are, and few enough.
    fn could_be_one_student(&self) -> bool {
        let mut kinds = self.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| id_kind(cell));
        let first = kinds.next().flatten();
        (2..=MOST_DETAILS).contains(&self.filled())
            && (first.is_none() || kinds.any(|kind| kind != first))
    }
}

/// What ids of one kind share: `s9` and `s10`, two addresses, or two logins. A name has no kind.
fn id_kind(cell: &str) -> Option<String> {
    if cell.contains('@') {
        Some("@".to_owned())
    } else if cell.contains(|letter: char| letter.is_ascii_digit()) {
        Some(cell.replace(|letter: char| letter.is_ascii_digit(), "").to_lowercase() + "0")
    } else {
        cell.bytes()
            .all(|byte| byte.is_ascii_lowercase() || b"._-".contains(&byte))
            .then(String::new)
    }
}

fn is_link(cell: &str) -> bool {
    let versioned = |(at, mark): (usize, &str)| {
        cell[at + mark.len()..].starts_with(|letter: char| letter.is_ascii_digit())
    };
    ["#v", "%23v"].iter().any(|mark| cell.match_indices(mark).any(versioned))
}

fn is_address(cell: &str) -> bool {
    cell.contains("://") || is_link(cell)
}

/// Without the apostrophe that keeps a spreadsheet from taking text for a formula or a number.
fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@', '0'])).unwrap_or(cell)
}

impl List {
    /// `name` is what errors call it.
    pub fn read(name: &str, text: &str, options: &ListOptions) -> Result<Self> {
        let sheet = plain_text(text)
            .and_then(|text| Sheet::read_list(&text, options.separator.as_deref()))
            .map_err(|error| Diagnostic { place: name.to_owned(), ..error })?;
        let most = limits::STUDENTS.most + 2 * MOST_TITLES;
        // A whole roster may be on one line, under a heading or not.
        let width = if sheet.rows().nth(2).is_none() { most } else { MOST_COLUMNS };
        let rows = sheet.rows().take(most).map(|row| Entry::new(row, sheet.is_spaced(), width));
        let mut titles: Vec<Entry> = rows.collect();
        let asked = options.column.as_deref();
        let header = header_among(&titles, asked);
        let mut entries = titles.split_off(header.map_or_else(|| titles_in(&titles), |at| at + 1));
        limits::STUDENTS.check(name, entries.len())?;
        let header = header.and_then(|_| titles.pop());
        // Files that were joined each bring their header.
        entries.retain(|entry| header.as_ref().is_none_or(|header| header.cells != entry.cells));
        let mut list = Self { titles, header, entries, column: 0 };
        list.column = asked.map_or_else(|| Ok(list.likeliest()), |asked| list.find(asked))?;
        Ok(list)
    }

    /// Gives each id a row of its own, in a roster that has them side by side: as its only line, or
    /// as words that are all of one form, such as `s001`.
    pub fn spread(&mut self) -> Result<()> {
        let form = |word: &str| word.replace(|letter: char| letter.is_ascii_digit(), "0");
        let cells = || self.entries.iter().flat_map(|entry| &entry.cells);
        let mut forms = cells().flat_map(|cell| cell.split_whitespace()).map(form);
        let first = forms.next().unwrap_or_default();
        // Shorter runs of digits are more likely the groups of one number.
        let is_code =
            first.contains('0') && (first.len() > 4 || first.contains(char::is_alphabetic));
        let are_alike = is_code && forms.all(|other| other == first);
        let is_alone = self.header.is_none() && self.entries.len() == 1;
        if self.header.as_ref().is_some_and(|it| it.filled() > 1) || !(are_alike || is_alone) {
            return Ok(());
        }
        if !are_alike && self.entries[0].could_be_one_student() {
            let cause = "its only row could be several students' ids, or one student's details";
            let hint = "Put each id on a line of its own, or head the row, as in student,name.";
            return Err(Diagnostic::new("roster", cause, hint));
        }
        let mut entries = Vec::new();
        for Entry { line, cells } in &self.entries {
            let ids = cells.iter().flat_map(|cell| cell.split(|letter| are_alike && letter == ' '));
            let entry = |id: &str| Entry { line: *line, cells: vec![id.to_owned()] };
            entries.extend(ids.filter(|id| !id.is_empty()).map(entry));
        }
        (self.entries, self.column) = (entries, 0);
        Ok(())
    }

    /// What each column is called.
    pub fn columns(&self) -> Vec<String> {
        let width = self.header.iter().chain(&self.entries).map(|entry| entry.cells.len()).max();
        let name = |column: usize| match self.heading(column) {
            "" => format!("column {}", column + 1),
            heading => shortened(heading, 40),
        };
        (0..width.unwrap_or(0)).map(name).collect()
    }

    /// What was left out, and what was guessed.
    pub fn notices(&self) -> Vec<String> {
        let titles = self.titles.first().map(|first| {
            let (count, text) = (counted(self.titles.len(), "line"), first.cells.concat());
            format!("Skipped {count} as a title, from line {} ({}).", first.line, quoted(&text))
        });
        let columns = self.columns();
        let could_be_ids = (0..columns.len()).filter(|&column| self.holds_ids(column)).count();
        let is_plain = could_be_ids < 2 || folded(self.heading(self.column)) == "student";
        let column =
            (!is_plain).then(|| format!("The ids are from {}.", quoted(&columns[self.column])));
        titles.into_iter().chain(column).collect()
    }

    fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    /// Course sites export columns that nobody has filled in.
    fn holds_ids(&self, column: usize) -> bool {
        let is_id = |entry: &&Entry| !entry.cell(column).is_empty() && !is_link(entry.cell(column));
        2 * self.entries.iter().filter(is_id).count() >= self.entries.len()
    }

    fn likeliest(&self) -> usize {
        let usable = (0..self.columns().len()).filter(|&column| self.holds_ids(column));
        usable.min_by_key(|&column| rank(self.heading(column)).unwrap_or(usize::MAX)).unwrap_or(0)
    }

    fn find(&self, asked: &str) -> Result<usize> {
        let columns = self.columns();
        let named = (0..columns.len()).find(|&column| is_called(self.heading(column), asked));
        let numbered = asked.parse::<usize>().ok().filter(|at| (1..=columns.len()).contains(at));
        numbered.map(|number| number - 1).or(named).ok_or_else(|| {
            let known: Vec<&str> = columns.iter().map(String::as_str).collect();
            Diagnostic::unknown("column", "column", asked, &known)
        })
    }
}

fn is_called(heading: &str, asked: &str) -> bool {
    !heading.is_empty() && asked.parse::<usize>().is_err() && folded(heading) == folded(asked)
}

/// The first of the widest rows that name a column of ids. None has a link in it or above it.
fn header_among(rows: &[Entry], asked: Option<&str>) -> Option<usize> {
    let first = rows.iter().take(MOST_TITLES).take_while(|row| row.links().next().is_none());
    let is_header = |&(at, row): &(usize, &Entry)| {
        let names_ids = |(column, cell): (usize, &String)| {
            // A column of roles says "Student" all the way down.
            let is_unique = rows.iter().filter(|other| other.cell(column) == cell).count() * 2
                <= rows.len().max(2);
            is_unique && (rank(cell).is_some() || asked.is_some_and(|it| is_called(cell, it)))
        };
        let is_title = |above: &Entry| above.filled() < row.filled() || above.cell(0).contains(' ');
        row.cells.iter().enumerate().any(names_ids) && (at < 2 || rows[..at].iter().all(is_title))
    };
    let headers: Vec<(usize, &Entry)> = first.enumerate().filter(is_header).collect();
    headers.into_iter().rev().max_by_key(|(_, row)| row.filled()).map(|(at, _)| at)
}

/// How many rows are titles, above a list with no header. In doubt a row is a student's, since a
/// link too many does no harm.
fn titles_in(rows: &[Entry]) -> usize {
    let is_prose = |row: &&Entry| row.filled() == 1 && row.cells.concat().contains(' ');
    let count = rows.iter().take(MOST_TITLES).take_while(is_prose).count();
    let (Some(last), Some(next)) = (rows[..count].last(), rows.get(count)) else { return 0 };
    let is_code = |row: &Entry| {
        !row.cell(0).contains(' ') && row.cell(0).contains(|letter: char| letter.is_ascii_digit())
    };
    let is_apart = next.line > last.line + 1;
    if is_apart || rows.len() > 3 * count && rows[count..].iter().all(is_code) { count } else { 0 }
}
