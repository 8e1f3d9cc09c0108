//! The `cost` and `sweep` views. The first question is the scenario's own; a sweep's points follow.

use super::question::Ask;
use super::setting::{Resolved, resolve};
use super::{Answer, Question, ranges};
use crate::allocation::{Locality, Strategy};
use crate::network::NetworkCache;
use crate::report::Point;
use crate::scenario::{Parameter, View};
use crate::words::percent;
use crate::{Diagnostic, Report, Result, Scenario, limits};
use std::sync::Arc;

pub fn questions(scenario: &Scenario, cache: &Arc<NetworkCache>) -> Result<Vec<Question>> {
    let resolved = resolve(scenario, cache)?;
    let mut questions = vec![Question::new(cache, &resolved, Ask::Everything)];
    if scenario.view == View::Sweep {
        let values = values(scenario, cache)?;
        questions
            .extend(values.into_iter().map(|at| point(cache, &resolved, scenario.sweep.over, at)));
    }
    Ok(questions)
}

pub fn point(cache: &Arc<NetworkCache>, resolved: &Resolved, over: Parameter, at: f64) -> Question {
    let mut question = Question::new(cache, resolved, Ask::Costs);
    match over {
        Parameter::K => question.setting.job.program = at,
        Parameter::C => question.setting.locality = Locality::Near(at),
    }
    question
}

pub fn report(
    scenario: &Scenario,
    cache: &NetworkCache,
    questions: &[Question],
    answers: &[Option<&Answer>],
) -> Result<Report> {
    let resolved = resolve(scenario, cache)?;
    let mut report = with_means(&resolved, cache, answers);
    if scenario.view == View::Sweep {
        let at = |question: &Question| match (scenario.sweep.over, question.setting.locality) {
            (Parameter::C, Locality::Near(c)) => c,
            _ => question.setting.job.program,
        };
        report.over = Some(scenario.sweep.over);
        report.points = Some(points(questions[1..].iter().map(at), &answers[1..]));
    }
    Ok(report)
}

pub fn points(values: impl Iterator<Item = f64>, answers: &[Option<&Answer>]) -> Vec<Point> {
    values
        .zip(answers)
        .filter_map(|(at, answer)| Some(Point { at, costs: (*answer)?.costs() }))
        .collect()
}

/// A Report with the first answer's costs and loads, and notices about all the answers.
pub fn with_means(
    resolved: &Resolved,
    cache: &NetworkCache,
    answers: &[Option<&Answer>],
) -> Report {
    let (setting, own) = (&resolved.setting, answers[0]);
    let mut report = Report {
        job: Some(setting.job.clone()),
        locality: Some(setting.locality),
        costs: own.map(Answer::costs),
        load: own.map(|answer| answer.each(|outcome| outcome.load.clone())),
        load_error: own.map(|answer| answer.each(|outcome| outcome.load_error)),
        crossover: own.and_then(|answer| answer.crossover),
        ..resolved.report(cache)
    };
    let finished =
        || answers.iter().flatten().filter(|answer| !answer.draft).flat_map(|answer| &answer.means);
    if finished()
        .any(|(&strategy, outcome)| strategy == Strategy::Lookahead && outcome.cost.error > 0.0)
    {
        report.notices.push(
            "Where lookahead is sampled, its cost to go is fitted on one set of draws and its mean is measured on others.".to_owned(),
        );
    }
    let shares = finished()
        .filter(|(_, outcome)| outcome.cost.mean > 0.0)
        .map(|(_, outcome)| outcome.cost.error / outcome.cost.mean);
    let (widest, asked) = (shares.fold(0.0, f64::max), setting.precision);
    if widest > 1.05 * asked {
        report.notices.push(format!(
            "Sampling stopped at its cap; the widest interval is ±{}.",
            percent(widest, 3)
        ));
    }
    if finished()
        .any(|(&strategy, outcome)| strategy == Strategy::Optimal && outcome.cost.mean == 0.0)
    {
        report.notices.push("Where the optimum costs 0, a ratio to it is undefined.".to_owned());
    }
    report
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

/// The scenario's own question, the sweep's two ends, then ever finer points between them.
pub fn coarse_to_fine(questions: usize) -> Vec<usize> {
    let last = questions - 1;
    let mut order = vec![0, 1, last];
    order.dedup();
    let mut gaps = std::collections::VecDeque::from([(1, last)]);
    while let Some((low, high)) = gaps.pop_front() {
        if high - low > 1 {
            let middle = (low + high) / 2;
            order.push(middle);
            gaps.extend([(low, middle), (middle, high)]);
        }
    }
    order
}
