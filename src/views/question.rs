//! A piece of work that needs no other, so that pieces can run in any order, on any thread.

use super::setting::Resolved;
use crate::allocation::{self, Baseline, Effort, Impact, Means, Setting, Strategy};
use crate::network::NetworkCache;
use crate::report::Costs;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub struct Question {
    cache: Arc<NetworkCache>,
    pub(super) setting: Setting,
    strategies: Vec<Strategy>,
    ask: Ask,
}

pub(super) enum Ask {
    Costs,
    /// With loads and the crossover.
    Everything,
    /// One more failed host, or with none the baseline that failures are measured from.
    Failure(Option<usize>, Arc<OnceLock<Baseline>>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answer {
    pub(super) means: Means,
    pub(super) crossover: Option<f64>,
    pub(super) impacts: BTreeMap<Strategy, Impact>,
    pub(super) draft: bool,
}

impl Answer {
    pub(super) fn costs(&self) -> Costs {
        self.each(|outcome| outcome.cost)
    }

    pub(super) fn each<T>(
        &self,
        take: impl Fn(&allocation::Outcome) -> T,
    ) -> BTreeMap<Strategy, T> {
        let mut taken = BTreeMap::new();
        taken.extend(self.means.iter().map(|(&strategy, outcome)| (strategy, take(outcome))));
        taken
    }
}

impl Question {
    pub(super) fn new(cache: &Arc<NetworkCache>, resolved: &Resolved, ask: Ask) -> Self {
        Self {
            cache: cache.clone(),
            setting: resolved.setting.clone(),
            strategies: resolved.strategies.clone(),
            ask,
        }
    }

    /// `progress` hears the share of this question that is done, now and then.
    pub fn answer(&self, progress: &dyn Fn(f64)) -> Answer {
        let Ask::Failure(host, baseline) = &self.ask else {
            return self.means(Effort::full(self.setting.precision, self.wants_load()), progress);
        };
        let baseline = baseline
            .get_or_init(|| Baseline::new(&self.cache, &self.setting, &self.strategies, progress));
        match host {
            None => Answer { means: baseline.means.clone(), ..Answer::default() },
            Some(host) => Answer {
                impacts: baseline.without(&self.cache, &self.setting, *host),
                ..Answer::default()
            },
        }
    }

    /// Whether the answer takes long enough for a draft to be worth showing first.
    pub fn has_draft(&self) -> bool {
        let Setting { job, terminals, precision, .. } = &self.setting;
        let size = self.cache.network.hosts.len()
            * terminals.len()
            * job.stages.max(10)
            * (job.data.len() + 1);
        (size > 500 || *precision < 0.001) && !matches!(self.ask, Ask::Failure(Some(_), _))
    }

    pub fn draft(&self) -> Answer {
        Answer { draft: true, ..self.means(Effort::draft(self.wants_load()), &|_| ()) }
    }

    /// Questions with the same key have the same answer.
    pub fn key(&self) -> String {
        let ask = match &self.ask {
            Ask::Costs => "costs".to_owned(),
            Ask::Everything => "everything".to_owned(),
            Ask::Failure(host, _) => format!("without {}", crate::to_json(host)),
        };
        crate::to_json(&(ask, self.cache.fingerprint, &self.setting, &self.strategies))
    }

    fn wants_load(&self) -> bool {
        !matches!(self.ask, Ask::Costs)
    }

    fn means(&self, effort: Effort, progress: &dyn Fn(f64)) -> Answer {
        Answer {
            means: allocation::means(
                &self.cache,
                &self.setting,
                &self.strategies,
                effort,
                progress,
            ),
            crossover: matches!(self.ask, Ask::Everything)
                .then(|| allocation::crossover(&self.cache, &self.setting))
                .flatten(),
            ..Answer::default()
        }
    }
}
