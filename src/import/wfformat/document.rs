//! The parts of a WfFormat file that a job needs, each with its line.

use crate::network::import::{Fields, Json, naming};
use crate::sheet::at_line;
use crate::words::{counted, quoted};
use crate::{Result, limits};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

#[derive(Default)]
pub struct Document<'a> {
    pub tasks: Vec<Task<'a>>,
    pub files: Vec<File<'a>>,
    pub notes: Vec<String>,
    file_index: FxHashMap<Cow<'a, str>, usize>,
    /// The list of files is optional, but one that is there must be whole.
    lists_files: bool,
    mentions: usize,
}

pub struct Task<'a> {
    pub id: Cow<'a, str>,
    pub name: Cow<'a, str>,
    pub line: usize,
    pub parents: Vec<Json<'a>>,
    pub children: Vec<Json<'a>>,
    /// Indices into the document's files, each once.
    pub reads: Vec<usize>,
    pub writes: Vec<usize>,
    pub core_hours: Option<f64>,
    /// Empty if the file does not say.
    pub program: Cow<'a, str>,
}

pub struct File<'a> {
    pub id: Cow<'a, str>,
    pub bytes: f64,
}

impl<'a> Document<'a> {
    pub fn read(specification: Json<'a>, execution: Option<Json<'a>>) -> Result<Self> {
        let (mut document, fields) = (Self::default(), object(specification, "a specification")?);
        document.list_files(&fields)?;
        for task in list(&fields, "tasks")? {
            limits::WRITTEN_STAGES.check("file", document.tasks.len() + 1)?;
            document.add_task(task)?;
        }
        if document.tasks.is_empty() {
            let hint = "List them under \"tasks\".";
            return Err(at_line(specification.line, "the workflow has no tasks", hint));
        }
        if !document.lists_files && !document.files.is_empty() {
            document.notes.push("The workflow gives no file's size, so each is 0.".to_owned());
        }
        if let Some(execution) = execution {
            document.add_runs(&object(execution, "an execution")?)?;
        }
        let untimed = document.tasks.iter().filter(|task| task.core_hours.is_none()).count();
        if untimed > 0 {
            let count = counted(untimed, "task");
            document.notes.push(format!("No run time is given for {count}, and so no work."));
        }
        Ok(document)
    }

    fn list_files(&mut self, specification: &Fields<'a>) -> Result<()> {
        let mut resized = Vec::new();
        for file in list(specification, "files")? {
            let fields = object(file, "a file")?;
            let id = id(&fields, file.line, "file")?;
            let bytes = number(&fields, "sizeInBytes", &id)?.ok_or_else(|| {
                at_line(file.line, format!("{} has no \"sizeInBytes\"", quoted(&id)), "Add it.")
            })?;
            limits::amount(bytes / 1e9, || format!("line {}", file.line))?;
            match self.file_index.get(&id) {
                Some(&at) if self.files[at].bytes == bytes => {}
                Some(&at) => {
                    self.files[at].bytes = bytes;
                    resized.push(quoted(&id));
                }
                None => drop(self.add_file(id, bytes)?),
            }
        }
        self.notes.extend(naming("Took the last of the sizes given for", &resized));
        self.lists_files = !self.files.is_empty();
        Ok(())
    }

    fn add_file(&mut self, id: Cow<'a, str>, bytes: f64) -> Result<usize> {
        limits::JOB_PARTS.check("file", self.files.len() + 1)?;
        self.file_index.insert(id.clone(), self.files.len());
        self.files.push(File { id, bytes });
        Ok(self.files.len() - 1)
    }

    fn add_task(&mut self, task: Json<'a>) -> Result<()> {
        let fields = object(task, "a task")?;
        let id = id(&fields, task.line, "task")?;
        let name = fields.get(&["name"]).map(Json::text).filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| id.clone());
        limits::name(&name, || format!("line {}", task.line))?;
        let task = Task {
            parents: self.ids(&fields, "parents")?,
            children: self.ids(&fields, "children")?,
            reads: self.files_under(&fields, "inputFiles", &id)?,
            writes: self.files_under(&fields, "outputFiles", &id)?,
            id,
            name,
            line: task.line,
            core_hours: None,
            program: "".into(),
        };
        self.tasks.push(task);
        Ok(())
    }

    /// The schema allows an empty id among a task's parents, which names nothing.
    fn ids(&mut self, task: &Fields<'a>, key: &str) -> Result<Vec<Json<'a>>> {
        let mut ids = Vec::new();
        for id in list(task, key)?.filter(|id| id.raw != "\"\"") {
            if id.is_container() || id.raw == "null" {
                let cause = format!("\"{key}\" holds something that is no id");
                return Err(at_line(id.line, cause, "List ids, each in quotes."));
            }
            // One input may be mentioned by both its tasks, as a file and as a relative.
            self.mentions += 1;
            limits::JOB_PARTS.check("file", self.mentions / 4)?;
            ids.push(id);
        }
        Ok(ids)
    }

    fn files_under(&mut self, fields: &Fields<'a>, key: &str, task: &str) -> Result<Vec<usize>> {
        let mut files = Vec::new();
        for file in self.ids(fields, key)? {
            let id = file.text();
            files.push(match self.file_index.get(&id) {
                Some(&known) => known,
                None if self.lists_files => {
                    let (id, task) = (quoted(&id), quoted(task));
                    let cause = format!("{task} names the file {id}, which is not in \"files\"");
                    return Err(at_line(file.line, cause, "Correct the id, or add the file."));
                }
                None => {
                    limits::name(&id, || format!("line {}", file.line))?;
                    self.add_file(id, 0.0)?
                }
            });
        }
        files.sort_unstable();
        files.dedup();
        Ok(files)
    }

    fn add_runs(&mut self, execution: &Fields<'a>) -> Result<()> {
        let index: FxHashMap<Cow<str>, usize> =
            self.tasks.iter().enumerate().map(|(at, task)| (task.id.clone(), at)).collect();
        let (mut unknown, mut repeated) = (Vec::new(), Vec::new());
        for run in list(execution, "tasks")? {
            let fields = object(run, "a task")?;
            let id = id(&fields, run.line, "task")?;
            let Some(task) = index.get(&id).map(|&at| &mut self.tasks[at]) else {
                unknown.push(quoted(&id));
                continue;
            };
            let command = fields.get(&["command"]).map(|command| command.fields(&[]));
            task.program =
                command.and_then(|it| it.get(&["program"])).map_or("".into(), Json::text);
            let Some(seconds) = number(&fields, "runtimeInSeconds", &id)? else { continue };
            let cores = number(&fields, "coreCount", &id)?.unwrap_or(1.0);
            let hours = limits::amount(seconds * cores / 3600.0, || format!("line {}", run.line))?;
            if task.core_hours.replace(hours).is_some_and(|earlier| earlier != hours) {
                repeated.push(quoted(&id));
            }
        }
        self.notes.extend(naming("Took the last of the run times given for", &repeated));
        self.notes.extend(naming("Left out run times that belong to no task:", &unknown));
        Ok(())
    }
}

fn object<'a>(value: Json<'a>, what: &str) -> Result<Fields<'a>> {
    match value.is_object() {
        true => Ok(value.fields(&[])),
        false => {
            Err(at_line(value.line, format!("this is not {what}"), "Write an object, in { }."))
        }
    }
}

/// A list that is missing is empty.
fn list<'a>(fields: &Fields<'a>, key: &str) -> Result<impl Iterator<Item = Json<'a>> + use<'a>> {
    let list = fields.get(&[key]).unwrap_or(Json { raw: "[]", line: 0 });
    match list.is_list() {
        true => Ok(list.entries().map(|(_, item)| item)),
        false => Err(at_line(list.line, format!("\"{key}\" is no list"), "Write a list, in [ ].")),
    }
}

fn id<'a>(fields: &Fields<'a>, line: usize, owner: &str) -> Result<Cow<'a, str>> {
    let id = fields.get(&["id"]).filter(|id| !id.is_container()).map(Json::text);
    let id = id.filter(|id| !id.trim().is_empty());
    let id =
        id.ok_or_else(|| at_line(line, format!("this {owner} has no \"id\""), "Give it one."))?;
    limits::name(&id, || format!("line {line}"))?;
    Ok(id)
}

fn number(fields: &Fields, key: &str, owner: &str) -> Result<Option<f64>> {
    let Some(value) = fields.get(&[key]) else { return Ok(None) };
    let text = value.text();
    match text.parse::<f64>() {
        Ok(number @ 0.0..=1e30) => Ok(Some(number.abs())),
        _ => {
            let cause = format!("{} has {} as its \"{key}\"", quoted(owner), quoted(&text));
            Err(at_line(value.line, cause, "Write a number from 0 to 1e30."))
        }
    }
}
