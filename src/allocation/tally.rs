//! Each host's share of the stages, from the routes of weighted jobs.

use super::model::Model;
use super::moments::half_width;
use super::needs::Hosts;
use crate::network::Lanes;

pub struct Tally {
    jobs: usize,
    stages: usize,
    /// The sum of the jobs' weights, and of their squares.
    weights: [f64; 2],
    /// One job's visits to each host; all 0 between jobs.
    visits: Vec<u32>,
    sums: Vec<Sums>,
}

/// Over the jobs, with weight w and v visits to a host.
#[derive(Clone, Copy, Default)]
struct Sums {
    wv: f64,
    wwv: f64,
    wwvv: f64,
}

impl Tally {
    pub fn new(model: &Model) -> Self {
        Self {
            jobs: 0,
            stages: model.job.stages,
            weights: [0.0; 2],
            visits: vec![0; model.count()],
            sums: vec![Sums::default(); model.count()],
        }
    }

    pub fn add(&mut self, routes: &[Hosts], weights: Lanes) {
        for (lane, &weight) in weights.as_array().iter().enumerate() {
            routes.iter().for_each(|hosts| self.visits[hosts[lane]] += 1);
            for host in routes.iter().map(|hosts| hosts[lane]) {
                let weighted = weight * f64::from(std::mem::take(&mut self.visits[host]));
                let sums = &mut self.sums[host];
                sums.wv += weighted;
                sums.wwv += weight * weighted;
                sums.wwvv += weighted * weighted;
            }
            self.weights[0] += weight;
            self.weights[1] += weight * weight;
            self.jobs += 1;
        }
    }

    /// Each host's share, and the widest half-width among them. Dividing by the weights, not by the
    /// number of jobs, makes the shares add up to 1.
    pub fn shares(&self) -> (Vec<f64>, f64) {
        if self.jobs == 0 {
            return (Vec::new(), 0.0);
        }
        let ([total, squares], stages) = (self.weights, self.stages as f64);
        let jobs = self.jobs as f64;
        let error = |sums: &Sums| {
            let mean = sums.wv / total;
            let scatter = sums.wwvv - 2.0 * mean * sums.wwv + mean * mean * squares;
            half_width(jobs, scatter, 1.0) * jobs / total / stages
        };
        (
            self.sums.iter().map(|sums| sums.wv / total / stages).collect(),
            self.sums.iter().map(error).fold(0.0, f64::max),
        )
    }
}
