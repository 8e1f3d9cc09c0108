//! Numbers as people write them: `1234.5`, `1,234.5`, `1.234,5`, `1 234,5`, `12 ms`, `$0.02`.

use super::text::narrow;
use crate::words::quoted;
use crate::{Diagnostic, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity<'a> {
    pub value: f64,
    /// What stands before the number, such as `$`, and after it, such as `ms`; usually empty.
    pub currency: &'a str,
    pub unit: &'a str,
}

/// How to read a number such as `1,234` or `1.234`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Marks {
    Point,
    Comma,
    /// No number shows which, but programs write a point: `1.234` is read and `1,234` is not.
    #[default]
    LikelyPoint,
    Unknown,
}

impl Marks {
    /// What a table's numbers show. `is_plain` says that it is parted as programs part tables.
    pub(super) fn of(cells: &mut dyn Iterator<Item = &str>, is_plain: bool) -> Self {
        let (mut point, mut comma, mut hundreds, mut round) = (false, false, false, false);
        for cell in cells {
            // Most cells of a large file could only say again what is known.
            if !cell.bytes().any(|byte| byte == b',' || (byte == b'.' && !point)) {
                hundreds |= cell.len() == 3 && cell.bytes().all(|byte| byte.is_ascii_digit());
                continue;
            }
            match readings(cell).map(|(values, _)| values) {
                Some([Some(_), None]) => point = true,
                // `10.100.200.250` is more likely an address than a number.
                Some([None, Some(_)]) if cell.matches('.').count() != 3 => comma = true,
                Some([Some(_), Some(_)]) => round |= cell.ends_with('0'),
                _ => {}
            }
        }
        match (point, comma) {
            (true, false) => Self::Point,
            (false, true) => Self::Comma,
            // What writes `980` would not pad 1.15 to `1.150`.
            (false, false) if is_plain && !(hundreds && round) => Self::LikelyPoint,
            _ => Self::Unknown,
        }
    }

    /// A finite number with its unit, or `None` for text that [`is_blank`].
    pub fn read<'a>(self, text: &'a str, at: &dyn Fn() -> String) -> Result<Option<Quantity<'a>>> {
        if is_blank(text) {
            return Ok(None);
        }
        let refuse = |cause, hint: &str| {
            Err(Diagnostic::new(at(), format!("{} {cause}", quoted(text)), hint))
        };
        let (value, [currency, unit]) = match readings(text) {
            Some(([Some(point), Some(comma)], units)) if point != comma => match self {
                Self::Point => (point, units),
                Self::Comma => (comma, units),
                Self::LikelyPoint if !text.contains(',') => (point, units),
                _ => {
                    let (small, large) = (point.min(comma), point.max(comma));
                    let hint = format!("Write {large} or {small:.4}, whichever is meant.");
                    return refuse("has either a thousands or a decimal mark", &hint);
                }
            },
            Some(([Some(value), _] | [_, Some(value)], units)) => (value, units),
            _ => return refuse("is not a number", "Write a number such as 12.5."),
        };
        if !value.is_finite() {
            return refuse("is too large", "Use a larger unit.");
        }
        Ok(Some(Quantity { value, currency, unit }))
    }
}

/// Whether a cell says "no value": it is empty, a dash, `n/a` or the like.
pub fn is_blank(cell: &str) -> bool {
    const WORDS: [&str; 10] = ["", "-", "--", "–", "—", "n/a", "na", "nan", "null", "none"];
    cell.len() <= 4 && WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_infinite(cell: &str) -> bool {
    ["inf", "+inf", "infinity", "∞"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_no_link(cell: &str) -> bool {
    is_blank(cell) || is_infinite(cell) || cell == "."
}

/// Whether a cell could be in a matrix.
pub fn is_value(cell: &str) -> bool {
    is_no_link(cell) || amount(cell).is_some()
}

/// Whether a cell could be on its diagonal.
pub fn is_nothing(cell: &str) -> bool {
    is_no_link(cell) || amount(cell) == Some(0.0)
}

/// Whether a cell is a bare number, under either decimal mark.
pub fn is_number(cell: &str) -> bool {
    matches!(readings(cell), Some(([Some(_), _] | [_, Some(_)], ["", ""])))
}

/// A cell's value under some decimal mark, whatever its unit.
pub fn amount(cell: &str) -> Option<f64> {
    readings(cell).and_then(|([point, comma], _)| point.or(comma))
}

/// The value if the decimal mark is a point and if it is a comma; the currency and the unit.
fn readings(text: &str) -> Option<([Option<f64>; 2], [&str; 2])> {
    let could_group = text.len() > 3 && text.as_bytes()[text.len() - 4] == b'.';
    if text.ends_with(|c: char| c.is_ascii_digit())
        && !could_group
        && let Ok(plain) = text.parse()
    {
        return Some(([Some(plain), (!text.contains('.')).then_some(plain)], [""; 2]));
    }
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    let bare = text.trim_start_matches(crate::currency::is_sign);
    // Most text that is no number is a name, and a large file has millions of them.
    if bare.starts_with(char::is_alphabetic) {
        return None;
    }
    let number = bare.trim_end_matches(|c: char| !is_digit(c));
    let (before, after) = (&text[..text.len() - bare.len()], &bare[number.len()..]);
    let mut digits: String = number.trim().chars().map(narrow).collect();
    let unit = match after.trim() {
        "." => "",
        ")" if digits.starts_with('(') => {
            digits.replace_range(..1, "-");
            ""
        }
        unit if !unit.starts_with(['.', ',', '-', '+', '?']) => unit,
        _ => return None,
    };
    Some(([value(&digits, '.', ','), value(&digits, ',', '.')], [before, unit]))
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
