//! What the form can do to a written job.

use super::directory::Directory;
use super::editable::EditableJob;
use super::subject::{List, Subject, gone};
use crate::allocation::plan::{Pipeline, Stage};
use crate::network::Network;
use crate::scenario::{Kind, Outcome, Scenario};
use crate::words::{counted, listed};
use crate::{Diagnostic, Result, limits};
use schemars::JsonSchema;
use serde::Deserialize;

/// Parts of the job go by the keys that the form gives them. Names are as typed: hosts by id or
/// label, and all in any letter case.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum JobEdit {
    /// Starts from this job, or else from one empty stage. The job in hand is set aside.
    Start(Option<Box<Pipeline>>),
    Title(String),
    SizeUnit(String),
    CostUnit(String),
    /// Adds a stage, an item or a zone.
    Add(List),
    Repeat(String),
    Remove(String),
    /// A key and its new name.
    Rename([String; 2]),
    /// A stage and its kind.
    Kind([String; 2]),
    /// A stage, a row of its inputs and the stage that sends it. An empty name removes the row.
    Sender(String, usize, String),
    InputSize(String, usize, f64),
    /// A stage, a row of its data or else its program, and an item, which is made if it is new.
    Read(String, Option<usize>, String),
    /// An item's size, or what stages send to the terminal.
    Size(String, f64),
    /// Stages, a kind of work and how much of it each does.
    Work(String, String, f64),
    /// The hosts and zones where stages may run, or else anywhere.
    On(String, Option<Vec<String>>),
    /// The hosts of a zone, of an item, or of all the items that some stages read.
    At(String, Vec<String>),
    /// Hosts and zones, or none for every host; a kind of work; and its price there.
    Price(Vec<String>, String, Option<f64>),
    /// A table of prices and zones.
    Paste(String),
    /// Tries the draft again, as after a change to the network.
    UseDraft,
    DropDraft,
}

impl JobEdit {
    /// What the form calls the control.
    fn control(&self) -> &'static str {
        match self {
            Self::Title(_) => "Title",
            Self::SizeUnit(_) | Self::CostUnit(_) => "Units",
            Self::Rename(_) => "Name",
            Self::Kind(_) => "Kind",
            Self::Sender(..) | Self::InputSize(..) => "Inputs",
            Self::Read(..) => "Reads",
            Self::Size(..) => "Size",
            Self::Work(..) => "Work",
            Self::On(..) => "Runs on",
            Self::At(..) => "Hosts",
            Self::Price(..) => "Price",
            Self::Paste(_) => "The sheet",
            _ => "Your job",
        }
    }

    fn only_labels(&self) -> bool {
        use JobEdit::*;
        matches!(self, Title(_) | SizeUnit(_) | CostUnit(_) | Rename(_) | Kind(_))
    }
}

impl Scenario {
    pub(in crate::scenario) fn edit_job(
        &mut self,
        edit: JobEdit,
        network: &Network,
        told: &mut Outcome,
    ) -> Result<()> {
        self.try_edit(&edit, network, told).map_err(|error| match error.place.starts_with("line") {
            true => error,
            false => Diagnostic { place: edit.control().to_owned(), ..error },
        })
    }

    fn try_edit(&mut self, edit: &JobEdit, network: &Network, told: &mut Outcome) -> Result<()> {
        if self.attempt.is_some() && !edit.only_labels() {
            let cause = "an attempt at this job is under way";
            return Err(Diagnostic::new("", cause, "Go back to the race first."));
        }
        let job = match edit {
            JobEdit::Start(pipeline) => self.start_job(pipeline.as_deref(), told),
            JobEdit::DropDraft => {
                self.drop_draft(told);
                return Ok(());
            }
            _ => {
                let none = || Diagnostic::new("", "no job is written", "Start one.");
                let mut job = EditableJob::of(self).ok_or_else(none)?;
                let hosts = Directory::new(network);
                let given = hosts.given.keys().filter(|zone| !job.zones.contains_key(*zone));
                let mut given: Vec<&str> = given.map(String::as_str).collect();
                job.edit(edit, &hosts, told)?;
                given.retain(|&zone| job.zones.contains_key(zone));
                if !given.is_empty() {
                    told.say(&format!(
                        "Your own {} now stands in place of the network's.",
                        listed(given, 6)
                    ));
                }
                job
            }
        };
        self.settle(job.into_scenario(), network, edit.only_labels());
        Ok(())
    }

    /// Zones, prices and units describe the network as much as the job, so they stay.
    fn start_job(&mut self, pipeline: Option<&Pipeline>, told: &mut Outcome) -> EditableJob {
        let pipeline = pipeline.cloned().unwrap_or_else(|| Pipeline {
            result: 0.0,
            items: Default::default(),
            stages: vec![Stage { inputs: Some(Vec::new()), ..Stage::default() }],
        });
        let mut job = EditableJob::around(pipeline, self.draft.as_deref().unwrap_or(self));
        (job.why, job.swept) = (None, None);
        if self.pipeline.is_some() || self.draft.is_some() {
            job.title = None;
            self.set_aside(Kind::Job, false);
            told.say("Your earlier job is under Set aside.");
        }
        told.added = Subject::Stage(0).key();
        job
    }
}

impl EditableJob {
    fn edit(&mut self, edit: &JobEdit, hosts: &Directory, told: &mut Outcome) -> Result<()> {
        let amount = |value: f64| limits::amount(value, String::new);
        match edit {
            JobEdit::Title(text) => self.title = label(text)?,
            JobEdit::SizeUnit(text) => self.units.size = label(text)?,
            JobEdit::CostUnit(text) => self.units.cost = label(text)?,
            JobEdit::Add(list) => told.added = self.add(*list, hosts)?,
            JobEdit::Repeat(key) => {
                told.added = Subject::Stage(self.repeat_stage(self.stage(key)?)?).key();
            }
            JobEdit::Remove(key) => self.remove(key)?,
            JobEdit::Rename([key, name]) => told.added = self.rename(key, name, hosts)?,
            JobEdit::Kind([key, kind]) => self.set_kind(self.stage(key)?, kind)?,
            JobEdit::Sender(key, row, name) => self.set_sender(self.stage(key)?, *row, name)?,
            JobEdit::InputSize(key, row, size) => {
                self.set_input_size(self.stage(key)?, *row, amount(*size)?)?;
            }
            JobEdit::Read(key, row, name) => self.set_read(self.stage(key)?, *row, name, told)?,
            JobEdit::Size(key, size) => self.set_size(Subject::of(key)?, amount(*size)?)?,
            JobEdit::Work(key, kind, work) => {
                self.set_work(&self.stages(Subject::of(key)?)?, kind, amount(*work)?)?;
            }
            JobEdit::On(key, names) => {
                let on =
                    names.as_ref().map(|names| hosts.places(names, &self.zones)).transpose()?;
                let stages = self.stages(Subject::of(key)?)?;
                let count = on.as_ref().map_or(0, Vec::len);
                limits::JOB_PARTS.check("", stages.len().saturating_mul(count))?;
                stages.into_iter().for_each(|at| self.pipeline.stages[at].on.clone_from(&on));
            }
            JobEdit::At(key, names) => {
                match (Subject::of(key)?, hosts.hosts(names, &self.zones)?) {
                    (Subject::Zone(zone), ids) => self.set_zone(zone, ids, hosts)?,
                    (subject, ids) => {
                        // Under "Runs on", the same zone means any one of its hosts.
                        if ids.len() > hosts.places(names, &self.zones)?.len() {
                            let count = counted(ids.len(), "host");
                            told.say(&format!(
                                "Made a copy on every host of the zone: {count} now hold one."
                            ));
                        }
                        self.place_items(subject, ids)?;
                    }
                }
            }
            JobEdit::Price(names, kind, price) => {
                let (kind, price) = (self.work_called(kind)?, price.map(amount).transpose()?);
                for host in self.priced_together(names, hosts)? {
                    self.set_price(&kind, &host, price);
                }
            }
            JobEdit::Paste(text) => self.paste(text, hosts, told)?,
            JobEdit::Start(_) | JobEdit::UseDraft | JobEdit::DropDraft => {}
        }
        Ok(())
    }

    /// Gives the key of what was added.
    fn add(&mut self, list: List, hosts: &Directory) -> Result<String> {
        Ok(match list {
            List::Stages => Subject::Stage(self.add_stage()?).key(),
            List::Items => Subject::Item(&self.add_item()).key(),
            List::Zones => Subject::Zone(&self.add_zone(hosts)?).key(),
            List::Prices => return Err(gone()),
        })
    }

    fn remove(&mut self, key: &str) -> Result<()> {
        match Subject::of(key)? {
            Subject::Item(name) => self.remove_item(name),
            Subject::Zone(name) => self.remove_zone(name)?,
            Subject::Work(name) => self.replace_work(name, None)?,
            _ => self.remove_stage(self.stage(key)?)?,
        }
        Ok(())
    }

    /// Gives the key that it has afterwards.
    fn rename(&mut self, key: &str, typed: &str, hosts: &Directory) -> Result<String> {
        Ok(match Subject::of(key)? {
            Subject::Kind(old) => Subject::Kind(&self.rename_kind(old, typed)?).key(),
            Subject::Item(old) => Subject::Item(&self.rename_item(old, typed)?).key(),
            Subject::Zone(old) => Subject::Zone(&self.rename_zone(old, typed, hosts)?).key(),
            Subject::Work(old) => self.replace_work(old, Some(typed)).map(|()| String::new())?,
            _ => self.rename_stage(self.stage(key)?, typed).map(|()| key.to_owned())?,
        })
    }

    fn set_size(&mut self, subject: Subject, size: f64) -> Result<()> {
        match subject {
            Subject::Item(name) => self.item_mut(name)?.size = size,
            _ => self.stages(subject)?.into_iter().for_each(|at| self.set_result(at, size)),
        }
        Ok(())
    }
}

fn label(typed: &str) -> Result<Option<String>> {
    limits::name(typed, String::new)?;
    Ok(Some(typed.trim().to_owned()).filter(|text| !text.is_empty()))
}
