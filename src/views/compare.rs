//! The `cost` and `sweep` views: the scenario's own means, and those at other values of k, of c
//! or of an item's size.

use super::means::{self, AskedMeans, Sweep, Wanted};
use super::question::Task;
use super::ranges;
use super::setting::{Resolved, resolve};
use crate::network::NetworkCache;
use crate::report::{Body, Comparison, Curves, SweptItem};
use crate::scenario::{Parameter, View};
use crate::{Diagnostic, Report, Result, Scenario, limits};
use std::sync::Arc;

pub struct Request {
    resolved: Resolved,
    own: AskedMeans,
    sweep: Option<Sweep>,
    /// What a sweep over a size varies.
    item: Option<SweptItem>,
}

impl Request {
    pub fn new(scenario: &Scenario, cache: &Arc<NetworkCache>) -> Result<Self> {
        let mut resolved = resolve(scenario, cache)?;
        let (mut sweep, mut item) = (None, None);
        match resolved.job.clone() {
            _ if scenario.view != View::Sweep => {}
            None => {
                sweep =
                    Some(Sweep::new(&resolved, scenario.sweep.over, drawn_values(scenario, cache)?))
            }
            Some(job) => {
                let is_asked = scenario.sweep.over == Parameter::Size;
                let given = given_values(scenario)?;
                if !is_asked && (given.is_some() || scenario.sweep.over == Parameter::C) {
                    let notice = "A written job has no k or c to vary. Its curves are over a named item's size.";
                    resolved.notices.push(notice.to_owned());
                }
                if let Some((index, name, size)) = job.swept_item(scenario)? {
                    let values =
                        given.filter(|_| is_asked).unwrap_or_else(|| ranges::item_sizes(size));
                    sweep = Some(Sweep::over_item(&resolved, &job, index, values));
                    item = Some(SweptItem { name: name.to_owned(), size });
                }
            }
        }
        let own = AskedMeans::new(&resolved, Wanted::Crossover);
        Ok(Self { resolved, own, sweep, item })
    }

    pub fn tasks(&self) -> Vec<&dyn Task> {
        let mut tasks: Vec<&dyn Task> = self.own.tasks().collect();
        if let Some(Sweep { questions, .. }) = &self.sweep {
            for point in coarse_to_fine(questions.len()) {
                tasks.extend(questions[point].tasks());
            }
        }
        tasks
    }

    /// How many of them give the scenario's own means and five points of the curves.
    pub fn first(&self) -> usize {
        self.tasks().len().min(6 * self.own.tasks().count())
    }

    pub fn report(&self) -> Option<Report> {
        let mut answers = vec![self.own.answer()?];
        let points = self.sweep.iter().flat_map(|sweep| &sweep.questions);
        answers.extend(points.filter_map(AskedMeans::answer));
        let curves = |sweep: &Sweep| Curves {
            over: sweep.over,
            item: self.item.clone(),
            points: sweep.points(),
        };
        let sweep = self.sweep.as_ref().map(curves);
        let body =
            Body::Compare(Comparison { means: answers[0].mean_costs(&self.resolved), sweep });
        Some(self.resolved.report(body, means::notices(&answers, &self.resolved)))
    }
}

fn drawn_values(scenario: &Scenario, cache: &NetworkCache) -> Result<Vec<f64>> {
    let given = given_values(scenario)?;
    match scenario.sweep.over {
        Parameter::K => Ok(given
            .unwrap_or_else(|| ranges::program_sizes(&scenario.job, cache.network.hosts.len()))),
        Parameter::C => Ok(given.unwrap_or_else(|| ranges::localities(&cache.network.edges))),
        Parameter::Size => {
            let hint = "Write a job in \"pipeline\", or vary k or c.";
            Err(Diagnostic::new(
                "sweep.over",
                "only a written job has an item whose size can vary",
                hint,
            ))
        }
    }
}

fn given_values(scenario: &Scenario) -> Result<Option<Vec<f64>>> {
    let Some(values) = &scenario.sweep.values else { return Ok(None) };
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
        .collect::<Result<_>>()
        .map(Some)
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
