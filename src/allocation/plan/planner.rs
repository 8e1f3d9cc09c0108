//! Places one concrete job, and itemises what that costs.

use super::{Cargo, Pipeline, Plan, Transfer, Written};
use crate::allocation::fit::{FITTED_COPIES, Fit};
use crate::allocation::model::Model;
use crate::allocation::placer::Placer;
use crate::allocation::pricing::Pricing;
use crate::allocation::workflow::Workflow;
use crate::allocation::{Effort, Setting, Strategy};
use crate::network::{Edge, HostId, NetworkCache};
use rustc_hash::FxHashSet;
use std::borrow::Cow;

/// One job from the setting's first terminal.
pub struct Planner<'a> {
    pub(super) cache: &'a NetworkCache,
    pub(super) effort: Effort,
    pub(super) job: Pricing<'a>,
    pub(super) written: Option<&'a Written>,
}

impl<'a> Planner<'a> {
    /// With no written job, the seed draws one.
    pub fn new(
        cache: &'a NetworkCache,
        setting: &'a Setting,
        written: Option<&'a Written>,
    ) -> Self {
        let model = Model::new(cache.metric(setting.terminals[0]), setting, setting.terminals[0]);
        let workflow = match written {
            Some(written) => Cow::Borrowed(&written.workflow),
            None => Cow::Owned(Workflow::drawn(&model)),
        };
        let effort = Effort::full(setting.precision, false);
        Self { cache, effort, job: Pricing::new(model, workflow), written }
    }

    /// The strategy must be one that [`Strategy::can_place`] this job.
    pub fn plan(&self, strategy: Strategy, progress: &dyn Fn(f64)) -> Plan {
        let placer = self.placer(strategy, progress);
        self.bounded(&placer.route(&self.job), placer.bound())
    }

    pub(super) fn placer(&self, strategy: Strategy, progress: &dyn Fn(f64)) -> Box<dyn Placer> {
        strategy.placer(&self.job, &self.effort, progress)
    }

    /// What each stage is called, in the order that they run.
    pub fn names(&self) -> Vec<Cow<'a, str>> {
        let name = |stage: usize| match self.written {
            Some(written) => written.name(stage),
            None => Pipeline::unnamed(stage).into(),
        };
        (0..self.job.stages()).map(name).collect()
    }

    /// Where lookahead's view of the coming stages was made coarser, to keep it quick.
    pub fn shortcuts(&self) -> Vec<String> {
        let Some(stages) = self.job.workflow.paper_stages() else { return Vec::new() };
        let fit = Fit::new(&self.job.model, &stages, self.effort);
        let copies = fit.fewer_copies.then(|| {
            format!("Lookahead counts at most {FITTED_COPIES} copies of an item that is still to come. Costs use every copy.")
        });
        let draws = fit.fewer_draws.map(|draws| {
            format!("This job is large, so lookahead weighs each coming stage on only {draws} placements. Its plan's cost is still exact.")
        });
        copies.into_iter().chain(draws).collect()
    }

    /// The network's indices for some of the metric's hosts.
    pub(super) fn global(&self, hosts: &[usize]) -> Vec<usize> {
        hosts.iter().map(|&host| self.job.model.metric.hosts[host]).collect()
    }

    pub(super) fn ids(&self, hosts: &[usize]) -> Vec<HostId> {
        self.global(hosts)
            .into_iter()
            .map(|host| self.cache.network.hosts[host].id.clone())
            .collect()
    }

    /// The bound and the bill are summed in different orders, so rounding could cross them.
    pub(super) fn bounded(&self, route: &[usize], bound: Option<f64>) -> Plan {
        let plan = self.itemise(route);
        Plan { bound: bound.map(|bound| bound.min(plan.cost)), ..plan }
    }

    /// Each item comes from its cheapest copy. Only a whole route sends results home.
    pub(super) fn itemise(&self, route: &[usize]) -> Plan {
        let (job, metric) = (&self.job, self.job.model.metric);
        let Workflow { stages, items, prices, .. } = &*job.workflow;
        let names: Vec<&String> =
            self.written.iter().flat_map(|it| it.pipeline.items.keys()).collect();
        let sent = |stage: usize, cargo: Cargo, [from, to]: [usize; 2], size: f64| Transfer {
            stage,
            cargo,
            sender: None,
            item: None,
            from: metric.hosts[from],
            to: metric.hosts[to],
            size,
            cost: size * metric.distance(from, to),
        };
        let mut transfers = Vec::new();
        for (stage, (&host, task)) in route.iter().zip(stages).enumerate() {
            for feed in &task.feeds {
                let way = [job.source(feed, route), host];
                transfers.push(Transfer {
                    sender: feed.from,
                    ..sent(stage, Cargo::Request, way, feed.size)
                });
            }
            for (at, item) in task.reads().enumerate() {
                let cargo =
                    if at == 0 && task.program.is_some() { Cargo::Program } else { Cargo::Data };
                let way = [job.nearest(&items[item], host), host];
                let name = names.get(item).map(|&name| name.clone());
                transfers
                    .push(Transfer { item: name, ..sent(stage, cargo, way, items[item].size) });
            }
        }
        let mut hosts = self.ids(route);
        if route.len() == stages.len() {
            for (stage, task) in stages.iter().enumerate() {
                if task.result > 0.0 || task.written + 1 == stages.len() {
                    let way = [route[stage], job.model.terminal];
                    let result = sent(stages.len(), Cargo::Result, way, task.result);
                    transfers.push(Transfer { sender: Some(stage), ..result });
                }
            }
            for (task, id) in stages.iter().zip(hosts.clone()) {
                hosts[task.written] = id;
            }
        }
        let work = (0..route.len()).map(|stage| job.workflow.work_on(stage, route[stage]));
        let work: Vec<f64> = work.filter(|_| !prices.is_empty()).collect();
        let costs = transfers.iter().map(|transfer| &transfer.cost).chain(&work);
        let cost = costs.fold(0.0, |sum, cost| sum + cost);
        Plan { hosts, cost, bound: None, route: self.global(route), transfers, work }
    }

    /// Pictures find each transfer's path in the Report's links, which must then hold it.
    pub(super) fn undrawn_links(&self, plans: &[&Plan]) -> Vec<Edge> {
        let (network, metric) = (&self.cache.network, self.job.model.metric);
        if self.cache.map().links.len() == network.edges.len() {
            return Vec::new();
        }
        let key = |a: usize, b: usize| a.min(b) * network.hosts.len() + a.max(b);
        let (mut followed, mut crossed) = (FxHashSet::default(), FxHashSet::default());
        for transfer in plans.iter().flat_map(|plan| &plan.transfers) {
            if followed.insert(transfer.from * network.hosts.len() + transfer.to)
                && let (Some(from), Some(to)) =
                    (metric.local(transfer.from), metric.local(transfer.to))
            {
                for leg in metric.path(network, from, to).windows(2) {
                    crossed.insert(key(leg[0], leg[1]));
                }
            }
        }
        let edges = network.edges.iter();
        edges.filter(|edge| crossed.contains(&key(edge.from, edge.to))).copied().collect()
    }
}
