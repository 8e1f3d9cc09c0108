//! The question that Compare and the paper put: what does each strategy cost on average?

use super::question::{Asked, Progress, Question, Task};
use super::setting::Resolved;
use super::written::WrittenJob;
use crate::Result;
use crate::allocation::plan::written_means;
use crate::allocation::{self, Effort, Locality, Means, Outcome, Setting, Strategy};
use crate::report::{MeanCosts, Point, WrittenCosts};
use crate::scenario::Parameter;
use crate::words::percent;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub struct MeansQuestion {
    pub resolved: Resolved,
    pub wanted: Wanted,
}

/// Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Wanted {
    Costs,
    Loads,
    Crossover,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MeansAnswer {
    pub means: Means,
    pub crossover: Option<f64>,
    /// A written job's cost on the best single host.
    pub single: Option<f64>,
    pub draft: bool,
}

impl MeansQuestion {
    pub fn in_full(&self, progress: Progress) -> MeansAnswer {
        self.with_effort(Effort::full(self.resolved.setting.precision, self.has_loads()), progress)
    }

    fn has_loads(&self) -> bool {
        self.wanted >= Wanted::Loads
    }

    fn with_effort(&self, effort: Effort, progress: Progress) -> MeansAnswer {
        let Resolved { cache, setting, strategies, job, .. } = &self.resolved;
        let (means, single) = match job {
            Some(job) => {
                written_means(cache, setting, &job.workflow(), (strategies, effort), progress)
            }
            None => (allocation::means(cache, setting, strategies, effort, progress), None),
        };
        let is_wanted = self.wanted == Wanted::Crossover
            && job.is_none()
            && !effort.must_draw(&setting.terminals);
        let crossover = is_wanted.then(|| allocation::crossover(cache, setting)).flatten();
        MeansAnswer { means, single, crossover, draft: false }
    }
}

impl Question for MeansQuestion {
    type Answer = MeansAnswer;

    fn answer(&self, progress: Progress) -> Result<MeansAnswer> {
        self.resolved.checked(self.in_full(progress))
    }

    fn key(&self) -> Option<String> {
        Some(self.resolved.key(&format!("{:?}", self.wanted)))
    }

    fn has_draft(&self) -> bool {
        let Setting { job, terminals, precision, .. } = &self.resolved.setting;
        let hosts = self.resolved.cache.network.hosts.len();
        if let Some(job) = &self.resolved.job {
            return hosts * job.written.workflow.stages.len() > 100_000;
        }
        let size = [hosts, terminals.len(), job.stages.max(10), job.data.len() + 1];
        size.into_iter().fold(1, usize::saturating_mul) > 500 || *precision < 0.001
    }

    fn draft(&self) -> Result<MeansAnswer> {
        let answer = self.with_effort(Effort::draft(self.has_loads()), &|_| ());
        self.resolved.checked(MeansAnswer { draft: true, ..answer })
    }
}

impl MeansAnswer {
    pub fn mean_costs(&self, Resolved { setting, job, .. }: &Resolved) -> MeanCosts {
        let written = |job: &WrittenJob| WrittenCosts {
            stages: job.written.workflow.stages.len(),
            single: self.single,
            free_work: job.written.is_work_free,
        };
        MeanCosts {
            written: job.as_ref().map(written),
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

/// The means in one setting, asked for in parts.
pub struct AskedMeans {
    parts: Vec<Asked<MeansQuestion>>,
    is_drawn: bool,
}

impl AskedMeans {
    pub fn new(resolved: &Resolved, wanted: Wanted) -> Self {
        // The crossover is the same whichever strategies are run.
        let wants = [wanted].into_iter().chain(std::iter::repeat(wanted.min(Wanted::Loads)));
        let ask = |(resolved, wanted)| Asked::new(MeansQuestion { resolved, wanted });
        let parts = resolved.parts().into_iter().zip(wants).map(ask).collect();
        Self { parts, is_drawn: resolved.job.is_none() }
    }

    pub fn tasks(&self) -> impl Iterator<Item = &dyn Task> {
        self.parts.iter().map(|part| part as &dyn Task)
    }

    /// Once every part has come.
    pub fn answer(&self) -> Option<MeansAnswer> {
        let mut whole = self.parts[0].answer().clone()?;
        for part in &self.parts[1..] {
            let part = part.answer().clone()?;
            whole.means.extend(part.means);
            whole.draft |= part.draft;
        }
        if self.is_drawn {
            allocation::order_means(&mut whole.means);
        }
        Some(whole)
    }
}

/// A question for each value of k, of c or of an item's size.
pub struct Sweep {
    pub over: Parameter,
    values: Vec<f64>,
    pub questions: Vec<AskedMeans>,
}

impl Sweep {
    /// Over k or c, for drawn jobs.
    pub fn new(resolved: &Resolved, over: Parameter, values: Vec<f64>) -> Self {
        let vary = |&at: &f64| {
            let mut resolved = resolved.clone();
            match over {
                Parameter::C => resolved.setting.locality = Locality::Near(at),
                Parameter::K | Parameter::Size => resolved.setting.job.program = at,
            }
            resolved
        };
        Self::asking(over, values.iter().map(vary).collect(), values)
    }

    pub fn over_item(resolved: &Resolved, job: &WrittenJob, item: usize, values: Vec<f64>) -> Self {
        let vary = |job: WrittenJob| {
            let mut resolved = resolved.clone();
            resolved.job = Some(job);
            resolved
        };
        let points = job.resized(item, &values).into_iter().map(vary).collect();
        Self::asking(Parameter::Size, points, values)
    }

    fn asking(over: Parameter, points: Vec<Resolved>, values: Vec<f64>) -> Self {
        let ask = |resolved| AskedMeans::new(resolved, Wanted::Costs);
        Self { over, questions: points.iter().map(ask).collect(), values }
    }

    /// The points that are answered.
    pub fn points(&self) -> Vec<Point> {
        let point = |(&at, asked): (&f64, &AskedMeans)| {
            Some(Point { at, costs: asked.answer()?.each(|outcome| outcome.cost) })
        };
        self.values.iter().zip(&self.questions).filter_map(point).collect()
    }
}

/// What a reader should know about some answers.
pub fn notices(answers: &[MeansAnswer], resolved: &Resolved) -> Vec<String> {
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
    if resolved.job.is_some() && widest > 0.0 {
        notices.push(format!(
            "The search stopped at its cap. Where optimal has a ±, it is the best plan found, and the cheapest may cost that much less: at most {}.",
            percent(widest, 4)
        ));
    } else if widest > 1.05 * resolved.setting.precision {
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
