//! A mean and its 95% interval from running sums, with control variates.
//!
//! Each half of the jobs is corrected with coefficients fitted on the other half. Fitting on the
//! same jobs would bias the mean, and the bias would add up over many terminals.

use super::Estimate;
use crate::network::{LANES, Lanes};

const CONTROLS: usize = 3;
/// The controls, then these two.
const TERMS: usize = CONTROLS + 2;
const COST: usize = CONTROLS;
const ONE: usize = CONTROLS + 1;

/// Sums over jobs of the product of two terms.
type Sums = [[f64; TERMS]; TERMS];

#[derive(Default)]
pub struct Moments([[Lanes; TERMS]; TERMS]);

impl Moments {
    /// Each control has a mean of 0, and is in the cost's units.
    #[inline(always)]
    pub fn add(&mut self, cost: Lanes, [first, second, third]: [Lanes; CONTROLS]) {
        let terms = [first, second, third, cost, Lanes::ONE];
        for i in 0..TERMS {
            for j in i..TERMS {
                self.0[i][j] += terms[i] * terms[j];
            }
        }
    }

    /// `jump` is about how far an outcome too rare to have been seen could move one job's cost.
    pub fn estimate(&self, jump: f64) -> Estimate {
        let halves = [0, LANES / 2].map(|first| -> Sums {
            let half = |i: usize, j: usize| {
                self.0[i.min(j)][i.max(j)].as_array()[first..][..LANES / 2].iter().sum()
            };
            std::array::from_fn(|i| std::array::from_fn(|j| half(i, j)))
        });
        let (mut sum, mut squares) = (0.0, 0.0);
        for (own, other) in [(&halves[0], &halves[1]), (&halves[1], &halves[0])] {
            let factors = correction(other);
            for i in 0..=COST {
                sum += factors[i] * own[ONE][i];
                squares += (0..=COST).map(|j| factors[i] * factors[j] * own[i][j]).sum::<f64>();
            }
        }
        let jobs = 2.0 * halves[0][ONE][ONE];
        // What the controls take out of the jobs that were seen, they may fail to take out of another.
        let spread = ((together(&halves[0], COST, COST) + together(&halves[1], COST, COST)) / jobs)
            .max(0.0)
            .sqrt();
        from_sums(jobs, sum, squares, jump.max(2.0 * spread))
    }
}

/// The estimate from the sum of some values and of their squares.
pub fn from_sums(jobs: f64, sum: f64, squares: f64, jump: f64) -> Estimate {
    let mean = sum / jobs;
    Estimate { mean, error: half_width(jobs, squares - sum * mean, jump) }
}

/// Student's interval, widened by the rule of three: an outcome of chance 3 / jobs may be unseen.
/// `scatter` is the sum of the squared deviations from the mean.
pub fn half_width(jobs: f64, scatter: f64, jump: f64) -> f64 {
    let variance = scatter.max(0.0) / (jobs - 1.0);
    let (quantile, unseen) = (1.96 + 2.5 / jobs, 3.0 * jump / jobs);
    (quantile * quantile * variance / jobs + unseen * unseen).sqrt()
}

/// The sum of the products of two terms' deviations from their means.
fn together(sums: &Sums, i: usize, j: usize) -> f64 {
    sums[i][j] - sums[ONE][i] * sums[ONE][j] / sums[ONE][ONE]
}

/// The factors of the controls and the cost whose sum varies least, with 1 for the cost.
fn correction(sums: &Sums) -> [f64; COST + 1] {
    let mut rows: [[f64; COST + 1]; CONTROLS] =
        std::array::from_fn(|i| std::array::from_fn(|j| together(sums, i, j)));
    // A ridge of one job keeps controls that nearly agree from getting large, opposite factors,
    // which would magnify a rare job. Its floor leaves out a control that is only rounding.
    for (i, row) in rows.iter_mut().enumerate() {
        row[i] += sums[i][i] / sums[ONE][ONE] + 1e-12 * sums[COST][COST] + f64::MIN_POSITIVE;
    }
    for i in 0..CONTROLS {
        let pivot = rows[i].map(|cell| cell / rows[i][i]);
        for row in &mut rows {
            *row = std::array::from_fn(|j| row[j] - row[i] * pivot[j]);
        }
        rows[i] = pivot;
    }
    std::array::from_fn(|i| rows.get(i).map_or(1.0, |row| -row[COST]))
}
