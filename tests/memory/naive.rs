//! A second simulator: whole seconds, one at a time, recounting what is free at every look.

use watari::memory::Policy;

#[derive(Clone, Debug)]
pub struct Job {
    pub kind: usize,
    pub arrival: u64,
    pub memory: u64,
    pub groups: usize,
    pub times: [u64; 2],
    pub access: u64,
}

/// Half of a pooled job's memory comes from the pool, and the thresholds are 0.75 and 4.
#[derive(Clone, Debug)]
pub struct Case {
    pub nodes: usize,
    pub slots: usize,
    pub local: u64,
    pub pool: u64,
    /// With a bandwidth of 1/2, every stretched time is whole.
    pub contention: bool,
    pub times_known: bool,
    pub jobs: Vec<Job>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ran {
    /// 0 for local and 1 for pooled.
    pub group: usize,
    pub start: u64,
    pub end: u64,
    pub nodes: Vec<usize>,
}

type Schedule = [Option<Ran>];

impl Job {
    pub fn pooled_part(&self, group: usize) -> u64 {
        self.memory.div_ceil(2) * group as u64
    }
}

impl Case {
    /// Each job's run, or `None` if it was rejected.
    pub fn schedule(&self, policy: Policy) -> Vec<Option<Ran>> {
        let mut schedule = vec![None; self.jobs.len()];
        let mut order: Vec<usize> = (0..self.jobs.len()).collect();
        order.sort_by_key(|&index| self.jobs[index].arrival);
        let mut now = 0;
        for index in order {
            let job = &self.jobs[index];
            now = now.max(job.arrival);
            let allowed = match policy {
                Policy::LocalOnly => vec![0],
                Policy::AlwaysPooled => vec![1],
                _ => vec![0, 1],
            };
            let possible: Vec<usize> = allowed
                .into_iter()
                .filter(|&group| self.place(&[], job, group, 0).is_some())
                .collect();
            let place = |group: usize, at: u64| self.place(&schedule, job, group, at);
            let ran = match policy {
                _ if possible.is_empty() => None,
                Policy::EarliestFinish => possible
                    .iter()
                    .filter_map(|&group| (now..).find_map(|at| place(group, at)))
                    .min_by_key(|ran| (ran.end, ran.start)),
                Policy::Claimed if possible.len() == 2 => {
                    (now..).find_map(|at| place(self.claimed(&schedule, job, at), at))
                }
                _ => (now..).find_map(|at| possible.iter().find_map(|&group| place(group, at))),
            };
            now = ran.as_ref().map_or(now, |ran| ran.start);
            schedule[index] = ran;
        }
        schedule
    }

    fn runs<'a>(&'a self, schedule: &'a Schedule) -> impl Iterator<Item = (&'a Job, &'a Ran)> {
        self.jobs.iter().zip(schedule).filter_map(|(job, ran)| Some((job, ran.as_ref()?)))
    }

    fn place(&self, schedule: &Schedule, job: &Job, group: usize, at: u64) -> Option<Ran> {
        let running = || self.runs(schedule).filter(move |(_, ran)| ran.end > at);
        let on = |node: usize| running().filter(move |(_, ran)| ran.nodes.contains(&node));
        let local = |job: &Job, group| job.memory - job.pooled_part(group);
        let pooled = |job: &Job, group| job.pooled_part(group) * job.groups as u64;
        let fits = |&node: &usize| {
            let used: u64 = on(node).map(|(job, ran)| local(job, ran.group)).sum();
            on(node).count() < self.slots && used + local(job, group) <= self.local
        };
        let nodes: Vec<usize> = (0..self.nodes).filter(fits).take(job.groups).collect();
        let pool: u64 = running().map(|(job, ran)| pooled(job, ran.group)).sum();
        if nodes.len() < job.groups || pool + pooled(job, group) > self.pool {
            return None;
        }
        let halves = |job: &Job, group: usize| job.access * (2 - group as u64);
        let load = |&node: &usize| on(node).map(|(job, ran)| halves(job, ran.group)).sum::<u64>();
        let load = nodes.iter().map(load).max()? + halves(job, group);
        let stretch = if self.contention { load.max(1) } else { 1 };
        Some(Ran { group, start: at, end: at + job.times[group] * stretch, nodes })
    }

    fn claimed(&self, schedule: &Schedule, job: &Job, at: u64) -> usize {
        let (mut starts, mut counts, mut totals) = ([0; 2], [0; 2], [0; 2]);
        for (other, ran) in self.runs(schedule) {
            if (other.kind, other.groups) == (job.kind, job.groups) {
                starts[ran.group] += 1;
                if ran.end <= at {
                    counts[ran.group] += 1;
                    totals[ran.group] += ran.end - ran.start;
                }
            }
        }
        if self.times_known {
            (counts, totals) = ([1, 1], job.times);
        }
        if counts.contains(&0) {
            return usize::from(starts[1] < starts[0]);
        }
        let reaches = 4 * totals[0] * counts[1] >= 3 * totals[1] * counts[0];
        usize::from(reaches != (job.groups > 1) || job.access >= 4)
    }
}
