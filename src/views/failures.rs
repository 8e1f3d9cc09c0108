//! The `failures` view: the means as they are, and then without each working host.

use super::means::{self, MeansAnswer, MeansQuestion, Wanted};
use super::question::{Asked, Progress, Question, Task};
use super::setting::{Resolved, resolve};
use crate::allocation::plan::written_impacts;
use crate::allocation::{Baseline, Impact, Strategy};
use crate::network::NetworkCache;
use crate::report::{Body, Failure, Failures};
use crate::{Report, Result, Scenario, limits};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub struct Request {
    resolved: Resolved,
    before: Asked<Arc<BaselineQuestion>>,
    hosts: Vec<(usize, Fate)>,
}

enum Fate {
    Asked(Asked<FailureQuestion>),
    /// No job can run without the host. A written one has a stage that needs it.
    Fatal(Option<String>),
}

/// The means that failures are measured from. Each worker works them out once for all its failures.
struct BaselineQuestion {
    means: MeansQuestion,
    drawn: OnceLock<Baseline>,
    written: OnceLock<MeansAnswer>,
}

struct FailureQuestion {
    before: Arc<BaselineQuestion>,
    host: usize,
}

impl BaselineQuestion {
    fn baseline(&self, progress: Progress) -> &Baseline {
        let Resolved { cache, setting, strategies, .. } = &self.means.resolved;
        self.drawn.get_or_init(|| Baseline::new(cache, setting, strategies, progress))
    }

    fn written(&self, progress: Progress) -> &MeansAnswer {
        self.written.get_or_init(|| self.means.in_full(progress))
    }
}

impl Question for Arc<BaselineQuestion> {
    type Answer = MeansAnswer;

    fn answer(&self, progress: Progress) -> Result<MeansAnswer> {
        let resolved = &self.means.resolved;
        if resolved.job.is_some() {
            return resolved.checked(self.written(progress).clone());
        }
        resolved.checked(MeansAnswer {
            means: self.baseline(progress).means.clone(),
            single: None,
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
        self.means.draft()
    }
}

impl Question for FailureQuestion {
    type Answer = BTreeMap<Strategy, Impact>;

    fn answer(&self, progress: Progress) -> Result<Self::Answer> {
        let resolved @ Resolved { cache, setting, job, .. } = &self.before.means.resolved;
        resolved.checked(match job {
            None => self.before.baseline(progress).without(cache, setting, self.host),
            Some(job) => {
                let before = &self.before.written(progress).means;
                written_impacts(cache, setting, &job.workflow(), before, self.host)
            }
        })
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
        let hosts = likely_worst_first(&hosts, &resolved);
        let means = MeansQuestion { resolved: resolved.clone(), wanted: Wanted::Loads };
        let before =
            Arc::new(BaselineQuestion { means, drawn: OnceLock::new(), written: OnceLock::new() });
        let needs = needs(&resolved);
        let ask = |&host: &usize| {
            let question = FailureQuestion { before: before.clone(), host };
            let is_fatal = hosts.len() == 1 || needs[host].is_some();
            (
                host,
                if is_fatal {
                    Fate::Fatal(needs[host].clone())
                } else {
                    Fate::Asked(Asked::new(question))
                },
            )
        };
        Ok(Self { resolved, hosts: hosts.iter().map(ask).collect(), before: Asked::new(before) })
    }

    pub fn tasks(&self) -> Vec<&dyn Task> {
        let mut tasks: Vec<&dyn Task> = vec![&self.before];
        for (_, fate) in &self.hosts {
            if let Fate::Asked(asked) = fate {
                tasks.push(asked);
            }
        }
        tasks
    }

    pub fn report(&self) -> Option<Report> {
        let cache = &self.resolved.cache;
        let before = self.before.answer().clone()?;
        let row = |&(index, ref fate): &(usize, Fate)| {
            let (impacts, needed_by) = match fate {
                Fate::Asked(asked) => (asked.answer().clone()?, None),
                Fate::Fatal(stage) => (BTreeMap::new(), stage.clone()),
            };
            Some(Failure {
                host: cache.network.hosts[index].id.0.clone(),
                index,
                impacts,
                needed_by,
            })
        };
        let rows: Vec<Failure> = self.hosts.iter().filter_map(row).collect();
        let means = before.mean_costs(&self.resolved);
        let order = Failure::worst_first(&rows, means.focus(None));
        let failures = order.into_iter().map(|i| rows[i].clone()).collect();
        let mut notices = means::notices(&[before], &self.resolved);
        notices.push("A failed host runs no stage, but it still forwards traffic and serves its programs and data.".to_owned());
        Some(self.resolved.report(Body::Failures(Failures { means, failures }), notices))
    }
}

/// For each host, the first stage of the written job that can run nowhere else.
fn needs(Resolved { cache, setting, job, .. }: &Resolved) -> Vec<Option<String>> {
    let mut needs = vec![None; cache.network.hosts.len()];
    if let Some(job) = job {
        let metric = cache.metric(setting.terminals[0]);
        for (stage, hosts) in
            job.written.first_hosts(metric, &setting.failed).into_iter().enumerate()
        {
            if let [Some(only), None] = hosts {
                needs[only].get_or_insert_with(|| job.written.name(stage).into_owned());
            }
        }
    }
    needs
}

/// The hosts that could fail.
fn working(Resolved { cache, setting, .. }: &Resolved) -> Vec<usize> {
    let part = &cache.network.part;
    let is_working = |host: &usize| {
        part[*host] == part[setting.terminals[0]] && setting.failed.binary_search(host).is_err()
    };
    (0..part.len()).filter(is_working).collect()
}

/// A lone terminal comes first, and then the hosts that are central and well linked.
fn likely_worst_first(hosts: &[usize], Resolved { cache, setting, .. }: &Resolved) -> Vec<usize> {
    let metric = cache.metric(setting.terminals[0]);
    let obscurity = |&host: &usize| {
        let distances = metric.local(host).map_or(&[][..], |host| metric.row(host));
        let remoteness: f64 = distances.iter().sum();
        let links = cache.network.neighbours[host].len().max(1) as f64;
        if setting.terminals == [host] {
            -1.0
        } else {
            remoteness * remoteness * remoteness / links
        }
    };
    crate::order::ascending(hosts.iter().map(obscurity)).into_iter().map(|at| hosts[at]).collect()
}
