//! Turns a strategy's route into an itemised plan.

use super::{Item, Pipeline, Stage};
use crate::Result;
use crate::allocation::batch::Rule;
use crate::allocation::model::Model;
use crate::allocation::task::{FITTED_COPIES, Task};
use crate::allocation::{Setting, Strategy};
use crate::network::{Edge, HostId, NetworkCache};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One strategy's hosts and cost.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Plan {
    pub hosts: Vec<HostId>,
    pub cost: f64,
    /// Stage by stage: the request, the program and each data item. Last comes the result.
    pub transfers: Vec<Transfer>,
}

/// One thing sent for a stage, or the result sent home. Hosts are indices into the network.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Transfer {
    /// Counted from 0. The result's is the number of stages.
    pub stage: usize,
    pub cargo: Cargo,
    pub from: usize,
    pub to: usize,
    pub size: f64,
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Cargo {
    Request,
    Program,
    Data,
    Result,
}

/// One job from the setting's first terminal.
pub struct Planner<'a> {
    pub(super) cache: &'a NetworkCache,
    precision: f64,
    pub(super) model: Model<'a>,
    pub(super) task: Task,
}

impl<'a> Planner<'a> {
    /// With no pipeline, the seed draws the job.
    pub fn new(
        cache: &'a NetworkCache,
        setting: &'a Setting,
        pipeline: Option<&Pipeline>,
    ) -> Result<Self> {
        let model = Model::new(cache.metric(setting.terminals[0]), setting, setting.terminals[0]);
        let task = match pipeline {
            Some(pipeline) => pipeline.task(&cache.network, model.metric)?,
            None => Task::drawn(&model),
        };
        Ok(Self { cache, precision: setting.precision, model, task })
    }

    pub fn plan(&self, strategy: Strategy) -> Plan {
        self.itemise(&self.task.route(&self.model, strategy, self.rule(strategy).as_ref()))
    }

    /// Where lookahead's view of the coming stages was made coarser, to keep it quick.
    pub fn shortcuts(&self) -> Vec<String> {
        let fit = self.task.fit(&self.model, self.precision);
        let copies = fit.fewer_copies.then(|| {
            format!("Lookahead counts at most {FITTED_COPIES} copies of an item that is still to come. Costs use every copy.")
        });
        let draws = fit.fewer_draws.map(|draws| {
            format!("This job is large, so lookahead weighs each coming stage on only {draws} placements. Its plan's cost is still exact.")
        });
        copies.into_iter().chain(draws).collect()
    }

    pub(super) fn rule(&self, strategy: Strategy) -> Option<Rule> {
        self.task.rule(&self.model, strategy, self.precision)
    }

    /// The job as a Scenario would write it.
    pub(super) fn pipeline(&self) -> Pipeline {
        let stage = |(stage, copies): (usize, &Vec<Vec<usize>>)| {
            let shape = &self.task.stages[stage];
            let item = |i: usize| Item { size: shape.items[i].0, at: self.ids(&copies[i]) };
            Stage {
                request: shape.request,
                program: item(0),
                data: (1..copies.len()).map(item).collect(),
            }
        };
        Pipeline {
            result: self.task.result,
            stages: self.task.copies.iter().enumerate().map(stage).collect(),
        }
    }

    fn ids(&self, hosts: &[usize]) -> Vec<HostId> {
        let id = |&host: &usize| self.cache.network.hosts[self.model.metric.hosts[host]].id.clone();
        hosts.iter().map(id).collect()
    }

    /// The copy that is cheapest to send to `host`.
    pub(super) fn nearest(&self, copies: &[usize], host: usize) -> usize {
        let distance = |from: &usize| self.model.metric.distance(*from, host);
        *copies.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&host)
    }

    /// Each item comes from its cheapest copy. Only a whole route sends a result home.
    pub(super) fn itemise(&self, route: &[usize]) -> Plan {
        let metric = self.model.metric;
        let mut transfers = Vec::new();
        let mut send = |stage: usize, cargo: Cargo, copies: &[usize], to: usize, size: f64| {
            let from = self.nearest(copies, to);
            let cost = size * metric.distance(from, to);
            transfers.push(Transfer {
                stage,
                cargo,
                from: metric.hosts[from],
                to: metric.hosts[to],
                size,
                cost,
            });
        };
        let mut last = self.model.terminal;
        for (stage, (&host, shape)) in route.iter().zip(&self.task.stages).enumerate() {
            send(stage, Cargo::Request, &[last], host, shape.request);
            for (item, (copies, &(size, _))) in
                self.task.copies[stage].iter().zip(&shape.items).enumerate()
            {
                send(
                    stage,
                    if item == 0 { Cargo::Program } else { Cargo::Data },
                    copies,
                    host,
                    size,
                );
            }
            last = host;
        }
        if route.len() == self.task.stages.len() {
            send(route.len(), Cargo::Result, &[last], self.model.terminal, self.task.result);
        }
        Plan {
            hosts: self.ids(route),
            cost: transfers.iter().fold(0.0, |sum, transfer| sum + transfer.cost),
            transfers,
        }
    }

    /// Pictures find each transfer's path in the Report's links, which must then hold it.
    pub(super) fn undrawn_links(&self, plans: &[&Plan]) -> Vec<Edge> {
        let (network, metric) = (&self.cache.network, self.model.metric);
        if self.cache.map().links.len() == network.edges.len() {
            return Vec::new();
        }
        let key = |a: usize, b: usize| a.min(b) * network.hosts.len() + a.max(b);
        let mut crossed = rustc_hash::FxHashSet::default();
        for transfer in plans.iter().flat_map(|plan| &plan.transfers) {
            if let (Some(from), Some(to)) = (metric.local(transfer.from), metric.local(transfer.to))
            {
                for leg in metric.path(network, from, to).windows(2) {
                    crossed.insert(key(leg[0], leg[1]));
                }
            }
        }
        network
            .edges
            .iter()
            .filter(|edge| crossed.contains(&key(edge.from, edge.to)))
            .copied()
            .collect()
    }
}
