//! Branch and bound, over parts that are solved apart.

use super::passes::Round;
use super::problem::{Host, Node, Problem};
use super::product::Product;
use crate::allocation::pricing::Pricing;
use crate::allocation::vectors::lowest;
use crate::order::ascending;

/// A plan that would be cheaper by less than this share is not looked for.
const CLOSE: f64 = 1e-9;
/// The bound has stalled when this many rounds close less than `STALLED` of the gap.
const ROUNDS: usize = 3;
const STALLED: f64 = 0.1;
/// These two keep the open branches within the stack and within memory.
const DEEPEST: usize = 200;
const MOST_HELD: usize = 24_000_000;

pub struct Solution {
    pub route: Vec<usize>,
    /// No plan costs less.
    pub bound: f64,
}

/// The cheapest route that runs each `pinned` stage on a given host, which must be able to run it.
/// After about `effort` additions, it gives the best route found so far.
pub fn solve(
    job: &Pricing,
    pinned: &[(usize, usize)],
    effort: f64,
    progress: &dyn Fn(f64),
) -> Solution {
    let product = Product::new(job.model.metric, job.model.metric.reversed());
    let mut search = Search { product, effort, progress, depth: 0, held: 0 };
    let found = search.whole(Problem::new(job, pinned), f64::INFINITY);
    let hosts = found.hosts.expect("with no cutoff, the first plan is kept");
    Solution { route: hosts.into_iter().map(usize::from).collect(), bound: found.bound }
}

struct Search<'a> {
    product: Product<'a>,
    effort: f64,
    progress: &'a dyn Fn(f64),
    depth: usize,
    /// The size of the problems that wait for a branch to end.
    held: usize,
}

/// What is known of a problem.
struct Found {
    /// The best plan below the cutoff, if one was found.
    hosts: Option<Vec<Host>>,
    /// Its cost, or else the cutoff.
    cost: f64,
    bound: f64,
}

impl Found {
    fn offer(&mut self, hosts: Option<Vec<Host>>, cost: f64) {
        if hosts.is_some() && cost < self.cost {
            (self.hosts, self.cost) = (hosts, cost);
        }
    }

    /// What cannot cost less than this is of no interest.
    fn bar(&self) -> f64 {
        self.cost * (1.0 - CLOSE)
    }

    /// Notes that some plans, none below `bound`, get no further look.
    fn close(&mut self, bound: f64) {
        self.bound = self.bound.min(bound).min(self.cost);
    }

    fn absorb(&mut self, branch: Self, floor: f64) {
        self.offer(branch.hosts, branch.cost);
        self.close(branch.bound.max(floor));
    }
}

impl Search<'_> {
    /// Looks for the best plan that costs less than `cutoff`.
    fn whole(&mut self, problem: Problem, cutoff: f64) -> Found {
        let mut hosts = vec![0; problem.nodes.len()];
        let (reduced, parts) = problem.reduce(&mut self.product);
        // The small parts go first, so that a hard one cannot use up their share of the effort.
        let order = ascending(parts.iter().map(|part| part.choices() as f64));
        let start = |mut part: Problem| Some((part.round(&mut self.product), part));
        let mut started: Vec<_> = parts.into_iter().map(start).collect();
        let mut unsolved: f64 = started.iter().flatten().map(|(round, _)| round.bound).sum();
        let (mut cost, mut bound) = (reduced.cost, reduced.cost);
        for (round, part) in order.into_iter().filter_map(|part| started[part].take()) {
            unsolved -= round.bound;
            let origins: Vec<usize> = part.nodes.iter().map(|node| node.origin).collect();
            let found = self.part(part, round, cutoff - cost - unsolved);
            bound += found.bound;
            let Some(own) = found.hosts else {
                return Found { hosts: None, cost: cutoff, bound: bound + unsolved };
            };
            origins.into_iter().zip(own).for_each(|(origin, host)| hosts[origin] = host);
            cost += found.cost;
        }
        reduced.complete(&mut hosts, self.product.metric);
        Found { hosts: (cost < cutoff).then_some(hosts), cost: cost.min(cutoff), bound }
    }

    /// The same for a problem that does not reduce, after its first round.
    fn part(&mut self, mut problem: Problem, mut round: Round, cutoff: f64) -> Found {
        let mut found = Found { hosts: None, cost: cutoff, bound: f64::INFINITY };
        let (mut floor, mut history) = (0.0_f64, Vec::new());
        loop {
            found.offer(Some(round.hosts), round.cost);
            floor = floor.max(round.bound);
            if floor >= found.bar() || self.is_spent() {
                found.close(floor);
                return found;
            }
            let room = found.bar() - round.base;
            let is_stalled = history.len() >= ROUNDS
                && floor - history[history.len() - ROUNDS] < STALLED * (found.cost - floor);
            history.push(floor);
            let hopeless = problem.hopeless(room);
            let mut has_narrowed = 4 * hopeless >= problem.choices();
            if has_narrowed || is_stalled {
                let least = problem.drop_hopeless(room);
                found.close(round.base + least);
                has_narrowed |= problem.nodes.iter().any(|node| node.hosts.len() == 1);
            }
            if is_stalled && !has_narrowed {
                has_narrowed = self.branch(&mut problem, &mut found, floor);
                history.clear();
            }
            if has_narrowed {
                let rest = self.deeper(problem, found.cost, 0);
                found.absorb(rest, floor);
                return found;
            }
            round = problem.round(&mut self.product);
        }
    }

    /// Tries one node on its likeliest host, and then takes that host from it.
    /// Says whether that leaves the node with only one.
    fn branch(&mut self, problem: &mut Problem, found: &mut Found, floor: f64) -> bool {
        let node = problem.most_in_doubt(found.cost - floor);
        let (likeliest, _) = lowest(&problem.nodes[node].margins);
        let mut pinned = problem.clone();
        pinned.keep_hosts(node, |_, at| at == likeliest);
        let branch = self.deeper(pinned, found.cost, problem.size());
        found.absorb(branch, floor);
        problem.keep_hosts(node, |_, at| at != likeliest);
        problem.nodes[node].hosts.len() == 1
    }

    fn deeper(&mut self, problem: Problem, cutoff: f64, waiting: usize) -> Found {
        (self.depth, self.held) = (self.depth + 1, self.held + waiting);
        let found = self.whole(problem, cutoff);
        (self.depth, self.held) = (self.depth - 1, self.held - waiting);
        found
    }

    fn is_spent(&self) -> bool {
        (self.progress)((self.product.work / self.effort).min(1.0));
        self.product.work > self.effort || self.depth >= DEEPEST || self.held > MOST_HELD
    }
}

impl Problem {
    /// How many hosts have a margin of `room` or more.
    fn hopeless(&self, room: f64) -> usize {
        self.nodes.iter().flat_map(|node| &node.margins).filter(|&&margin| margin >= room).count()
    }

    /// Drops those hosts, and gives the least of their margins.
    fn drop_hopeless(&mut self, room: f64) -> f64 {
        let margins = self.nodes.iter().flat_map(|node| &node.margins);
        let is_kept = |margin: f64| margin < room || margin == 0.0;
        let least =
            margins.copied().filter(|&margin| !is_kept(margin)).fold(f64::INFINITY, f64::min);
        (0..self.nodes.len())
            .for_each(|at| self.keep_hosts(at, |node, i| is_kept(node.margins[i])));
        least
    }

    /// A node that sends and receives much, and whose two best hosts are close.
    fn most_in_doubt(&self, gap: f64) -> usize {
        let calm = |node: &Node| {
            let (best, _) = lowest(&node.margins);
            let others = node.margins.iter().enumerate().filter(|other| other.0 != best);
            let second = others.map(|other| *other.1).fold(f64::INFINITY, f64::min);
            let links = node.inward.iter().chain(&node.outward);
            (second + 0.1 * gap) / links.map(|&link| self.links[link].size).sum::<f64>()
        };
        lowest(&self.nodes.iter().map(calm).collect::<Vec<_>>()).0
    }
}
