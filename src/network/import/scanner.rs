//! Walking through text while counting lines.

use super::at_line;
use crate::{Diagnostic, Result};

/// No real file nests deeper, and a reader that recurses must stop somewhere.
const DEEPEST: usize = 64;

#[derive(Clone, Default)]
pub struct Scanner<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !fits(c)).unwrap_or(self.rest.len()))
    }

    /// The line of the next token.
    pub fn next_line(&mut self) -> usize {
        self.skip_gap();
        self.line
    }

    /// Whether the next token starts so.
    pub fn sees(&mut self, start: &str) -> bool {
        self.skip_gap();
        self.rest.as_bytes().first() == start.as_bytes().first() && self.rest.starts_with(start)
    }

    pub fn eat(&mut self, start: &str) -> bool {
        self.sees(start) && !self.take(start.len()).is_empty()
    }

    /// Skips white space and the comments of C and the shell.
    pub fn skip_gap(&mut self) {
        while !matches!(self.rest.as_bytes().first(), Some(b'$'..=b'.' | b'0'..=b'~')) {
            self.take_while(char::is_whitespace);
            if self.rest.starts_with('#') || self.rest.starts_with("//") {
                self.take_while(|c| c != '\n');
            } else if self.rest.starts_with("/*") {
                self.take(2);
                self.take(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
            } else {
                return;
            }
        }
    }

    /// The error for something other than `wanted` here.
    pub fn expected(&self, wanted: &str) -> Diagnostic {
        let Some(found) = self.rest.split_whitespace().next() else { return cut_short(self.line) };
        let cause = format!("{} stands where {wanted} should", super::quoted(found));
        at_line(self.line, cause, "Check the quotes and brackets here.")
    }
}

pub fn cut_short(line: usize) -> Diagnostic {
    at_line(line, "the file ends too soon", "Check that it is whole, with every bracket closed.")
}

pub fn unclosed_quote(line: usize) -> Diagnostic {
    at_line(line, "a quote opens here and is not closed", "Close it.")
}

pub fn check_depth(depth: usize, line: usize) -> Result<()> {
    if depth > DEEPEST {
        let cause = format!("this is nested more than {DEEPEST} deep");
        return Err(at_line(line, cause, "Check that each part is closed, or flatten the file."));
    }
    Ok(())
}
