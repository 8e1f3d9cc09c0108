//! The `cost` and `sweep` views: the scenario's own means, and those at other values of k or c.

use super::means::{self, MeansQuestion, Sweep};
use super::question::{Asked, Task};
use super::ranges;
use super::setting::{Resolved, resolve};
use crate::network::NetworkCache;
use crate::report::{Body, Comparison, Curves};
use crate::scenario::{Parameter, View};
use crate::{Diagnostic, Report, Result, Scenario, limits};
use std::sync::Arc;

pub struct Request {
    resolved: Resolved,
    own: Asked<MeansQuestion>,
    sweep: Option<Sweep>,
}

impl Request {
    pub fn new(scenario: &Scenario, cache: &Arc<NetworkCache>) -> Result<Self> {
        let resolved = resolve(scenario, cache)?;
        let values = (scenario.view == View::Sweep).then(|| values(scenario, cache)).transpose()?;
        Ok(Self {
            own: Asked::new(MeansQuestion { resolved: resolved.clone(), detailed: true }),
            sweep: values.map(|values| Sweep::new(&resolved, scenario.sweep.over, values)),
            resolved,
        })
    }

    pub fn tasks(&self) -> Vec<&dyn Task> {
        let mut tasks: Vec<&dyn Task> = vec![&self.own];
        if let Some(Sweep { questions, .. }) = &self.sweep {
            tasks.extend(
                coarse_to_fine(questions.len()).into_iter().map(|i| &questions[i] as &dyn Task),
            );
        }
        tasks
    }

    pub fn report(&self) -> Option<Report> {
        let setting = &self.resolved.setting;
        let mut answers = vec![self.own.answer().clone()?];
        let points = self.sweep.iter().flat_map(|sweep| &sweep.questions);
        answers.extend(points.filter_map(|point| point.answer().clone()));
        let sweep =
            self.sweep.as_ref().map(|sweep| Curves { over: sweep.over, points: sweep.points() });
        let body = Body::Compare(Comparison { means: answers[0].mean_costs(setting), sweep });
        Some(self.resolved.report(body, means::notices(&answers, setting.precision)))
    }
}

fn values(scenario: &Scenario, cache: &NetworkCache) -> Result<Vec<f64>> {
    let Some(values) = &scenario.sweep.values else {
        return Ok(match scenario.sweep.over {
            Parameter::K => ranges::program_sizes(&scenario.job, cache.network.hosts.len()),
            Parameter::C => ranges::localities(&cache.network.edges),
        });
    };
    limits::SWEEP_POINTS.check("sweep.values", values.len())?;
    if values.is_empty() {
        return Err(Diagnostic::new(
            "sweep.values",
            "the list is empty",
            "Give some values, or leave the field out.",
        ));
    }
    values
        .iter()
        .enumerate()
        .map(|(i, &value)| limits::amount(value, || format!("sweep.values[{i}]")))
        .collect()
}

/// A sweep's two ends, then ever finer points between them.
fn coarse_to_fine(points: usize) -> Vec<usize> {
    let last = points - 1;
    let mut order = vec![0, last];
    order.dedup();
    let mut gaps = std::collections::VecDeque::from([(0, last)]);
    while let Some((low, high)) = gaps.pop_front() {
        if high - low > 1 {
            let middle = (low + high) / 2;
            order.push(middle);
            gaps.extend([(low, middle), (middle, high)]);
        }
    }
    order
}
