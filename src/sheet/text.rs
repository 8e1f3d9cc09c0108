//! Text as it arrives, and names as people spell them.

use crate::{Diagnostic, Result, limits};
use std::borrow::Cow;

/// A file's text with `\n` line ends and no Markdown fence around it. Lines keep their numbers.
pub fn plain_text(text: &str) -> Result<Cow<'_, str>> {
    limits::FILE_BYTES.check("file", text.len())?;
    if ["PK\u{3}\u{4}", "\u{1f}\u{fffd}", "%PDF"].iter().any(|start| text.starts_with(start)) {
        let hint = "Unpack it, or save the sheet as CSV, or copy its cells and paste them.";
        return Err(Diagnostic::new("file", "this is a workbook, archive or PDF, not text", hint));
    }
    let mut text = Cow::Borrowed(text.trim_start_matches('\u{feff}'));
    if text.contains('\r') {
        text = Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    // UTF-16 without its byte-order mark shows as a NUL beside each of the first letters.
    let wide = text.bytes().take(4).filter(|&byte| byte == 0).count() >= 2;
    if let Some(at) = text.find('\u{fffd}').or(wide.then_some(0)) {
        let line = text[..at].matches('\n').count() + 1;
        let hint = "Save the file as UTF-8 (in a spreadsheet: \"CSV UTF-8\").";
        return Err(Diagnostic::new(format!("line {line}"), "this text is not UTF-8", hint));
    }
    let body = text.trim_start();
    if let Some(inside) = body.strip_prefix("```").and_then(|rest| Some(&rest[rest.find('\n')?..]))
    {
        let above = &text[..text.len() - body.len()];
        text = Cow::Owned(format!("{above}{}", inside.trim_end().trim_end_matches("```")));
    }
    Ok(text)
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
