//! What each file of a workflow becomes: an input, an item or a result.

use super::document::Document;
use crate::allocation::plan::{Input, Item, Pipeline, Read};
use crate::network::import::naming;
use crate::words::quoted;
use crate::{Diagnostic, Result};
use std::cell::OnceCell;

const GB: f64 = 1e9;
/// Each reader of a file chooses among all its writers.
const MOST_CHOICES: usize = 100_000_000;

/// Puts the files into a pipeline whose inputs are, so far, the `parents` with sizes of 0. `order`
/// is one that those allow. Says whether a file came from a task that is no parent.
pub fn pass(
    Document { tasks, files, .. }: &Document,
    parents: &[Vec<usize>],
    order: &[usize],
    pipeline: &mut Pipeline,
    notes: &mut Vec<String>,
) -> Result<bool> {
    let mut writers = vec![Vec::new(); files.len()];
    for &task in order {
        tasks[task].writes.iter().for_each(|&file| writers[file].push(task));
    }
    let choices = tasks.iter().flat_map(|task| &task.reads).map(|&file| writers[file].len());
    if choices.fold(0, usize::saturating_add) > MOST_CHOICES {
        let cause = "too many tasks read and write the same files";
        return Err(Diagnostic::new("file", cause, "Give each version of a file its own id."));
    }
    let family = Family { parents, order, ancestors: OnceCell::new() };
    let (mut is_sent, mut has_strangers) = (vec![false; files.len()], false);
    // For each sender, its place among the inputs of the reader in hand.
    let mut places = vec![None; tasks.len()];
    for (reader, (task, stage)) in tasks.iter().zip(&mut pipeline.stages).enumerate() {
        let (inputs, mut senders) = (stage.inputs.get_or_insert_default(), parents[reader].clone());
        senders.iter().enumerate().for_each(|(place, &sender)| places[sender] = Some(place));
        for &read in &task.reads {
            let file = &files[read];
            let Some(sender) = family.sender(reader, &writers[read]) else {
                pipeline
                    .items
                    .insert(file.id.to_string(), Item { size: file.bytes / GB, at: None });
                stage.data.push(Read::Named(file.id.to_string()));
                continue;
            };
            let place = *places[sender].get_or_insert_with(|| {
                inputs.push(Input { from: tasks[sender].id.to_string(), size: 0.0 });
                senders.push(sender);
                inputs.len() - 1
            });
            inputs[place].size += file.bytes;
            is_sent[read] = true;
        }
        // Whole bytes add up exactly, so they are divided last.
        inputs.iter_mut().for_each(|input| input.size /= GB);
        has_strangers |= senders.len() > parents[reader].len();
        senders.iter().for_each(|&sender| places[sender] = None);
    }
    for (task, stage) in tasks.iter().zip(&mut pipeline.stages) {
        let unread = task.writes.iter().filter(|&&file| !is_sent[file]);
        let bytes: f64 = unread.map(|&file| files[file].bytes).sum();
        stage.result = (bytes > 0.0).then_some(bytes / GB);
    }
    let shared = (0..files.len()).filter(|&file| is_sent[file] && writers[file].len() > 1);
    let shared: Vec<String> = shared.map(|file| quoted(&files[file].id)).collect();
    notes.extend(naming("Each reader is sent the latest of several versions of", &shared));
    Ok(has_strangers)
}

struct Family<'a> {
    /// Each task's, sorted.
    parents: &'a [Vec<usize>],
    order: &'a [usize],
    /// For each task, a bit for each that must end before it starts. Few workflows need them.
    ancestors: OnceCell<Vec<Vec<u64>>>,
}

impl Family<'_> {
    /// Which of a file's writers, given in running order, this reader gets it from: its last
    /// parent among them, or else its last ancestor, or else the last that can run before it.
    /// `None` if the file must have been there from the start.
    fn sender(&self, reader: usize, writers: &[usize]) -> Option<usize> {
        let last = |fits: &dyn Fn(usize) -> bool| writers.iter().copied().rfind(|&it| fits(it));
        last(&|writer| self.parents[reader].binary_search(&writer).is_ok())
            .or_else(|| last(&|writer| self.descends(reader, writer)))
            .or_else(|| {
                // Tasks that each change one file in place do not wait for one another.
                last(&|writer| !self.descends(writer, reader))
                    .filter(|_| !writers.contains(&reader))
            })
    }

    fn descends(&self, task: usize, ancestor: usize) -> bool {
        let ancestors = self.ancestors.get_or_init(|| {
            let mut all: Vec<Vec<u64>> = vec![Vec::new(); self.order.len()];
            for &task in self.order {
                let mut own = vec![0; all.len().div_ceil(64)];
                for &parent in &self.parents[task] {
                    own.iter_mut().zip(&all[parent]).for_each(|(own, theirs)| *own |= theirs);
                    own[parent / 64] |= 1 << (parent % 64);
                }
                all[task] = own;
            }
            all
        });
        ancestors[task][ancestor / 64] >> (ancestor % 64) & 1 == 1
    }
}
