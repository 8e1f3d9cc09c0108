//! The words and marks of DOT.

use super::super::entities::without_tags;
use super::super::scanner::{Scanner, cut_short, unclosed_quote};
use crate::Result;
use std::borrow::Cow;

impl<'a> Scanner<'a> {
    pub fn keyword(&mut self, word: &str) -> bool {
        self.skip_gap();
        let found = self.rest.split_at_checked(word.len());
        found.is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(word) && !rest.starts_with(in_name)
        }) && !self.take(word.len()).is_empty()
    }

    /// A name, a number, a string or an HTML string.
    pub fn id(&mut self) -> Result<Cow<'a, str>> {
        if self.eat("\"") {
            let mut text = self.string()?;
            while self.eat("+") && self.eat("\"") {
                text += &self.string()?;
            }
            return Ok(text.into());
        }
        let rest = self.rest;
        if rest.starts_with('<') {
            let mut depth = 0;
            let end = rest.bytes().position(|byte| {
                depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                depth == 0
            });
            let html = self.take(end.ok_or_else(|| cut_short(self.line))? + 1);
            return Ok(without_tags(&html[1..html.len() - 1]).trim().to_owned().into());
        }
        let unsigned = rest.strip_prefix('-').unwrap_or(rest);
        let mut after = unsigned.trim_start_matches(in_name);
        let word = &unsigned[..unsigned.len() - after.len()];
        if word.is_empty() {
            return Err(self.expected("a name"));
        }
        // Graphviz has no exponents, but programs that write DOT do: `1e-05`.
        if let (Some(mantissa), Some(power)) =
            (word.strip_suffix(['e', 'E']), after.strip_prefix(['-', '+']))
            && mantissa.parse::<f64>().is_ok()
            && power.starts_with(|c: char| c.is_ascii_digit())
        {
            after = power.trim_start_matches(in_name);
        }
        Ok(self.take(rest.len() - after.len()).into())
    }

    /// The rest of a string whose first quote is taken.
    fn string(&mut self) -> Result<String> {
        let (line, mut text) = (self.line, String::new());
        loop {
            text += self.take_while(|c| c != '"' && c != '\\');
            let marks = [("\"", ""), ("\\\"", "\""), ("\\\n", ""), ("\\\\", "\\\\"), ("\\", "\\")];
            let found = marks.iter().find(|(written, _)| self.rest.starts_with(written));
            let (written, meant) = found.ok_or_else(|| unclosed_quote(line))?;
            if self.take(written.len()) == "\"" {
                return Ok(text);
            }
            text += meant;
        }
    }
}

fn in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.') || !(c.is_ascii() || c.is_whitespace())
}

/// A label's text, with Graphviz's escapes for the node's name and for line breaks worked out.
pub fn label(written: &str, id: &str) -> String {
    let spaced = |text: String, end: &&str| text.replace(end, " ");
    let plain = |part: &str| ["\\n", "\\l", "\\r"].iter().fold(part.into(), spaced);
    let parts = written.split("\\\\").map(|part| plain(part).replacen("\\N", id, 4));
    parts.collect::<Vec<_>>().join("\\")
}
