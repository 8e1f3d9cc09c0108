//! The choices that are still open, and what they cost.

use crate::allocation::pricing::Pricing;
use crate::network::Metric;

/// Small, so that many fit in the cache. A network has at most 5,000 hosts.
pub type Host = u16;

/// Links run from earlier nodes to later ones.
#[derive(Clone, Default)]
pub struct Problem {
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
}

/// A stage.
#[derive(Clone, Default)]
pub struct Node {
    /// Its index in the problem that this one was split from.
    pub origin: usize,
    /// Where it may still run, and what it costs there apart from its links.
    pub hosts: Vec<Host>,
    pub costs: Vec<f64>,
    /// For each host, the least by which running there exceeds the bound. `passes` keeps it.
    pub margins: Vec<f64>,
    /// Indices into `links`.
    pub inward: Vec<usize>,
    pub outward: Vec<usize>,
}

/// All that one stage sends to another.
#[derive(Clone, Default)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub size: f64,
    /// Between rounds, a value for each of the receiver's hosts; or none, before the first.
    pub message: Vec<f64>,
}

impl Problem {
    /// The whole job, with each of the `pinned` stages on a given host.
    pub fn new(job: &Pricing, pinned: &[(usize, usize)]) -> Self {
        let mut problem = Self::default();
        for (stage, task) in job.workflow.stages.iter().enumerate() {
            let mut costs = job.alone(stage);
            let mut hosts = Vec::with_capacity(costs.len());
            hosts.extend((0..costs.len()).filter(|&at| costs[at].is_finite()).map(|at| at as Host));
            costs.retain(|cost| cost.is_finite());
            problem.nodes.push(Node { origin: stage, hosts, costs, ..Node::default() });
            for feed in task.feeds.iter().filter(|feed| feed.size > 0.0) {
                let Some(from) = feed.from else { continue };
                // Links are made receiver by receiver, so a twin would be the sender's latest.
                match problem.nodes[from].outward.last() {
                    Some(&twin) if problem.links[twin].to == stage => {
                        problem.links[twin].size += feed.size;
                    }
                    _ => {
                        problem.add(Link { from, to: stage, size: feed.size, message: Vec::new() })
                    }
                }
            }
        }
        for &(stage, host) in pinned {
            problem.keep_hosts(stage, |node, at| usize::from(node.hosts[at]) == host);
        }
        problem
    }

    pub fn add(&mut self, link: Link) {
        self.nodes[link.from].outward.push(self.links.len());
        self.nodes[link.to].inward.push(self.links.len());
        self.links.push(link);
    }

    /// Narrows a node to the hosts, by position, that `keeps`.
    #[inline]
    pub fn keep_hosts(&mut self, node: usize, keeps: impl Fn(&Node, usize) -> bool) {
        let own = &self.nodes[node];
        let kept: Vec<usize> = (0..own.hosts.len()).filter(|&at| keeps(own, at)).collect();
        if kept.len() < own.hosts.len() {
            self.narrow(node, &kept);
        }
    }

    fn narrow(&mut self, node: usize, kept: &[usize]) {
        let node = &mut self.nodes[node];
        select(&mut node.hosts, kept);
        select(&mut node.costs, kept);
        select(&mut node.margins, kept);
        node.inward.iter().for_each(|&link| select(&mut self.links[link].message, kept));
    }

    /// How many choices are left.
    pub fn choices(&self) -> usize {
        self.nodes.iter().map(|node| node.hosts.len()).sum()
    }

    /// Roughly the numbers that it holds, and that one pass reads.
    pub fn size(&self) -> usize {
        let ends =
            |node: &Node| (node.hosts.len() + 8) * (2 + node.inward.len() + node.outward.len());
        self.nodes.iter().map(ends).sum()
    }
}

impl Link {
    /// What it costs when the node `end` is on `host` and the other end on `other`.
    #[inline(always)]
    pub fn cost(&self, metric: &Metric, end: usize, host: Host, other: Host) -> f64 {
        let (from, to) = if end == self.from { (host, other) } else { (other, host) };
        self.size * metric.distance(from.into(), to.into())
    }

    pub fn other(&self, end: usize) -> usize {
        if end == self.from { self.to } else { self.from }
    }
}

/// Keeps the values at these ascending positions, if there are values yet.
fn select<T: Copy>(values: &mut Vec<T>, kept: &[usize]) {
    if !values.is_empty() {
        kept.iter().enumerate().for_each(|(to, &from)| values[to] = values[from]);
        values.truncate(kept.len());
    }
}
