//! Whether a job makes a good exercise: one on which no rule of thumb comes near the optimum.

use super::hindsight::luckiest;
use super::{Pipeline, Planner, is_proven};
use crate::allocation::Strategy;
use crate::network::LANES;
use crate::random::Random;
use std::hash::{DefaultHasher, Hash, Hasher};

/// How far above the optimum, as a share, every rule of thumb must be.
pub const LEAST_GAP: f64 = 0.05;
/// Keeps a gap of exactly that share out, since rounding could put it on either side.
const MARGIN: f64 = 1e-5;
/// Proving the optimum of a job that branches may take this many times the usual work.
const PATIENCE: f64 = 30.0;

impl Planner<'_> {
    /// How far greedy is above the optimum, as a share, if every tie falls its way.
    ///
    /// `None` unless greedy, migrate, any single host and the first host on offer each miss a
    /// proven optimum by [`LEAST_GAP`].
    pub fn difficulty(mut self) -> Option<f64> {
        self.effort = self.effort.with_proving(PATIENCE * self.trial_work());
        let (job, seer) = (&self.job, self.placer(Strategy::Optimal, &|_| ()));
        let least = seer.bound().filter(|&least| least > 0.0)?;
        let gap = |cost: f64| Some(cost / least - 1.0).filter(|&gap| gap > LEAST_GAP + MARGIN);
        let greedy = gap(luckiest(job, &*self.placer(Strategy::Greedy, &|_| ()))?)?;
        gap(job.cost(&self.placer(Strategy::Migrate, &|_| ()).route(job)))?;
        gap(job.best_single_host().map_or(f64::INFINITY, |(_, cost)| cost))?;
        let first = |stage| (0..job.model.count()).find(|&host| job.can_run(stage, host));
        gap(job.cost(&(0..job.stages()).map(first).collect::<Option<Vec<_>>>()?))?;
        is_proven(job.cost(&seer.route(job)), least).then_some(greedy)
    }

    /// Roughly the additions that it takes to weigh one job like this against its optimum.
    pub fn trial_work(&self) -> f64 {
        let (metric, workflow) = (self.job.model.metric, &self.job.workflow);
        let stages = workflow.stages.iter().map(|task| {
            (LANES * (metric.count() * (2 * task.data.len() + 10) + metric.relax_steps())) as f64
        });
        stages.sum()
    }

    /// Among jobs that differ only in where their items are, the same for those in which every plan
    /// costs the same, as when two like items change places. It holds within one program's run.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for stage in 0..self.job.stages() {
            // Sums in another order differ in their last bits.
            self.job.own(stage).iter().for_each(|&cost| (cost as f32).to_bits().hash(&mut hasher));
        }
        hasher.finish()
    }

    /// Whether every plan costs the same here as in `other`, whatever things are called.
    pub fn poses_the_same_as(&self, other: &Planner) -> bool {
        let [ours, theirs] = [self, other].map(|planner| {
            let (model, job) = (&planner.job.model, &planner.job.workflow);
            let terminal = model.metric.hosts[model.terminal];
            (planner.cache.fingerprint, terminal, &model.barred, job.fingerprint())
        });
        ours == theirs
    }

    /// The written job, with each copy of each item placed afresh as a drawn job's would be.
    /// Released homework depends on these exact places.
    pub fn scattered(&self, seed: u32) -> Option<Pipeline> {
        let (mut pipeline, mut random) = (self.written?.pipeline.clone(), Random::new(seed.into()));
        for item in pipeline.items_mut() {
            let copies = 0..item.at.as_ref().map_or(1, Vec::len);
            let mut hosts: Vec<usize> = copies.map(|_| self.job.model.place(&mut random)).collect();
            hosts.sort_unstable();
            hosts.dedup();
            item.at = Some(self.ids(&hosts));
        }
        Some(pipeline)
    }
}
