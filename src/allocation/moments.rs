//! A mean and its 95% interval from running sums, with control variates.
//!
//! Each half of the jobs is corrected with coefficients fitted on the other half. Fitting on the
//! same jobs would bias the mean, and the bias would add up over many terminals.

use super::Estimate;
use super::vectors::{add_scaled, dot};
use crate::network::{LANES, Lanes};

/// Over the jobs, the sum of the product of each two terms: the controls, the cost, and 1.
type Sums = Vec<Vec<f64>>;

/// The lower triangle of such sums, row by row, in lanes.
pub struct Moments {
    terms: usize,
    sums: Vec<Lanes>,
}

impl Moments {
    pub fn new(controls: usize) -> Self {
        let terms = controls + 2;
        Self { terms, sums: vec![Lanes::ZERO; terms * (terms + 1) / 2] }
    }

    /// Takes the controls, the cost, and 1. Each control has a mean of 0, and is in the cost's units.
    pub fn add(&mut self, terms: &[Lanes]) {
        let mut sums = self.sums.iter_mut();
        for (i, first) in terms.iter().enumerate() {
            for (second, sum) in terms[..i + 1].iter().zip(&mut sums) {
                *sum += *first * *second;
            }
        }
    }

    /// `jump` is about how far an outcome too rare to have been seen could move one job's cost.
    /// Also gives the part of the error that is for such outcomes.
    pub fn estimate(&self, jump: f64) -> (Estimate, f64) {
        let (cost, one) = (self.terms - 2, self.terms - 1);
        let halves = [0, LANES / 2].map(|first| -> Sums {
            let half = |i: usize, j: usize| {
                let sum = &self.sums[i.max(j) * (i.max(j) + 1) / 2 + i.min(j)];
                sum.as_array()[first..][..LANES / 2].iter().sum()
            };
            (0..=one).map(|i| (0..=one).map(|j| half(i, j)).collect()).collect()
        });
        let (mut sum, mut squares) = (0.0, 0.0);
        for (own, other) in [(&halves[0], &halves[1]), (&halves[1], &halves[0])] {
            let factors = correction(other);
            for i in 0..=cost {
                sum += factors[i] * own[one][i];
                squares += factors[i] * dot(&factors, &own[i][..one]);
            }
        }
        let jobs = 2.0 * halves[0][one][one];
        // What the controls take out of the jobs that were seen, they may fail to take out of another.
        let spread = ((together(&halves[0], cost, cost) + together(&halves[1], cost, cost)) / jobs)
            .max(0.0)
            .sqrt();
        let jump = jump.max(2.0 * spread);
        (from_sums(jobs, sum, squares, jump), half_width(jobs, 0.0, jump))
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
    let one = sums.len() - 1;
    sums[i][j] - sums[one][i] * sums[one][j] / sums[one][one]
}

/// The factors of the controls and the cost whose sum varies least, with 1 for the cost.
fn correction(sums: &Sums) -> Vec<f64> {
    let (cost, one) = (sums.len() - 2, sums.len() - 1);
    let mut rows: Sums =
        (0..cost).map(|i| (0..one).map(|j| together(sums, i, j)).collect()).collect();
    // A ridge of one job keeps controls that nearly agree from getting large, opposite factors,
    // which would magnify a rare job. Its floor leaves out a control that is only rounding.
    for (i, row) in rows.iter_mut().enumerate() {
        row[i] += sums[i][i] / sums[one][one] + 1e-12 * sums[cost][cost] + f64::MIN_POSITIVE;
    }
    for i in 0..cost {
        let pivot: Vec<f64> = rows[i].iter().map(|cell| cell / rows[i][i]).collect();
        for row in &mut rows {
            let factor = -row[i];
            add_scaled(row, factor, &pivot);
        }
        rows[i] = pivot;
    }
    rows.iter().map(|row| -row[cost]).chain([1.0]).collect()
}
