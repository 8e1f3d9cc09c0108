//! The paper's model, seen from one terminal.

use super::lottery::Lottery;
use super::needs::{Hosts, Needs};
use super::remoteness::Remoteness;
use super::vectors::{dot, lowest};
use super::{Formula, Job, Locality, Setting};
use crate::network::{Lanes, Metric};
use crate::random::Random;
use std::sync::{Arc, OnceLock};

/// Costs within this share of the least are tied. It is relative, so that scaling every length
/// changes no choice.
pub const TIE: f64 = 1e-10;

#[derive(Clone)]
pub struct Model<'a> {
    pub metric: &'a Metric,
    pub terminal: usize,
    pub job: &'a Job,
    /// What each of the job's stages needs.
    pub needs: Needs,
    /// The chance that a program or data item is on each host.
    pub chance: Vec<f64>,
    /// 0 for a working host and infinity for a failed one: the cost of running a stage there.
    pub barred: Vec<f64>,
    pub random: Random,
    locality: Locality,
    formulas: &'a [Arc<Formula>],
    /// Draws by `chance`, unless that is uniform.
    lottery: Option<Lottery>,
    remoteness: OnceLock<Remoteness>,
}

impl<'a> Model<'a> {
    /// `terminal` is one of the setting's.
    pub fn new(metric: &'a Metric, setting: &'a Setting, terminal: usize) -> Self {
        let random = Random::new(setting.seed.into()).stream(terminal as u64);
        let terminal = metric.local(terminal).expect("a setting's terminals are in one part");
        let mut chance: Vec<f64> =
            metric.row(terminal).iter().map(|&d| setting.locality.weight(d)).collect();
        let total: f64 = chance.iter().sum();
        chance.iter_mut().for_each(|weight| *weight /= total);
        let lottery = (setting.locality != Locality::Uniform).then(|| Lottery::new(chance.clone()));
        let mut barred = vec![0.0; metric.count()];
        setting
            .failed
            .iter()
            .filter_map(|&host| metric.local(host))
            .for_each(|host| barred[host] = f64::INFINITY);
        Self {
            metric,
            terminal,
            job: &setting.job,
            needs: Needs::of(&setting.job),
            chance,
            barred,
            random,
            locality: setting.locality,
            formulas: &setting.formulas,
            lottery,
            remoteness: OnceLock::new(),
        }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.chance.len()
    }

    pub fn stages(&self) -> Vec<&Needs> {
        vec![&self.needs; self.job.stages]
    }

    pub fn formula(&self, name: &str) -> Arc<Formula> {
        let found = self.formulas.iter().find(|formula| formula.written.name == name);
        found.expect("a setting has the formula of each strategy that it is run with").clone()
    }

    pub fn works(&self, host: usize) -> bool {
        self.barred[host] == 0.0
    }

    /// The hosts that an item can be on.
    pub fn holders(&self) -> Vec<usize> {
        (0..self.count()).filter(|&host| self.chance[host] > 0.0).collect()
    }

    /// Whether the request can be listed as an item is, and its host's chance divided out again.
    pub fn can_list_request(&self, needs: &Needs) -> bool {
        needs.request > 0.0 && self.chance.iter().all(|&chance| chance > 1e-200)
    }

    /// Draws the host of one item.
    #[inline(always)]
    pub fn place(&self, random: &mut Random) -> usize {
        match &self.lottery {
            None => random.below(self.count()),
            Some(lottery) => lottery.draw(random),
        }
    }

    /// Draws the host of each slot, in one lane.
    #[inline(always)]
    pub fn place_all(&self, places: &mut [Hosts], lane: usize, random: &mut Random) {
        let hosts = places.iter_mut().map(|slot| &mut slot[lane]);
        match &self.lottery {
            None => random.each_below(self.count(), hosts),
            Some(lottery) => hosts.for_each(|host| *host = lottery.draw(random)),
        }
    }

    /// It reads every distance, so it is worked out once, and only if asked for.
    pub fn remoteness(&self) -> &Remoteness {
        self.remoteness.get_or_init(|| Remoteness::new(self.metric, &self.chance, &self.barred))
    }

    /// The cost of sending a result of this size home from each host.
    pub fn way_home(&self, size: f64) -> Vec<f64> {
        (0..self.count()).map(|host| size * self.metric.distance(host, self.terminal)).collect()
    }

    /// Where a stage meant for `host` runs: there, or else on one of the nearest working hosts.
    pub fn stand_ins(&self, host: usize) -> Vec<usize> {
        self.nearest_among(host, &|other| self.works(other))
    }

    /// `host` if it is allowed, or else the nearest hosts that are.
    pub fn nearest_among(&self, host: usize, is_allowed: &dyn Fn(usize) -> bool) -> Vec<usize> {
        if is_allowed(host) {
            return vec![host];
        }
        let way =
            |(other, &way): (usize, &f64)| if is_allowed(other) { way } else { f64::INFINITY };
        least(&self.metric.row(host).iter().enumerate().map(way).collect::<Vec<_>>())
    }

    pub fn working(&self) -> Vec<usize> {
        (0..self.count()).filter(|&host| self.works(host)).collect()
    }

    /// The mean distance from a host drawn by `from` to one drawn by `to`. Either may be a change
    /// in chances, and is quick if it is mostly 0.
    pub fn mean_distance(&self, from: &[f64], to: &[f64]) -> f64 {
        let is_dense = 4 * to.iter().filter(|&&chance| chance != 0.0).count() > to.len();
        let targets: Vec<usize> = (0..to.len()).filter(|&it| !is_dense && to[it] != 0.0).collect();
        if !is_dense && targets.is_empty() {
            return 0.0;
        }
        let onward = |host: usize| match self.metric.row(host) {
            row if is_dense => dot(row, to),
            row => targets.iter().map(|&target| row[target] * to[target]).sum(),
        };
        let sources = (0..from.len()).filter(|&host| from[host] != 0.0);
        sources.map(|host| from[host] * onward(host)).sum()
    }

    /// The mean distance from one item to another. It reads every distance, but is the same for
    /// every size and failure and, with no locality, for every terminal.
    pub fn items_apart(&self) -> f64 {
        let key = match self.locality {
            Locality::Uniform => None,
            Locality::Near(c) => Some((c.to_bits(), self.terminal)),
        };
        self.metric.remembered(key, || self.mean_distance(&self.chance, &self.chance))
    }

    /// Certainty on the terminal.
    pub fn at_terminal(&self) -> Vec<f64> {
        (0..self.count()).map(|host| f64::from(host == self.terminal)).collect()
    }
}

/// The positions that tie for the least cost.
pub fn least(costs: &[f64]) -> Vec<usize> {
    let limit = tie_limit(Lanes::splat(lowest(costs).1)).as_array()[0];
    (0..costs.len()).filter(|&i| costs[i] <= limit).collect()
}

/// The highest value that ties with the least. A user's score may be negative.
#[inline(always)]
pub fn tie_limit(least: Lanes) -> Lanes {
    (least * Lanes::splat(1.0 + TIE)).fast_max(least * Lanes::splat(1.0 - TIE))
}

/// One of the tied hosts, each as likely. Taking away a host that lost does not change the winner.
pub fn break_tie(tied: impl IntoIterator<Item = usize>, random: &Random) -> usize {
    tied.into_iter()
        .min_by_key(|&host| random.stream(host as u64).bits())
        .expect("some host is working")
}
