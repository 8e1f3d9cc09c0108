//! The job as a Report lists it: in the order that it runs, with every item's copies spelled out.

use super::{Input, Item, Pipeline, Planner, Race, Read, Stage};
use crate::allocation::workflow::{Feed, Workflow};

impl Planner<'_> {
    /// The job, with no plans yet.
    pub(super) fn blank_race(&self, known: usize) -> Race {
        Race {
            job: self.listing(known),
            order: self.job.workflow.stages.iter().map(|task| task.written).collect(),
            written: self.written.is_some(),
            chain: self.job.workflow.is_chain(),
            free_work: self.written.is_some_and(|written| written.is_work_free),
            attempt: None,
            hidden: false,
            offers: None,
            runs: Vec::new(),
            optimum: None,
            single: None,
            forced: None,
            links: Vec::new(),
        }
    }

    /// Where the items are is told only for those that the first `known` stages read.
    fn listing(&self, known: usize) -> Pipeline {
        let Workflow { stages, items, .. } = &*self.job.workflow;
        let source = self.written.map(|written| &written.pipeline);
        let names: Vec<&String> = source.iter().flat_map(|source| source.items.keys()).collect();
        let mut is_known = vec![known >= stages.len(); items.len()];
        stages.iter().take(known).flat_map(|task| task.reads()).for_each(|at| is_known[at] = true);
        let item = |at: usize| {
            let copies = if is_known[at] { self.job.copies(&items[at]) } else { &[] };
            Item { size: items[at].size, at: Some(self.ids(copies)) }
        };
        let read = |at: usize| match names.get(at) {
            Some(&name) => Read::Named(name.clone()),
            None => Read::Own(item(at)),
        };

        // Names and requests that go by a stage's place must be spelled out once it has moved.
        let has_moved = stages.iter().enumerate().any(|(turn, task)| turn != task.written);
        let name =
            |turn: usize| source.map(|source| source.name(stages[turn].written).into_owned());
        let input = |feed: &Feed| Some(Input { from: name(feed.from?)?, size: feed.size });
        let mut listed = Vec::with_capacity(stages.len());
        for (turn, task) in stages.iter().enumerate() {
            let mut stage =
                source.map_or_else(Stage::default, |it| it.stages[task.written].clone());
            (stage.program, stage.data) =
                (task.program.map(read), task.data.iter().copied().map(read).collect());
            if has_moved {
                (stage.name, stage.result) = (name(turn), Some(task.result));
            }
            if has_moved && turn > 0 {
                (stage.request, stage.inputs) = (None, task.feeds.iter().map(input).collect());
            } else if stage.inputs.is_none() {
                stage.request = Some(task.feeds[0].size);
            }
            listed.push(stage);
        }
        let mut listing = Pipeline {
            result: source.map_or(self.job.workflow.last_result(), |source| source.result),
            items: Default::default(),
            stages: listed,
        };
        listing.items.extend(names.iter().enumerate().map(|(at, &name)| (name.clone(), item(at))));
        listing
    }
}
