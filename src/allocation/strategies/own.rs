//! A user's strategy: the allowed host with the least score.
//!
//! Its mean is a Markov chain over the last host, as greedy's is. But a score need not grow with
//! distance, so each last host is tried against each host.

use crate::allocation::draws::Draws;
use crate::allocation::formula::{Formula, Term, Values};
use crate::allocation::model::{Model, least, tie_limit};
use crate::allocation::placer::{Placer, Scores};
use crate::allocation::pricing::Pricing;
use crate::allocation::scorer::Scorer;
use crate::allocation::vectors::{add_scaled, dot, least_of};
use crate::allocation::{Effort, Outcome};
use crate::network::{LANES, Lanes, each_lane};
use std::sync::Arc;

pub const SUMMARY: &str = "where its formula is least";

pub(super) fn exact(
    model: &Model,
    formula: &Formula,
    effort: &Effort,
    progress: &dyn Fn(f64),
) -> Option<Outcome> {
    let (stages, count) = (model.job.stages, model.count());
    // Stages that the formula cannot tell apart share a step.
    let kinds = match (formula.uses(Term::Left), formula.uses(Term::Last)) {
        (true, _) => stages,
        (false, has_last) => stages.min(1 + usize::from(has_last)),
    };
    let mut scorer = Scorer::new(model, formula);
    let data = scorer.data.clone();
    let draws = Draws::possible(model, &data).max(LANES as f64) * model.holders().len() as f64;
    let cell = draws * (kinds * (formula.work() + 6)) as f64 + stages as f64;
    if cell * count as f64 * count as f64 > effort.exact {
        return None;
    }
    let draws = Draws::every(model, &data);
    let (mut at, mut load, mut mean) = (model.at_terminal(), vec![0.0; count], 0.0);
    let mut step = Vec::new();
    for left in (0..stages).rev() {
        if step.is_empty() || left + 1 < kinds {
            progress(1.0 - kinds.min(left + 1) as f64 / kinds as f64);
            scorer.values.set_left(left);
            step = moves(model, &mut scorer, &draws);
        }
        let mut next = vec![0.0; count];
        for (&chance, from) in at.iter().zip(&step) {
            mean += chance * from.cost;
            add_scaled(&mut next, chance, &from.chances);
        }
        at = next;
        add_scaled(&mut load, 1.0 / stages as f64, &at);
    }
    Some(Outcome::exact(mean + dot(&at, &model.way_home(model.job.request)), load))
}

/// One stage from one last host: its mean cost, and the chance that each host runs it.
struct Move {
    cost: f64,
    chances: Vec<f64>,
}

/// For each last host. `draws` place the data; the program is kept apart, as a formula may tell
/// it from an item of the same size.
fn moves(model: &Model, scorer: &mut Scorer, draws: &Draws) -> Vec<Move> {
    let (job, metric, count) = (model.job, model.metric, model.count());
    let lasts = || (0..count).filter(|&host| model.works(host) || host == model.terminal);
    let (mut items, mut chosen) = (vec![Lanes::ZERO; count], vec![Lanes::ZERO; count * count]);
    let mut spent = vec![Lanes::ZERO; count];
    for holder in model.holders() {
        scorer.set_sent_alike(Term::Program, holder, job.program);
        let program: Vec<f64> = metric.row(holder).iter().map(|way| job.program * way).collect();
        for (places, chance) in draws.blocks() {
            let chance = chance * Lanes::splat(model.chance[holder]);
            scorer.set_data(places);
            draws.needs.gather(metric, places, &program, &mut items);
            for last in lasts() {
                scorer.set_sent_alike(Term::Request, last, job.request);
                let row = &mut chosen[last * count..][..count];
                spent[last] += share_out(scorer.values.scores(), chance, &items, row);
            }
        }
    }
    let from = |(last, row): (usize, &[Lanes])| {
        let chances: Vec<f64> = row.iter().map(|chance| chance.sum()).collect();
        Move { cost: spent[last].sum() + job.request * dot(&chances, metric.row(last)), chances }
    };
    chosen.chunks_exact(count).enumerate().map(from).collect()
}

/// Adds `chance` to `chosen`, evenly among the best hosts, and gives what `items` cost there.
fn share_out(scores: &[Lanes], chance: Lanes, items: &[Lanes], chosen: &mut [Lanes]) -> Lanes {
    let (limit, mut tied, mut spent) = (tie_limit(least_of(scores)), Lanes::ZERO, Lanes::ZERO);
    for score in scores {
        tied += score.simd_le(limit) & Lanes::ONE;
    }
    let each = chance / tied;
    for ((score, cost), chosen) in scores.iter().zip(items).zip(chosen) {
        let share = score.simd_le(limit) & each;
        *chosen += share;
        spent += share * *cost;
    }
    spent
}

/// Places one concrete job.
pub struct Scored {
    formula: Arc<Formula>,
    /// The terms that are the same for every stage.
    fixed: Vec<(Term, Vec<f64>)>,
}

impl Scored {
    pub fn new(job: &Pricing, formula: Arc<Formula>) -> Self {
        let result = job.workflow.stages.iter().map(|task| task.result).sum();
        let mut fixed = vec![(Term::Home, job.model.way_home(result))];
        if formula.uses(Term::Spread) {
            fixed.push((Term::Spread, job.model.remoteness().inward.clone()));
        }
        Self { formula, fixed }
    }

    /// The value on each host of a term that has one.
    fn term(&self, term: Term, job: &Pricing, stage: usize, route: &[usize]) -> Option<Vec<f64>> {
        let (task, mut costs) = (&job.workflow.stages[stage], vec![0.0; job.model.count()]);
        match term {
            Term::Request => job.add_inputs(stage, route, &mut costs),
            Term::Program => job.add_items(task.program.as_slice(), &mut costs),
            Term::Data => job.add_items(&task.data, &mut costs),
            Term::Work => {
                for host in (0..costs.len()).filter(|&host| job.can_run(stage, host)) {
                    costs[host] = job.workflow.work_on(stage, host);
                }
            }
            _ => return Some(self.fixed.iter().find(|fixed| fixed.0 == term)?.1.clone()),
        }
        Some(costs)
    }

    fn weigh(&self, job: &Pricing, stage: usize, route: &[usize]) -> Scores {
        let used = Term::ALL.into_iter().filter(|&term| self.formula.uses(term));
        let terms: Vec<(Term, Vec<f64>)> =
            used.filter_map(|term| Some((term, self.term(term, job, stage, route)?))).collect();
        let barred = |&cost: &f64| if cost.is_finite() { 0.0 } else { cost };
        let barred: Vec<f64> = job.own(stage).iter().map(barred).collect();
        let mut values = Values::new(&self.formula, packed(&barred));
        values.set_left(job.stages() - 1 - stage);
        for (term, each) in &terms {
            values.set(*term, |row| row.copy_from_slice(&packed(each)));
        }
        let scores = values.scores().iter().flat_map(|lanes| *lanes.as_array());
        Scores { scores: scores.take(barred.len()).collect(), terms }
    }
}

/// Here the lanes run across hosts. The last block is filled up with the last host.
fn packed(values: &[f64]) -> Vec<Lanes> {
    let block = |some: &[f64]| Lanes::from(each_lane!(lane => some[lane.min(some.len() - 1)]));
    values.chunks(LANES).map(block).collect()
}

impl Placer for Scored {
    fn tied(&self, job: &Pricing, stage: usize, route: &[usize]) -> Vec<usize> {
        least(&self.weigh(job, stage, route).scores)
    }

    fn scores(&self, job: &Pricing, stage: usize, route: &[usize]) -> Option<Scores> {
        Some(self.weigh(job, stage, route))
    }
}
