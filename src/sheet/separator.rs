//! Which character parts the cells, and which lines are comments.

use super::is_number;
use crate::{Diagnostic, Result};
use std::borrow::Cow;

/// The first lines decide.
const SAMPLE: usize = 60;
/// `aligned` columns stand two or more spaces apart.
const NAMES: [&str; 7] = ["comma", "pipe", "semicolon", "tab", "colon", "space", "aligned"];
const MARKS: &[u8; 7] = b",|;\t: \t";

pub struct Dialect<'a> {
    /// The text to split. Aligned columns have had tabs put between them.
    pub text: Cow<'a, str>,
    pub name: &'static str,
    pub mark: u8,
    pub could_be_spaced: bool,
    is_name: IsName,
}

/// Whether the text after a `#` or `%` at the start of a line makes that a cell, and no comment.
type IsName = fn(&str) -> bool;

impl<'a> Dialect<'a> {
    /// In a list, any entry may start with `#`, so only `# ` starts a comment.
    pub fn of(text: &'a str, asked: Option<&str>, is_list: bool) -> Result<Self> {
        let (text, declared) =
            declared(text).map_or((text, None), |(rest, name)| (rest, Some(name)));
        let lines = || text.lines().filter(|line| !is_rule(line));
        let first: Vec<&str> = lines().take(SAMPLE).collect();
        let named = |cell: &str| cell.strip_prefix('#').is_some_and(starts_with_digit);
        let hash_names = 2 * first.iter().filter(|line| named(line)).count() >= first.len()
            || first.iter().any(|line| line.split([',', ';', '\t', '|']).skip(1).any(named));
        let is_name: IsName = match (is_list, hash_names) {
            (true, _) => |rest| rest.starts_with(|c| c != ' '),
            (_, true) => starts_with_digit,
            _ => |_| false,
        };
        let data = lines().filter(|line| !is_comment(line, is_name));
        let sample: Vec<String> = data.take(SAMPLE).map(outline).collect();
        let (name, could_be_spaced) =
            asked.or(declared).map_or_else(|| fitting(&sample), |name| (name, false));
        let at = (NAMES.iter().position(|known| *known == name))
            .ok_or_else(|| Diagnostic::unknown("separator", "separator", name, &NAMES))?;
        let tabbed = |line: &str| columns(line).collect::<Vec<_>>().join("\t") + "\n";
        let text = match name {
            "aligned" => text.lines().map(tabbed).collect(),
            "space" => text.replace(['\t', '\u{a0}'], " ").into(),
            _ => text.into(),
        };
        Ok(Self { text, name: NAMES[at], mark: MARKS[at], could_be_spaced, is_name })
    }

    pub fn is_comment(&self, line: &str) -> bool {
        is_comment(line, self.is_name)
    }
}

/// The separator that fits these lines, and whether spaces fit them too.
fn fitting(lines: &[String]) -> (&'static str, bool) {
    let parted = |at: usize| lines.iter().filter(move |line| is_parted_by(line, MARKS[at]));
    // Of equals the last wins: a comma is the likeliest to be part of a cell.
    let best = (0..4).max_by_key(|&at| parted(at).count()).unwrap_or(0);
    let marked: Vec<&String> = parted(best).collect();
    let by_mark =
        Split::of(&marked, &|line| line.split(char::from(MARKS[best])).map(str::trim).collect());
    let spaced: Vec<&String> =
        lines.iter().filter(|line| line.trim().contains([' ', '\t'])).collect();
    let by_space = |lines| Split::of(lines, &|line| line.split_whitespace().collect());
    let by_words = by_space(&spaced);
    if 2 * marked.len() < spaced.len() {
        let aligned = Split::of(&spaced, &|line| columns(line).collect());
        let is_run = |cell: &str| cell.contains(' ') && cell.split(' ').all(is_number);
        let is_better = (aligned.even, aligned.chains) > (by_words.even, by_words.chains);
        let is_aligned = is_better
            && aligned.even > spaced.len() / 2
            && !spaced.iter().any(|line| columns(line).any(is_run));
        return (if is_aligned { "aligned" } else { "space" }, false);
    }
    let by_space = by_space(&marked);
    if by_space.even < marked.len() {
        return (NAMES[best], false);
    }
    if NAMES[best] == "tab" {
        // Tabs that are typed between cells come singly or in runs, or give way to spaces.
        let is_typed = by_words.even == lines.len() && by_mark.even < lines.len();
        return (if is_typed { "space" } else { "tab" }, false);
    }
    // Both part the lines evenly, as in `Rome,+Italy Ulm,+Germany 4` or `Room 1,Room 2`.
    match (by_mark.chains, by_space.chains) {
        (false, true) if !by_space.has_loose_mark => ("space", false),
        (false, false) => (NAMES[best], by_space.has_number && !by_mark.has_number),
        _ => (NAMES[best], false),
    }
}

/// How lines look when they are parted in one way.
struct Split {
    /// How many have the commonest number of cells, if that is two or more.
    even: usize,
    /// Whether a name in the first column is also in the second, as in a list of links.
    chains: bool,
    has_number: bool,
    has_loose_mark: bool,
}

impl Split {
    fn of(lines: &[&String], part: &dyn Fn(&str) -> Vec<&str>) -> Self {
        let rows: Vec<_> =
            lines.iter().map(|line| part(line)).filter(|row| row.len() > 1).collect();
        let alike = |row: &Vec<&str>| rows.iter().filter(|other| other.len() == row.len()).count();
        let cells = || rows.iter().flatten();
        Self {
            even: rows.iter().map(alike).max().unwrap_or(0),
            chains: rows.iter().any(|row| rows.iter().any(|other| other[1] == row[0])),
            has_number: cells().any(|cell| is_number(cell)),
            has_loose_mark: cells().any(|cell| cell.ends_with([',', ';', '|'])),
        }
    }
}

fn is_comment(line: &str, is_name: IsName) -> bool {
    const ERRORS: [&str; 6] = ["DIV/0!", "N/A", "REF!", "VALUE!", "NAME?", "NUM!"];
    let line = line.trim_start_matches(' ');
    match line.strip_prefix(['#', '%']) {
        // A column may be headed `#`, and a spreadsheet's error may begin a row.
        Some(rest) if rest.starts_with([',', ';', '\t', '|']) => false,
        Some(rest) if ERRORS.iter().any(|error| rest.starts_with(error)) => false,
        Some(rest) => !is_name(rest),
        None => line.starts_with("//"),
    }
}

/// A blank line, or one drawn across a table such as Markdown's `|---|:-:|`.
pub fn is_rule(line: &str) -> bool {
    line.trim().is_empty()
        || (line.bytes().all(|byte| b"-=+|: ".contains(&byte))
            && ["--", "==", ":-", "-:", "|-|-"].iter().any(|stroke| line.contains(stroke)))
}

/// What follows Excel's `sep=;` line, and the separator that it names.
fn declared(text: &str) -> Option<(&str, &'static str)> {
    let line = text.lines().next()?;
    let (word, rest) = line.trim_matches('"').split_at_checked(4)?;
    let at = MARKS.iter().position(|mark| rest.as_bytes().first() == Some(mark))?;
    word.eq_ignore_ascii_case("sep=").then_some((&text[line.len()..], NAMES[at]))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// A line, with what is quoted or in braces reduced to a letter.
fn outline(line: &str) -> String {
    let bare = line.split('"').step_by(2).collect::<Vec<_>>().join("q");
    match bare.split_once('{') {
        Some((before, _)) if bare.trim_end().ends_with('}') => format!("{before}q"),
        _ => bare,
    }
}

fn is_parted_by(line: &str, mark: u8) -> bool {
    let decimal = |word: &str| word.matches(',').count() == 1 && is_number(word);
    // In `a b 1,5` the comma is a decimal mark.
    let only_decimals = || {
        line.split_whitespace().count() > 2
            && line.split_whitespace().all(|word| !word.contains(',') || decimal(word))
    };
    line.as_bytes().contains(&mark) && !(mark == b',' && only_decimals())
}

/// The cells of a line whose columns stand two or more spaces apart.
fn columns(line: &str) -> impl Iterator<Item = &str> {
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty())
}
