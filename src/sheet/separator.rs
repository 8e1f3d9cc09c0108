//! Which character parts the cells, and which lines are comments.

use super::is_number;
use std::borrow::Cow;

/// The first lines decide.
const SAMPLE: usize = 60;

pub struct Dialect<'a> {
    /// The text to split. Columns lined up with spaces have had tabs put between them.
    pub text: Cow<'a, str>,
    pub separator: u8,
    /// Whether names such as `#1` are in use, so that only `# ` starts a comment.
    hash_names: bool,
}

impl<'a> Dialect<'a> {
    pub fn of(text: &'a str) -> Self {
        if let Some((line, separator)) = declared(text) {
            return Self { text: text[line.len()..].into(), separator, hash_names: false };
        }
        let lines = || text.lines().filter(|line| !is_rule(line));
        let first: Vec<&str> = lines().take(SAMPLE).collect();
        let named = |cell: &str| cell.strip_prefix('#').is_some_and(starts_with_digit);
        let hash_names = 2 * first.iter().filter(|line| named(line)).count() >= first.len()
            || first.iter().any(|line| line.split([',', ';', '\t', '|']).skip(1).any(named));
        let mut dialect = Self { text: text.into(), separator: b',', hash_names };
        let sample: Vec<String> =
            lines().filter(|line| !dialect.is_comment(line)).take(SAMPLE).map(outline).collect();

        let votes = |mark: u8| sample.iter().filter(|line| is_parted_by(line, mark)).count();
        // Of equals the last wins: a comma is the likeliest to be part of a cell.
        let best = b",|;\t".iter().copied().max_by_key(|&mark| votes(mark)).unwrap_or(b',');
        let even = |width: &dyn Fn(&str) -> usize| {
            sample.iter().all(|line| width(line) > 1 && width(line) == width(&sample[0]))
        };
        let words_even = even(&|line| line.split_whitespace().count());
        let typed_tabs = best == b'\t' && words_even && !even(&|line| line.split('\t').count());
        let spaced = sample.iter().filter(|line| line.trim().contains([' ', '\t'])).count();
        if 2 * votes(best) >= spaced && !typed_tabs {
            dialect.separator = best;
        } else if !words_even && even(&|line| columns(line).count()) {
            let tabbed = |line: &str| columns(line).collect::<Vec<_>>().join("\t") + "\n";
            (dialect.text, dialect.separator) = (text.lines().map(tabbed).collect(), b'\t');
        } else {
            (dialect.text, dialect.separator) = (text.replace(['\t', '\u{a0}'], " ").into(), b' ');
        }
        dialect
    }

    pub fn is_comment(&self, line: &str) -> bool {
        let line = line.trim_start_matches(' ');
        match line.strip_prefix(['#', '%']) {
            // A column may be headed `#`.
            Some(rest) if rest.starts_with([',', ';', '\t', '|']) => false,
            // So may a spreadsheet's error, such as `#DIV/0!`, begin a row.
            Some(rest)
                if ["DIV/0!", "N/A", "REF!", "VALUE!", "NAME?", "NUM!"]
                    .iter()
                    .any(|error| rest.starts_with(error)) =>
            {
                false
            }
            Some(rest) => !(self.hash_names && starts_with_digit(rest)),
            None => line.starts_with("//"),
        }
    }
}

/// A blank line, or one drawn across a table such as Markdown's `|---|:-:|`.
pub fn is_rule(line: &str) -> bool {
    line.trim().is_empty()
        || (line.bytes().all(|byte| b"-=+|: ".contains(&byte))
            && ["--", "==", ":-", "-:", "|-|-"].iter().any(|stroke| line.contains(stroke)))
}

/// Excel's `sep=;` line and its separator.
fn declared(text: &str) -> Option<(&str, u8)> {
    let line = text.lines().next()?;
    let (word, rest) = line.trim_matches('"').split_at_checked(4)?;
    let separator = rest.bytes().next().filter(u8::is_ascii)?;
    word.eq_ignore_ascii_case("sep=").then_some((line, separator))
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
