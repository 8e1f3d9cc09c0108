//! Checks a written job against a network, and turns it into a `Workflow`.

use super::hosting::Hosting;
use super::{Item, Pipeline, Prices, Read, Stage, Zones};
use crate::allocation::Setting;
use crate::allocation::workflow::{Feed, Stored, Task, Workflow};
use crate::network::{Metric, Network, NetworkCache};
use crate::words::{listed, quoted};
use crate::{Diagnostic, Result, limits};

/// A job as the user wrote it, and as the engine reads it.
pub struct Written {
    pub pipeline: Pipeline,
    pub workflow: Workflow,
    /// Whether it has work, but no prices.
    pub is_work_free: bool,
}

impl Written {
    pub fn new(
        pipeline: Pipeline,
        hosting: (Option<&Zones>, Option<&Prices>),
        cache: &NetworkCache,
        setting: &Setting,
    ) -> Result<Self> {
        Self::among(pipeline, hosting, &cache.network, setting.terminals[0], &setting.failed)
    }

    /// The same, given a terminal and the failed hosts, ascending. It measures no distance.
    pub fn among(
        pipeline: Pipeline,
        (zones, prices): (Option<&Zones>, Option<&Prices>),
        network: &Network,
        terminal: usize,
        failed: &[usize],
    ) -> Result<Self> {
        check_limits(&pipeline, network.hosts.len())?;
        let mut reached: Vec<usize> = (0..network.hosts.len()).collect();
        reached.retain(|&host| network.part[host] == network.part[terminal]);
        let mut reader = Reader {
            pipeline: &pipeline,
            network,
            reached: &reached,
            hosting: Hosting::new(network, &reached, zones, prices)?,
            names: pipeline.items.keys().map(String::as_str).collect(),
            items: Vec::new(),
        };
        let stages = reader.stages()?;
        let Reader { items, hosting: Hosting { prices, sets, .. }, .. } = reader;
        let has_work = pipeline.stages.iter().any(|stage| stage.work.values().any(|&it| it > 0.0));
        let is_work_free = has_work && prices.is_empty();
        let workflow = Workflow { stages, items, prices, zones: sets };
        let written = Self { pipeline, workflow, is_work_free };
        match written.first_among(&reached, failed).iter().position(|hosts| hosts[0].is_none()) {
            None => Ok(written),
            Some(stage) => Err(written.nowhere(stage, reached.len())),
        }
    }

    /// What the stage that runs at this turn is called.
    pub fn name(&self, stage: usize) -> std::borrow::Cow<'_, str> {
        self.pipeline.name(self.workflow.stages[stage].written)
    }

    /// For each stage, the first two hosts that can run it when these have failed. Hosts are the
    /// network's.
    pub fn first_hosts(&self, metric: &Metric, failed: &[usize]) -> Vec<[Option<usize>; 2]> {
        self.first_among(&metric.hosts, failed)
    }

    fn first_among(&self, reached: &[usize], failed: &[usize]) -> Vec<[Option<usize>; 2]> {
        let mut working: Vec<usize> = (0..reached.len()).collect();
        working.retain(|&host| failed.binary_search(&reached[host]).is_err());
        let first_two = |stage: usize| {
            let mut able = working.iter().filter(|&&host| self.workflow.allows(stage, host));
            [able.next(), able.next()].map(|host| host.map(|&host| reached[host]))
        };
        (0..self.workflow.stages.len()).map(first_two).collect()
    }

    fn nowhere(&self, stage: usize, hosts: usize) -> Diagnostic {
        let (job, task) = (&self.workflow, &self.workflow.stages[stage]);
        let Stage { on, work, .. } = &self.pipeline.stages[task.written];
        let on = listed(on.iter().flatten().map(|id| &*id.0), 6);
        let kinds = work.iter().filter(|work| *work.1 > 0.0).map(|work| &**work.0);
        let kinds = listed(kinds, 6);
        let is_zone_empty = task.zone.is_some_and(|zone| !job.zones[zone].contains(&0.0));
        let (field, why, hint) = if (0..hosts).any(|host| job.allows(stage, host)) {
            ("", "every host that could run it has failed".to_owned(), "Bring one back.")
        } else if is_zone_empty && on.is_empty() {
            (".on", "its list of hosts is empty".to_owned(), "Name a host or a zone.")
        } else if is_zone_empty {
            (".on", format!("no host in {on} can reach the terminal"), "Allow another host.")
        } else if task.zone.is_some() {
            (
                ".on",
                format!("no host in {on} has a price for {kinds}"),
                "Add a price, or allow another host.",
            )
        } else {
            (
                ".work",
                format!("no host that can reach the terminal has a price for {kinds}"),
                "Add a price.",
            )
        };
        let cause = format!("{} has nowhere to run: {why}", quoted(&self.name(stage)));
        Diagnostic::new(format!("pipeline.stages[{}]{field}", task.written), cause, hint)
    }
}

fn check_limits(pipeline: &Pipeline, hosts: usize) -> Result<()> {
    let stages = &pipeline.stages;
    limits::WRITTEN_STAGES.check("pipeline.stages", stages.len())?;
    if stages.is_empty() {
        return Err(Diagnostic::new("pipeline.stages", "the list is empty", "Add a stage."));
    }
    let copies = |item: &Item| item.at.as_ref().map_or(0, Vec::len);
    let read = |read: &Read| if let Read::Own(item) = read { 1 + copies(item) } else { 1 };
    let inputs = pipeline.inputs();
    let reads: usize = stages.iter().flat_map(Stage::reads).map(read).sum();
    let named: usize = pipeline.items.values().map(copies).sum();
    limits::JOB_PARTS.check("pipeline", inputs + reads.max(pipeline.items.len()) + named)?;
    limits::JOB_CELLS.check("pipeline", pipeline.cells(hosts))
}

struct Reader<'a> {
    pipeline: &'a Pipeline,
    network: &'a Network,
    reached: &'a [usize],
    hosting: Hosting<'a>,
    /// Of the named items, in order.
    names: Vec<&'a str>,
    items: Vec<Stored>,
}

impl<'a> Reader<'a> {
    fn stages(&mut self) -> Result<Vec<Task>> {
        let pipeline = self.pipeline;
        limits::amount(pipeline.result, || "pipeline.result".to_owned())?;
        for (name, item) in &pipeline.items {
            limits::name(name, || "pipeline.items".to_owned())?;
            self.store(item, &|| format!("pipeline.items.{name}"))?;
        }
        let mut feeds = pipeline.feeds()?;
        let order = pipeline.running_order(&feeds)?;
        let mut turn = vec![0; order.len()];
        order.iter().enumerate().for_each(|(at, &stage)| turn[stage] = at);
        for feed in feeds.iter_mut().flatten() {
            feed.from = feed.from.map(|from| turn[from]);
        }
        order.into_iter().map(|at| self.task(at, std::mem::take(&mut feeds[at]))).collect()
    }

    fn task(&mut self, written: usize, feeds: Vec<Feed>) -> Result<Task> {
        let (stage, name): (&'a Stage, _) =
            (&self.pipeline.stages[written], self.pipeline.name(written));
        let place = |field: &str| format!("pipeline.stages[{written}].{field}");
        let result = limits::amount(self.pipeline.result_of(written), || place("result"))?;
        let mut task = Task { written, feeds, result, ..Task::default() };
        if let Some(read) = &stage.program {
            task.program = Some(self.read(read, &name, &|| place("program"))?);
        }
        for (i, read) in stage.data.iter().enumerate() {
            task.data.push(self.read(read, &name, &|| place(&format!("data[{i}]")))?);
        }
        for (kind, &amount) in &stage.work {
            let place = || place(&format!("work.{kind}"));
            if limits::amount(amount, place)? > 0.0 {
                task.work.extend(self.hosting.kind(kind, &name, place)?.map(|row| (row, amount)));
            }
        }
        if let Some(on) = &stage.on {
            task.zone = Some(self.hosting.set(on, &name, &|| place("on"))?);
        }
        Ok(task)
    }

    fn read(&mut self, read: &Read, stage: &str, place: &dyn Fn() -> String) -> Result<usize> {
        match read {
            Read::Own(item) => self.store(item, place),
            Read::Named(name) => self.names.binary_search(&name.as_str()).map_err(|_| {
                let mut error = Diagnostic::unknown(place(), "item", name, &self.names);
                error.cause += &format!(" for {} to read", quoted(stage));
                error
            }),
        }
    }

    /// Keeps the copies that can reach the terminal, each once.
    fn store(&mut self, item: &Item, place: &dyn Fn() -> String) -> Result<usize> {
        let (mut copies, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
        for (i, id) in item.at.iter().flatten().enumerate() {
            let host = self.network.find(id, || format!("{}.at[{i}]", place()))?;
            copies.extend(self.reached.binary_search(&host).ok().filter(|&host| seen.insert(host)));
        }
        if let Some(at) = item.at.as_ref().filter(|_| copies.is_empty()) {
            let (cause, hint) = match at.is_empty() {
                true => ("the item is on no host", "Name a host that holds it."),
                false => ("no copy has a path to the terminal", "Add a link, or another copy."),
            };
            return Err(Diagnostic::new(format!("{}.at", place()), cause, hint));
        }
        let size = limits::amount(item.size, || format!("{}.size", place()))?;
        self.items.push(Stored { size, copies });
        Ok(self.items.len() - 1)
    }
}
