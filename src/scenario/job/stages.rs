//! Adding, removing, renaming and connecting stages.
//!
//! A job with no `inputs` anywhere is a chain, and stays one as stages come and go. The first edit
//! that makes it a graph spells out all that went by a stage's place.

use super::editable::EditableJob;
use super::subject::{gone, new_name, numbered, spelling};
use crate::allocation::plan::{Input, Item, Read, Stage};
use crate::{Diagnostic, Result, limits};
use std::borrow::Cow;

impl EditableJob {
    /// Gives the new stage's place.
    pub(super) fn add_stage(&mut self) -> Result<usize> {
        self.prepare_to_shift();
        let inputs = (!self.is_chain()).then(Vec::new);
        let at = self.pipeline.stages.len();
        self.insert(at, "stage", at + 1, Stage { inputs, ..Stage::default() })
    }

    /// The copy comes next. In a graph it has the same inputs, and sends to no stage.
    pub(super) fn repeat_stage(&mut self, at: usize) -> Result<usize> {
        self.prepare_to_shift();
        let name = crate::words::shortened(&self.pipeline.name(at), 200);
        let stem = name.rsplit_once(' ').filter(|(_, end)| end.parse::<u32>().is_ok());
        let stem = stem.map_or(&*name, |(stem, _)| stem);
        self.insert(at + 1, stem, 2, self.pipeline.stages[at].clone())
    }

    fn insert(&mut self, at: usize, noun: &str, number: usize, mut stage: Stage) -> Result<usize> {
        let stages = &mut self.pipeline.stages;
        limits::WRITTEN_STAGES.check("", stages.len() + 1)?;
        let names: rustc_hash::FxHashSet<&str> =
            stages.iter().filter_map(|stage| stage.name.as_deref()).collect();
        stage.name = Some(numbered(noun, number, &|name| names.contains(name)));
        stages.insert(at, stage);
        Ok(at)
    }

    /// Its edges go with it, and so do the items that only it read.
    pub(super) fn remove_stage(&mut self, at: usize) -> Result<()> {
        if self.pipeline.stages.len() == 1 {
            return Err(Diagnostic::new("", "this is the only stage", "Add another first."));
        }
        self.prepare_to_shift();
        let stage = self.pipeline.stages.remove(at);
        for inputs in self.pipeline.stages.iter_mut().filter_map(|stage| stage.inputs.as_mut()) {
            inputs.retain(|input| Some(&input.from) != stage.name.as_ref());
        }
        self.why.take_if(|why| Some(&*why) == stage.name.as_ref());
        self.drop_unread(&mut stage.reads());
        Ok(())
    }

    pub(super) fn rename_stage(&mut self, at: usize, typed: &str) -> Result<()> {
        let (pipeline, old) = (&self.pipeline, self.pipeline.name(at).into_owned());
        let is_taken = |name: &str| {
            name != old && (0..pipeline.stages.len()).any(|at| pipeline.name(at) == name)
        };
        let name = new_name(typed, &is_taken)?;
        let inputs = self.pipeline.stages.iter_mut().flat_map(|it| it.inputs.iter_mut().flatten());
        let mentions = inputs.map(|input| &mut input.from).chain(&mut self.why);
        mentions.filter(|it| **it == old).for_each(|it| it.clone_from(&name));
        self.pipeline.stages[at].name = Some(name);
        Ok(())
    }

    /// Gives the kind its new name.
    pub(super) fn rename_kind(&mut self, old: &str, typed: &str) -> Result<String> {
        let name = new_name(typed, &|name| name != old && self.kinds().any(|kind| kind == name))?;
        let kinds = self.pipeline.stages.iter_mut().filter_map(|stage| stage.kind.as_mut());
        kinds.filter(|kind| *kind == old).for_each(|kind| kind.clone_from(&name));
        Ok(name)
    }

    pub(super) fn set_kind(&mut self, at: usize, typed: &str) -> Result<()> {
        let kind = spelling(
            typed,
            &mut self.kinds().collect::<std::collections::BTreeSet<_>>().into_iter(),
        );
        limits::name(&kind, String::new)?;
        self.pipeline.stages[at].kind = Some(kind).filter(|kind| !kind.is_empty());
        Ok(())
    }

    fn kinds(&self) -> impl Iterator<Item = &str> {
        self.pipeline.stages.iter().filter_map(|stage| stage.kind.as_deref())
    }

    /// What other stages send to this one, a chain's request included.
    pub(super) fn inputs(&self, at: usize) -> Cow<'_, [Input]> {
        let stage = &self.pipeline.stages[at];
        let request = |before: usize| Input {
            from: self.pipeline.name(before).into_owned(),
            size: stage.request.unwrap_or(1.0),
        };
        match &stage.inputs {
            Some(inputs) => inputs.into(),
            None => Vec::from_iter(at.checked_sub(1).map(request)).into(),
        }
    }

    /// Past the last row it adds an input, and with no name it removes one.
    pub(super) fn set_sender(&mut self, at: usize, row: usize, typed: &str) -> Result<()> {
        self.make_graph();
        let stages = &mut self.pipeline.stages;
        let from = spelling(typed, &mut stages.iter().filter_map(|stage| stage.name.as_deref()));
        let inputs = stages[at].inputs.get_or_insert_default();
        match (inputs.get_mut(row), from.is_empty()) {
            (Some(_), true) => drop(inputs.remove(row)),
            (Some(input), false) => input.from = from,
            (None, false) => inputs.push(Input { from, size: 1.0 }),
            (None, true) => {}
        }
        self.pipeline.running_order(&self.pipeline.feeds()?).map(drop)
    }

    pub(super) fn set_input_size(&mut self, at: usize, row: usize, size: f64) -> Result<()> {
        let stage = &mut self.pipeline.stages[at];
        match &mut stage.inputs {
            Some(inputs) => inputs.get_mut(row).ok_or_else(gone)?.size = size,
            None if row == 0 => stage.request = Some(size),
            None => return Err(gone()),
        }
        Ok(())
    }

    pub(super) fn set_result(&mut self, at: usize, size: f64) {
        let is_last = at + 1 == self.pipeline.stages.len();
        let result = &mut self.pipeline.stages[at].result;
        *result = Some(size).filter(|&size| size > 0.0 || is_last);
        if is_last && self.is_chain() {
            (self.pipeline.result, self.pipeline.stages[at].result) = (size, None);
        }
    }

    fn is_chain(&self) -> bool {
        self.pipeline.stages.iter().all(|stage| stage.inputs.is_none())
    }

    /// Lets stages change places, with no change to their names or to a graph's edges.
    fn prepare_to_shift(&mut self) {
        if self.is_chain() { self.name_stages() } else { self.make_graph() }
    }

    fn name_stages(&mut self) {
        for at in 0..self.pipeline.stages.len() {
            self.pipeline.stages[at].name = Some(self.pipeline.name(at).into_owned());
        }
    }

    /// Every plan costs what it did: the terminal's request becomes an item that the terminal holds.
    fn make_graph(&mut self) {
        self.name_stages();
        for at in 0..self.pipeline.stages.len() {
            let result = Some(self.pipeline.result_of(at)).filter(|&size| size > 0.0);
            self.pipeline.stages[at].result = result;
            if self.pipeline.stages[at].inputs.is_some() {
                continue;
            }
            self.pipeline.stages[at].inputs = Some(self.inputs(at).into_owned());
            let size = self.pipeline.stages[at].request.take().unwrap_or(1.0);
            if at == 0 && size > 0.0 {
                let name = self.store("request".to_owned(), Item { size, at: None });
                self.pipeline.stages[at].data.push(Read::Named(name));
            }
        }
        self.pipeline.result = 0.0;
    }
}
