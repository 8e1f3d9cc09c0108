//! JSON of unknown shape, looked into one level at a time.
//!
//! A tree of a large file would take too much memory, and would forget each value's line.

use super::at_line;
use super::scanner::Scanner;
use crate::{Result, limits};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// A well-formed value, as a slice of the file.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

/// Takes an object's key, or an empty one in a list, and its value.
type Each<'e, 'a> = &'e mut dyn FnMut(Cow<'a, str>, Json<'a>) -> Result<()>;

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut scanner = Scanner::new(text);
        scanner.skip_gap();
        serde_json::from_str(scanner.rest).map(|raw: &RawValue| Self(raw.get())).map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = format!("the JSON breaks at column {}: {cause}", error.column());
            let hint = "Check the quotes and brackets here; JSON allows no comment or last comma.";
            at_line(
                scanner.line + error.line() - 1,
                cause.replace("EOF while parsing", "it ends in"),
                hint,
            )
        })
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_container(self) -> bool {
        self.is_object() || self.is_list()
    }

    /// A string's content, or any other value as it is written. Null is empty.
    pub fn text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.into(),
            Some(plain) => serde_json::from_str(self.0).map_or(plain.into(), Cow::Owned),
            None if self.0 == "null" => "".into(),
            None => self.0.into(),
        }
    }

    /// Visits what is in an object or a list; any other value has nothing in it.
    pub fn each(self, visit: Each<'_, 'a>) -> Result<()> {
        let mut outcome = Ok(());
        // The text is well formed, so serde stops only at a plain value or when `visit` has.
        let _ =
            serde_json::Deserializer::from_str(self.0).deserialize_any(Walk(visit, &mut outcome));
        outcome
    }

    /// The keys and values in an object or a list, as far as the widest matrix has them.
    fn entries(self) -> Vec<(Cow<'a, str>, Self)> {
        let mut entries = Vec::new();
        let _ = self.each(&mut |key, value| {
            entries.extend((entries.len() <= 2 * limits::HOSTS.most).then_some((key, value)));
            Ok(())
        });
        entries
    }

    pub fn items(self) -> Vec<Self> {
        self.entries().into_iter().map(|(_, value)| value).collect()
    }

    /// An object's fields, and then those of the objects in it that are named in `parts`.
    pub fn fields(self, parts: &[&str]) -> Fields<'a> {
        let mut fields = if self.is_object() { self.entries() } else { vec![] };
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
        let names = ["source", "target", "weight"].map(Cow::from);
        let more = items.get(2).map_or(vec![], |third| third.fields(&[]).0);
        Fields(
            names.into_iter().zip(items.clone()).chain(more).filter(|_| items.len() < 4).collect(),
        )
    }
}

pub struct Fields<'a>(pub Vec<(Cow<'a, str>, Json<'a>)>);

impl<'a> Fields<'a> {
    /// The value under the earliest of these keys that has one, in any letter case.
    pub fn get(&self, keys: &[&str]) -> Option<Json<'a>> {
        let given = || self.0.iter().filter(|(_, value)| value.0 != "null");
        keys.iter()
            .find_map(|key| given().find(|field| field.0.eq_ignore_ascii_case(key)))
            .map(|field| field.1)
    }
}

struct Walk<'e, 'a>(Each<'e, 'a>, &'e mut Result<()>);

impl<'a> Visitor<'a> for Walk<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> std::result::Result<(), A::Error> {
        while let (Ok(()), Some(value)) = (&self.1, list.next_element::<&RawValue>()?) {
            *self.1 = self.0("".into(), Json(value.get()));
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> std::result::Result<(), A::Error> {
        while let (Ok(()), Some((key, value))) =
            (&self.1, object.next_entry::<&RawValue, &RawValue>()?)
        {
            *self.1 = self.0(Json(key.get()).text(), Json(value.get()));
        }
        Ok(())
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
