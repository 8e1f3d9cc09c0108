//! What the form shows of a job: a page of one list, and a card for the row that is open.

use super::directory::Directory;
use super::editable::EditableJob;
use super::items::name_of;
use super::subject::{List, Subject};
use crate::allocation::plan::{Read, Stage};
use crate::network::HostId;
use crate::words::{counted, listed, plain};
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const PAGE: usize = 8;
/// How many names a box suggests.
const SUGGESTED: usize = 200;

#[derive(Default, Deserialize, JsonSchema)]
#[schemars(rename = "JobQuery")]
pub struct Query {
    pub list: List,
    /// Only rows with this in their name, or stages of this kind.
    pub filter: String,
    /// The row to start at, or else the page that holds the open one.
    pub first: Option<usize>,
    pub open: String,
    /// In the list of prices, the hosts and zones that are priced together, and alone listed.
    pub together: Vec<String>,
    /// There, whether to list only hosts that have a price.
    pub priced: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "JobForm")]
pub struct Form {
    /// Of stages, items and zones.
    pub counts: Vec<usize>,
    pub rows: Vec<Row>,
    /// The position of the first row among the `total` that match.
    pub first: usize,
    pub total: usize,
    pub page_size: usize,
    pub card: Card,
    /// The kinds of work, in the order that rows and cards have them.
    pub works: Vec<String>,
    /// Names to suggest.
    pub stages: Vec<String>,
    pub items: Vec<String>,
    pub zones: Vec<String>,
}

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "JobRow")]
pub struct Row {
    pub key: String,
    pub name: String,
    pub note: String,
    pub prices: Vec<Option<f64>>,
}

/// Of several stages, it holds what they all have; a value that varies is missing.
#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "JobCard")]
pub struct Card {
    /// Empty if the list is.
    pub key: String,
    pub name: String,
    pub kind: String,
    /// For a zone that the network brings, which cannot be renamed or removed.
    pub given: bool,
    /// How many stages it stands for, and how many items they read.
    pub stages: usize,
    pub items: usize,
    /// What the terminal sends to a chain's first stage.
    pub request: Option<f64>,
    pub inputs: Vec<Entry>,
    pub data: Vec<Entry>,
    pub program: Option<Entry>,
    /// Amounts of work, or prices.
    pub work: Vec<Option<f64>>,
    /// Whether the stages may run anywhere. If not, `on` says where.
    pub anywhere: bool,
    pub on: Option<Vec<String>>,
    /// A zone's hosts, or those that hold the items: none for the terminal.
    pub at: Option<Vec<String>>,
    /// An item's size, or the stages' result.
    pub size: Option<f64>,
}

/// An input, or an item that is read.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "JobEntry")]
pub struct Entry {
    pub name: String,
    pub size: f64,
    pub at: Vec<String>,
}

impl EditableJob {
    pub fn form(&self, query: &Query, hosts: &Directory) -> Form {
        let writer = FormWriter { job: self, hosts, works: self.works().into_iter().collect() };
        let filter = query.filter.trim().to_lowercase();
        let matches = |name: &str| filter.is_empty() || name.to_lowercase().contains(&filter);
        let (pipeline, open) = (&self.pipeline, Subject::of(&query.open).ok());
        let subjects: Vec<Subject> = match query.list {
            List::Stages if filter.is_empty() => writer.folded(),
            List::Stages => {
                let is_of_kind =
                    |at: usize| pipeline.stages[at].kind.as_ref() == Some(&query.filter);
                let stages = 0..pipeline.stages.len();
                let is_kind = stages.clone().any(is_of_kind);
                let found = |&at: &usize| {
                    if is_kind { is_of_kind(at) } else { matches(&pipeline.name(at)) }
                };
                stages.filter(found).map(Subject::Stage).collect()
            }
            List::Items => {
                pipeline.items.keys().filter(|it| matches(it)).map(|it| Subject::Item(it)).collect()
            }
            List::Zones => {
                hosts.zones(&self.zones).filter(|it| matches(it)).map(Subject::Zone).collect()
            }
            List::Prices => {
                let named =
                    hosts.network.hosts.iter().filter(|it| matches(it.name()) || matches(&it.id.0));
                let together = self.priced_together(&query.together, hosts).unwrap_or_default();
                let together: FxHashSet<HostId> = together.into_iter().collect();
                let is_priced =
                    |id: &HostId| self.prices.values().any(|list| list.contains_key(&id.0));
                let ids = named.map(|host| &host.id).filter(|id| together.contains(id));
                ids.filter(|id| !query.priced || is_priced(id))
                    .map(|id| Subject::Host(&id.0))
                    .collect()
            }
        };
        let place = subjects.iter().position(|&subject| Some(subject) == open);
        let first = query.first.or(place).unwrap_or(0);
        let first = first.min(subjects.len().saturating_sub(1)) / PAGE * PAGE;
        let card = match query.list {
            List::Prices => Some(writer.prices(&query.together)),
            _ => (open.and_then(|open| writer.card(open)))
                .or_else(|| writer.card(*subjects.get(first)?)),
        };
        let stages = (0..pipeline.stages.len()).map(|at| pipeline.name(at).into_owned());
        Form {
            counts: vec![
                pipeline.stages.len(),
                pipeline.items.len(),
                hosts.zones(&self.zones).count(),
            ],
            rows: subjects[first..].iter().take(PAGE).map(|&subject| writer.row(subject)).collect(),
            first,
            total: subjects.len(),
            page_size: PAGE,
            card: card.unwrap_or_default(),
            works: writer.works.iter().map(|&work| work.to_owned()).collect(),
            stages: stages.take(SUGGESTED).collect(),
            items: pipeline.items.keys().take(SUGGESTED).cloned().collect(),
            zones: hosts.zones(&self.zones).map(str::to_owned).collect(),
        }
    }
}

struct FormWriter<'a> {
    job: &'a EditableJob,
    hosts: &'a Directory<'a>,
    works: Vec<&'a str>,
}

impl<'a> FormWriter<'a> {
    /// The stages, with those of one kind as one row, under a row for all if they are many.
    fn folded(&self) -> Vec<Subject<'a>> {
        let stages = &self.job.pipeline.stages;
        let mut rows = Vec::from_iter((stages.len() > PAGE).then_some(Subject::AllStages));
        let mut places: FxHashMap<&str, usize> = FxHashMap::default();
        for (at, stage) in stages.iter().enumerate() {
            let kind = stage.kind.as_deref();
            match kind.map(|kind| (kind, *places.entry(kind).or_insert(rows.len()))) {
                Some((kind, place)) if place < rows.len() => rows[place] = Subject::Kind(kind),
                _ => rows.push(Subject::Stage(at)),
            }
        }
        rows
    }

    fn names(&self, ids: &[HostId]) -> Vec<String> {
        ids.iter().map(|id| self.hosts.name(id, &self.job.zones)).collect()
    }

    fn row(&self, subject: Subject) -> Row {
        let few = |names: &[String]| listed(names.iter().map(String::as_str), 3);
        let Subject::Host(id) = subject else {
            let card = self.card(subject).unwrap_or_default();
            let at = card.at.as_deref().unwrap_or_default();
            let note = match subject {
                Subject::Zone(_) if at.is_empty() => "no hosts".to_owned(),
                Subject::Zone(_) => few(at),
                Subject::Item(_) => {
                    let size = plain(card.size.unwrap_or_default());
                    let unit =
                        self.job.units.size.as_deref().or(self.hosts.units().map(|units| units.1));
                    let unit = unit.map_or_else(String::new, |unit| format!(" {unit}"));
                    let place = if at.is_empty() { "the terminal".to_owned() } else { few(at) };
                    format!(
                        "{size}{unit} at {place}{}",
                        if card.stages == 0 { ", not read" } else { "" }
                    )
                }
                _ => {
                    let from: Vec<String> = card.inputs.into_iter().map(|it| it.name).collect();
                    let reads: Vec<String> = card.data.into_iter().map(|it| it.name).collect();
                    let lists =
                        [("from", from), ("reads", reads), ("on", card.on.unwrap_or_default())];
                    let lists = lists.iter().filter(|list| !list.1.is_empty());
                    let count = (card.stages > 1).then(|| counted(card.stages, "stage"));
                    let lists = lists.map(|(word, names)| format!("{word} {}", few(names)));
                    count.into_iter().chain(lists).collect::<Vec<_>>().join(" · ")
                }
            };
            return Row { key: card.key, name: card.name, note, prices: Vec::new() };
        };
        let zones = self.job.zones.iter().filter(|zone| zone.1.iter().any(|host| host.0 == id));
        Row {
            key: subject.key(),
            name: self.hosts.name(&id.into(), &self.job.zones),
            note: listed(zones.map(|zone| zone.0.as_str()), 3),
            prices: self.works.iter().map(|work| self.price(work, id)).collect(),
        }
    }

    fn price(&self, work: &str, host: &str) -> Option<f64> {
        self.job.prices.get(work)?.get(host).copied()
    }

    fn prices(&self, together: &[String]) -> Card {
        let ids = self.job.priced_together(together, self.hosts).unwrap_or_default();
        let price = |work: &&str| shared(ids.iter().map(|id| self.price(work, &id.0))).flatten();
        Card { work: self.works.iter().map(price).collect(), ..Card::default() }
    }

    fn card(&self, subject: Subject) -> Option<Card> {
        let (job, key) = (self.job, subject.key());
        if let Subject::Zone(name) = subject {
            let at = Some(self.names(self.hosts.members(name, &job.zones)?));
            let given = !job.zones.contains_key(name);
            return Some(Card { key, name: name.to_owned(), given, at, ..Card::default() });
        }
        let items = job.items(subject).ok()?;
        let places = items.iter().filter_map(|&name| job.pipeline.items.get(name)).map(|it| &it.at);
        let at = shared(places).map(|at| self.names(at.as_deref().unwrap_or_default()));
        let card = Card { key, at, items: items.len(), ..Card::default() };
        Some(match subject {
            Subject::Item(name) => Card {
                name: name.to_owned(),
                size: Some(job.pipeline.items.get(name)?.size),
                stages: job.read_names().filter(|&read| read == name).count(),
                ..card
            },
            Subject::Stage(at) => self.stage(at, self.stages(&[at], card)),
            Subject::Kind(kind) => {
                Card { name: kind.to_owned(), ..self.stages(&job.stages(subject).ok()?, card) }
            }
            _ => Card {
                name: "All stages".to_owned(),
                ..self.stages(&job.stages(subject).ok()?, card)
            },
        })
    }

    fn stages(&self, indices: &[usize], card: Card) -> Card {
        let pipeline = &self.job.pipeline;
        let stages = || indices.iter().map(|&at| &pipeline.stages[at]);
        let amount =
            |work: &&str| shared(stages().map(|it| it.work.get(*work).copied().unwrap_or(0.0)));
        let on = shared(stages().map(|stage| &stage.on));
        Card {
            stages: indices.len(),
            work: self.works.iter().map(amount).collect(),
            anywhere: on.is_some_and(Option::is_none),
            on: on.map(|on| self.names(on.as_deref().unwrap_or_default())),
            size: shared(indices.iter().map(|&at| pipeline.result_of(at))),
            ..card
        }
    }

    fn stage(&self, at: usize, card: Card) -> Card {
        let pipeline = &self.job.pipeline;
        let Stage { kind, request, inputs, program, data, .. } = &pipeline.stages[at];
        let entry = |read: &Read| {
            let (name, item) = (name_of(read).unwrap_or_default().to_owned(), pipeline.item(read));
            let at = item.and_then(|item| item.at.as_deref()).unwrap_or_default();
            Entry { name, size: item.map_or(0.0, |item| item.size), at: self.names(at) }
        };
        let sent = self.job.inputs(at);
        let sent =
            sent.iter().map(|it| Entry { name: it.from.clone(), size: it.size, at: Vec::new() });
        Card {
            name: pipeline.name(at).into_owned(),
            kind: kind.clone().unwrap_or_default(),
            request: (at == 0 && inputs.is_none()).then_some(request.unwrap_or(1.0)),
            inputs: sent.collect(),
            data: data.iter().map(entry).collect(),
            program: program.as_ref().map(entry),
            ..card
        }
    }
}

/// The value that all have.
fn shared<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}
