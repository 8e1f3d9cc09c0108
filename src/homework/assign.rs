//! From a roster to a link for each student.

use super::jobs::{Jobs, Problem};
use super::level::Level;
use super::list::{List, ListOptions};
use super::{ClassTable, student};
use crate::allocation::plan::LEAST_GAP;
use crate::draw::Cell;
use crate::network::Map;
use crate::scenario::link;
use crate::words::{counted, grouped, listed, percent, plain, quoted, sentences};
use crate::{Diagnostic, Result, Scenario, Work, limits};
use rustc_hash::{FxHashMap, FxHashSet};

/// Roughly the additions that a whole class's jobs may take to find.
const WORK: f64 = 1e11;
/// A student who draws this many of their classmates' jobs shows that few others are left.
const MOST_PASSED: usize = 50;

/// A table of `student` and `link`, in the roster's order. Links start with `base`.
pub fn assign(
    scenario: &Scenario,
    roster: &str,
    options: &ListOptions,
    base: &str,
) -> Result<ClassTable> {
    let (jobs, mut list) = (Jobs::new(scenario)?, List::read("roster", roster, options)?);
    if options.column.is_none() {
        list.spread()?;
        limits::STUDENTS.check("roster", list.entries.len())?;
    }
    // Whatever would stop a student's page from opening stops the lecturer here.
    Work::new(jobs.scenario().clone(), None)?;
    if scenario.homework.hide_hints && !shows_distances(jobs.cache().map()) {
        let cause = "students could not read this network's distances from its picture, so they could only guess";
        let hint = "Show the hints, or use a small network, such as one of the paper's.";
        return Err(Diagnostic::new("homework.hide_hints", cause, hint));
    }
    limits::HOMEWORK_LINK.check("network", link::at(base, jobs.scenario())?.len())?;
    let mut notices = jobs.notices.clone();
    let ids = students(&list, &mut notices)?;
    let level = Level::of(&jobs)?;
    let most = (WORK / level.work) as usize;
    if ids.len() > most {
        let cause =
            format!("jobs this large are found for at most {} at once", counted(most, "student"));
        return Err(Diagnostic::new("roster", cause, "Split the list, or use a smaller network."));
    }

    // Going by id leaves the roster's order out of who gives way when two draw the same job.
    let (mut order, mut links) = (Vec::from_iter(0..ids.len()), vec![String::new(); ids.len()]);
    order.sort_unstable_by_key(|&at| ids[at]);
    let mut dealer = Dealer { jobs: &jobs, level: &level, taken: FxHashSet::default(), moved: 0 };
    for at in order {
        links[at] = link::at(base, &jobs.challenge(dealer.deal(ids[at])?))?;
    }
    limits::FILE_BYTES.check("roster", links.iter().map(String::len).sum())?;

    notices.extend((dealer.moved > 0).then(|| {
        format!(
            "This homework has few different jobs, so {} passed over one that a classmate has. Another roster may give them other links; the old ones still grade.",
            counted(dealer.moved, "student")
        )
    }));
    notices.extend(links.iter().any(|link| link.len() > link::LONG).then(|| {
        format!("Chat apps may cut a link past {} characters, as these are.", grouped(link::LONG))
    }));
    let rows = ids.iter().zip(links).map(|(&id, link)| vec![Cell::text(id), Cell::text(link)]);
    let summary = summary(&jobs, &level, ids.len());
    Ok(ClassTable::new(&list, &["student", "link"], rows.collect(), summary, notices))
}

/// Whether a phone's picture gives every link's length: hops are counted, and others need room for
/// a label, which a map of the earth lacks.
fn shows_distances(map: &Map) -> bool {
    let (hosts, links) = (map.hosts.len(), map.link_count);
    match map.links.iter().all(|link| link.is_always(1.0)) {
        true => links <= 100,
        false => !map.on_earth && hosts <= 10 && links <= 15,
    }
}

/// The roster's ids, each once.
fn students<'a>(list: &'a List, notices: &mut Vec<String>) -> Result<Vec<&'a str>> {
    let (mut ids, mut seen, mut keys) = (Vec::new(), FxHashSet::default(), FxHashMap::default());
    let (mut unusable, mut repeated, mut alike) = (Vec::new(), Vec::new(), Vec::new());
    for entry in &list.entries {
        let id = entry.cell(list.column);
        if id.is_empty() || limits::name(id, String::new).is_err() {
            unusable.push(entry.line.to_string());
        } else if seen.insert(id) {
            ids.push(id);
            let twin = keys.insert(student::key(id), id);
            alike.extend(twin.map(|twin| format!("{} is like {}", quoted(id), quoted(twin))));
        } else {
            repeated.push(quoted(id));
        }
    }
    let kinds = [
        ("Lines skipped, with no id or one that is too long", unusable),
        ("Listed more than once, and given one link", repeated),
        ("Grading ignores case, spaces and leading zeros, so these could swap links", alike),
    ];
    for (kind, names) in kinds.iter().filter(|(_, names)| !names.is_empty()) {
        notices.push(format!("{kind}: {}.", listed(names.iter().map(String::as_str), 8)));
    }
    if ids.is_empty() {
        return Err(Diagnostic::new("roster", "it has no student ids", "Put one on each line."));
    }
    Ok(ids)
}

struct Dealer<'a> {
    jobs: &'a Jobs,
    level: &'a Level,
    /// The fingerprints of the jobs given out so far.
    taken: FxHashSet<u64>,
    /// How many students did not get their first job.
    moved: usize,
}

impl<'a> Dealer<'a> {
    /// The first of the student's jobs that is of the level and that nobody else has.
    fn deal(&mut self, id: &str) -> Result<Problem<'a>> {
        let (Level { program, gaps, .. }, mut passed) = (self.level, 0);
        for seed in student::seeds(&self.jobs.class_stream(*program), id) {
            let problem = self.jobs.problem(seed, *program)?;
            if !problem.planner().difficulty().is_some_and(|gap| gaps.contains(&gap)) {
                continue;
            }
            if self.taken.insert(problem.planner().fingerprint()) {
                self.moved += usize::from(passed > 0);
                return Ok(problem);
            }
            passed += 1;
            if passed == MOST_PASSED {
                break;
            }
        }
        let found = counted(self.taken.len(), "different job");
        let cause =
            format!("this scenario gave only {found} of like difficulty, too few for the class");
        Err(Diagnostic::new("job", cause, "Use more stages, more items or a larger network."))
    }
}

fn summary(jobs: &Jobs, Level { program, gaps, .. }: &Level, students: usize) -> String {
    let own = jobs.scenario().job.program;
    let kind = match jobs.is_written() {
        true => ": the written job, with its items on other hosts for each".to_owned(),
        false => format!(" at k = {}", plain(*program)),
    };
    let what = format!(
        "{} of {}{kind}. With luck in every tie, greedy is {} to {} above the optimum.",
        counted(students, "challenge"),
        counted(jobs.stages, "stage"),
        percent(gaps.start, 0),
        percent(gaps.end, 0),
    );
    let why = (own != *program).then(|| {
        format!("At k = {}, too few jobs put it {} above.", plain(own), percent(LEAST_GAP, 0))
    });
    sentences(&[Some(what), why])
}
