//! Cutting one list into lines of JSON, and putting it together again.

use crate::{Result, from_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// A list of no more entries stays where it is.
const SHORT: usize = 250;
/// A line ends with the entry that takes it past this.
const LINE_BYTES: usize = 100_000;

/// A part of a Report that grows with the scenario.
pub trait List {
    /// If it is long, moves its entries into lines of `text`.
    fn cut(&mut self, path: &str, text: &mut Vec<u8>);
    fn add(&mut self, json: &str) -> Result<()>;
}

impl<T: Serialize + DeserializeOwned> List for Vec<T> {
    fn cut(&mut self, path: &str, text: &mut Vec<u8>) {
        if self.len() > SHORT {
            write_lines(path, *b"[]", self.len(), text, &mut |at, text| write(&self[at], text));
            *self = Self::new();
        }
    }

    fn add(&mut self, json: &str) -> Result<()> {
        self.append(&mut from_json(json)?);
        Ok(())
    }
}

impl<T: Serialize + DeserializeOwned> List for BTreeMap<String, T> {
    fn cut(&mut self, path: &str, text: &mut Vec<u8>) {
        if self.len() > SHORT {
            let entries: Vec<_> = self.iter().collect();
            write_lines(path, *b"{}", self.len(), text, &mut |at, text| {
                write(entries[at].0, text);
                text.push(b':');
                write(entries[at].1, text);
            });
            self.clear();
        }
    }

    fn add(&mut self, json: &str) -> Result<()> {
        self.extend(from_json::<Self>(json)?);
        Ok(())
    }
}

fn write(value: &impl Serialize, text: &mut Vec<u8>) {
    serde_json::to_writer(text, value).expect("every key is text");
}

fn write_lines(
    path: &str,
    [open, close]: [u8; 2],
    count: usize,
    text: &mut Vec<u8>,
    entry: &mut dyn FnMut(usize, &mut Vec<u8>),
) {
    let mut at = 0;
    while at < count {
        let end = text.len() + LINE_BYTES;
        text.extend_from_slice(format!("\n{path}\t{}", char::from(open)).as_bytes());
        loop {
            entry(at, text);
            at += 1;
            if at == count || text.len() > end {
                break;
            }
            text.push(b',');
        }
        text.push(close);
    }
}
