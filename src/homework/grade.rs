//! From the links that were handed in to a score for each.

use super::jobs::Jobs;
use super::level::Level;
use super::list::{Entry, List, ListOptions};
use super::{ClassTable, student};
use crate::allocation::Strategy;
use crate::allocation::plan::is_proven;
use crate::draw::Cell;
use crate::network::NetworkCache;
use crate::scenario::link;
use crate::views::PlanRequest;
use crate::words::{counted, fixed, grouped, listed, plain, quoted};
use crate::{Diagnostic, Result, Scenario};
use rustc_hash::FxHashSet;
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::sync::Arc;

const NOT_THEIRS: &str = "this job was not set for this student";

/// What one answer comes to, from the least that can be made of it to the most.
enum Mark {
    Nameless,
    Damaged(String),
    /// With what gives it away.
    AnotherProblem(String),
    Unfinished {
        placed: usize,
        stages: usize,
        optimum: f64,
    },
    Scored {
        cost: f64,
        optimum: f64,
    },
}

/// A table of `student`, `cost`, `optimum`, `score` and `reason`, with a row for each row of `answers`.
pub fn grade(scenario: &Scenario, answers: &str, options: &ListOptions) -> Result<ClassTable> {
    let (jobs, mut list) = (Jobs::new(scenario)?, List::read("answers", answers, options)?);
    if list.entries.is_empty() || list.columns().len() < 2 {
        let hint = "Give each student a row with their id and the link that they handed in.";
        return Err(Diagnostic::new("answers", "this is not a table of ids and links", hint));
    }
    // A form may have asked for an address or a name too, and not say which the roster had.
    if options.column.is_none() {
        list.column = column_of_ids(&jobs, &list);
    }
    let ids: Vec<&str> = list.entries.iter().map(|entry| entry.cell(list.column)).collect();
    // Finding the k that this scenario sets takes a search, which few links call for.
    let set = LazyCell::new(|| Level::of(&jobs).ok().map(|level| level.program));
    let judge = |id: &str, answer: &Scenario| judge(&jobs, &|| *set, id, answer);
    let marks: Vec<Mark> =
        list.entries.iter().zip(&ids).map(|(entry, id)| mark(&judge, id, entry)).collect();
    let warning = shared_difference(&ids, &marks).map(|(why, count)| astray(why, count));
    let rows = ids.iter().zip(&marks).map(|(id, mark)| mark.row(id)).collect();
    let head = ["student", "cost", "optimum", "score", "reason"];
    let notices = Vec::from_iter(repeats(&ids));
    Ok(ClassTable { warning, ..ClassTable::new(&list, &head, rows, summary(&marks), notices) })
}

/// The commonest way in which links differ, and for how many students, if fewer answer this homework.
fn shared_difference<'a>(ids: &[&str], marks: &'a [Mark]) -> Option<(&'a str, usize)> {
    let (mut seen, mut counts) = (FxHashSet::default(), BTreeMap::new());
    for (id, mark) in ids.iter().zip(marks) {
        if let Mark::AnotherProblem(why) = mark
            && seen.insert(student::key(id))
        {
            *counts.entry(why.as_str()).or_insert(0) += 1;
        }
    }
    let ours = marks.iter().filter(|mark| mark.is_ours()).count();
    counts.into_iter().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > ours)
}

fn astray(why: &str, students: usize) -> Diagnostic {
    let why =
        if why == NOT_THEIRS { "the seed differs, or the ids are not the roster's" } else { why };
    let cause =
        format!("it is not the one in the links of {}: {why}", counted(students, "student"));
    Diagnostic::new(
        "scenario",
        cause,
        "Change it to match, or open the scenario that set the homework.",
    )
}

fn first_answer(entry: &Entry) -> Option<Scenario> {
    entry.links().find_map(|text| link::decode(text).ok())?.attempts().next()
}

/// Of the columns, the one whose cells most often own the first rows' seeds. The headings settle a tie.
fn column_of_ids(jobs: &Jobs, list: &List) -> usize {
    let mut owned = vec![0; list.columns().len()];
    for entry in list.entries.iter().take(20) {
        let Some(answer) = first_answer(entry) else { continue };
        for (column, count) in owned.iter_mut().enumerate() {
            *count += usize::from(has_seed_of(jobs, entry.cell(column), &answer));
        }
    }
    let best = (0..owned.len()).rev().max_by_key(|&column| owned[column]);
    best.filter(|&best| owned[list.column] == 0 && owned[best] > 0).unwrap_or(list.column)
}

/// A row may hold the link that was sent beside the one that came back, and a link may hold
/// several attempts. The first that is finished counts.
fn mark(judge: &dyn Fn(&str, &Scenario) -> Result<Mark>, id: &str, entry: &Entry) -> Mark {
    if id.is_empty() {
        return Mark::Nameless;
    }
    let mut best: Option<Mark> = None;
    for text in entry.links() {
        let marks: Vec<Result<Mark>> = match link::decode(text) {
            Ok(scenario) => scenario.attempts().map(|it| judge(id, &it)).collect(),
            Err(error) => vec![Err(error)],
        };
        for mark in marks {
            let mark = mark.unwrap_or_else(|error| Mark::Damaged(error.cause));
            best = best.filter(|best| best.rank() >= mark.rank()).or(Some(mark));
        }
    }
    best.unwrap_or_else(|| Mark::Damaged("this row holds no Watari link".to_owned()))
}

fn has_seed_of(jobs: &Jobs, id: &str, answer: &Scenario) -> bool {
    student::seeds(&jobs.class_stream(answer.job.program), id).any(|seed| seed == answer.seed)
}

/// How hard the job is goes unchecked, so that a later release may choose jobs otherwise.
/// The seed comes last, since any other difference says more.
fn judge(jobs: &Jobs, set: &dyn Fn() -> Option<f64>, id: &str, answer: &Scenario) -> Result<Mark> {
    let (ours, other) = (jobs.scenario(), |why| Ok(Mark::AnotherProblem(why)));
    let cache = match answer.network == ours.network {
        true => jobs.cache().clone(),
        false => Arc::new(NetworkCache::new(&answer.network)?),
    };
    if cache.fingerprint != jobs.cache().fingerprint {
        return other("the network differs".to_owned());
    }
    let own = ours.job.program;
    let program = if jobs.is_written() { own } else { answer.job.program };
    let request = PlanRequest::new(answer, &cache)?;
    let planner = request.planner();
    if !planner.poses_the_same_as(&jobs.problem(answer.seed, program)?.planner()) {
        return other(difference(ours, answer));
    }
    if program != own && Some(program) != set() {
        return other(format!("k is {}, not {}", plain(program), plain(own)));
    }
    if !has_seed_of(jobs, id, answer) {
        return other(NOT_THEIRS.to_owned());
    }
    let plan = planner.attempted(&answer.attempt.clone().unwrap_or_default())?;
    let optimum = planner.plan(Strategy::Optimal, &|_| ()).cost;
    Ok(match plan.route.len() {
        placed if placed < jobs.stages => Mark::Unfinished { placed, stages: jobs.stages, optimum },
        _ => Mark::Scored { cost: plan.cost, optimum },
    })
}

/// What a lecturer would have to put back, for a job that is known to differ.
fn difference(ours: &Scenario, theirs: &Scenario) -> String {
    let is_random = ours.pipeline.is_none() && theirs.pipeline.is_none();
    let (stages, wanted) = (theirs.job.stages, ours.job.stages);
    if is_random && stages != wanted {
        return format!("the job has {}, not {wanted}", counted(stages, "stage"));
    }
    let differences = [
        (ours.terminals != theirs.terminals, "terminal"),
        (ours.failed != theirs.failed, "failed hosts"),
        (ours.locality != theirs.locality, "locality"),
        (ours.prices != theirs.prices, "prices"),
    ];
    let other = if is_random { "sizes" } else { "stages or items" };
    let what = differences.iter().find(|it| it.0).map_or(other, |it| it.1);
    format!("the job differs in its {what}")
}

impl Mark {
    fn is_ours(&self) -> bool {
        matches!(self, Self::Scored { .. } | Self::Unfinished { .. })
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Nameless | Self::AnotherProblem(_) => 0,
            // Beside the link that was sent, a damaged one is the answer.
            Self::Unfinished { placed: 0, .. } => 1,
            Self::Damaged(_) => 2,
            Self::Unfinished { .. } => 3,
            Self::Scored { .. } => 4,
        }
    }

    /// Equally good plans can differ in the last bits of their sums, and all of them score 1.
    fn score(&self) -> Option<f64> {
        let &Self::Scored { cost, optimum } = self else { return None };
        Some(if is_proven(cost, optimum) { 1.0 } else { optimum / cost })
    }

    fn row(&self, id: &str) -> Vec<Cell> {
        let (cost, optimum, reason) = match *self {
            Self::Scored { cost, optimum } => (Some(cost), Some(optimum), String::new()),
            Self::Unfinished { placed, stages, optimum } => {
                (None, Some(optimum), format!("unfinished: {placed} of {stages} stages are placed"))
            }
            Self::AnotherProblem(ref why) => {
                (None, None, format!("answers another problem: {why}"))
            }
            Self::Damaged(ref why) => (None, None, format!("damaged: {why}")),
            Self::Nameless => (None, None, "this row has no student id".to_owned()),
        };
        let amount =
            |cost: Option<f64>| cost.map_or(Cell::void(), |it| Cell::number(it, plain(it)));
        let score = self.score().unwrap_or(0.0);
        let score = Cell::number(score, share(score));
        vec![Cell::text(id), amount(cost), amount(optimum), score, Cell::text(reason)]
    }
}

/// Only the optimum reads as 1.
fn share(score: f64) -> String {
    fixed(if score < 1.0 { score.min(0.999) } else { score }, 0.5)
}

fn summary(marks: &[Mark]) -> String {
    let scores: Vec<f64> = marks.iter().filter_map(Mark::score).collect();
    let (done, all) = (grouped(scores.len()), counted(marks.len(), "answer"));
    let verb = if scores.len() == 1 || marks.len() == 1 { "is" } else { "are" };
    let start = format!("{done} of {all} {verb} complete.");
    if scores.is_empty() {
        return start;
    }
    let mean = share(scores.iter().sum::<f64>() / scores.len() as f64);
    let best = grouped(scores.iter().filter(|&&score| score == 1.0).count());
    format!("{start} Their mean score is {mean}, and {best} found the optimum.")
}

fn repeats(ids: &[&str]) -> Option<String> {
    let (mut seen, mut told) = (FxHashSet::default(), FxHashSet::default());
    let is_repeat = |id: &&&str| !seen.insert(student::key(id)) && told.insert(student::key(id));
    let named = ids.iter().filter(|id| !id.is_empty());
    let repeated: Vec<String> = named.filter(is_repeat).map(|id| quoted(id)).collect();
    let names = listed(repeated.iter().map(String::as_str), 8);
    let repeats = format!("Handed in more than once, with a row for each answer: {names}.");
    (!repeated.is_empty()).then_some(repeats)
}
