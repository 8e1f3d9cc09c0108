//! Named items, and the stages that read them.

use super::editable::EditableJob;
use super::subject::{Subject, gone, is_slip, new_name, numbered, spelling};
use crate::allocation::plan::{Item, Read, Stage};
use crate::network::HostId;
use crate::scenario::Outcome;
use crate::words::quoted;
use crate::{Diagnostic, Result};
use std::collections::BTreeSet;

const NEW_ITEM: Item = Item { size: 1.0, at: None };

pub(super) fn name_of(read: &Read) -> Option<&str> {
    if let Read::Named(name) = read { Some(name) } else { None }
}

impl EditableJob {
    pub(super) fn add_item(&mut self) -> String {
        let items = &self.pipeline.items;
        self.store(numbered("item", items.len() + 1, &|name| items.contains_key(name)), NEW_ITEM)
    }

    pub(super) fn item_mut(&mut self, name: &str) -> Result<&mut Item> {
        self.pipeline.items.get_mut(name).ok_or_else(gone)
    }

    pub(super) fn rename_item(&mut self, old: &str, typed: &str) -> Result<String> {
        let items = &mut self.pipeline.items;
        let item = items.remove(old).ok_or_else(gone)?;
        let name = new_name(typed, &|name| items.contains_key(name))?;
        items.insert(name.clone(), item);
        for read in self.pipeline.stages.iter_mut().flat_map(Stage::reads_mut) {
            if name_of(read) == Some(old) {
                *read = Read::Named(name.clone());
            }
        }
        self.swept.iter_mut().filter(|it| *it == old).for_each(|it| it.clone_from(&name));
        Ok(name)
    }

    /// No stage reads it any more.
    pub(super) fn remove_item(&mut self, name: &str) {
        for stage in &mut self.pipeline.stages {
            stage.program.take_if(|read| name_of(read) == Some(name));
            stage.data.retain(|read| name_of(read) != Some(name));
        }
        self.drop_unread(&mut [Read::Named(name.to_owned())].iter());
    }

    /// Removes those of these items that no stage reads.
    pub(super) fn drop_unread(&mut self, reads: &mut dyn Iterator<Item = &Read>) {
        let mut unread: BTreeSet<&str> = reads.filter_map(name_of).collect();
        self.read_names().for_each(|name| _ = unread.remove(name));
        self.pipeline.items.retain(|name, _| !unread.contains(&**name));
        self.swept.take_if(|name| unread.contains(&**name));
    }

    /// Once for each time that it is read.
    pub(super) fn read_names(&self) -> impl Iterator<Item = &str> {
        self.pipeline.stages.iter().flat_map(Stage::reads).filter_map(name_of)
    }

    /// Sets what a stage reads in a row of its data, or else as its program. With no name it reads
    /// nothing there.
    pub(super) fn set_read(
        &mut self,
        at: usize,
        row: Option<usize>,
        typed: &str,
        told: &mut Outcome,
    ) -> Result<()> {
        let stage = &self.pipeline.stages[at];
        let old = row.map_or(stage.program.as_ref(), |row| stage.data.get(row)).cloned();
        let name = spelling(typed, &mut self.pipeline.items.keys().map(String::as_str));
        if !name.is_empty() && !self.pipeline.items.contains_key(&name) {
            self.make_item(&name, old.as_ref().and_then(name_of), told)?;
        }
        let new = (!name.is_empty()).then_some(Read::Named(name));
        let (stage, is_removal) = (&mut self.pipeline.stages[at], new.is_none());
        match row {
            None => stage.program = new,
            Some(row) if old.is_some() => drop(stage.data.splice(row..=row, new)),
            Some(_) => stage.data.extend(new),
        }
        self.drop_unread(&mut old.iter().filter(|_| is_removal));
        Ok(())
    }

    /// A new name typed over an item's renames it, unless others read it too: they keep theirs.
    fn make_item(&mut self, name: &str, over: Option<&str>, told: &mut Outcome) -> Result<()> {
        let name = new_name(name, &|_| false)?;
        let renamed = over.filter(|&old| self.read_names().filter(|&it| it == old).count() == 1);
        let mut others = self.pipeline.items.keys().filter(|&other| Some(&**other) != renamed);
        if let Some(meant) = others.find(|other| is_slip(&name, other)) {
            let cause = format!("there is no item {}", quoted(&name));
            let hint = format!("Did you mean {}? If not, add it under Items.", quoted(meant));
            return Err(Diagnostic::new("", cause, hint));
        }
        if let Some(old) = renamed {
            told.say(&format!("Renamed the item {} to {}.", quoted(old), quoted(&name)));
            return self.rename_item(old, &name).map(drop);
        }
        let like = over.and_then(|old| self.pipeline.items.get(old)).cloned();
        told.say(&format!("Made a new item, {}.", quoted(&name)));
        self.store(name, like.unwrap_or(NEW_ITEM));
        Ok(())
    }

    /// An item itself, or the items that some stages read.
    pub(super) fn items<'a>(&'a self, subject: Subject<'a>) -> Result<BTreeSet<&'a str>> {
        if let Subject::Item(name) = subject {
            return self.pipeline.items.contains_key(name).then(|| [name].into()).ok_or_else(gone);
        }
        let stages = self.stages(subject)?.into_iter().map(|at| &self.pipeline.stages[at]);
        Ok(stages.flat_map(Stage::reads).filter_map(name_of).collect())
    }

    /// With no hosts, they are at the terminal.
    pub(super) fn place_items(&mut self, subject: Subject, hosts: Vec<HostId>) -> Result<()> {
        let names: Vec<String> = self.items(subject)?.into_iter().map(str::to_owned).collect();
        crate::limits::JOB_PARTS.check("", names.len().saturating_mul(hosts.len()))?;
        let at = Some(hosts).filter(|hosts| !hosts.is_empty());
        names.iter().try_for_each(|name| self.item_mut(name).map(|item| item.at.clone_from(&at)))
    }
}
