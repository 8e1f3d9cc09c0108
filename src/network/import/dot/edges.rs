//! A DOT file's edges. They wait for its end, since a later statement can change what they mean.

use super::super::Options;
use super::super::draft::{Draft, check_count};
use super::super::headings::length_rank;
use crate::Result;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::rc::Rc;

/// Every link of a chain or a pair of subgraphs takes every attribute, so their number is capped.
const MOST_ATTRIBUTES: usize = 64;

pub type Attribute<'a> = (Cow<'a, str>, Cow<'a, str>);
pub type Attributes<'a> = Rc<Vec<Attribute<'a>>>;

/// A later value replaces an earlier.
pub fn set<'a>(all: &mut Attributes<'a>, later: &[Attribute<'a>]) {
    for attribute in later {
        let all = Rc::make_mut(all);
        all.retain(|earlier| earlier.0 != attribute.0);
        if all.len() < MOST_ATTRIBUTES {
            all.reserve_exact(1);
            all.push(attribute.clone());
        }
    }
}

pub struct Edge<'a> {
    pub ends: [usize; 2],
    pub is_arrow: bool,
    pub line: usize,
    pub attributes: Attributes<'a>,
}

#[derive(Default)]
pub struct Edges<'a> {
    pub is_strict: bool,
    named: usize,
    all: Vec<Edge<'a>>,
    by_ends: FxHashMap<(usize, usize), usize>,
}

impl<'a> Edges<'a> {
    /// In a strict graph, an edge named again only takes the attributes `written` beside it.
    pub fn add(&mut self, edge: Edge<'a>, written: &[Attribute<'a>]) -> Result<()> {
        self.named += 1;
        check_count(self.named, edge.line)?;
        let ([a, b], next) = (edge.ends, self.all.len());
        let key = if edge.is_arrow { (a, b) } else { (a.min(b), a.max(b)) };
        match if self.is_strict { *self.by_ends.entry(key).or_insert(next) } else { next } {
            at if at == next => self.all.push(edge),
            at => set(&mut self.all[at].attributes, written),
        }
        Ok(())
    }

    pub fn finish(self, draft: &mut Draft, options: &Options) -> Result<()> {
        let asked = options.length.as_deref();
        let names = || self.all.iter().flat_map(|edge| edge.attributes.iter().map(|one| &*one.0));
        // In a job, `len` is only about the drawing.
        let lens = names().filter(|&name| name == "len" && !options.is_job()).count();
        // Beside a length of the user's own, a `len` here and there is only about the drawing.
        let is_own = |name: &str| !matches!(name, "len" | "weight") && length_rank(name).is_some();
        let needs_len = lens == self.all.len() || asked == Some("len") || !names().any(is_own);
        let mut defaulted = 0;
        for Edge { ends: [a, b], is_arrow, line, attributes } in &self.all {
            let get = |name: &str| attributes.iter().find(|one| one.0 == name).map(|one| &*one.1);
            match get("dir") {
                Some("back") => draft.link([*b, *a], Some(true), *line)?,
                Some("forward") => draft.link([*a, *b], Some(true), *line)?,
                Some("both" | "none") => draft.link([*a, *b], Some(false), *line)?,
                _ => draft.link([*a, *b], Some(*is_arrow), *line)?,
            }
            if lens > 0 && needs_len && a != b && get("len").is_none_or(str::is_empty) {
                draft.measure(*line, "len", "1");
                defaulted += 1;
            }
            // Beside `len`, `weight` says how firmly to keep to it.
            let counts = |name: &str| name != if needs_len { "weight" } else { "len" } || lens == 0;
            for (name, value) in attributes.iter().filter(|a| counts(&a.0) || asked == Some(&a.0)) {
                draft.measure(*line, name, value);
            }
        }
        if defaulted > 0 {
            let links = crate::words::counted(defaulted, "link");
            draft.notices.push(format!("Gave {links} without \"len\" Graphviz's default of 1."));
        }
        Ok(())
    }
}
