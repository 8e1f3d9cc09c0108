//! Sequential tree-reweighted message passing (Kolmogorov, IEEE TPAMI 28(10), 2006).
//!
//! Each link holds one message, which every pass turns round. A pass moves cost from the links into
//! a lower bound, and leaves nothing negative behind.

use super::problem::{Host, Node, Problem};
use super::product::{Direction, Product};
use crate::allocation::vectors::{add_scaled, lowest};

/// What one backward and one forward pass find.
pub struct Round {
    /// No plan costs less.
    pub bound: f64,
    /// No plan with a node on some host costs less than this plus that host's margin.
    pub base: f64,
    pub hosts: Vec<Host>,
    pub cost: f64,
}

impl Problem {
    pub fn round(&mut self, product: &mut Product) -> Round {
        let base = self.pass(product, Direction::Backward);
        let (hosts, cost) = self.decode(product);
        let bound = self.pass(product, Direction::Forward);
        product.work += 2.0 * self.size() as f64;
        Round { bound, base, hosts, cost }
    }

    fn pass(&mut self, product: &mut Product, direction: Direction) -> f64 {
        let (mut bound, mut offer, count) = (0.0, Vec::new(), self.nodes.len());
        for step in 0..count {
            let at = if direction == Direction::Forward { step } else { count - 1 - step };
            let Node { costs, margins, inward, outward, .. } = &mut self.nodes[at];
            margins.clone_from(costs);
            for &link in inward.iter().chain(&*outward) {
                let message = &mut self.links[link].message;
                message.resize(margins.len(), 0.0);
                add_scaled(margins, 1.0, message);
            }
            bound += normalise(margins);

            let node = &self.nodes[at];
            let onward = if direction == Direction::Forward { &node.outward } else { &node.inward };
            // A link can carry cost in proportion to its size. Even shares converge more slowly.
            let total: f64 = onward.iter().map(|&link| self.links[link].size).sum();
            for &link in onward {
                let link = &mut self.links[link];
                offer.clear();
                offer.resize(node.hosts.len(), 0.0);
                add_scaled(&mut offer, link.size / total, &node.margins);
                add_scaled(&mut offer, -1.0, &link.message);
                let (targets, way) = (&self.nodes[link.other(at)].hosts, (link.size, direction));
                bound += product.send((&node.hosts, &offer), way, targets, &mut link.message);
            }
        }
        bound
    }

    /// After a backward pass: each node's best host, given the earlier ones' hosts and the later
    /// ones' messages. Gives that plan and its cost.
    fn decode(&self, product: &Product) -> (Vec<Host>, f64) {
        let (mut hosts, mut cost) = (Vec::<Host>::with_capacity(self.nodes.len()), 0.0);
        let (mut paid, mut totals) = (Vec::new(), Vec::new());
        for node in &self.nodes {
            paid.clone_from(&node.costs);
            for link in node.inward.iter().map(|&link| &self.links[link]) {
                let row = product.metric.row(hosts[link.from].into());
                for (paid, &host) in paid.iter_mut().zip(&node.hosts) {
                    *paid += link.size * row[usize::from(host)];
                }
            }
            totals.clone_from(&paid);
            node.outward
                .iter()
                .for_each(|&link| add_scaled(&mut totals, 1.0, &self.links[link].message));
            let (best, _) = lowest(&totals);
            hosts.push(node.hosts[best]);
            cost += paid[best];
        }
        (hosts, cost)
    }
}

/// Takes the least value off them all, and gives it.
fn normalise(values: &mut [f64]) -> f64 {
    let (_, least) = lowest(values);
    values.iter_mut().for_each(|value| *value -= least);
    least
}
