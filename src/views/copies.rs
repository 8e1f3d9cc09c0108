//! The `copies` view: the best place for one more copy of each named item.

use super::question::{Asked, Progress, Question, Task};
use super::setting::{Resolved, resolve};
use super::written::WrittenJob;
use crate::allocation::plan::{CopySearch, NewCopy};
use crate::allocation::{Estimate, Strategy};
use crate::network::NetworkCache;
use crate::order::ascending;
use crate::report::{Body, Copies, Weighing};
use crate::{Report, Result, Scenario};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// Past this many items, a question holds several.
const MOST_QUESTIONS: usize = 200;

pub struct Request {
    resolved: Resolved,
    /// The largest items first. There is always one question, which may be about none.
    questions: Vec<Asked<ItemsQuestion>>,
}

/// Each worker solves the job as it stands once, for all its items.
struct Search {
    resolved: Resolved,
    /// A hash of the hosts' ids, which answers hold and a network's fingerprint leaves out.
    ids: u64,
    before: OnceLock<CopySearch>,
}

struct ItemsQuestion {
    search: Arc<Search>,
    /// Indices among the named items.
    items: Vec<usize>,
}

/// The optimum as the job stands, if there is a job, and the best copy of each item asked about.
type Answer = (Option<Estimate>, Vec<(usize, Option<NewCopy>)>);

impl Question for ItemsQuestion {
    type Answer = Answer;

    fn answer(&self, progress: Progress) -> Result<Answer> {
        let Resolved { cache, setting, job, .. } = &self.search.resolved;
        let Some(job) = job else { return Ok((None, Vec::new())) };
        let workflow = &job.written.workflow;
        let search = self.search.before.get_or_init(|| CopySearch::new(cache, setting, workflow));
        let best = |(done, &item): (usize, &usize)| {
            let progress = |share: f64| progress((done as f64 + share) / self.items.len() as f64);
            (item, search.best((cache, setting, workflow), item, &progress))
        };
        Ok((Some(search.optimum()), self.items.iter().enumerate().map(best).collect()))
    }

    fn key(&self) -> Option<String> {
        let Search { resolved, ids, .. } = &*self.search;
        Some(resolved.key(&format!("copies of {:?} among {ids}", self.items)))
    }
}

impl Request {
    pub fn new(scenario: &mut Scenario, cache: &Arc<NetworkCache>) -> Result<Self> {
        (scenario.strategies, scenario.heuristics) = (vec![Strategy::Optimal], Vec::new());
        let resolved = resolve(scenario, cache)?;
        let sizes = named(&resolved.job).map(|(_, size)| -size);
        let largest_first = ascending(sizes);
        let mut hasher = DefaultHasher::new();
        cache.network.hosts.iter().for_each(|host| host.id.hash(&mut hasher));
        let ids = hasher.finish();
        let search = Arc::new(Search { resolved: resolved.clone(), ids, before: OnceLock::new() });
        let ask = |items: &[usize]| {
            Asked::new(ItemsQuestion { search: search.clone(), items: items.to_vec() })
        };
        let (first, rest) = largest_first.split_at(largest_first.len().min(1));
        let batches = rest.chunks(rest.len().div_ceil(MOST_QUESTIONS).max(1));
        Ok(Self { resolved, questions: std::iter::once(first).chain(batches).map(ask).collect() })
    }

    pub fn tasks(&self) -> Vec<&dyn Task> {
        self.questions.iter().map(|asked| asked as &dyn Task).collect()
    }

    pub fn report(&self) -> Option<Report> {
        let names: Vec<&String> = named(&self.resolved.job).map(|item| item.0).collect();
        let optimum = self.questions[0].answer().as_ref()?.0;
        let (mut copies, mut tried) = (BTreeMap::new(), 0);
        for (item, copy) in self
            .questions
            .iter()
            .filter_map(|asked| asked.answer().clone())
            .flat_map(|answer| answer.1)
        {
            tried += 1;
            copies.extend(copy.map(|copy| (names[item].clone(), copy)));
        }
        let weighing = Weighing { optimum, items: names.len(), tried };
        let notice = "Each saving is for that copy alone, with the job placed afresh. Storage is not counted.";
        Some(
            self.resolved
                .report(Body::Copies(Copies { copies, weighing }), vec![notice.to_owned()]),
        )
    }
}

/// Each named item's name and size.
fn named(job: &Option<WrittenJob>) -> impl Iterator<Item = (&String, f64)> {
    job.iter().flat_map(|job| &job.written.pipeline.items).map(|(name, item)| (name, item.size))
}
