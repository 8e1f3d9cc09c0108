//! The min-plus product with the distance matrix, `v(x) <- min over h of scale * d(x, h) + v(h)`,
//! done along the links instead of along the matrix.
//!
//! Hosts with few neighbours are eliminated in turn, with shortcuts between those neighbours.
//! A product is then one pass up that order, Bellman-Ford passes over the hosts that remain, and
//! one pass down. On a backbone that is a few steps a host, where the matrix needs one a pair.

use super::{Edge, Lanes, Marked, Rounding};

/// Eliminating a host with more neighbours adds more shortcuts than it saves.
const MOST_NEIGHBOURS: usize = 12;

#[derive(Clone, Copy)]
struct Arc {
    to: usize,
    length: f64,
    /// For `trace`.
    rounded: i32,
}

impl Arc {
    fn new(to: usize, length: f64) -> Self {
        Self { to, length, rounded: 0 }
    }
}

/// Hosts in the order they are updated, each with the arcs that it reads.
type Pass = Vec<(usize, Vec<Arc>)>;

pub struct Relaxer {
    up: Pass,
    core: Pass,
    down: Pass,
}

impl Relaxer {
    pub fn new(hosts: usize, edges: &[Edge]) -> Self {
        let mut out = vec![Vec::new(); hosts];
        for edge in edges {
            out[edge.from].push(Arc::new(edge.to, edge.length));
            out[edge.to].push(Arc::new(edge.from, edge.back));
        }
        let mut below = vec![Vec::new(); hosts];
        let mut down = Pass::new();
        for allowed in 1..=MOST_NEIGHBOURS {
            loop {
                let before = down.len();
                for host in 0..hosts {
                    if (1..=allowed).contains(&out[host].len()) && adds_few_shortcuts(&out, host) {
                        down.push((host, eliminate(&mut out, &mut below, host)));
                    }
                }
                if down.len() == before {
                    break;
                }
            }
        }
        let eliminated: Vec<usize> = down.iter().map(|&(host, _)| host).collect();
        let up = eliminated.into_iter().chain(0..hosts);
        let up = up.map(|host| (host, std::mem::take(&mut below[host]))).collect();
        down.reverse();
        let mut relaxer = Self { up, core: breadth_first(out), down };
        // Elimination needs an arc each way, so a one-way link's way back was an infinite one.
        // Those must go: at a scale of 0 they would give NaN.
        relaxer.keep_arcs(|_, _, length| length.is_finite());
        relaxer
    }

    /// Drops the arcs for which `needed(from, to, length)` is false.
    pub fn keep_arcs(&mut self, needed: impl Fn(usize, usize, f64) -> bool) {
        for pass in [&mut self.up, &mut self.core, &mut self.down] {
            for (host, arcs) in pass.iter_mut() {
                arcs.retain(|arc| needed(*host, arc.to, arc.length));
            }
            pass.retain(|(_, arcs)| !arcs.is_empty());
        }
    }

    /// Drops each arc that a way round through a later host matches. The passes find that way too.
    pub fn drop_bypassed(&mut self, hosts: usize, distance: &dyn Fn(usize, usize) -> f64) {
        // Both legs must be shorter, or two arcs could each stand in for the other.
        let matches = |first: f64, second: f64, length: f64| {
            first.max(second) < length * (1.0 - 1e-9) && first + second <= length * (1.0 + 1e-15)
        };
        let mut later = vec![Vec::new(); hosts];
        for (host, arcs) in &self.down {
            later[*host] = arcs.iter().map(|arc| arc.to).collect();
        }
        for (pass, is_up) in [(&mut self.up, true), (&mut self.down, false)] {
            for (host, arcs) in pass.iter_mut() {
                arcs.retain(|arc| {
                    !later[if is_up { arc.to } else { *host }].iter().any(|&via| {
                        matches(distance(*host, via), distance(via, arc.to), arc.length)
                    })
                });
            }
            pass.retain(|(_, arcs)| !arcs.is_empty());
        }
    }

    /// Roughly how many arcs one product reads.
    pub fn steps(&self) -> usize {
        let arcs = |pass: &Pass| pass.iter().map(|(_, arcs)| arcs.len()).sum::<usize>();
        arcs(&self.up) + 4 * arcs(&self.core) + arcs(&self.down)
    }

    pub fn relax(&self, values: &mut [Lanes], scale: f64) {
        self.run(
            #[inline(always)]
            |host, arcs| {
                let before = values[host];
                let mut best = before;
                for arc in arcs {
                    best = best.fast_min(values[arc.to] + Lanes::splat(scale * arc.length));
                }
                values[host] = best;
                best.simd_lt(before).union() != 0
            },
        );
    }

    /// The values in `hosts` are relaxed. Each host gains the marks of every host that it reaches
    /// within the slack of its value, and perhaps of some that are a few times as far above.
    pub fn trace(&self, hosts: &mut [Marked], rounding: &Rounding) {
        self.run(
            #[inline(always)]
            |host, arcs| {
                let mut marked = rounding.loosened(&hosts[host]);
                for arc in arcs {
                    marked.reach(&hosts[arc.to], arc.rounded);
                }
                hosts[host].copy_marks(&marked)
            },
        );
    }

    /// Readies the arcs for `trace`. None is longer than `diameter`.
    pub fn round_lengths(&mut self, diameter: f64) {
        for (_, arcs) in self.up.iter_mut().chain(&mut self.core).chain(&mut self.down) {
            arcs.iter_mut().for_each(|arc| arc.rounded = Rounding::length(arc.length / diameter));
        }
    }

    /// Updates hosts in an order that follows every shortest path. `update` says if it changed one.
    #[inline(always)]
    fn run(&self, mut update: impl FnMut(usize, &[Arc]) -> bool) {
        for (host, arcs) in &self.up {
            update(*host, arcs);
        }
        let count = self.core.len();
        for round in 0..count {
            let mut changed = false;
            for i in 0..count {
                let (host, arcs) = &self.core[if round % 2 == 0 { i } else { count - 1 - i }];
                changed |= update(*host, arcs);
            }
            if !changed {
                break;
            }
        }
        for (host, arcs) in &self.down {
            update(*host, arcs);
        }
    }
}

fn adds_few_shortcuts(out: &[Vec<Arc>], host: usize) -> bool {
    let near = &out[host];
    let linked = |a: usize, b: usize| out[a].iter().any(|arc| arc.to == b);
    let missing = |(i, a): (usize, &Arc)| near[..i].iter().filter(|b| !linked(a.to, b.to)).count();
    near.len() <= 5 || near.iter().enumerate().map(missing).sum::<usize>() <= 2 * near.len()
}

/// Takes `host` out of the graph, keeping the distances between the others. Returns its arcs.
fn eliminate(out: &mut [Vec<Arc>], below: &mut [Vec<Arc>], host: usize) -> Vec<Arc> {
    let near = std::mem::take(&mut out[host]);
    for from in near.iter().map(|arc| arc.to) {
        let Some(at) = out[from].iter().position(|arc| arc.to == host) else { continue };
        let inward = out[from].swap_remove(at);
        below[from].push(inward);
        for onward in near.iter().filter(|arc| arc.to != from) {
            let length = inward.length + onward.length;
            match out[from].iter_mut().find(|arc| arc.to == onward.to) {
                Some(arc) => arc.length = arc.length.min(length),
                None => out[from].push(Arc::new(onward.to, length)),
            }
        }
    }
    near
}

/// In this order a pass carries a value far along a path, so few passes are needed.
fn breadth_first(mut out: Vec<Vec<Arc>>) -> Pass {
    let mut pass = Pass::new();
    let mut pending: std::collections::VecDeque<usize> =
        out.iter().position(|arcs| !arcs.is_empty()).into_iter().collect();
    while let Some(host) = pending.pop_front() {
        let arcs = std::mem::take(&mut out[host]);
        if !arcs.is_empty() {
            pending.extend(arcs.iter().map(|arc| arc.to).filter(|&to| !out[to].is_empty()));
            pass.push((host, arcs));
        }
    }
    pass
}
