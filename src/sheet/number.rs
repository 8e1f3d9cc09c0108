//! Numbers as people write them: `1234.5`, `1,234.5`, `1.234,5`, `1 234,5`, `12 ms`, `$0.02`.

use super::text::narrow;
use crate::words::shortened;
use crate::{Diagnostic, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity<'a> {
    pub value: f64,
    /// What stands beside the number, such as `ms` or `$`; usually empty.
    pub unit: &'a str,
}

/// What a file's other numbers say about one such as `1,234` or `1.234`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// Some number can only have a decimal point.
    point: bool,
    /// Some number can only have a decimal comma.
    comma: bool,
    /// Semicolons part the cells, as they do where the comma is the decimal mark.
    semicolons: bool,
}

impl Marks {
    pub(super) fn of(cells: &mut dyn Iterator<Item = &str>, semicolons: bool) -> Self {
        let mut marks = Self { semicolons, ..Self::default() };
        for cell in cells.filter(|cell| cell.bytes().any(|byte| matches!(byte, b'.' | b','))) {
            // Most cells of a large file could only say again what is known.
            if marks.point && !cell.contains(',') {
                continue;
            }
            match readings(cell) {
                Some(([Some(_), None], _)) => marks.point = true,
                // `10.100.200.250` is more likely an address than a number.
                Some(([None, Some(_)], _)) if cell.matches('.').count() != 3 => marks.comma = true,
                _ => {}
            }
        }
        marks
    }

    /// A finite number with its unit, or `None` for text that [`is_blank`].
    pub fn read<'a>(self, text: &'a str, at: &dyn Fn() -> String) -> Result<Option<Quantity<'a>>> {
        if is_blank(text) {
            return Ok(None);
        }
        let refuse = |cause: &str, hint: &str| {
            Err(Diagnostic::new(at(), format!("\"{}\" {cause}", shortened(text, 40)), hint))
        };
        let (value, unit) = match readings(text) {
            Some(([Some(point), Some(comma)], unit)) if point != comma => {
                match (self.point, self.comma) {
                    (true, false) => (point, unit),
                    (false, true) => (comma, unit),
                    (false, false) if !self.semicolons && !text.contains(',') => (point, unit),
                    _ => {
                        let (small, large) = (point.min(comma), point.max(comma));
                        let hint = format!("Write {large} or {small:.4}, whichever is meant.");
                        return refuse("has either a thousands or a decimal mark", &hint);
                    }
                }
            }
            Some(([Some(value), _] | [_, Some(value)], unit)) => (value, unit),
            _ => return refuse("is not a number", "Write a number such as 12.5."),
        };
        if !value.is_finite() {
            return refuse("is too large", "Use a larger unit.");
        }
        Ok(Some(Quantity { value, unit }))
    }
}

/// Whether a cell says "no value": it is empty, a dash, `n/a` or the like.
pub fn is_blank(cell: &str) -> bool {
    const WORDS: [&str; 10] = ["", "-", "--", "–", "—", "n/a", "na", "nan", "null", "none"];
    WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a cell is a bare number, under either decimal mark.
pub fn is_number(cell: &str) -> bool {
    matches!(readings(cell), Some(([Some(_), _] | [_, Some(_)], "")))
}

/// The value if the decimal mark is a point, the value if it is a comma, and the unit.
fn readings(text: &str) -> Option<([Option<f64>; 2], &str)> {
    if text.len() < 10
        && let Ok(whole) = text.parse::<u32>()
    {
        return Some(([Some(whole.into()); 2], ""));
    }
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    let bare = text.trim_start_matches(['$', '€', '£', '¥', '￥']);
    let number = bare.trim_end_matches(|c: char| !is_digit(c));
    let (before, after) = (&text[..text.len() - bare.len()], &bare[number.len()..]);
    let mut digits: String = number.trim().chars().map(narrow).collect();
    let unit = match after.trim() {
        "." => before,
        "-" if before.is_empty() => {
            digits.insert(0, '-');
            ""
        }
        ")" if digits.starts_with('(') => {
            digits.replace_range(..1, "-");
            before
        }
        "" => before,
        unit if before.is_empty() && !unit.starts_with(['.', ',', '-', '+', '?']) => unit,
        _ => return None,
    };
    Some(([value(&digits, '.', ','), value(&digits, ',', '.')], unit))
}

fn value(digits: &str, decimal: char, thousands: char) -> Option<f64> {
    let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
    let is_mark = |c: char| c == thousands || c == ' ' || c == '\'';
    if whole.contains(is_mark) {
        let mut groups = whole.trim_start_matches(['-', '+']).split(is_mark);
        let lead = groups.next()?;
        let is_group = |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
        if !(1..=3).contains(&lead.len()) || lead.starts_with('0') || !groups.all(is_group) {
            return None;
        }
    }
    let mut plain: String = whole.chars().filter(|&c| !is_mark(c)).collect();
    if !fraction.is_empty() {
        plain.push('.');
        plain += fraction;
    }
    plain.parse().ok()
}
