//! What one stage needs, apart from where it is.

use super::Job;
use crate::network::{LANES, Lanes, Metric, each_lane};
use wide::f64x2;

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

    /// How many items have this size and one copy. Their hosts can be swapped at no cost.
    pub fn like(&self, size: f64) -> usize {
        self.items.iter().filter(|item| **item == (size, 1)).count()
    }

    /// The same needs, with those items first.
    pub fn led_by(&self, size: f64) -> Self {
        let mut items = vec![(size, 1); self.like(size)];
        items.extend(self.items.iter().filter(|item| **item != (size, 1)));
        Self { items, ..*self }
    }

    pub fn without(&self, item: usize) -> Self {
        let mut rest = self.clone();
        rest.items.remove(item);
        rest
    }

    /// The request as one more item, first among its like: it too comes from some host.
    pub fn with_request(&self) -> Self {
        let items = [&self.items[..], &[(self.request, 1)]].concat();
        Self { items, ..*self }.led_by(self.request)
    }

    /// Sets `costs[h]` to the cost of bringing the items to h from their `places`, a slot each,
    /// plus `base[h]`.
    pub fn gather(&self, metric: &Metric, mut places: &[Hosts], base: &[f64], costs: &mut [Lanes]) {
        let mut items = &self.items[..];
        if let ([(a, 1), (b, 1), (c, 1), rest @ ..], Some((hosts, others))) =
            (items, places.split_first_chunk())
        {
            gather_three(metric, hosts, [*a, *b, *c], base, costs);
            (items, places) = (rest, others);
        } else {
            costs.iter_mut().zip(base).for_each(|(cost, &base)| *cost = Lanes::splat(base));
        }
        for &(size, count) in items {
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

/// The value at each lane's host.
#[inline(always)]
pub fn at_hosts(values: &[f64], hosts: &Hosts) -> Lanes {
    Lanes::from(each_lane!(lane => values[hosts[lane]]))
}

/// Adds `size` times the distance from each lane's host to every host.
#[inline(always)]
pub fn add_distances(metric: &Metric, from: &Hosts, size: f64, costs: &mut [Lanes]) {
    let row = metric.rows(costs.len());
    let rows = each_lane!(lane => row(from[lane]));
    for (i, cost) in costs.iter_mut().enumerate() {
        *cost += Lanes::splat(size) * Lanes::from(each_lane!(lane => rows[lane][i]));
    }
}

/// For the paper's job. Rows are summed as they lie, and only the sums are turned into lanes, two
/// hosts of two lanes at a time.
fn gather_three(
    metric: &Metric,
    from: &[Hosts; 3],
    sizes: [f64; 3],
    base: &[f64],
    costs: &mut [Lanes],
) {
    let (count, row) = (costs.len(), metric.rows(costs.len()));
    let ((twos, odd), bases) = (costs.as_chunks_mut::<2>(), base[..count].as_chunks::<2>().0);
    let [a, b, c] = [f64x2::splat(sizes[0]), f64x2::splat(sizes[1]), f64x2::splat(sizes[2])];
    for pair in 0..LANES / 2 {
        // Macros, as a build optimised for size would call a closure.
        macro_rules! row {
            ($item:literal, $lane:literal) => {
                row(from[$item][2 * pair + $lane]).as_chunks::<2>().0
            };
        }
        let rows = [[row!(0, 0), row!(1, 0), row!(2, 0)], [row!(0, 1), row!(1, 1), row!(2, 1)]];
        for i in 0..count / 2 {
            macro_rules! sum {
                ($lane:literal) => {{
                    let [x, y, z] = rows[$lane];
                    let ways =
                        a * f64x2::from(x[i]) + b * f64x2::from(y[i]) + c * f64x2::from(z[i]);
                    (f64x2::from(bases[i]) + ways).to_array()
                }};
            }
            let (left, right) = (sum!(0), sum!(1));
            *twos[i][0].pair_mut(pair) = f64x2::from([left[0], right[0]]);
            *twos[i][1].pair_mut(pair) = f64x2::from([left[1], right[1]]);
        }
    }
    if let [last] = odd {
        *last = Lanes::splat(base[count - 1]);
        for (hosts, &size) in from.iter().zip(&sizes) {
            let ways = each_lane!(lane => row(hosts[lane])[count - 1]);
            *last += Lanes::splat(size) * Lanes::from(ways);
        }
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
