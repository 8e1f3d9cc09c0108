//! A script checked against a network, with every name looked up.

use super::clock::Clock;
use super::names::Names;
use super::protocol::{Call, Port};
use super::{Fork, Form, Mode, Script, Step, Verb};
use crate::network::{HostId, NetworkCache};
use crate::{Diagnostic, Result, limits};

const DEFAULT_CAPACITY: u32 = 16;

pub struct Program<'a> {
    pub(super) cache: &'a NetworkCache,
    pub(super) clock: Clock<'a>,
    pub(super) process_names: Names,
    pub(super) homes: Vec<usize>,
    pub(super) port_names: Names,
    pub(super) ports: Vec<Port>,
    pub(super) labels: Vec<(usize, String)>,
    /// The script's steps, then those that forks add.
    pub(super) tasks: Vec<Task>,
    pub(super) scripted: usize,
    pub(super) timeout: u32,
    pub(super) capacity: usize,
    pub(super) centre: usize,
    changes: Vec<Change>,
}

pub(super) struct Task {
    pub call: Call,
    pub text: String,
    /// Each step that it waits for, and whether that must succeed or fail.
    pub needs: Vec<(usize, bool)>,
    pub wait: u32,
    pub retries: u32,
}

/// A checked fork.
#[derive(Clone, Copy)]
pub struct Change {
    /// Its position in the script's list.
    pub(super) index: usize,
    pub(super) moment: usize,
    pub(super) act: Act,
    mode: Option<Mode>,
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    Add(usize),
    Drop(usize),
    Stop(usize),
}

impl<'a> Program<'a> {
    pub fn new(script: &Script, cache: &'a NetworkCache) -> Result<Self> {
        let steps = script.steps.as_deref().unwrap_or_default();
        limits::EVENTS.check("script.steps", steps.len() + script.forks.len())?;
        let first = match script.processes.first() {
            Some(first) => cache.network.find(&first.site, || "script.processes[0].site".into())?,
            None => cache.network.default_terminal(),
        };
        let clock = Clock::new(cache, first);
        let capacity = script.capacity.unwrap_or(DEFAULT_CAPACITY);
        limits::TABLE_ENTRIES.check("script.capacity", capacity as usize)?;
        let mut program = Self {
            cache,
            clock,
            process_names: Names::new("process"),
            homes: Vec::new(),
            port_names: Names::new("port"),
            ports: Vec::new(),
            labels: Vec::new(),
            tasks: Vec::new(),
            scripted: steps.len(),
            timeout: above_zero(script.timeout.unwrap_or(clock.timeout()), "script.timeout")?,
            capacity: above_zero(capacity, "script.capacity")? as usize,
            centre: first,
            changes: Vec::new(),
        };
        program.add_processes(script)?;
        program.add_steps(script, steps)?;
        for (i, label) in script.labels.iter().enumerate() {
            let site = program.site(&label.site, &format!("script.labels[{i}].site"))?;
            program.labels.push((site, label.label.clone()));
        }
        program.centre = match &script.centre {
            Some(id) => program.site(id, "script.centre")?,
            None => program.most_central(),
        };
        Ok(program)
    }

    /// The forks that apply in a mode, earliest first.
    pub fn changes(&self, mode: Mode) -> Vec<Change> {
        let order = crate::order::ascending(self.changes.iter().map(|change| change.moment as f64));
        let sorted = order.into_iter().map(|i| self.changes[i]);
        sorted.filter(|change| change.mode.is_none_or(|only| only == mode)).collect()
    }

    /// The host where a site stands.
    pub(super) fn host_of(&self, site: usize) -> usize {
        if site < self.cache.network.hosts.len() { site } else { self.centre }
    }

    fn add_processes(&mut self, script: &Script) -> Result<()> {
        for (i, process) in script.processes.iter().enumerate() {
            let at = |field: &str, error: Diagnostic| Diagnostic {
                place: format!("script.processes[{i}].{field}"),
                ..error
            };
            self.process_names.add(&process.name).map_err(|error| at("name", error))?;
            let home = self.site(&process.site, "").map_err(|error| at("site", error))?;
            self.homes.push(home);
            for (j, name) in process.ports.iter().enumerate() {
                self.port_names.add(name).map_err(|error| at(&format!("ports[{j}]"), error))?;
                self.ports.push(Port { owner: Some(i), home });
            }
        }
        Ok(())
    }

    fn add_steps(&mut self, script: &Script, steps: &[Step]) -> Result<()> {
        let in_step = |i: usize| move |error| inside(error, "steps", "step", i);
        // A step may name a port that a later one makes.
        for (i, step) in steps.iter().enumerate() {
            self.declare(step).map_err(in_step(i))?;
        }
        for (i, step) in steps.iter().enumerate() {
            self.add_task(step).map_err(in_step(i))?;
        }
        for (index, fork) in script.forks.iter().enumerate() {
            let act = self.act(fork).map_err(|error| inside(error, "forks", "fork", index))?;
            self.changes.push(Change { index, moment: fork.moment, act, mode: fork.mode });
        }
        Ok(())
    }

    fn declare(&mut self, step: &Step) -> Result<()> {
        if let (Verb::Unique, Some(name)) = (step.verb, &step.port) {
            let home = self.homes[self.process_names.find(&step.by, ".by")?];
            let placed = |error| Diagnostic { place: ".port".to_owned(), ..error };
            self.port_names.add(name).map_err(placed)?;
            self.ports.push(Port { owner: None, home });
        }
        Ok(())
    }

    fn add_task(&mut self, step: &Step) -> Result<()> {
        check_fields(step)?;
        let port = |name: &Option<String>, place| {
            name.as_ref().map_or(Ok(0), |name| self.port_names.find(name, place))
        };
        let call = Call {
            verb: step.verb,
            process: self.process_names.find(&step.by, ".by")?,
            port: port(&step.port, ".port")?,
            peer: match (step.verb, &step.to) {
                (Verb::Give, Some(name)) => self.process_names.find(name, ".to")?,
                (Verb::Receive, _) => port(&step.from, ".from")?,
                _ => port(&step.to, ".to")?,
            },
            site: step.site.as_ref().map(|id| self.site(id, ".site")).transpose()?,
            size: match step.buffer {
                Some(buffer) => Some(limits::amount(buffer, || ".buffer".to_owned())?),
                None if !step.verb.sends() => None,
                None => Some(limits::amount(step.size.unwrap_or(1.0), || ".size".to_owned())?),
            },
        };
        let wanted = step.after.iter().map(|&number| (number, true, ".after"));
        let wanted = wanted.chain(step.after_failure.map(|n| (n, false, ".after_failure")));
        let needs = wanted.map(|(number, success, place)| {
            if (1..=self.tasks.len()).contains(&number) {
                return Ok((number - 1, success));
            }
            let cause = format!("there is no step {number} before this one");
            Err(Diagnostic::new(place, cause, "Name an earlier step; the first is 1."))
        });
        let needs = needs.collect::<Result<_>>()?;
        let retries = step.retries.unwrap_or(0);
        limits::EVENTS.check(".retries", retries as usize)?;
        let (text, wait) = (step.text.clone().unwrap_or_default(), step.wait.unwrap_or(0));
        self.tasks.push(Task { call, text, needs, wait, retries });
        Ok(())
    }

    fn act(&mut self, fork: &Fork) -> Result<Act> {
        match (&fork.add, fork.drop, &fork.stop, fork.stop_centre == Some(true)) {
            (Some(step), None, None, false) => {
                if step.wait.is_some() || step.after_failure.is_some() || !step.after.is_empty() {
                    let hint = "Remove \"wait\", \"after\" and \"after_failure\".";
                    return Err(Diagnostic::new(".add", "an added step starts at once", hint));
                }
                let added = self.declare(step).and_then(|()| self.add_task(step));
                added.map_err(|error| Diagnostic {
                    place: format!(".add{}", error.place),
                    ..error
                })?;
                Ok(Act::Add(self.tasks.len() - 1))
            }
            (None, Some(number), None, false) => Ok(Act::Drop(number)),
            (None, None, Some(id), false) => Ok(Act::Stop(self.site(id, ".stop")?)),
            (None, None, None, true) => Ok(Act::Stop(self.cache.network.hosts.len())),
            _ => {
                let hint = "Give it one of \"add\", \"drop\", \"stop\" and \"stop_centre\".";
                Err(Diagnostic::new("", "a fork makes exactly one change", hint))
            }
        }
    }

    fn site(&self, id: &HostId, place: &str) -> Result<usize> {
        let host = self.cache.network.find(id, || place.to_owned())?;
        self.clock.metric.local(host).map(|_| host).ok_or_else(|| {
            let cause = format!("no path joins host \"{}\" to the first process's site", id.0);
            Diagnostic::new(place, cause, "Choose another host, or add a link.")
        })
    }

    /// The host whose longest round trip to a process is shortest.
    fn most_central(&self) -> usize {
        let mut used = vec![false; self.cache.network.hosts.len()];
        self.homes.iter().for_each(|&home| used[home] = true);
        let metric = self.clock.metric;
        let sites: Vec<usize> = (0..metric.count()).filter(|&i| used[metric.hosts[i]]).collect();
        self.clock.least(&|host| {
            let here = metric.local(host).unwrap_or_default();
            let trip = |&site: &usize| metric.distance(here, site) + metric.distance(site, here);
            sites.iter().map(trip).fold(0.0, f64::max)
        })
    }
}

/// Puts an error about one field into its step or fork, and names that as people count.
pub(super) fn inside(error: Diagnostic, list: &str, item: &str, index: usize) -> Diagnostic {
    let place = format!("script.{list}[{index}]{}", error.place);
    Diagnostic::new(place, format!("in {item} {}, {}", index + 1, error.cause), error.hint)
}

fn above_zero(value: u32, place: &str) -> Result<u32> {
    if value == 0 { Err(Diagnostic::new(place, "this is 0", "Use 1 or more.")) } else { Ok(value) }
}

fn check_fields(step: &Step) -> Result<()> {
    let form = Form::of(step.verb);
    for (field, given, required) in [
        ("port", step.port.is_some(), true),
        ("to", step.to.is_some(), true),
        ("from", step.from.is_some(), true),
        ("site", step.site.is_some(), false),
        ("text", step.text.is_some(), false),
        ("size", step.size.is_some(), false),
        ("buffer", step.buffer.is_some(), false),
    ] {
        let fault = match (form.takes(field), given) {
            (false, true) => "takes no",
            (true, false) if required => "needs",
            _ => continue,
        };
        let cause = format!("{} {fault} \"{field}\"", form.name);
        let hint = format!("It takes {}.", crate::words::listed(form.fields.iter().copied(), 9));
        return Err(Diagnostic::new(format!(".{field}"), cause, hint));
    }
    Ok(())
}
