//! What is free on each node and in the pool.

use super::workload::{Capacity, Need};

#[derive(Clone, Copy)]
struct Node {
    memory: u64,
    slots: u32,
    load: u64,
}

pub struct Machines {
    nodes: Vec<Node>,
    /// A binary tree over the nodes, so that a large cluster is searched in logarithmic time.
    /// A leaf holds 1 more than its node's free memory, or 0 if no slot is free; a parent holds
    /// the greater of its children.
    room: Vec<u64>,
    pub pool: u64,
    bandwidth: f64,
}

impl Machines {
    pub fn new(capacity: &Capacity) -> Self {
        let node = Node { memory: capacity.local, slots: capacity.slots, load: 0 };
        let mut machines = Self {
            nodes: vec![node; capacity.nodes],
            room: vec![0; 2 * capacity.nodes.next_power_of_two()],
            pool: capacity.pool,
            bandwidth: capacity.bandwidth,
        };
        (0..capacity.nodes).for_each(|node| machines.update(node));
        machines
    }

    /// Fills `found` with the lowest-numbered nodes that fit, and says whether there were enough.
    pub fn find(&self, need: &Need, found: &mut [u16]) -> bool {
        if !need.possible || need.pool > self.pool || self.room[1] <= need.local {
            return false;
        }
        let leaves = self.room.len() / 2;
        let (mut at, mut count) = (1, 0);
        loop {
            if self.room[at] > need.local {
                if at < leaves {
                    at *= 2;
                    continue;
                }
                found[count] = (at - leaves) as u16;
                count += 1;
                if count == found.len() {
                    return true;
                }
            }
            // Climb out of right children, then step to the next subtree.
            at >>= at.trailing_ones();
            if at == 0 {
                return false;
            }
            at += 1;
        }
    }

    /// How long a job would run if it started on `nodes` now.
    pub fn run_time(&self, need: &Need, nodes: &[u16]) -> u64 {
        let busiest = nodes.iter().map(|&node| self.nodes[usize::from(node)].load).max();
        let load = (busiest.unwrap_or(0) + need.load) as f64;
        match load > self.bandwidth {
            true => (need.time as f64 * (load / self.bandwidth) + 0.5) as u64,
            false => need.time,
        }
    }

    pub fn take(&mut self, need: &Need, nodes: &[u16]) {
        self.pool -= need.pool;
        for &index in nodes {
            let node = &mut self.nodes[usize::from(index)];
            node.memory -= need.local;
            node.slots -= 1;
            node.load += need.load;
            self.update(index.into());
        }
    }

    pub fn release(&mut self, need: &Need, nodes: &[u16]) {
        self.pool += need.pool;
        for &index in nodes {
            let node = &mut self.nodes[usize::from(index)];
            node.memory += need.local;
            node.slots += 1;
            node.load -= need.load;
            self.update(index.into());
        }
    }

    pub fn idle(&self, capacity: &Capacity) -> bool {
        let idle = |node: &Node| {
            (node.memory, node.slots, node.load) == (capacity.local, capacity.slots, 0)
        };
        self.pool == capacity.pool && self.nodes.iter().all(idle)
    }

    fn update(&mut self, index: usize) {
        let node = self.nodes[index];
        let mut at = self.room.len() / 2 + index;
        self.room[at] = if node.slots > 0 { node.memory + 1 } else { 0 };
        while at > 1 {
            self.room[at / 2] = self.room[at].max(self.room[at ^ 1]);
            at /= 2;
        }
    }
}
