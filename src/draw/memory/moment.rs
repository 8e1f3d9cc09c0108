//! The cluster at the moment where the scrubber stands.

use super::reading::Reading;
use super::wording::instant;
use crate::memory::{Group, Placement};
use crate::words::{counted, grouped, plain};

pub struct State {
    /// GB in use on each node.
    pub nodes: Vec<f64>,
    pub pool: f64,
    /// Jobs on local and on pooled memory.
    pub running: [usize; 2],
    pub waiting: usize,
    pub done: usize,
}

impl<'a> Reading<'a> {
    pub fn placements(self) -> impl Iterator<Item = Placement<'a>> {
        self.outcome().placements(&self.study.jobs.groups)
    }

    /// From the first arrival to the last end, under the policy in focus.
    pub fn span(self) -> [f64; 2] {
        let first = self.study.jobs.arrival.iter().fold(f64::MAX, |first, &next| first.min(next));
        [first, self.outcome().ends.iter().flatten().fold(first, |last, &next| last.max(next))]
    }

    /// Until the reader moves it, the scrubber stands where the cluster is likely to be busy.
    pub fn now(self) -> f64 {
        let [first, last] = self.span();
        let busy = || {
            let starts = &self.outcome().starts;
            starts[starts.len() / 2].unwrap_or(first)
        };
        self.moment.unwrap_or_else(busy).clamp(first, last)
    }

    /// The GB that a job holds on each of its nodes, and in the pool for them all.
    pub fn holds(self, ran: &Placement) -> [f64; 2] {
        let memory = self.study.jobs.memory[ran.job];
        let pooled = match ran.group {
            Group::Local => 0.0,
            Group::Pooled => self.study.cluster.pooled_part(memory),
        };
        [memory - pooled, pooled * ran.nodes.len() as f64]
    }

    pub fn state(self, now: f64) -> State {
        let nodes = vec![0.0; self.study.cluster.nodes as usize];
        let mut state = State { nodes, pool: 0.0, running: [0; 2], waiting: 0, done: 0 };
        for ran in self.placements() {
            if ran.end <= now {
                state.done += 1;
            } else if ran.start <= now {
                let [local, pool] = self.holds(&ran);
                ran.nodes.iter().for_each(|&node| state.nodes[usize::from(node) - 1] += local);
                state.pool += pool;
                state.running[ran.group as usize] += 1;
            } else if self.study.jobs.arrival[ran.job] <= now {
                state.waiting += 1;
            }
        }
        state
    }

    /// The timeline's moment in words.
    pub fn narration(self) -> String {
        let (now, room) = (self.now(), self.study.cluster);
        let State { nodes, pool, running: [local, pooled], waiting, done } = self.state(now);
        format!(
            "At {} s under {}: {} running ({} pooled), {} waiting, {} done. \
             In use: {} of {} GB on the nodes, {} of {} GB in the pool.",
            instant(now),
            self.policy.name(),
            counted(local + pooled, "job"),
            grouped(pooled),
            grouped(waiting),
            grouped(done),
            plain(nodes.iter().sum()),
            plain(room.local * f64::from(room.nodes)),
            plain(pool),
            plain(room.pool),
        )
    }
}
