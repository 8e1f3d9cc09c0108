//! Settles what needs no search, and splits the rest into parts that share no link.
//!
//! A host is dropped when another is no worse wherever the neighbours run. A node with one host
//! left, or with one link, passes its cost to its neighbours and leaves. That alone solves a tree.

use super::problem::{Host, Link, Node, Problem};
use super::product::{Direction, Product};
use crate::allocation::vectors::{add_scaled, lowest};
use crate::network::Metric;

pub struct Reduced {
    /// What the nodes that left cost, apart from what they passed on.
    pub cost: f64,
    /// The nodes that left are still here, as they were then.
    rest: Problem,
    /// Those nodes in the order that they left, each with the link that decides its host.
    left: Vec<(usize, Option<usize>)>,
    is_cut: Vec<bool>,
}

impl Problem {
    pub fn reduce(self, product: &mut Product) -> (Reduced, Vec<Self>) {
        product.work += 4.0 * self.size() as f64;
        let count = self.nodes.len();
        let is_cut = vec![false; self.links.len()];
        let mut reduced = Reduced { cost: 0.0, rest: self, left: Vec::new(), is_cut };
        let mut pending: std::collections::VecDeque<usize> = (0..count).collect();
        let (mut is_pending, mut has_left) = (vec![true; count], vec![false; count]);
        let mut live = Vec::new();
        while let Some(node) = pending.pop_front() {
            is_pending[node] = false;
            live.clear();
            live.extend(reduced.live_links(node));
            reduced.drop_dominated(node, &live, product.metric);
            has_left[node] = reduced.leave(node, &live, product);
            for &link in live.iter().filter(|_| has_left[node]) {
                let other = reduced.rest.links[link].other(node);
                if !std::mem::replace(&mut is_pending[other], true) {
                    pending.push_back(other);
                }
            }
        }
        let parts = reduced.split(has_left);
        (reduced, parts)
    }
}

impl Reduced {
    /// Fills in the hosts of the nodes that left, given those of the parts' nodes.
    pub fn complete(&self, hosts: &mut [Host], metric: &Metric) {
        for &(at, link) in self.left.iter().rev() {
            let node = &self.rest.nodes[at];
            let best = link.map_or(0, |link| {
                let link = &self.rest.links[link];
                let cost = |(&host, own): (&Host, &f64)| {
                    own + link.cost(metric, at, host, hosts[link.other(at)])
                };
                lowest(&node.hosts.iter().zip(&node.costs).map(cost).collect::<Vec<_>>()).0
            });
            hosts[at] = node.hosts[best];
        }
    }

    fn live_links(&self, node: usize) -> impl Iterator<Item = usize> {
        let node = &self.rest.nodes[node];
        node.inward.iter().chain(&node.outward).copied().filter(|&link| !self.is_cut[link])
    }

    /// Moving to the cheapest host lengthens each link by at most the move itself.
    fn drop_dominated(&mut self, at: usize, live: &[usize], metric: &Metric) {
        let (mut sent, mut received) = (0.0, 0.0);
        for link in live.iter().map(|&link| &self.rest.links[link]) {
            *(if link.from == at { &mut sent } else { &mut received }) += link.size;
        }
        let (best, least) = lowest(&self.rest.nodes[at].costs);
        let cheapest = usize::from(self.rest.nodes[at].hosts[best]);
        self.rest.keep_hosts(at, |node, i| {
            let host = usize::from(node.hosts[i]);
            let detour =
                sent * metric.distance(cheapest, host) + received * metric.distance(host, cheapest);
            i == best || node.costs[i] < least + detour
        });
    }

    /// Says whether the node could leave.
    fn leave(&mut self, at: usize, live: &[usize], product: &mut Product) -> bool {
        let is_settled = self.rest.nodes[at].hosts.len() == 1;
        if !is_settled && live.len() > 1 {
            return false;
        }
        let (node, mut passed) = (std::mem::take(&mut self.rest.nodes[at]), Vec::new());
        for &index in live {
            let link = &self.rest.links[index];
            let direction = if link.from == at { Direction::Forward } else { Direction::Backward };
            let neighbour = &mut self.rest.nodes[link.other(at)];
            let values: &[f64] = if is_settled { &[0.0] } else { &node.costs };
            self.cost += product.send(
                (&node.hosts, values),
                (link.size, direction),
                &neighbour.hosts,
                &mut passed,
            );
            add_scaled(&mut neighbour.costs, 1.0, &passed);
            self.is_cut[index] = true;
        }
        if is_settled {
            self.cost += node.costs[0];
        }
        self.left.push((at, (!is_settled).then(|| live[0])));
        self.rest.nodes[at] = node;
        true
    }

    fn split(&mut self, mut is_placed: Vec<bool>) -> Vec<Problem> {
        let count = is_placed.len();
        let (mut part_of, mut parts) = (vec![None; count], Vec::new());
        for first in 0..count {
            if std::mem::replace(&mut is_placed[first], true) {
                continue;
            }
            let mut pending = vec![first];
            while let Some(node) = pending.pop() {
                part_of[node] = Some(parts.len());
                let others = self.live_links(node).map(|link| self.rest.links[link].other(node));
                pending.extend(
                    others.filter(|&other| !std::mem::replace(&mut is_placed[other], true)),
                );
            }
            parts.push(Problem::default());
        }

        let mut index = vec![0; count];
        for (origin, part) in part_of.iter().enumerate() {
            let Some(part) = part.map(|part| &mut parts[part]) else { continue };
            let mut node = Node { origin, ..std::mem::take(&mut self.rest.nodes[origin]) };
            node.inward.clear();
            node.outward.clear();
            index[origin] = part.nodes.len();
            part.nodes.push(node);
        }
        for (link, _) in self.rest.links.iter_mut().zip(&self.is_cut).filter(|link| !link.1) {
            let link = std::mem::take(link);
            let part = part_of[link.to].expect("a link that is not cut joins two nodes of a part");
            parts[part].add(Link { from: index[link.from], to: index[link.to], ..link });
        }
        parts
    }
}
