//! A formula's text as numbers, words and signs.

use crate::{Diagnostic, Result, limits};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    /// In lower case, since a phone's keyboard starts with a capital.
    Word(String),
    /// As in ASCII, however it was typed.
    Sign(&'static str),
    End,
}

/// Each way to type a sign, with the longer ways first.
const SIGNS: [(&str, &str); 22] = [
    ("<=", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("=", "=="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("–", "-"),
    ("*", "*"),
    ("×", "*"),
    ("·", "*"),
    ("/", "/"),
    ("÷", "/"),
    ("(", "("),
    (")", ")"),
    (",", ","),
];

/// Where a fault in a formula is. Characters count from 1.
pub fn character(place: &str, at: usize) -> String {
    format!("{place}, character {at}")
}

/// Each token with its first character. The last is `End`.
pub fn tokens(text: &str, place: &str) -> Result<Vec<(Token, usize)>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    loop {
        let at = text[..text.len() - rest.len()].chars().count() + 1;
        if rest.is_empty() {
            tokens.push((Token::End, text.trim_end().chars().count() + 1));
            return Ok(tokens);
        }
        let (token, length) = first_token(rest, &character(place, at))?;
        tokens.push((token, at));
        rest = rest[length..].trim_start();
    }
}

/// With its length in bytes.
fn first_token(text: &str, place: &str) -> Result<(Token, usize)> {
    let run = |from: usize, belongs: fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(belongs).len()
    };
    if let Some((typed, sign)) = SIGNS.iter().find(|sign| text.starts_with(sign.0)) {
        return Ok((Token::Sign(sign), typed.len()));
    }
    if text.starts_with(char::is_alphabetic) {
        let length = run(0, |c| c.is_alphanumeric() || c == '_');
        return Ok((Token::Word(text[..length].to_lowercase()), length));
    }
    let mut length = run(0, |c| c.is_ascii_digit() || c == '.');
    if length == 0 {
        let stranger = text.chars().next().unwrap_or_default();
        let hint = match stranger {
            '^' | '²' => "Multiply instead, as in data * data.",
            '[' | ']' | '{' | '}' => "Use round brackets.",
            '?' | '&' | '|' => "A comparison is 1 or 0, so multiply by it: (left > 2) * spread.",
            _ => "Use + - * /, comparisons, brackets, min and max.",
        };
        let cause = format!("a formula cannot hold \"{}\"", stranger.escape_debug());
        return Err(Diagnostic::new(place, cause, hint));
    }
    if let Some(power) = text[length..].strip_prefix(['e', 'E']) {
        let digits = power.strip_prefix(['+', '-']).unwrap_or(power);
        if digits.starts_with(|c: char| c.is_ascii_digit()) {
            length = run(text.len() - digits.len(), |c| c.is_ascii_digit());
        }
    }
    let number = text[..length].parse().map_err(|_| {
        let cause = format!("\"{}\" is not a number", &text[..length]);
        Diagnostic::new(place, cause, "Write one such as 2, 0.5 or 1e-3.")
    })?;
    Ok((Token::Number(limits::amount(number, || place.to_owned())?), length))
}
