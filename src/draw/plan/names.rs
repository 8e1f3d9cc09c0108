//! What stages, items and their places are called.

use super::reading::Reading;
use crate::allocation::plan::{Cargo, Item, Read, Transfer};
use crate::words::{grouped, quoted, shortened};

/// Nextflow puts every enclosing workflow in front of a task's own name.
pub fn brief(name: &str) -> &str {
    let is_path = name.len() > 24 && name.matches(['.', ':']).count() >= 2;
    let own = name.rsplit(['.', ':']).next().filter(|own| own.starts_with(char::is_uppercase));
    own.filter(|_| is_path).unwrap_or(name)
}

pub fn cargo_name(cargo: Cargo) -> &'static str {
    match cargo {
        Cargo::Request => "request",
        Cargo::Program => "program",
        Cargo::Data => "data",
        Cargo::Result => "result",
    }
}

impl<'a> Reading<'a> {
    /// The name that the user gave a stage, made short.
    pub fn own_name(&self, stage: usize) -> Option<&'a str> {
        self.race.job.stages[stage].name.as_deref().map(brief)
    }

    /// `join` or `stage 3`, as a label.
    pub fn stage_label(&self, stage: usize) -> String {
        brief(&self.race.job.name(stage)).to_owned()
    }

    /// `"join"` or `stage 3`, inside a sentence.
    pub fn stage_name(&self, stage: usize) -> String {
        self.own_name(stage).map_or_else(|| self.stage_label(stage), quoted)
    }

    /// What the page acts on to explain a stage.
    pub fn stage_key(&self, stage: usize) -> String {
        match self.is_graph && self.race.offers.is_none() {
            true => format!("why:{}", self.race.job.name(stage)),
            false => format!("stage:{}", stage + 1),
        }
    }

    /// `request`, `orders` or `output of mask`.
    pub fn cargo(&self, one: &Transfer) -> String {
        let sender = one.sender.filter(|_| self.is_graph).map(|stage| self.stage_label(stage));
        match (&one.item, sender) {
            (Some(name), _) => name.clone(),
            (_, Some(sender)) if one.cargo == Cargo::Result => format!("result of {sender}"),
            (_, Some(sender)) => format!("output of {sender}"),
            _ => cargo_name(one.cargo).to_owned(),
        }
    }

    /// A stage's program and data items.
    pub fn items(&self, stage: usize) -> impl Iterator<Item = (Cargo, &'a Read, &'a Item)> {
        let (job, stage) = (&self.race.job, &self.race.job.stages[stage]);
        let kinds = stage.program.iter().map(|_| Cargo::Program);
        let reads = kinds.chain(std::iter::repeat(Cargo::Data)).zip(stage.reads());
        reads.filter_map(|(cargo, read)| Some((cargo, read, job.item(read)?)))
    }

    /// A line for each of a stage's first `most` items.
    pub fn needs(&self, stage: usize, most: usize) -> Vec<String> {
        let line = |(cargo, read, item): (Cargo, &Read, &Item)| {
            let name = match read {
                Read::Named(name) => format!("{} {}", cargo_name(cargo), quoted(name)),
                Read::Own(_) => cargo_name(cargo).to_owned(),
            };
            format!("{name} of size {} at {}", self.size(item.size), self.holders(item, 4))
        };
        let mut lines: Vec<String> = self.items(stage).take(most).map(line).collect();
        let rest = self.items(stage).count() - lines.len();
        lines.extend((rest > 0).then(|| format!("{} more", grouped(rest))));
        lines
    }

    /// `orders, size 5 at 2, 7`, without a size of 1 that has no unit.
    pub fn stored(&self, read: &Read, item: &Item, most: usize) -> String {
        let place = self.holders(item, most);
        let kept = match self.report.units.size {
            None if item.size == 1.0 => format!("at {place}"),
            None => format!("size {} at {place}", self.size(item.size)),
            Some(_) => format!("{} at {place}", self.size(item.size)),
        };
        match read {
            Read::Named(name) => format!("{}, {kept}", shortened(name, 60)),
            Read::Own(_) => kept,
        }
    }

    /// Where an item is, naming at most `most` hosts; `?` while that is secret.
    pub fn holders(&self, item: &Item, most: usize) -> String {
        let at = item.at.as_deref().unwrap_or_default();
        let named = at.iter().take(most).filter_map(|id| self.report.network.find(&id.0));
        let names = named.map(|host| self.label(host)).collect::<Vec<_>>().join(", ");
        match at.len() {
            0 => "?".to_owned(),
            count if count > most => format!("{names} +{}", grouped(count - most)),
            _ => names,
        }
    }

    pub fn label(&self, host: usize) -> &'a str {
        &self.report.network.hosts[host].label
    }

    pub fn called(&self, host: usize) -> String {
        self.report.network.called(host)
    }
}
