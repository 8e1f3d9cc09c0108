//! Text as it arrives, and names as people spell them.

use crate::{Diagnostic, Result, limits};
use std::borrow::Cow;

/// A file's text with `\n` line ends and no Markdown fence around it. Lines keep their numbers.
pub fn plain_text(text: &str) -> Result<Cow<'_, str>> {
    limits::FILE_BYTES.check("file", text.len())?;
    if ["PK\u{3}\u{4}", "\u{1f}\u{2039}", "%PDF"].iter().any(|start| text.starts_with(start)) {
        let hint = "Unpack it, or save the sheet as CSV, or copy its cells and paste them.";
        return Err(Diagnostic::new("file", "this is a workbook, archive or PDF, not text", hint));
    }
    let mut text = Cow::Borrowed(text.trim_start_matches('\u{feff}'));
    if text.contains('\r') {
        text = Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    // UTF-16 without its byte-order mark shows as a NUL beside each of the first letters.
    if text.bytes().take(4).filter(|&byte| byte == 0).count() >= 2 {
        let hint = "Save it as UTF-8, or give its encoding, such as utf-16le.";
        return Err(Diagnostic::new("encoding", "this text is not UTF-8", hint));
    }
    let body = text.trim_start();
    if let Some(inside) = body.strip_prefix("```").and_then(|rest| Some(&rest[rest.find('\n')?..]))
    {
        let above = &text[..text.len() - body.len()];
        text = Cow::Owned(format!("{above}{}", inside.trim_end().trim_end_matches("```")));
    }
    Ok(text)
}

pub fn at_line(line: usize, cause: impl Into<String>, hint: &str) -> Diagnostic {
    Diagnostic::new(format!("line {line}"), cause, hint)
}

/// The ASCII character that a full-width or typographic one stands for.
pub fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '−' | '–' | '—' => '-',
        '’' => '\'',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// A name's letters and digits in lower case, so that `Run time` and `run_time` are equal.
pub fn folded(name: &str) -> String {
    name.chars().map(narrow).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name's words in lower case: `avgRtt_ms` has `avg`, `rtt` and `ms`.
pub fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars().take(200).map(narrow) {
        spaced.extend((last.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(folded).collect()
}

/// Whether a word is in a list that spaces part.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether an option that has two values was given the first.
pub fn is_first(option: &str, given: Option<&str>, values: [&str; 2]) -> Result<Option<bool>> {
    match given.filter(|given| !values.contains(given)) {
        Some(other) => Err(Diagnostic::unknown(option, "choice", other, &values)),
        None => Ok(given.map(|given| given == values[0])),
    }
}

/// A column's name, [`folded`] and without a unit in brackets.
pub fn key(name: &str) -> String {
    folded(name_and_unit(name).0)
}

pub(super) fn name_and_unit(heading: &str) -> (&str, &str) {
    match heading.split_once(['(', '[', '（']) {
        Some((name, unit)) if !name.is_empty() => (name, unbracketed(unit)),
        _ => (heading, ""),
    }
}

pub(super) fn unbracketed(unit: &str) -> &str {
    unit.trim_matches(['(', '[', '（', ')', ']', '）', ' '])
}
