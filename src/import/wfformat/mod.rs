//! WfFormat, the JSON of WfCommons (github.com/wfcommons/WfFormat), from version 1.5 on.

mod document;
mod files;

use super::job::{ImportedJob, running_order};
use super::kinds::{short_names, stem};
use crate::allocation::plan::{Input, Pipeline, Stage};
use crate::network::import::{Json, is_json, on_one_line, without_python};
use crate::sheet::at_line;
use crate::words::{counted, quoted, shortened};
use crate::{Diagnostic, Result};
use document::{Document, Task};
use rustc_hash::FxHashMap;

/// Whether a text is meant as a workflow, sound or not.
pub fn recognises(text: &str) -> bool {
    read(text).is_some()
}

/// `None` if the text is not meant as a workflow.
pub fn read(text: &str) -> Option<Result<ImportedJob>> {
    if !is_json(text) || !text.contains("\"workflow\"") {
        return None;
    }
    let text = &*without_python(text);
    let root = match Json::parse(text) {
        Ok(root) => root.fields(&[]),
        Err(error) => return text.contains("\"schemaVersion\"").then_some(Err(error)),
    };
    let workflow = root.get(&["workflow"]).filter(|workflow| workflow.is_object())?;
    let (parts, version) = (workflow.fields(&[]), root.get(&["schemaVersion"]).map(Json::text));
    let format = match &version {
        Some(version) => format!("WfFormat {}", shortened(version, 20)),
        None => "WfFormat".to_owned(),
    };
    let Some(specification) = parts.get(&["specification"]) else {
        let is_old = parts.get(&["tasks", "jobs"]).is_some();
        let cause = format!("this {format} file has no \"specification\", which came with 1.5");
        let hint = match is_old {
            true => "Convert it with wfcommons-migrate-instance.py, from WfFormat's tools.",
            false => "Check that this is the whole workflow.",
        };
        return (is_old || version.is_some()).then(|| Err(Diagnostic::new("file", cause, hint)));
    };
    let title = root.get(&["name"]).map(|name| shortened(&on_one_line(&name.text()), 200));
    let job = Document::read(specification, parts.get(&["execution"])).and_then(|document| {
        let mut job = job(document, &format)?;
        job.scenario.title = title.filter(|title| !title.is_empty());
        Ok(job)
    });
    Some(job)
}

fn job(mut document: Document, format: &str) -> Result<ImportedJob> {
    let mut notes = std::mem::take(&mut document.notes);
    let tasks = &document.tasks;
    let parents = parents(tasks, &mut notes)?;
    let stage = |((task, kind), parents): ((&Task, String), &Vec<usize>)| {
        let input = |&parent: &usize| Input { from: tasks[parent].id.to_string(), size: 0.0 };
        Stage {
            name: Some(task.id.to_string()),
            kind: Some(kind),
            inputs: Some(parents.iter().map(input).collect()),
            work: task.core_hours.map(|hours| ("cpu".to_owned(), hours)).into_iter().collect(),
            ..Stage::default()
        }
    };
    let stages = tasks.iter().zip(kinds(tasks)).zip(&parents).map(stage).collect();
    let mut pipeline = Pipeline { result: 0.0, items: Default::default(), stages };
    let line_of = |stage: usize| tasks[stage].line;
    let order = running_order(&pipeline, &line_of)?;
    if files::pass(&document, &parents, &order, &mut pipeline, &mut notes)? {
        running_order(&pipeline, &line_of)?;
    }
    Ok(ImportedJob { notes, ..ImportedJob::new(pipeline, format, Some("GB".to_owned()))? })
}

/// Each task's parents, whichever of the two names the other.
fn parents(tasks: &[Task], notes: &mut Vec<String>) -> Result<Vec<Vec<usize>>> {
    let mut index: FxHashMap<&str, usize> = FxHashMap::default();
    for (at, task) in tasks.iter().enumerate() {
        if let Some(first) = index.insert(&task.id, at) {
            let (id, line) = (quoted(&task.id), tasks[first].line);
            let cause = format!("{id} is also the id of the task on line {line}");
            return Err(at_line(task.line, cause, "Give each task its own id; names may repeat."));
        }
    }
    let find = |relative: &Json, task: &Task, role: &str| {
        let id = relative.text();
        index.get(&*id).copied().ok_or_else(|| {
            let known: Vec<&str> = tasks.iter().map(|task| &*task.id).collect();
            let mut error =
                Diagnostic::unknown(format!("line {}", relative.line), "task", &id, &known);
            error.cause += &format!(" to be a {role} of {}", quoted(&task.id));
            error
        })
    };
    let (mut named, mut naming) = (vec![Vec::new(); tasks.len()], vec![Vec::new(); tasks.len()]);
    for (at, task) in tasks.iter().enumerate() {
        for parent in &task.parents {
            named[at].push(find(parent, task, "parent")?);
        }
        for child in &task.children {
            naming[find(child, task, "child")?].push(at);
        }
    }
    let mut one_sided = 0;
    for (named, mut naming) in named.iter_mut().zip(naming) {
        let tidy = |list: &mut Vec<usize>| {
            list.sort_unstable();
            list.dedup();
            list.len()
        };
        let mentions = tidy(named) + tidy(&mut naming);
        named.extend(naming);
        one_sided += 2 * tidy(named) - mentions;
    }
    if one_sided > 0 {
        let count = counted(one_sided, "link");
        notes.push(format!("Kept {count} that only the parent or only the child names."));
    }
    Ok(named)
}

fn kinds(tasks: &[Task]) -> Vec<String> {
    let mut stems: Vec<&str> = tasks.iter().map(|task| stem(&task.name)).collect();
    let mut members: FxHashMap<&str, usize> = FxHashMap::default();
    stems.iter().for_each(|stem| *members.entry(stem).or_insert(0) += 1);
    // `align_liver` and `align_lung` are of one kind if both run `align`.
    for (stem, task) in stems.iter_mut().zip(tasks) {
        let rest = stem.strip_prefix(&*task.program).filter(|_| !task.program.is_empty());
        if members[stem] == 1 && rest.is_some_and(|rest| rest.starts_with(['_', '-'])) {
            *stem = &task.program;
        }
    }
    short_names(&stems)
}
