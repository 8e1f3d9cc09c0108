//! What the user can do to a Scenario besides setting a field. Only deleting and `Trim` drop work.

use super::fields::Field::*;
use super::fields::{JOB, SETTINGS};
use super::job::{self, JobEdit};
use super::{Kept, Kind, NetworkEdit, Outcome, Parameter, Scenario, View};
use crate::network::{NetworkCache, NetworkSpec, switch_lengths};
use crate::rendezvous::Fork;
use crate::words::{counted, plain, quoted};
use crate::{Diagnostic, Result, allocation, memory};
use schemars::JsonSchema;
use serde::Deserialize;
use std::rc::Rc;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Opens a file or a pasted link over the work in hand.
    Open(Box<Scenario>),
    /// The same for an example, given the links to them all. Those left as they came are not kept.
    OpenExample(Box<Scenario>, Vec<String>),
    /// Opens an imported job on the network in hand. Zones and prices stay, where they fit it.
    OpenJob(Box<Scenario>),
    OpenView(View),
    SetNetwork(NetworkSpec),
    Edit(NetworkEdit),
    EditJob(JobEdit),
    /// Gives the network the lengths of this name: `hops`, `geo` or its own.
    SetLengths(String),
    /// Goes to another scenario's view, network and settings, such as a figure of the paper.
    Visit(Box<Scenario>),
    /// Shows the random job of this seed. An attempt starts again on it.
    DrawJob(u32),
    /// The same for a job that may need another k.
    DrawHardJob(allocation::plan::HardJob),
    /// Opens this preset in the `rendezvous` view.
    RunPreset(String),
    /// Opens this strategy's plan for the job in the `rendezvous` view.
    RunJob(allocation::Strategy),
    Fork(Box<Fork>),
    /// Gives the named item a copy on the host with this id.
    AddCopy([String; 2]),
    AddHeuristic,
    /// From the first name to the second.
    RenameHeuristic([String; 2]),
    DeleteHeuristic(String),
    /// Makes room for other work of this kind.
    SetAside(Kind),
    /// Sets aside the work that the engine refused, given the refusal's place and cause.
    GiveWay([String; 2]),
    /// Brings back what is kept under this id, in its view. A job brings its own network back too,
    /// unless this one has all its hosts.
    Restore(u32),
    /// The same for a job or an exchange, on this network whatever hosts it lacks.
    MoveHere(u32),
    /// Deletes what is kept under this id and, if that is a network, the work that belongs to it.
    Delete(u32),
    /// Leaves only what the view needs, for sharing.
    Trim,
}

/// Lets TypeScript know these types.
#[derive(JsonSchema)]
pub struct PageTypes {
    pub action: Action,
    pub outcome: Outcome,
    pub job_query: job::Query,
    pub job_form: job::Form,
}

impl Scenario {
    /// The scenario after an action. Whether its view accepts it is for the engine to say.
    pub fn apply(self, action: Action) -> Result<(Self, Outcome)> {
        self.apply_with(action, &|network| NetworkCache::new(network).map(Rc::new))
    }

    /// The same, with an editor's own way to get the scenario's network, which it has read already.
    pub fn apply_with(
        mut self,
        action: Action,
        read: &dyn Fn(&NetworkSpec) -> Result<Rc<NetworkCache>>,
    ) -> Result<(Self, Outcome)> {
        let mut told = Outcome::default();
        let starts_over = !matches!(
            action,
            Action::OpenView(_) | Action::Edit(_) | Action::Delete(_) | Action::Trim
        );
        match action {
            Action::Open(file) => return Ok((self.open(*file, &[], &mut told)?, told)),
            Action::OpenExample(file, links) => {
                let examples: Vec<Self> = links.iter().flat_map(|link| Self::read(link)).collect();
                return Ok((self.open(*file, &examples, &mut told)?, told));
            }
            Action::OpenJob(file) => self.open_job(*file, &mut told),
            Action::OpenView(view) => self.open_tab(view),
            Action::SetNetwork(network) => self.set_network(network, &mut told)?,
            Action::Edit(edit) => self.edit_network(&edit, &*read(&self.network)?, &mut told)?,
            Action::EditJob(edit) => {
                self.edit_job(edit, &read(&self.network)?.network, &mut told)?
            }
            Action::SetLengths(name) => {
                let network = NetworkCache::new(&self.network)?.network;
                self.network = NetworkSpec::Listed(switch_lengths(&network, &name)?);
                // c is a distance, so its values do not carry over to other lengths.
                self.clear(&[Locality]);
                if self.sweep.over == Parameter::C {
                    self.sweep.values = None;
                }
            }
            Action::Visit(other) => {
                self.open_view(other.view);
                self.set_network(other.network.clone(), &mut Outcome::default())?;
                if self.has(&[Pipeline, Draft]) {
                    self.set_aside(Kind::Job, false);
                    told.say("Your written job is under Set aside.");
                }
                if self.differs(&other, SETTINGS) {
                    self.set_aside(Kind::Settings, false);
                }
                self.put(&other, &[SETTINGS, &[Sweep]].concat());
                self.show = other.show;
                return Ok((self, told));
            }
            Action::DrawJob(seed) => {
                let mut attempt = self.attempt.clone();
                attempt.iter_mut().for_each(|attempt| attempt.hosts.clear());
                self.set_aside(Kind::Attempt, false);
                self.set_aside(Kind::Job, false);
                (self.seed, self.attempt, self.why) = (seed, attempt, None);
            }
            Action::DrawHardJob(job) => {
                (self, told) = self.apply(Action::DrawJob(job.seed))?;
                let before = std::mem::replace(&mut self.job.program, job.program);
                if before != job.program {
                    let (before, now) = (plain(before), plain(job.program));
                    told.say(&format!(
                        "At k = {before}, no job tried was bad however its ties fell, so k is now {now}."
                    ));
                }
            }
            Action::RunPreset(name) => self.run_exchange(Some(name), None),
            Action::RunJob(strategy) => self.run_exchange(None, Some(strategy)),
            Action::Fork(fork) => self.add_forks(vec![*fork]),
            Action::AddCopy([item, host]) => {
                self.add_copy(&item, host.as_str().into(), &mut told)?
            }
            Action::AddHeuristic => self.add_heuristic()?,
            Action::RenameHeuristic([old, new]) => self.rename_heuristic(&old, &new)?,
            Action::DeleteHeuristic(name) => drop(self.remove_heuristic(&name)),
            Action::SetAside(kind) => self.set_aside(kind, false),
            Action::GiveWay([place, cause]) => {
                let what = self.give_way(&place).ok_or_else(|| {
                    Diagnostic::new(place, &cause, "Nothing can be set aside for it.")
                })?;
                told.say(&format!("Set aside {what}: {cause}."));
            }
            Action::Restore(id) => self.restore(id, false, &mut told)?,
            Action::MoveHere(id) => self.restore(id, true, &mut told)?,
            Action::Delete(id) => self.aside.retain(|kept| kept.id != id && kept.home != Some(id)),
            Action::Trim => {
                let view = self.view;
                self = self.as_shown();
                self.clear(&self.unused_fields());
                self.view = view;
                self.aside.clear();
                self.draft = None;
                self.homework = Default::default();
            }
        }
        if starts_over {
            (self.show.moment, self.show.selected) = (None, None);
        }
        Ok((self, told))
    }

    /// Memory first opens on a preset that is not the format's default, which links have frozen.
    fn open_tab(&mut self, view: View) {
        let is_new = self.view != view && !self.aside.iter().any(|kept| kept.is_view(view));
        self.open_view(view);
        if is_new && view == View::Memory && !self.has(view.own_fields()) {
            self.preset = Some(memory::Preset::FIRST_SHOWN.to_owned());
        }
    }

    pub(super) fn open_view(&mut self, view: View) {
        if view.shown() == self.view.shown() {
            return;
        }
        self.suspend();
        self.leave_view();
        let newest = |among: &dyn Fn(View) -> bool| {
            let mut left = self.aside.iter().filter(|kept| kept.kind == Kind::View);
            left.find(|kept| among(kept.work.view)).map(|kept| &kept.work)
        };
        // Memory has a seed of its own, and the views of mean costs have one strategy in focus.
        let seed = newest(&|other| (other == View::Memory) == (view == View::Memory));
        let seed = seed.map_or(Self::default().seed, |left| left.seed);
        let is_of_means = |view: View| matches!(view.shown(), View::Sweep | View::Failures);
        let focus = newest(&is_of_means).and_then(|left| left.show.strategy);

        let left = self.withdraw(&|kept| kept.is_view(view));
        let left = left.map_or(Self { view, ..Self::default() }, |kept| kept.work);
        self.put(&left, view.own_fields());
        (self.view, self.show, self.seed) = (left.view, left.show, seed);
        if is_of_means(view) {
            self.show.strategy = focus;
        }
        self.resume();
    }

    fn open_job(&mut self, mut file: Self, told: &mut Outcome) {
        self.open_view(View::Plan);
        self.set_aside(Kind::Attempt, false);
        let stages = file.pipeline.iter().flat_map(|pipeline| &pipeline.stages);
        let mut kinds = stages.flat_map(|stage| stage.work.keys());
        let prices = self.prices.clone().filter(|list| kinds.all(|kind| list.contains_key(kind)));
        if self.has(&[Pipeline, Draft]) {
            told.say("Your earlier job is under Set aside.");
        }
        (file.zones, file.prices) = (self.zones.clone(), prices);
        file.units.cost.clone_from(&self.units.cost);
        self.set_aside(Kind::Job, false);
        self.put(&file, JOB);
    }

    /// A file may set other views' fields too. Each goes to wait for the view that can use it.
    fn leave_view(&mut self) {
        let left = Self {
            view: self.view,
            seed: self.seed,
            show: std::mem::take(&mut self.show),
            ..self.take(self.view.own_fields())
        };
        let is_workload =
            self.preset.as_deref().is_some_and(|name| memory::Preset::named(name).is_ok());
        let order = [View::Memory, View::Rendezvous];
        for view in if is_workload { order } else { [order[1], order[0]] } {
            if self.has(view.own_fields()) {
                let work = Self { view, seed: self.seed, ..self.take(view.own_fields()) };
                self.keep(Kind::View, work, false);
            }
        }
        self.keep(Kind::View, left, false);
    }

    /// The changes that were made to this run before come back with it.
    fn run_exchange(&mut self, preset: Option<String>, strategy: Option<allocation::Strategy>) {
        self.open_view(View::Rendezvous);
        self.set_aside(Kind::Exchange, false);
        self.suspend();
        (self.preset, self.strategy) = (preset, strategy);
        let wanted = self.part(&[Preset, Strategy]);
        let changes = self.withdraw(&|kept| {
            kept.kind == Kind::Exchange
                && kept.home.is_none()
                && !kept.work.differs(&wanted, &[Preset, Strategy])
        });
        self.script = changes.and_then(|kept| kept.work.script);
        self.resume();
    }

    fn restore(&mut self, id: u32, here: bool, told: &mut Outcome) -> Result<()> {
        let gone = || Diagnostic::new("aside", "that is no longer set aside", "Choose another.");
        let find = |id: u32| self.aside.iter().find(|kept| kept.id == id).ok_or_else(gone);
        let kept = find(id)?;
        let kind = kept.kind;
        // These mean nothing on another network, so theirs comes back first.
        let network = match (kind, kept.home) {
            (Kind::Network, _) => Some(kept.work.network.clone()),
            (Kind::Attempt | Kind::Forks | Kind::Settings, Some(home)) => {
                Some(find(home)?.work.network.clone())
            }
            (Kind::Job, Some(home)) if !here && !self.has_hosts_of(kept, home)? => {
                Some(find(home)?.work.network.clone())
            }
            _ => None,
        };
        let view = match (kind, self.view) {
            (Kind::Job, View::Cost | View::Sweep | View::Failures | View::Copies) => self.view,
            (Kind::Job | Kind::Attempt, _) => View::Plan,
            (Kind::Exchange | Kind::Forks, _) => View::Rendezvous,
            (Kind::Workload, _) => View::Memory,
            (_, View::Memory | View::Paper) => View::Cost,
            (_, view) => view,
        };
        if network.is_some() {
            // It is not to come back by itself on the way, and then be taken for what it replaces.
            self.aside.iter_mut().for_each(|kept| kept.waiting &= kept.id != id);
        }
        self.open_view(view);
        if let Some(network) = network {
            // News of the job that this displaces would seem to be about the one that comes back.
            let mut displaced = Outcome::default();
            self.set_network(network, if kind == Kind::Job { &mut displaced } else { told })?;
            if !displaced.stranded.is_empty() {
                told.say("The work that was open is under Set aside.");
            }
        }
        let is_it = |kept: &Kept| kept.id == id && kept.kind == kind && kind != Kind::Network;
        let Some(mut kept) = self.withdraw(&is_it) else { return Ok(()) };
        if kind == Kind::Heuristic {
            for mut heuristic in kept.work.heuristics {
                heuristic.name = self.free_name(&heuristic.name);
                self.heuristics.push(heuristic);
            }
            return Ok(());
        }
        self.adopt(&mut kept, told)?;
        self.set_aside(Kind::Attempt, false);
        self.set_aside(kind, false);
        self.suspend();
        // Forks and settings join what is in use; the rest decides what else is shown.
        if matches!(kind, Kind::Forks | Kind::Settings | Kind::Workload) {
            self.resume();
            self.put_in_use(kept);
        } else {
            self.keep(kind, kept.work, true);
            self.resume();
        }
        if kind == Kind::Job {
            self.hold_unfit_job(&NetworkCache::new(&self.network)?.network, told);
        }
        Ok(())
    }

    /// Says what was set aside, if the place is in something that the scenario can do without.
    fn give_way(&mut self, place: &str) -> Option<String> {
        let index_in = |list: &str| -> Option<usize> {
            place.strip_prefix(list)?.strip_prefix('[')?.split(']').next()?.parse().ok()
        };
        if let Some(index) = index_in("script.forks") {
            let moment = self.script.as_ref()?.forks.get(index)?.moment;
            let count = self.set_forks_aside(moment);
            return (count > 0).then(|| format!("{} to the run", counted(count, "change")));
        }
        if let Some(index) = index_in("heuristics") {
            let name = self.heuristics.get(index)?.name.clone();
            self.set_heuristic_aside(&name);
            return Some(format!("your strategy {}", quoted(&name)));
        }
        // Only Failures has a limit on terminals, so they wait for the other views.
        if place == "terminals" && self.view == View::Failures && self.has(&[Terminals]) {
            self.set_aside(Kind::Settings, true);
            self.clear(&[Terminals]);
            return Some("the terminals, in this view only".to_owned());
        }
        let field = place.split(['.', '[']).next()?;
        // These only point into a job, so nothing is lost with them.
        let pointer = match field {
            "why" => Some((Why, "the stage in question")),
            "sweep" => Some((Sweep, "the curves' range")),
            "strategies" => Some((Strategies, "the choice of strategies")),
            "strategy" => Some((Strategy, "the choice of plan")),
            _ => None,
        };
        if let Some((field, what)) = pointer {
            return self.take(&[field]).has(&[field]).then(|| what.to_owned());
        }
        let (kind, field, what) = match field {
            "attempt" => (Kind::Attempt, Attempt, "your attempt"),
            "pipeline" | "zones" | "prices" => (Kind::Job, Pipeline, "your written job"),
            "script" => (Kind::Exchange, Script, "your exchange"),
            "preset" if self.view == View::Rendezvous => (Kind::Exchange, Preset, "the exchange"),
            "terminals" => (Kind::Settings, Terminals, "the terminals"),
            "failed" => (Kind::Settings, Failed, "the failed hosts"),
            _ => return None,
        };
        if !self.has(&[field]) {
            return None;
        }
        self.set_aside(Kind::Attempt, false);
        self.set_aside(kind, false);
        self.clear(&[field]);
        Some(what.to_owned())
    }
}

impl Kept {
    fn is_view(&self, view: View) -> bool {
        self.kind == Kind::View && self.work.view.shown() == view.shown()
    }
}
