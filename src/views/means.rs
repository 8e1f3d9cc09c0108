//! The question that Compare and the paper put: what does each strategy cost on average?

use super::question::{Asked, Progress, Question};
use super::setting::Resolved;
use crate::Result;
use crate::allocation::{self, Effort, Locality, Means, Outcome, Setting, Strategy};
use crate::report::{MeanCosts, Point};
use crate::scenario::Parameter;
use crate::words::percent;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub struct MeansQuestion {
    pub resolved: Resolved,
    /// Whether the loads and the crossover are wanted too.
    pub detailed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MeansAnswer {
    pub means: Means,
    pub crossover: Option<f64>,
    pub draft: bool,
}

impl MeansQuestion {
    fn with_effort(&self, effort: Effort, progress: Progress) -> MeansAnswer {
        let Resolved { cache, setting, strategies, .. } = &self.resolved;
        MeansAnswer {
            means: allocation::means(cache, setting, strategies, effort, progress),
            crossover: self.detailed.then(|| allocation::crossover(cache, setting)).flatten(),
            draft: false,
        }
    }
}

impl Question for MeansQuestion {
    type Answer = MeansAnswer;

    fn answer(&self, progress: Progress) -> Result<MeansAnswer> {
        Ok(self.with_effort(Effort::full(self.resolved.setting.precision, self.detailed), progress))
    }

    fn key(&self) -> Option<String> {
        Some(self.resolved.key(if self.detailed { "everything" } else { "costs" }))
    }

    fn has_draft(&self) -> bool {
        let Setting { job, terminals, precision, .. } = &self.resolved.setting;
        let hosts = self.resolved.cache.network.hosts.len();
        let size = [hosts, terminals.len(), job.stages.max(10), job.data.len() + 1];
        size.into_iter().fold(1, usize::saturating_mul) > 500 || *precision < 0.001
    }

    fn draft(&self) -> Result<MeansAnswer> {
        Ok(MeansAnswer { draft: true, ..self.with_effort(Effort::draft(self.detailed), &|_| ()) })
    }
}

impl MeansAnswer {
    pub fn mean_costs(&self, setting: &Setting) -> MeanCosts {
        MeanCosts {
            job: setting.job.clone(),
            locality: setting.locality,
            costs: self.each(|outcome| outcome.cost),
            load: self.each(|outcome| outcome.load.clone()),
            load_error: self.each(|outcome| outcome.load_error),
            crossover: self.crossover,
        }
    }

    fn each<T>(&self, take: impl Fn(&Outcome) -> T) -> BTreeMap<Strategy, T> {
        // Collecting would bring a sort into the module for each type.
        let mut taken = BTreeMap::new();
        taken.extend(self.means.iter().map(|(&strategy, outcome)| (strategy, take(outcome))));
        taken
    }
}

/// A question for each value of k or c.
pub struct Sweep {
    pub over: Parameter,
    values: Vec<f64>,
    pub questions: Vec<Asked<MeansQuestion>>,
}

impl Sweep {
    pub fn new(resolved: &Resolved, over: Parameter, values: Vec<f64>) -> Self {
        let ask = |&at: &f64| {
            let mut resolved = resolved.clone();
            match over {
                Parameter::K => resolved.setting.job.program = at,
                Parameter::C => resolved.setting.locality = Locality::Near(at),
            }
            Asked::new(MeansQuestion { resolved, detailed: false })
        };
        Self { over, questions: values.iter().map(ask).collect(), values }
    }

    /// The points that are answered.
    pub fn points(&self) -> Vec<Point> {
        let point = |(&at, asked): (&f64, &Asked<MeansQuestion>)| {
            Some(Point { at, costs: asked.answer().as_ref()?.each(|outcome| outcome.cost) })
        };
        self.values.iter().zip(&self.questions).filter_map(point).collect()
    }
}

/// What a reader should know about some answers, which were `asked` to that precision.
pub fn notices(answers: &[MeansAnswer], asked: f64) -> Vec<String> {
    let mut notices = Vec::new();
    let finished =
        || answers.iter().filter(|answer| !answer.draft).flat_map(|answer| &answer.means);
    if finished()
        .any(|(&strategy, outcome)| strategy == Strategy::Lookahead && outcome.cost.error > 0.0)
    {
        notices.push(
            "Where lookahead is sampled, its cost to go is fitted on one set of draws and its mean is measured on others.".to_owned(),
        );
    }
    let shares = finished()
        .filter(|(_, outcome)| outcome.cost.mean > 0.0)
        .map(|(_, outcome)| outcome.cost.error / outcome.cost.mean);
    let widest = shares.fold(0.0, f64::max);
    if widest > 1.05 * asked {
        notices.push(format!(
            "Sampling stopped at its cap; the widest interval is ±{}.",
            percent(widest, 3)
        ));
    }
    if finished()
        .any(|(&strategy, outcome)| strategy == Strategy::Optimal && outcome.cost.mean == 0.0)
    {
        notices.push("Where the optimum costs 0, a ratio to it is undefined.".to_owned());
    }
    notices
}
