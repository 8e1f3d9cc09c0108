//! A message: the least cost of reaching each host of one set from any host of another.

use super::problem::Host;
use crate::allocation::vectors::{add_scaled, lesser, lower_to, lowest};
use crate::network::{Lanes, Metric};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    /// From a link's sender to its receiver.
    Forward,
    Backward,
}

pub struct Product<'a> {
    pub metric: &'a Metric,
    reversed: &'a Metric,
    /// Roughly the additions done so far.
    pub work: f64,
    everywhere: Vec<f64>,
    lanes: Vec<Lanes>,
}

impl<'a> Product<'a> {
    /// `reversed` has each distance of `metric` the other way round.
    pub fn new(metric: &'a Metric, reversed: &'a Metric) -> Self {
        let everywhere = vec![0.0; metric.count()];
        Self { metric, reversed, work: 0.0, everywhere, lanes: Vec::new() }
    }

    /// Sets `out[j]` to the least, over i, of `values[i]` plus the cost of sending `size` between
    /// `sources[i]` and `targets[j]`. The least of `values` is left out of them all, and given.
    pub fn send(
        &mut self,
        (sources, values): (&[Host], &[f64]),
        (size, direction): (f64, Direction),
        targets: &[Host],
        out: &mut Vec<f64>,
    ) -> f64 {
        let (along, against) = match direction {
            Direction::Forward => (self.metric, self.reversed),
            Direction::Backward => (self.reversed, self.metric),
        };
        let (best, least) = lowest(values);
        let from_best = along.row(sources[best].into());
        out.clear();
        self.work += (2 * sources.len() + targets.len()) as f64;

        // By the triangle inequality, a source that another reaches at less than its own value
        // is never the best way to anywhere. That leaves few.
        if 4 * targets.len() < along.count() {
            out.extend(targets.iter().map(|&to| size * from_best[usize::from(to)]));
            for (&from, value) in sources.iter().zip(values) {
                let value = value - least;
                if value < size * from_best[usize::from(from)] {
                    let row = along.row(from.into());
                    for (out, &to) in out.iter_mut().zip(targets) {
                        *out = lesser(*out, value + size * row[usize::from(to)]);
                    }
                    self.work += targets.len() as f64;
                }
            }
            return least;
        }

        self.everywhere.fill(0.0);
        add_scaled(&mut self.everywhere, size, from_best);
        // Past this many rows, following the links is quicker.
        let mut rows = 4 + 8 * against.relax_steps() / along.count();
        for (&from, value) in sources.iter().zip(values) {
            let value = value - least;
            if value < self.everywhere[usize::from(from)] {
                if rows == 0 {
                    self.follow_links(against, (sources, values), least, size);
                    break;
                }
                lower_to(&mut self.everywhere, value, size, along.row(from.into()));
                self.work += along.count() as f64 / 2.0;
                rows -= 1;
            }
        }
        match targets.len() == along.count() {
            true => out.extend_from_slice(&self.everywhere),
            false => out.extend(targets.iter().map(|&to| self.everywhere[usize::from(to)])),
        }
        least
    }

    fn follow_links(
        &mut self,
        against: &Metric,
        (sources, values): (&[Host], &[f64]),
        least: f64,
        size: f64,
    ) {
        self.lanes.clear();
        self.lanes.resize(against.count(), Lanes::splat(f64::INFINITY));
        for (&from, &value) in sources.iter().zip(values) {
            self.lanes[usize::from(from)] = Lanes::splat(value - least);
        }
        against.relax(&mut self.lanes, size);
        self.everywhere.iter_mut().zip(&self.lanes).for_each(|(to, at)| *to = at.as_array()[0]);
        self.work += 4.0 * against.relax_steps() as f64;
    }
}
