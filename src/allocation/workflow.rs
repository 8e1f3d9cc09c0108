//! One concrete job of any shape, checked and with everything looked up.

use super::model::Model;
use super::needs::Needs;
use crate::limits;
use crate::network::Metric;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Stages are numbered in the order that they run, so each is fed by earlier ones only.
#[derive(Clone, Debug, Default)]
pub struct Workflow {
    pub stages: Vec<Task>,
    /// The named items first, in the order of their names.
    pub items: Vec<Stored>,
    /// For each kind of work, its price on each host; infinite where it cannot be done.
    pub prices: Vec<Vec<f64>>,
    /// Sets of hosts: 0 for a host that is in the set and infinity for one that is not.
    pub zones: Vec<Vec<f64>>,
}

/// One stage.
#[derive(Clone, Debug, Default)]
pub struct Task {
    /// Its index among the stages as they were written.
    pub written: usize,
    pub feeds: Vec<Feed>,
    /// Indices into `items`.
    pub program: Option<usize>,
    pub data: Vec<usize>,
    /// Indices into `prices`, with amounts above 0.
    pub work: Vec<(usize, f64)>,
    /// An index into `zones`.
    pub zone: Option<usize>,
    /// The size of what it sends to the terminal.
    pub result: f64,
}

/// What a stage is sent by another or, with no `from`, by the terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feed {
    pub from: Option<usize>,
    pub size: f64,
}

#[derive(Clone, Debug)]
pub struct Stored {
    pub size: f64,
    /// With none, the item is at the terminal.
    pub copies: Vec<usize>,
}

impl Stored {
    pub fn holders<'a>(&'a self, terminal: &'a usize) -> &'a [usize] {
        if self.copies.is_empty() { std::slice::from_ref(terminal) } else { &self.copies }
    }

    /// The copy that is cheapest to send to `host`.
    pub fn nearest(&self, metric: &Metric, terminal: usize, host: usize) -> usize {
        let distance = |from: &&usize| metric.distance(**from, host);
        let copies = self.holders(&terminal).iter();
        *copies.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&host)
    }
}

impl Task {
    /// The program, then each data item.
    pub fn reads(&self) -> impl Iterator<Item = usize> {
        self.program.iter().chain(&self.data).copied()
    }
}

impl Workflow {
    /// The job that the seed draws.
    pub(super) fn drawn(model: &Model) -> Self {
        let (mut random, mut job) = (model.random.stream(0), Self::default());
        for written in 0..model.job.stages {
            let first = job.items.len();
            for &(size, _) in &model.needs.items {
                job.items.push(Stored { size, copies: vec![model.place(&mut random)] });
            }
            job.stages.push(Task {
                written,
                feeds: vec![Feed { from: written.checked_sub(1), size: model.job.request }],
                program: Some(first),
                data: (first + 1..job.items.len()).collect(),
                result: if written + 1 == model.job.stages { model.job.request } else { 0.0 },
                ..Task::default()
            });
        }
        job
    }

    /// Whether each stage is fed by the one before and no other, and only the last has a result.
    pub fn is_chain(&self) -> bool {
        self.stages.iter().enumerate().all(|(stage, task)| {
            matches!(task.feeds[..], [feed] if feed.from == stage.checked_sub(1))
                && (task.result == 0.0 || stage + 1 == self.stages.len())
        })
    }

    /// What each stage needs, if this is the paper's kind of job: a chain of programs, free to
    /// run anywhere.
    pub(super) fn paper_stages(&self) -> Option<Vec<Needs>> {
        let needs = |task: &Task| {
            let is_free = task.program.is_some() && task.work.is_empty() && task.zone.is_none();
            let items = task.reads().map(|item| &self.items[item]);
            is_free.then(|| Needs {
                request: task.feeds[0].size,
                items: items.map(|item| (item.size, item.copies.len().max(1))).collect(),
            })
        };
        let is_small = self.stages.len() <= limits::STAGES.most
            && self.stages.iter().all(|task| task.data.len() <= limits::DATA_ITEMS.most);
        (is_small && self.is_chain()).then(|| self.stages.iter().map(needs).collect())?
    }

    /// What the last stage to run sends to the terminal.
    pub(super) fn last_result(&self) -> f64 {
        self.stages.last().map_or(0.0, |task| task.result)
    }

    /// Whether the job's zones and prices let `stage` run on `host`.
    pub fn allows(&self, stage: usize, host: usize) -> bool {
        let task = &self.stages[stage];
        task.zone.is_none_or(|zone| self.zones[zone][host] == 0.0)
            && task.work.iter().all(|&(kind, _)| self.prices[kind][host].is_finite())
    }

    /// What the work of `stage` costs on `host`.
    pub(super) fn work_on(&self, stage: usize, host: usize) -> f64 {
        let work = self.stages[stage].work.iter();
        work.fold(0.0, |sum, &(kind, amount)| sum + amount * self.prices[kind][host])
    }

    /// The same for jobs with the same costs, within one program's run.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for task in &self.stages {
            (task.program, &task.data, task.zone, task.result.to_bits()).hash(&mut hasher);
            (task.written, task.feeds.len(), task.work.len()).hash(&mut hasher);
            task.feeds.iter().for_each(|feed| (feed.from, feed.size.to_bits()).hash(&mut hasher));
            task.work.iter().for_each(|work| (work.0, work.1.to_bits()).hash(&mut hasher));
        }
        self.items.iter().for_each(|item| (item.size.to_bits(), &item.copies).hash(&mut hasher));
        for value in self.prices.iter().chain(&self.zones).flatten() {
            hasher.write_u64(value.to_bits());
        }
        hasher.finish()
    }
}
