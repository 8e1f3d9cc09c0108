//! Which stage of a written job sends to which, and the order that they run in.

use super::Pipeline;
use crate::allocation::workflow::Feed;
use crate::words::{quoted, shortened};
use crate::{Diagnostic, Result, limits};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Pipeline {
    /// What each stage is sent, with senders as indices into `stages`.
    pub fn feeds(&self) -> Result<Vec<Vec<Feed>>> {
        let names: Vec<Cow<str>> = (0..self.stages.len()).map(|stage| self.name(stage)).collect();
        let index = index_names(&names)?;
        let mut feeds = Vec::with_capacity(names.len());
        for (at, stage) in self.stages.iter().enumerate() {
            let place = |field: &str| format!("pipeline.stages[{at}].{field}");
            let Some(inputs) = &stage.inputs else {
                let size = limits::amount(stage.request.unwrap_or(1.0), || place("request"))?;
                feeds.push(vec![Feed { from: at.checked_sub(1), size }]);
                continue;
            };
            if stage.request.is_some() {
                let cause = format!("{} has both a request and inputs", quoted(&names[at]));
                return Err(Diagnostic::new(place("request"), cause, "Keep one of the two."));
            }
            let mut own = Vec::with_capacity(inputs.len());
            for (i, input) in inputs.iter().enumerate() {
                let from = index.get(&*input.from).copied().ok_or_else(|| {
                    let known: Vec<&str> = names.iter().map(|name| &**name).collect();
                    let place = place(&format!("inputs[{i}].from"));
                    let mut error = Diagnostic::unknown(place, "stage", &input.from, &known);
                    error.cause += &format!(" to send to {}", quoted(&names[at]));
                    error
                })?;
                let size = limits::amount(input.size, || place(&format!("inputs[{i}].size")))?;
                own.push(Feed { from: Some(from), size });
            }
            feeds.push(own);
        }
        Ok(feeds)
    }

    /// The stages in the order written, as far as their inputs allow.
    pub fn running_order(&self, feeds: &[Vec<Feed>]) -> Result<Vec<usize>> {
        let (mut awaited, mut receivers) = (vec![0; feeds.len()], vec![Vec::new(); feeds.len()]);
        for (stage, feeds) in feeds.iter().enumerate() {
            for from in feeds.iter().filter_map(|feed| feed.from) {
                awaited[stage] += 1;
                receivers[from].push(stage);
            }
        }
        let mut ready: BinaryHeap<Reverse<usize>> =
            (0..feeds.len()).filter(|&stage| awaited[stage] == 0).map(Reverse).collect();
        let mut order = Vec::with_capacity(feeds.len());
        while let Some(Reverse(stage)) = ready.pop() {
            order.push(stage);
            for &receiver in &receivers[stage] {
                awaited[receiver] -= 1;
                if awaited[receiver] == 0 {
                    ready.push(Reverse(receiver));
                }
            }
        }
        match awaited.iter().position(|&count| count > 0) {
            None => Ok(order),
            Some(stuck) => Err(self.cycle(feeds, &awaited, stuck)),
        }
    }

    /// Every stage that still waits does so for another that waits, so going back must come round.
    fn cycle(&self, feeds: &[Vec<Feed>], awaited: &[usize], stuck: usize) -> Diagnostic {
        let (mut trail, mut seen, mut stage) = (Vec::new(), vec![false; feeds.len()], stuck);
        while !std::mem::replace(&mut seen[stage], true) {
            trail.push(stage);
            let mut senders = feeds[stage].iter().filter_map(|feed| feed.from);
            stage = senders.find(|&from| awaited[from] > 0).unwrap_or(stage);
        }
        let round = trail.iter().rev().copied().take_while(|&other| other != stage);
        let mut names: Vec<String> = (std::iter::once(stage).chain(round).chain([stage]))
            .map(|stage| shortened(&self.name(stage), 40))
            .collect();
        if names.len() > 12 {
            names.splice(9..names.len() - 2, ["…".to_owned()]);
        }
        Diagnostic::new(
            format!("pipeline.stages[{stage}].inputs"),
            format!("the inputs run in a cycle, so no stage can start: {}", names.join(" → ")),
            "Remove one of those inputs.",
        )
    }
}

fn index_names<'a>(names: &'a [Cow<str>]) -> Result<FxHashMap<&'a str, usize>> {
    let mut index = FxHashMap::with_capacity_and_hasher(names.len(), Default::default());
    for (at, name) in names.iter().enumerate() {
        let refusal = |cause: String, hint: &str| {
            Err(Diagnostic::new(format!("pipeline.stages[{at}].name"), cause, hint))
        };
        if name.trim().is_empty() {
            return refusal(format!("stage {} has an empty name", at + 1), "Give it a name.");
        }
        if let Some(first) = index.insert(&**name, at) {
            let cause =
                format!("stages {} and {} are both called {}", first + 1, at + 1, quoted(name));
            return refusal(cause, "Give each stage its own name.");
        }
    }
    Ok(index)
}
