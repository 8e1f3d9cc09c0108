//! Turns a strategy's route into an itemised plan.

use super::Pipeline;
use crate::Result;
use crate::allocation::model::Model;
use crate::allocation::task::Task;
use crate::allocation::{Setting, Strategy};
use crate::network::{Atlas, HostId};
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
    atlas: &'a Atlas,
    precision: f64,
    pub(super) model: Model<'a>,
    pub(super) task: Task,
}

impl<'a> Planner<'a> {
    /// With no pipeline, the seed draws the job.
    pub fn new(
        atlas: &'a Atlas,
        setting: &'a Setting,
        pipeline: Option<&Pipeline>,
    ) -> Result<Self> {
        let model = Model::new(atlas.metric(setting.terminals[0]), setting, setting.terminals[0]);
        let task = match pipeline {
            Some(pipeline) => pipeline.task(&atlas.network, model.metric)?,
            None => Task::drawn(&model),
        };
        Ok(Self { atlas, precision: setting.precision, model, task })
    }

    pub fn plan(&self, strategy: Strategy) -> Plan {
        let rule = self.task.rule(&self.model, strategy, self.precision);
        self.itemise(&self.task.route(&self.model, strategy, rule.as_ref()))
    }

    /// Each item comes from its cheapest copy.
    pub(super) fn itemise(&self, route: &[usize]) -> Plan {
        let metric = self.model.metric;
        let mut transfers = Vec::new();
        let mut send = |stage: usize, cargo: Cargo, copies: &[usize], to: usize, size: f64| {
            let distance = |from: &usize| metric.distance(*from, to);
            let from =
                *copies.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&to);
            let cost = size * distance(&from);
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
        send(route.len(), Cargo::Result, &[last], self.model.terminal, self.task.result);
        Plan {
            hosts: route
                .iter()
                .map(|&host| self.atlas.network.hosts[metric.hosts[host]].id.clone())
                .collect(),
            cost: transfers.iter().map(|transfer| transfer.cost).sum(),
            transfers,
        }
    }
}
