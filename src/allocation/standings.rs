//! Who wins each contest once more hosts have failed, kept up to date as the cost to go changes.
//!
//! A step reads off sums that are changed only where a winner changes. A contest is judged again
//! only when the cost to go has moved against its winner by more than its lead, and its placements are
//! looked at again only if a failed host would have won it.

use super::Effort;
use super::contests::{Contest, Contests, HostSet};
use super::model::{Model, TIE};
use super::step::Step;
use super::vectors::{add_scaled, lesser, lowest};
use std::sync::Arc;

/// Further from the end than this, a cost to go is nearer to the last one than to any start's.
const STARTING_STAGES: usize = 4;
/// The leader of a contest whose winners tie.
const SEVERAL: u8 = u8::MAX;
/// Below every drift.
const DUE: f64 = -1.0;

/// What all failures share: the contests, and their results under the usual costs to go.
pub struct Starts {
    contests: Contests,
    tables: Vec<Table>,
}

pub struct Standings {
    starts: Arc<Starts>,
    table: Table,
    /// The contests that a failed host would have won.
    lost: Vec<usize>,
    /// Those that take their place. `None` once they have proved too many.
    regrouped: Option<Vec<Contest>>,
    regrouped_table: Table,
}

/// The results of some contests under one cost to go.
#[derive(Clone)]
struct Table {
    ahead: Vec<f64>,
    /// For each host, the most that it has lost to any other so far. At `SEVERAL`, the most of those.
    drifts: Vec<f64>,
    winners: Vec<HostSet>,
    /// Each contest's winner, or `SEVERAL`.
    leaders: Vec<u8>,
    /// Its result stands while the leader's drift is at most this.
    until: Vec<f64>,
    /// Over the winners, with no cost to go in `best`.
    sums: Step,
}

impl Starts {
    pub fn new(model: &Model, effort: &Effort) -> Option<Self> {
        let contests = Contests::new(model, effort)?;
        let (mut table, mut tables) = (Table::empty(model.count()), Vec::new());
        for stage in 0..=STARTING_STAGES {
            table.judge(&contests.all, contests.widest_tie, 0);
            tables.push(table.clone());
            let mut step = Step::zero(model.count(), true);
            table.add_to(&mut step);
            table.move_to(&if stage == 0 { model.way_home(model.job.request) } else { step.best });
        }
        Some(Self { contests, tables })
    }

    pub fn standings(self: &Arc<Self>) -> Standings {
        let empty = Table::empty(self.tables[0].ahead.len());
        Standings {
            starts: self.clone(),
            table: empty.clone(),
            lost: Vec::new(),
            regrouped: Some(Vec::new()),
            regrouped_table: empty,
        }
    }
}

impl Standings {
    /// As `Step::new`, unless hosts tie in only part of a contest or contests are too many. `ahead`
    /// is a cost to go, and every `model` has the same hosts failed.
    pub fn step(&mut self, model: &Model, ahead: &[f64]) -> Option<Step> {
        let (Starts { contests, tables }, table) = (&*self.starts, &mut self.table);
        let mut regrouped = self.regrouped.take()?;
        let failed = (0..model.count()).filter(|&host| !model.works(host));
        let failed: HostSet = failed.map(|host| 1 << host).sum();
        let (nearest, way) = lowest(&tables.iter().map(|it| it.way_to(ahead)).collect::<Vec<_>>());
        if table.until.is_empty() || 4.0 * way < table.way_to(ahead) {
            table.start_from(&tables[nearest], failed);
            self.lost.iter().for_each(|&index| table.retire(index, &contests.all[index]));
        }
        table.move_to(ahead);
        let (lost, is_decided) = table.judge(&contests.all, contests.widest_tie, failed);

        regrouped.extend(contests.regroup(model, &lost)?);
        self.lost.extend(lost);
        self.regrouped_table.move_to(ahead);
        let (_, is_rest_decided) = self.regrouped_table.judge(&regrouped, contests.widest_tie, 0);
        self.regrouped = Some(regrouped);

        let mut step = Step::zero(model.count(), true);
        table.add_to(&mut step);
        self.regrouped_table.add_to(&mut step);
        (is_decided && is_rest_decided).then_some(step)
    }
}

impl Table {
    fn empty(hosts: usize) -> Self {
        let (ahead, sums) = (vec![0.0; hosts], Step::zero(hosts, true));
        let (winners, leaders, until) = Default::default();
        Self { ahead, drifts: vec![0.0; usize::from(SEVERAL) + 1], winners, leaders, until, sums }
    }

    /// Takes on another's results. Those that a failed host wins no longer stand.
    fn start_from(&mut self, start: &Self, failed: HostSet) {
        self.ahead.clone_from(&start.ahead);
        self.winners.clone_from(&start.winners);
        self.leaders.clone_from(&start.leaders);
        (self.drifts, self.sums) = (start.drifts.clone(), start.sums.clone());
        let stands = |(&until, winners)| if winners & failed == 0 { until } else { DUE };
        self.until.clear();
        self.until.extend(start.until.iter().zip(&start.winners).map(stands));
    }

    /// The most that any host would gain on another.
    fn way_to(&self, ahead: &[f64]) -> f64 {
        let changes = || ahead.iter().zip(&self.ahead).map(|(now, before)| now - before);
        changes().fold(f64::MIN, f64::max) - changes().fold(f64::MAX, f64::min)
    }

    fn move_to(&mut self, ahead: &[f64]) {
        self.drifts[usize::from(SEVERAL)] += self.way_to(ahead);
        let changes = || ahead.iter().zip(&self.ahead).map(|(now, before)| now - before);
        let least = changes().fold(f64::MAX, f64::min);
        self.drifts.iter_mut().zip(changes()).for_each(|(drift, change)| *drift += change - least);
        self.ahead.copy_from_slice(ahead);
    }

    /// Brings the results up to date. Retires the contests that a failed host wins, and gives them.
    /// Also says whether all were decided.
    fn judge(&mut self, all: &[Contest], widest_tie: f64, failed: HostSet) -> (Vec<usize>, bool) {
        let (mut lost, mut is_decided) = (Vec::new(), true);
        self.winners.resize(all.len(), 0);
        self.leaders.resize(all.len(), SEVERAL);
        self.until.resize(all.len(), DUE);
        let drifts = &self.drifts[..=usize::from(SEVERAL)];
        for (index, (until, leader)) in self.until.iter_mut().zip(&mut self.leaders).enumerate() {
            if drifts[usize::from(*leader)] <= *until {
                continue;
            }
            let (contest, before) = (&all[index], self.winners[index]);
            match winners(contest, &self.ahead) {
                None => is_decided = false,
                Some((winners, _)) if winners & failed != 0 => lost.push(index),
                Some((winners, lead)) => {
                    if winners != before {
                        count(&mut self.sums, contest, before, -1.0);
                        count(&mut self.sums, contest, winners, 1.0);
                    }
                    self.winners[index] = winners;
                    *leader =
                        if winners.is_power_of_two() { winners.ilog2() as u8 } else { SEVERAL };
                    *until = drifts[usize::from(*leader)] + (lead - widest_tie).max(0.0);
                }
            }
        }
        lost.iter().for_each(|&index| self.retire(index, &all[index]));
        (lost, is_decided)
    }

    fn retire(&mut self, index: usize, contest: &Contest) {
        count(&mut self.sums, contest, std::mem::take(&mut self.winners[index]), -1.0);
        self.until[index] = f64::INFINITY;
    }

    fn add_to(&self, step: &mut Step) {
        add_scaled(&mut step.best, 1.0, &self.sums.best);
        for (host, row) in self.sums.moves.iter().enumerate() {
            add_scaled(&mut step.best, self.ahead[host], row);
            add_scaled(&mut step.moves[host], 1.0, row);
        }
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
