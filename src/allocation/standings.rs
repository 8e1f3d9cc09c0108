//! Who wins each contest once more hosts have failed, kept up to date as the cost to go changes.
//!
//! A step reads off sums that are changed only where a winner changes. A contest is judged again
//! only when the cost to go has moved by as much as its winner's lead, and its placements are
//! looked at again only if a failed host would have won it.

use super::Effort;
use super::contests::{Contest, Contests, HostSet};
use super::model::{Model, TIE};
use super::step::Step;
use super::vectors::{add_scaled, lesser, lowest};
use std::sync::Arc;

/// Further from the end than this, a cost to go is nearer to the last one than to any start's.
const STARTING_STAGES: usize = 4;

/// What all failures share: the contests, and their results under the usual costs to go.
pub struct Starts {
    contests: Contests,
    tables: Vec<Table>,
}

pub struct Standings {
    starts: Arc<Starts>,
    /// The contests that a failed host would have won, and those that take their place.
    lost: Vec<usize>,
    /// `None` once they have proved too many.
    regrouped: Option<Vec<Contest>>,
    table: Table,
}

#[derive(Clone)]
struct Table {
    ahead: Vec<f64>,
    /// How far `ahead` has moved so far.
    drift: f64,
    /// For each contest, the regrouped ones last.
    results: Vec<Standing>,
    /// Over the winners, with no cost to go in `best`.
    sums: Step,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    winners: HostSet,
    /// They stand while the drift is below this.
    until: f64,
}

impl Starts {
    pub fn new(model: &Model, effort: &Effort) -> Option<Self> {
        let (contests, hosts) = (Contests::new(model, effort)?, model.count());
        let (ahead, sums) = (vec![0.0; hosts], Step::zero(hosts, true));
        let mut table = Table { ahead, drift: 0.0, results: Vec::new(), sums };
        let mut tables = Vec::new();
        for stage in 0..=STARTING_STAGES {
            table.judge(&contests, &contests.all, 0, 0);
            tables.push(table.clone());
            let home = || model.way_home(model.job.request);
            table.move_to(&if stage == 0 { home() } else { table.step().best });
        }
        Some(Self { contests, tables })
    }

    pub fn standings(self: &Arc<Self>) -> Standings {
        let (starts, table) = (self.clone(), self.tables[0].clone());
        Standings { starts, lost: Vec::new(), regrouped: Some(Vec::new()), table }
    }
}

impl Standings {
    /// As `Step::new`, unless hosts tie in only part of a contest or contests are too many. `ahead`
    /// is a cost to go, and every `model` has the same hosts failed.
    pub fn step(&mut self, model: &Model, ahead: &[f64]) -> Option<Step> {
        let (Starts { contests, tables }, table) = (&*self.starts, &mut self.table);
        let mut regrouped = self.regrouped.take()?;
        let (nearest, way) = lowest(&tables.iter().map(|it| it.way_to(ahead)).collect::<Vec<_>>());
        if 4.0 * way < table.way_to(ahead) {
            table.clone_from(&tables[nearest]);
            self.lost.iter().for_each(|&index| table.retire(index, &contests.all[index]));
        }
        table.move_to(ahead);

        let failed = (0..model.count()).filter(|&host| !model.works(host));
        let failed: HostSet = failed.map(|host| 1 << host).sum();
        let (lost, is_decided) = table.judge(contests, &contests.all, 0, failed);
        regrouped.extend(contests.regroup(model, &lost)?);
        self.lost.extend(lost);
        let (_, is_rest_decided) = table.judge(contests, &regrouped, contests.all.len(), 0);
        self.regrouped = Some(regrouped);
        (is_decided && is_rest_decided).then(|| table.step())
    }
}

impl Table {
    /// The most that any host would gain on another.
    fn way_to(&self, ahead: &[f64]) -> f64 {
        let changes = || ahead.iter().zip(&self.ahead).map(|(now, before)| now - before);
        changes().fold(f64::MIN, f64::max) - changes().fold(f64::MAX, f64::min)
    }

    fn move_to(&mut self, ahead: &[f64]) {
        self.drift += self.way_to(ahead);
        self.ahead.copy_from_slice(ahead);
    }

    /// Brings `some` up to date, whose results start at `first`. Retires those that a failed host
    /// wins, and gives them. Also says whether all were decided.
    fn judge(
        &mut self,
        contests: &Contests,
        some: &[Contest],
        first: usize,
        failed: HostSet,
    ) -> (Vec<usize>, bool) {
        let (mut lost, mut is_decided) = (Vec::new(), true);
        self.results.resize(self.results.len().max(first + some.len()), Standing::default());
        for (index, (standing, contest)) in self.results[first..].iter_mut().zip(some).enumerate() {
            if self.drift < standing.until && standing.winners & failed == 0 {
                continue;
            }
            match winners(contest, &self.ahead) {
                None => is_decided = false,
                Some((winners, _)) if winners & failed != 0 => lost.push(index),
                Some((winners, lead)) => {
                    if winners != standing.winners {
                        count(&mut self.sums, contest, standing.winners, -1.0);
                        count(&mut self.sums, contest, winners, 1.0);
                    }
                    *standing =
                        Standing { winners, until: self.drift + lead - contests.widest_tie };
                }
            }
        }
        lost.iter().for_each(|&index| self.retire(first + index, &some[index]));
        (lost, is_decided)
    }

    fn retire(&mut self, index: usize, contest: &Contest) {
        count(&mut self.sums, contest, self.results[index].winners, -1.0);
        self.results[index] = Standing { winners: 0, until: f64::INFINITY };
    }

    fn step(&self) -> Step {
        let mut step = self.sums.clone();
        for (row, &ahead) in step.moves.iter_mut().zip(&self.ahead) {
            add_scaled(&mut step.best, ahead, row);
        }
        step
    }
}

/// The winners and their lead, which is next to nothing if they are several.
#[inline(always)]
fn winners(contest: &Contest, ahead: &[f64]) -> Option<(HostSet, f64)> {
    let (mut first, mut least, mut second) = (0, f64::INFINITY, f64::INFINITY);
    for &(host, margin) in &contest.rivals {
        let total = margin + ahead[host];
        first = std::hint::select_unpredictable(total < least, host, first);
        second = lesser(second, if total < least { least } else { total });
        least = lesser(least, total);
    }
    let [surely, perhaps] = contest.costs.map(|cost| least + TIE * (cost + least));
    if second > perhaps {
        return Some((1 << first, second - least));
    }
    let mut winners = 0;
    for &(host, margin) in &contest.rivals {
        match margin + ahead[host] {
            total if total <= surely => winners |= 1 << host,
            total if total <= perhaps => return None,
            _ => {}
        }
    }
    Some((winners, second - least))
}

/// Adds a contest to the sums, or with a `sign` of -1 takes it out.
fn count(sums: &mut Step, contest: &Contest, winners: HostSet, sign: f64) {
    if winners == 0 {
        return;
    }
    let share = sign / f64::from(winners.count_ones());
    for &(host, margin) in contest.rivals.iter().filter(|rival| winners >> rival.0 & 1 == 1) {
        let row = &mut sums.moves[host];
        for entry in &contest.entries {
            row[entry.last] += share * entry.chance;
            sums.best[entry.last] += share * (entry.spent + entry.chance * margin);
        }
    }
}
