//! Every strategy on one job, with what it takes to explain each choice.

use super::choices::shortlist;
use super::hindsight::luckiest;
use super::{Attempt, Choices, Column, Optimum, Plan, Planner, Race, Review, SingleHost};
use crate::Result;
use crate::allocation::Strategy;
use crate::allocation::optimum::Solution;
use crate::allocation::placer::{Placer, Scores};
use crate::allocation::vectors::{add_scaled, lowest};
use std::collections::BTreeMap;

/// Up to this many hosts, the DP table has a row for each.
const WHOLE_TABLE: usize = 16;
/// The candidates that one plan may list over all its stages, though never under 2 a stage.
const CANDIDATES: usize = 1600;

/// The student has no strategy, and `optimal` shares the race's own placer.
struct Entrant {
    strategy: Option<Strategy>,
    placer: Option<Box<dyn Placer>>,
    route: Vec<usize>,
}

impl Planner<'_> {
    /// The strategies' plans and the race between them, with the stage at the turn `why` forced
    /// onto each host. An unfinished attempt is shown no plans.
    pub fn race(
        &self,
        strategies: &[Strategy],
        attempt: Option<&Attempt>,
        why: Option<usize>,
        progress: &dyn Fn(f64),
    ) -> Result<(BTreeMap<Strategy, Plan>, Race)> {
        let attempt = attempt.filter(|own| !own.gave_up || own.hides_answers());
        let (job, hidden) = (&self.job, attempt.is_some_and(|own| own.hidden));
        let mut entrants = Vec::new();
        if let Some(attempt) = attempt {
            let route = self.route_of(attempt)?;
            if route.len() < job.stages() || attempt.hides_answers() {
                return Ok((BTreeMap::new(), self.unanswered(&route, attempt)));
            }
            entrants.push(Entrant { strategy: None, placer: None, route });
        }

        let share = if why.is_some() { 0.3 } else { 1.0 };
        let seer = self.placer(Strategy::Optimal, &|done| progress(share * done));
        let best = Solution { route: seer.route(job), bound: seer.bound().unwrap_or(0.0) };
        for &strategy in strategies {
            let placer = (strategy != Strategy::Optimal).then(|| self.placer(strategy, &|_| ()));
            let route = placer.as_ref().map_or_else(|| best.route.clone(), |it| it.route(job));
            entrants.push(Entrant { strategy: Some(strategy), placer, route });
        }

        let plan = |entrant: &Entrant| {
            let is_optimal = entrant.strategy == Some(Strategy::Optimal);
            self.bounded(&entrant.route, is_optimal.then_some(best.bound))
        };
        let mut plans: Vec<Plan> = entrants.iter().map(plan).collect();
        let forced = |stage: usize| {
            let used: Vec<usize> = entrants.iter().map(|entrant| entrant.route[stage]).collect();
            self.forced(stage, &best, &used, &|done| progress(share + (1.0 - share) * done))
        };
        let single = job.best_single_host();
        let race = Race {
            links: self.undrawn_links(&plans.iter().collect::<Vec<_>>()),
            attempt: attempt.map(|_| plans.remove(0)),
            hidden,
            runs: entrants.iter().map(|one| self.review(one, &*seer, &best.route)).collect(),
            optimum: Some(self.optimum(&best, &*seer, &entrants)),
            single: single.map(|(host, cost)| SingleHost { host: self.global(&[host])[0], cost }),
            forced: why.map(forced),
            ..self.blank_race(job.stages())
        };
        let mut named = BTreeMap::new();
        named.extend(strategies.iter().copied().zip(plans));
        Ok((named, race))
    }

    fn review(&self, entrant: &Entrant, seer: &dyn Placer, best: &[usize]) -> Review {
        let (placer, is_chain) = (entrant.placer.as_deref(), self.job.workflow.is_chain());
        let (losses, ties) = self.losses(&entrant.route, placer, (seer, best)).unwrap_or_default();
        let luck = placer.filter(|_| is_chain && !ties.is_empty());
        let candidates = |stage| self.candidates(stage, &entrant.route, placer.unwrap_or(seer));
        Review {
            strategy: entrant.strategy,
            losses,
            ties,
            luckiest: luck.and_then(|placer| luckiest(&self.job, placer)),
            choices: (0..best.len()).filter(|_| is_chain).map(candidates).collect(),
        }
    }

    fn candidates(&self, stage: usize, route: &[usize], placer: &dyn Placer) -> Choices {
        let mut totals = self.job.on_arrival(stage, route);
        let ahead = placer.ahead(&self.job, stage).unwrap_or_else(|| vec![0.0; totals.len()]);
        add_scaled(&mut totals, 1.0, &ahead);
        let most = (CANDIDATES / route.len()).clamp(2, WHOLE_TABLE);
        let scored = placer.scores(&self.job, stage, route);
        let ranks = scored.as_ref().map_or(&totals, |scored| &scored.scores);
        let hosts = shortlist(ranks, most, &[route[stage]]);
        let mut choices = self.choices(stage, route, &hosts, &ahead);
        if let Some(Scores { scores, terms }) = scored {
            let terms = terms.into_iter().map(|(term, values)| (term.name(), values));
            for (name, values) in terms.chain([("score", scores)]) {
                choices.terms.push((name.to_owned(), hosts.iter().map(|&it| values[it]).collect()));
            }
        }
        choices
    }

    fn optimum(&self, best: &Solution, seer: &dyn Placer, entrants: &[Entrant]) -> Optimum {
        let plan = self.itemise(&best.route);
        let mut spent = vec![0.0; best.route.len() + 2];
        plan.transfers.iter().for_each(|transfer| spent[transfer.stage + 1] += transfer.cost);
        spent[1..].iter_mut().zip(&plan.work).for_each(|(spent, work)| *spent += work);
        (1..spent.len()).for_each(|step| spent[step] += spent[step - 1]);
        spent[best.route.len() + 1] = plan.cost;
        let whole = self.job.model.working().len() <= WHOLE_TABLE;
        Optimum {
            table: self.table(&best.route, seer, entrants, whole).unwrap_or_default(),
            whole,
            bound: best.bound.min(plan.cost),
            computing: plan.work.iter().fold(0.0, |sum, work| sum + work),
            route: plan.route,
            spent,
        }
    }

    /// Only a chain has one.
    fn table(
        &self,
        best: &[usize],
        seer: &dyn Placer,
        entrants: &[Entrant],
        whole: bool,
    ) -> Option<Vec<Column>> {
        let job = &self.job;
        let to_go = |stage: usize| {
            let mut costs = seer.ahead(job, stage)?;
            add_scaled(&mut costs, 1.0, job.own(stage));
            Some(costs)
        };
        let to_go: Vec<Vec<f64>> = (0..job.stages()).map(to_go).collect::<Option<_>>()?;
        let column = |(stage, values): (usize, &Vec<f64>)| {
            let mut used = vec![best[stage]];
            used.extend(entrants.iter().map(|entrant| entrant.route[stage]));
            let allowed = (0..values.len()).filter(|&host| job.can_run(stage, host));
            let hosts = if whole { allowed.collect() } else { shortlist(values, 4, &used) };
            let next = |&host: &usize| match to_go.get(stage + 1) {
                None => job.model.terminal,
                Some(_) if host == best[stage] => best[stage + 1],
                Some(after) => {
                    let (mut totals, task) = (after.clone(), &job.workflow.stages[stage + 1]);
                    add_scaled(&mut totals, task.feeds[0].size, job.model.metric.row(host));
                    lowest(&totals).0
                }
            };
            Column {
                to_go: hosts.iter().map(|&host| values[host]).collect(),
                next: self.global(&hosts.iter().map(next).collect::<Vec<_>>()),
                hosts: self.global(&hosts),
            }
        };
        Some(to_go.iter().enumerate().map(column).collect())
    }
}
