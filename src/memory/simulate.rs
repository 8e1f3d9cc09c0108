//! One policy on one workload.
//!
//! Jobs start strictly in arrival order, so only the queue's head is ever looked at, and the event
//! queue holds only completions. A job costs O(log running + groups × log nodes), however many wait.

use super::decimal::{Mean, Unit};
use super::input::Criteria;
use super::machines::Machines;
use super::policy::Policy;
use super::records::Tally;
use super::rule::{Group, Judge, Why};
use super::workload::{Task, Workload};
use crate::queue::EventQueue;

/// What became of one task.
#[derive(Clone, Copy, Default)]
pub struct Fate {
    /// `None` if it was rejected.
    pub group: Option<Group>,
    pub start: u64,
    pub end: u64,
    /// Where its nodes begin in `Schedule::nodes`.
    pub first_node: usize,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub group: Group,
    pub why: Why,
    pub stored_ratio: Option<f64>,
}

/// Lists are in the order of the tasks.
pub struct Schedule {
    pub fates: Vec<Fate>,
    pub nodes: Vec<u16>,
    pub pool_peak: u64,
    /// These two are empty unless the policy is the claimed one.
    pub choices: Vec<Choice>,
    pub tallies: Vec<Tally>,
}

pub fn simulate(
    workload: &Workload,
    tasks: &[Task],
    policy: Policy,
    criteria: Criteria,
) -> Schedule {
    let records = if policy == Policy::Claimed { workload.catalogue.headings.len() } else { 0 };
    let mut simulator = Simulator {
        workload,
        tasks,
        policy,
        judge: Judge::new(criteria),
        times_known: criteria.times_known,
        now: 0,
        machines: Machines::new(&workload.capacity),
        running: EventQueue::default(),
        found: Vec::new(),
        run: Schedule {
            fates: Vec::with_capacity(tasks.len()),
            nodes: Vec::with_capacity(tasks.len()),
            pool_peak: 0,
            choices: Vec::new(),
            tallies: vec![Tally::default(); records],
        },
    };
    tasks.iter().for_each(|task| simulator.serve(task));
    simulator.advance(u64::MAX);
    debug_assert!(simulator.machines.idle(&workload.capacity), "all memory returns");
    simulator.run
}

struct Simulator<'a> {
    workload: &'a Workload<'a>,
    tasks: &'a [Task],
    policy: Policy,
    judge: Judge,
    times_known: bool,
    now: u64,
    machines: Machines,
    /// Each running task and its group, by the time it ends.
    running: EventQueue<u64, (usize, Group)>,
    /// The nodes that the last `fits` found.
    found: Vec<u16>,
    run: Schedule,
}

impl Simulator<'_> {
    /// Starts or rejects the queue's head, letting time pass while it waits.
    fn serve(&mut self, task: &Task) {
        self.advance(task.arrival);
        self.found.resize(task.groups as usize, 0);
        let possible = |group: Group| task.needs[group as usize].possible;
        let placed = match self.policy {
            Policy::LocalOnly => self.wait_for(task, &[Group::Local]),
            Policy::AlwaysPooled => self.wait_for(task, &[Group::Pooled]),
            Policy::FirstFit => self.wait_for(task, &Group::BOTH),
            Policy::EarliestFinish => self.wait_for(task, &Group::BOTH).and_then(|_| {
                let sooner = self.ends_sooner(task);
                self.wait_for(task, &[sooner])
            }),
            Policy::Claimed => {
                let mut choice = self.choose(task);
                let placed = loop {
                    let wanted = [choice.group, choice.group.other()];
                    let group = wanted.into_iter().find(|&group| possible(group));
                    if group.is_none_or(|group| self.fits(task, group)) {
                        break group;
                    }
                    self.next_completion();
                    if !self.uses_own_times(task) {
                        choice = self.choose(task);
                    }
                };
                self.run.choices.push(choice);
                placed
            }
        };
        match placed {
            Some(group) => self.start(task, group),
            None => self.run.fates.push(Fate::default()),
        }
    }

    fn uses_own_times(&self, task: &Task) -> bool {
        self.times_known && self.workload.catalogue.headings[task.record].stored.is_none()
    }

    fn choose(&self, task: &Task) -> Choice {
        let (times, stored_ratio) = if self.uses_own_times(task) {
            (task.times.map(Mean::single), None)
        } else {
            let heading = &self.workload.catalogue.headings[task.record];
            let tally = &self.run.tallies[task.record];
            let [Some(local), Some(pooled)] = tally.times(heading, self.workload.time) else {
                return Choice { group: tally.trial(heading), why: Why::Trial, stored_ratio: None };
            };
            ([local, pooled], Some(local.value() / pooled.value()))
        };
        let (group, why) = self.judge.decide(times, task.groups, task.access);
        Choice { group, why, stored_ratio }
    }

    /// Waits until one of `groups` fits and gives the first that does, unless none ever can.
    fn wait_for(&mut self, task: &Task, groups: &[Group]) -> Option<Group> {
        if !groups.iter().any(|&group| task.needs[group as usize].possible) {
            return None;
        }
        loop {
            if let Some(&group) = groups.iter().find(|&&group| self.fits(task, group)) {
                return Some(group);
            }
            self.next_completion();
        }
    }

    /// The group on which the task would end sooner, given that one of them fits now. It plays
    /// completions forward to see when the other would, and then takes them back.
    fn ends_sooner(&mut self, task: &Task) -> Group {
        let mut best = (u64::MAX, Group::Local);
        let mut open = task.needs.map(|need| need.possible);
        let mut played = Vec::new();
        let mut time = self.now;
        loop {
            for group in Group::BOTH {
                if open[group as usize] && self.fits(task, group) {
                    open[group as usize] = false;
                    let end =
                        time + self.machines.run_time(&task.needs[group as usize], &self.found);
                    if end < best.0 {
                        best = (end, group);
                    }
                }
            }
            let could_win =
                |next: &u64| (0..2).any(|at| open[at] && next + task.needs[at].time < best.0);
            let Some(next) = self.running.next_key().filter(could_win) else { break };
            time = next;
            played.extend(std::iter::from_fn(|| self.release_by(next)));
        }
        for (index, group) in played {
            let (task, fate) = (&self.tasks[index], &self.run.fates[index]);
            self.machines.take(&task.needs[group as usize], fate.nodes(task, &self.run.nodes));
            self.running.push(fate.end, (index, group));
        }
        best.1
    }

    fn fits(&mut self, task: &Task, group: Group) -> bool {
        self.machines.find(&task.needs[group as usize], &mut self.found)
    }

    fn start(&mut self, task: &Task, group: Group) {
        let (need, run) = (&task.needs[group as usize], &mut self.run);
        let end = self.now + self.machines.run_time(need, &self.found);
        self.machines.take(need, &self.found);
        self.running.push(end, (run.fates.len(), group));
        let first_node = run.nodes.len();
        run.fates.push(Fate { group: Some(group), start: self.now, end, first_node });
        run.nodes.extend(&self.found);
        run.pool_peak = run.pool_peak.max(self.workload.capacity.pool - self.machines.pool);
        if let Some(tally) = run.tallies.get_mut(task.record) {
            tally.starts[group as usize] += 1;
        }
    }

    fn next_completion(&mut self) {
        self.advance(self.running.next_key().expect("what is possible fits an idle cluster"));
    }

    /// Moves the clock on to `time`, if that is later, ending every job that is due.
    fn advance(&mut self, time: u64) {
        self.now = self.now.max(time);
        while let Some((index, group)) = self.release_by(self.now) {
            if let Some(tally) = self.run.tallies.get_mut(self.tasks[index].record) {
                let fate = self.run.fates[index];
                tally.finish(group, fate.end - fate.start);
            }
        }
    }

    /// Frees what the next job to end holds, if it ends by `time`.
    fn release_by(&mut self, time: u64) -> Option<(usize, Group)> {
        self.running.next_key().filter(|&end| end <= time)?;
        let (_, (index, group)) = self.running.pop()?;
        let task = &self.tasks[index];
        let nodes = self.run.fates[index].nodes(task, &self.run.nodes);
        self.machines.release(&task.needs[group as usize], nodes);
        Some((index, group))
    }
}

impl Fate {
    /// The nodes of a task that ran.
    pub fn nodes<'a>(&self, task: &Task, all: &'a [u16]) -> &'a [u16] {
        &all[self.first_node..][..task.groups as usize]
    }
}

impl Schedule {
    /// The mean of `of` over the tasks that ran, if any did.
    pub fn mean(
        &self,
        tasks: &[Task],
        unit: Unit,
        of: impl Fn(&Task, &Fate) -> f64,
    ) -> Option<f64> {
        let ran = tasks.iter().zip(&self.fates).filter(|(_, fate)| fate.group.is_some());
        let (total, count) = ran
            .fold((0.0, 0.0), |(total, count), (task, fate)| (total + of(task, fate), count + 1.0));
        (count > 0.0).then(|| unit.mean(total, count))
    }

    /// The mean time from arrival to end, in seconds.
    pub fn turnaround(&self, workload: &Workload, tasks: &[Task]) -> Option<f64> {
        self.mean(tasks, workload.time, |task, fate| (fate.end - task.arrival) as f64)
    }
}
