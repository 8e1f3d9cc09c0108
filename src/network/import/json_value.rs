//! JSON of unknown shape, looked into one level at a time.
//!
//! A tree of a large file would take too much memory, and would forget each value's line.

use super::at_line;
use super::scanner::Scanner;
use crate::{Result, limits};
use serde::Deserialize;
use serde_json::{Deserializer, value::RawValue};
use std::borrow::Cow;

/// More fields or items than this are past the limit on hosts.
const MOST: usize = 2 * limits::HOSTS.most + 1;

/// A well-formed value, as a slice of the file.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    pub raw: &'a str,
    pub line: usize,
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut scanner = Scanner::new(text);
        let line = scanner.next_line();
        let value: &RawValue = serde_json::from_str(scanner.rest).map_err(|error| {
            let message = error.to_string().replace("EOF while parsing", "it ends in");
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = format!("the JSON breaks at column {}: {cause}", error.column());
            let hint = "Check the quotes and brackets here; JSON allows no comment or last comma.";
            at_line(line + error.line() - 1, cause, hint)
        })?;
        Ok(Self { raw: value.get(), line })
    }

    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.raw.starts_with('[')
    }

    pub fn is_container(self) -> bool {
        self.is_object() || self.is_list()
    }

    /// A string's content, or any other value as it is written. Null is empty.
    pub fn text(self) -> Cow<'a, str> {
        match self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.into(),
            Some(plain) => serde_json::from_str(self.raw).map_or(plain.into(), Cow::Owned),
            None if self.raw == "null" => "".into(),
            None => self.raw.into(),
        }
    }

    /// The values in a list, or the keys and values in an object, in turn.
    fn parts(self) -> impl Iterator<Item = Self> {
        let mut scanner =
            Scanner { rest: self.raw.strip_prefix(['[', '{']).unwrap_or(""), line: self.line };
        std::iter::from_fn(move || {
            scanner.take_while(|c| matches!(c, ' ' | '\t' | '\n' | ',' | ':'));
            // The text is well formed, so this fails only at the closing bracket.
            let value = <&RawValue>::deserialize(&mut Deserializer::from_str(scanner.rest)).ok()?;
            Some(Self { line: scanner.line, raw: scanner.take(value.get().len()) })
        })
    }

    /// Each value in an object with its key, or in a list with an empty one.
    pub fn entries(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> {
        let mut parts = self.parts();
        std::iter::from_fn(move || {
            Some((if self.is_object() { parts.next()?.text() } else { "".into() }, parts.next()?))
        })
    }

    pub fn items(self) -> Vec<Self> {
        self.entries().map(|(_, value)| value).take(MOST).collect()
    }

    /// An object's fields, and then those of the objects in it that are named in `parts`.
    pub fn fields(self, parts: &[&str]) -> Fields<'a> {
        let mut fields =
            if self.is_object() { self.entries().take(MOST).collect() } else { vec![] };
        for at in 0..fields.len() {
            if parts.contains(&&*fields[at].0) {
                fields.extend(fields[at].1.fields(&[]).0);
            }
        }
        Fields(fields)
    }

    /// As `fields`, for a link, which may also be `[a, b]`, `[a, b, weight]` or `[a, b, {...}]`.
    pub fn link_fields(self, parts: &[&str]) -> Fields<'a> {
        let items = if self.is_list() { self.items() } else { return self.fields(parts) };
        let named = |count| {
            ["source", "target", "weight"].map(Cow::from).into_iter().zip(items.clone()).take(count)
        };
        Fields(match items[..] {
            [_, _, more] if more.is_object() => named(2).chain(more.fields(&[]).0).collect(),
            [_, _] | [_, _, _] => named(3).collect(),
            _ => vec![],
        })
    }
}

pub struct Fields<'a>(pub Vec<(Cow<'a, str>, Json<'a>)>);

impl<'a> Fields<'a> {
    /// The value under the earliest of these keys that has one, in any letter case.
    pub fn get(&self, keys: &[&str]) -> Option<Json<'a>> {
        let given = || self.0.iter().filter(|(_, value)| value.raw != "null");
        keys.iter()
            .find_map(|key| given().find(|field| field.0.eq_ignore_ascii_case(key)))
            .map(|field| field.1)
    }
}

/// Python writes a bare `NaN` and `Infinity`, which are not JSON. This makes them null and text.
pub fn without_python(text: &str) -> Cow<'_, str> {
    if !text.contains("NaN") && !text.contains("Infinity") {
        return text.into();
    }
    let (mut mended, mut in_string) = (String::new(), false);
    for part in text.split_inclusive('"') {
        if in_string {
            mended += part;
            in_string =
                part.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count() % 2 == 1;
        } else {
            mended += &part
                .replace("NaN", "null")
                .replace("Infinity", "\"inf\"")
                .replace("-\"inf", "\"-inf");
            in_string = true;
        }
    }
    mended.into()
}
