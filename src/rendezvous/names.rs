//! The names of a script's processes, or of its ports.

use crate::words::shortened;
use crate::{Diagnostic, Result};
use rustc_hash::FxHashMap;

pub struct Names {
    kind: &'static str,
    pub list: Vec<String>,
    index: FxHashMap<String, usize>,
}

impl Names {
    pub fn new(kind: &'static str) -> Self {
        Self { kind, list: Vec::new(), index: FxHashMap::default() }
    }

    /// An error's place is left for the caller to fill in.
    pub fn add(&mut self, name: &str) -> Result<()> {
        let (kind, name) = (self.kind, name.trim());
        let cause = if name.is_empty() {
            format!("the {kind} has no name")
        } else if self.index.insert(name.to_owned(), self.list.len()).is_some() {
            format!("there is already a {kind} \"{}\"", shortened(name, 60))
        } else {
            self.list.push(name.to_owned());
            return Ok(());
        };
        Err(Diagnostic::new("", cause, format!("Give each {kind} a name of its own.")))
    }

    pub fn find(&self, name: &str, place: &str) -> Result<usize> {
        self.index.get(name.trim()).copied().ok_or_else(|| {
            let known: Vec<&str> = self.list.iter().map(String::as_str).collect();
            let mut error = Diagnostic::unknown(place, self.kind, name, &known);
            if known.is_empty() {
                error.hint = format!("Add the {} first.", self.kind);
            }
            error
        })
    }
}
