//! A mean and its 95% interval from running sums, with two control variates.
//!
//! Each half of the jobs is corrected with coefficients fitted on the other half. Fitting on the
//! same jobs would bias the mean, and the bias would add up over many terminals.

use super::Estimate;
use crate::network::{LANES, Lanes};

/// Sums of products of: 1, the cost, and the two controls.
type Sums = [[f64; 4]; 4];

#[derive(Default)]
pub struct Moments([[Lanes; 4]; 4]);

impl Moments {
    #[inline(always)]
    pub fn add(&mut self, cost: Lanes, controls: [Lanes; 2]) {
        let values = [Lanes::ONE, cost, controls[0], controls[1]];
        for i in 0..4 {
            for j in i..4 {
                self.0[i][j] += values[i] * values[j];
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
            let [first, second] = coefficients(other);
            let weights = [0.0, 1.0, -first, -second];
            for i in 1..4 {
                sum += weights[i] * own[0][i];
                squares += (1..4).map(|j| weights[i] * weights[j] * own[i][j]).sum::<f64>();
            }
        }
        from_sums(2.0 * halves[0][0][0], sum, squares, jump)
    }
}

/// Student's interval, widened by the rule of three: an outcome of chance 3 / jobs may be unseen.
pub fn from_sums(jobs: f64, sum: f64, squares: f64, jump: f64) -> Estimate {
    let mean = sum / jobs;
    let variance = (squares - sum * mean).max(0.0) / (jobs - 1.0);
    let (quantile, unseen) = (1.96 + 2.5 / jobs, 3.0 * jump / jobs);
    Estimate { mean, error: (quantile * quantile * variance / jobs + unseen * unseen).sqrt() }
}

/// Least squares of the cost on the controls, leaving out one that says nothing new.
fn coefficients(sums: &Sums) -> [f64; 2] {
    let together = |i: usize, j: usize| sums[i][j] - sums[0][i] * sums[0][j] / sums[0][0];
    let slope = |covariance: f64, variance: f64, control: usize| {
        if variance > 1e-6 * sums[control][control] { covariance / variance } else { 0.0 }
    };
    let overlap = slope(together(2, 3), together(2, 2), 2);
    let second = slope(
        together(1, 3) - overlap * together(1, 2),
        together(3, 3) - overlap * together(2, 3),
        3,
    );
    [slope(together(1, 2), together(2, 2), 2) - second * overlap, second]
}
