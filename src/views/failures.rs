//! The `failures` view: the means as they are, and then without each working host.

use super::means::{self, MeansAnswer, MeansQuestion};
use super::question::{Asked, Progress, Question, Task};
use super::setting::{Resolved, resolve};
use crate::allocation::{Baseline, Impact, Strategy};
use crate::network::NetworkCache;
use crate::report::{Body, Failure, Failures};
use crate::{Report, Result, Scenario, limits};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub struct Request {
    resolved: Resolved,
    before: Asked<Arc<BaselineQuestion>>,
    /// The last working host has no question, since no job can run without it.
    hosts: Vec<(usize, Option<Asked<FailureQuestion>>)>,
}

/// The means that failures are measured from. Each worker works them out once for all its failures.
struct BaselineQuestion {
    means: MeansQuestion,
    baseline: OnceLock<Baseline>,
}

struct FailureQuestion {
    before: Arc<BaselineQuestion>,
    host: usize,
}

impl BaselineQuestion {
    fn baseline(&self, progress: Progress) -> &Baseline {
        let Resolved { cache, setting, strategies, .. } = &self.means.resolved;
        self.baseline.get_or_init(|| Baseline::new(cache, setting, strategies, progress))
    }
}

impl Question for Arc<BaselineQuestion> {
    type Answer = MeansAnswer;

    fn answer(&self, progress: Progress) -> Result<MeansAnswer> {
        Ok(MeansAnswer {
            means: self.baseline(progress).means.clone(),
            crossover: None,
            draft: false,
        })
    }

    fn key(&self) -> Option<String> {
        Some(self.means.resolved.key("baseline"))
    }

    fn has_draft(&self) -> bool {
        self.means.has_draft()
    }

    fn draft(&self) -> Result<MeansAnswer> {
        Ok(MeansAnswer { crossover: None, ..self.means.draft()? })
    }
}

impl Question for FailureQuestion {
    type Answer = BTreeMap<Strategy, Impact>;

    fn answer(&self, progress: Progress) -> Result<Self::Answer> {
        let Resolved { cache, setting, .. } = &self.before.means.resolved;
        Ok(self.before.baseline(progress).without(cache, setting, self.host))
    }

    fn key(&self) -> Option<String> {
        Some(self.before.means.resolved.key(&format!("without {}", self.host)))
    }
}

impl Request {
    pub fn new(scenario: &Scenario, cache: &Arc<NetworkCache>) -> Result<Self> {
        let resolved = resolve(scenario, cache)?;
        let hosts = working(&resolved);
        limits::FAILURE_PAIRS.check("terminals", resolved.setting.terminals.len() * hosts.len())?;
        let means = MeansQuestion { resolved: resolved.clone(), detailed: true };
        let before = Arc::new(BaselineQuestion { means, baseline: OnceLock::new() });
        let ask = |&host: &usize| {
            let question = FailureQuestion { before: before.clone(), host };
            (host, (hosts.len() > 1).then(|| Asked::new(question)))
        };
        Ok(Self { resolved, hosts: hosts.iter().map(ask).collect(), before: Asked::new(before) })
    }

    pub fn tasks(&self) -> Vec<&dyn Task> {
        let mut tasks: Vec<&dyn Task> = vec![&self.before];
        tasks.extend(self.hosts.iter().flat_map(|host| &host.1).map(|asked| asked as &dyn Task));
        tasks
    }

    pub fn report(&self) -> Option<Report> {
        let Resolved { cache, setting, .. } = &self.resolved;
        let before = self.before.answer().clone()?;
        let row = |&(index, ref asked): &(usize, Option<Asked<FailureQuestion>>)| {
            let impacts =
                asked.as_ref().map_or(Some(BTreeMap::new()), |asked| asked.answer().clone())?;
            Some(Failure { host: cache.network.hosts[index].id.0.clone(), index, impacts })
        };
        let rows: Vec<Failure> = self.hosts.iter().filter_map(row).collect();
        let means = before.mean_costs(setting);
        let order = Failure::worst_first(&rows, means.focus(None));
        let failures = order.into_iter().map(|i| rows[i].clone()).collect();
        let mut notices = means::notices(&[before], setting.precision);
        notices.push("A failed host runs no stage, but it still forwards traffic and serves its programs and data.".to_owned());
        Some(self.resolved.report(Body::Failures(Failures { means, failures }), notices))
    }
}

/// The hosts that could fail. The terminals and the best-linked come first, as they tend to matter most.
fn working(resolved: &Resolved) -> Vec<usize> {
    let (network, setting) = (&resolved.cache.network, &resolved.setting);
    let rank = |host: usize| {
        network.neighbours[host].len() as f64 + if setting.terminals == [host] { 1e9 } else { 0.0 }
    };
    let mut hosts = crate::order::ascending((0..network.hosts.len()).map(|host| -rank(host)));
    hosts.retain(|host| {
        network.part[*host] == network.part[setting.terminals[0]]
            && setting.failed.binary_search(host).is_err()
    });
    hosts
}
