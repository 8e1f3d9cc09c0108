//! A Report in pieces, so that a page can read a large one without standing still.
//!
//! The first line is the Report's JSON with its long lists left empty. Each further line has a
//! list's path, a tab, and the next of its entries. A small Report is its plain JSON.
//!
//! ```text
//! {"view":"cost","network":{"hosts":[],…},…}
//! ["network","hosts"]⇥[{"id":"1",…},…]
//! ```

use super::Report;
use super::lists::visit_lists;
use crate::{Diagnostic, Result, from_json, to_json};

impl Report {
    pub fn into_pieces(mut self) -> Vec<u8> {
        let mut text = Vec::new();
        visit_lists(&mut self, &mut |path, list| list.cut(&path_text(path), &mut text));
        text.splice(..0, to_json(&self).into_bytes());
        text
    }

    /// Reads the first line, and as many of the others as are given.
    pub fn from_pieces(text: &str) -> Result<Self> {
        let mut lines = text.lines();
        let mut report: Self = from_json(lines.next().unwrap_or_default())?;
        lines.try_for_each(|line| report.add_piece(line))?;
        Ok(report)
    }

    pub fn add_piece(&mut self, line: &str) -> Result<()> {
        let (wanted, entries) = line.split_once('\t').unwrap_or_default();
        let mut added = Err(Diagnostic::new("page", "a piece fits no list", "Reload the page."));
        visit_lists(self, &mut |path, list| {
            if path_text(path) == wanted {
                added = list.add(entries);
            }
        });
        added
    }
}

fn path_text(path: &[&str]) -> String {
    to_json(&path)
}
