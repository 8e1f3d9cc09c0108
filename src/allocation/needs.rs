//! What one stage needs, apart from where it is.

use super::Job;
use crate::network::{LANES, Lanes, Metric, each_lane};

/// One host for each lane.
pub type Hosts = [usize; LANES];

#[derive(Clone, Debug, PartialEq)]
pub struct Needs {
    pub request: f64,
    /// The size and the number of copies of the program, then of each data item.
    pub items: Vec<(f64, usize)>,
}

impl Needs {
    pub fn of(job: &Job) -> Self {
        Self {
            request: job.request,
            items: job.item_sizes().into_iter().map(|size| (size, 1)).collect(),
        }
    }

    /// How many hosts say where everything is: one for each copy of each item.
    pub fn slots(&self) -> usize {
        self.items.iter().map(|item| item.1).sum()
    }

    pub fn total_size(&self) -> f64 {
        self.items.iter().map(|item| item.0).sum()
    }

    /// Sets `costs[h]` to the cost of bringing the items to h from their `places`, a slot each,
    /// plus `base[h]`.
    pub fn gather(&self, metric: &Metric, mut places: &[Hosts], base: &[f64], costs: &mut [Lanes]) {
        for (cost, &base) in costs.iter_mut().zip(base) {
            *cost = Lanes::splat(base);
        }
        for &(size, count) in &self.items {
            let copies;
            (copies, places) = places.split_at(count);
            match copies {
                _ if size == 0.0 => {}
                [only] => add_distances(metric, only, size, costs),
                _ => add_nearest(metric, copies, size, costs),
            }
        }
    }
}

/// Adds `size` times the distance from each lane's host to every host.
#[inline(always)]
pub fn add_distances(metric: &Metric, from: &Hosts, size: f64, costs: &mut [Lanes]) {
    let count = costs.len();
    let rows = each_lane!(lane => &metric.row(from[lane])[..count]);
    for (i, cost) in costs.iter_mut().enumerate() {
        *cost += Lanes::splat(size) * Lanes::from(each_lane!(lane => rows[lane][i]));
    }
}

fn add_nearest(metric: &Metric, copies: &[Hosts], size: f64, costs: &mut [Lanes]) {
    let mut nearest = vec![Lanes::splat(f64::INFINITY); costs.len()];
    let mut from_copy = vec![Lanes::ZERO; costs.len()];
    for copy in copies {
        from_copy.fill(Lanes::ZERO);
        add_distances(metric, copy, size, &mut from_copy);
        nearest.iter_mut().zip(&from_copy).for_each(|(best, cost)| *best = best.fast_min(*cost));
    }
    costs.iter_mut().zip(nearest).for_each(|(cost, nearest)| *cost += nearest);
}
