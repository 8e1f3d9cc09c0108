//! Every strategy on one job, with what it takes to explain each choice.

use super::choices::shortlist;
use super::{Attempt, Column, Optimum, Plan, Planner, Race, Review};
use crate::Result;
use crate::allocation::Strategy;
use crate::allocation::batch::Rule;
use crate::allocation::model::TIE;
use crate::allocation::task::route_in;
use std::collections::BTreeMap;

/// Up to this many hosts, the DP table has a row for each.
const WHOLE_TABLE: usize = 16;
/// The candidates that one plan may list over all its stages, though never under 2 a stage.
const CANDIDATES: usize = 1600;

struct Entrant {
    strategy: Option<Strategy>,
    rule: Option<Rule>,
    route: Vec<usize>,
}

/// Stage by stage, a number for each host.
type Grid = Vec<Vec<f64>>;

impl Planner<'_> {
    /// The strategies' plans and the race between them. An unfinished attempt is shown no plans.
    pub fn race(
        &self,
        strategies: &[Strategy],
        attempt: Option<&Attempt>,
        progress: &dyn Fn(f64),
    ) -> Result<(BTreeMap<Strategy, Plan>, Race)> {
        let (stages, hidden) = (self.task.stages.len(), attempt.is_some_and(|own| own.hidden));
        let mut entrants = Vec::new();
        if let Some(attempt) = attempt {
            let route = self.route_of(attempt)?;
            if route.len() < stages {
                return Ok((BTreeMap::new(), self.unfinished(&route, hidden)));
            }
            entrants.push(Entrant { strategy: None, rule: Some(Rule::Foresight), route });
        }

        // One batch serves all. Solving overwrites its stage costs, so that comes last.
        let mut batch = self.task.batch(&self.model);
        for (done, &strategy) in strategies.iter().enumerate() {
            progress(done as f64 / strategies.len() as f64);
            let rule = self.rule(strategy);
            let route = match &rule {
                None => self.task.route(&self.model, strategy, None),
                Some(Rule::Foresight) => Vec::new(),
                Some(online) => route_in(&mut batch, online),
            };
            entrants.push(Entrant { strategy: Some(strategy), rule, route });
        }
        let items: Grid = (0..stages).map(|stage| batch.stage_costs(stage)).collect();
        let best = route_in(&mut batch, &Rule::Foresight);
        let to_go: Grid = (0..stages).map(|stage| batch.stage_costs(stage)).collect();
        for seer in entrants.iter_mut().filter(|entrant| entrant.route.is_empty()) {
            seer.route.clone_from(&best);
        }

        let mut plans: Vec<Plan> = entrants.iter().map(|one| self.itemise(&one.route)).collect();
        let race = Race {
            job: self.pipeline(),
            links: self.undrawn_links(&plans.iter().collect::<Vec<_>>()),
            attempt: attempt.map(|_| plans.remove(0)),
            hidden,
            offers: None,
            runs: entrants.iter().map(|entrant| self.review(entrant, &items, &to_go)).collect(),
            optimum: Some(self.optimum(&best, &entrants, &to_go)),
        };
        let mut named = BTreeMap::new();
        named.extend(strategies.iter().copied().zip(plans));
        Ok((named, race))
    }

    fn review(&self, entrant: &Entrant, items: &Grid, to_go: &Grid) -> Review {
        let stages = entrant.route.len();
        let most = (CANDIDATES / stages).clamp(2, WHOLE_TABLE);
        let mut review =
            Review { strategy: entrant.strategy, losses: Vec::new(), choices: Vec::new() };
        for (stage, &host) in entrant.route.iter().enumerate() {
            let last = self.before(&entrant.route, stage);
            let reachable = self.with_request(stage, last, &to_go[stage]);
            let least = reachable[shortlist(&reachable, 1, &[])[0]];
            let is_lost = reachable[host] > least * (1.0 + TIE);
            review.losses.push(if is_lost { reachable[host] - least } else { 0.0 });

            let ahead = |host: usize| match &entrant.rule {
                None => 0.0,
                Some(Rule::Online(guide)) => guide.ahead(stages - 1 - stage)[host],
                Some(Rule::Foresight) => to_go[stage][host] - items[stage][host],
            };
            let mut totals = self.with_request(stage, last, &items[stage]);
            for (host, total) in totals.iter_mut().enumerate().filter(|one| one.1.is_finite()) {
                *total += ahead(host);
            }
            review.choices.push(self.choices(
                stage,
                last,
                &shortlist(&totals, most, &[host]),
                &ahead,
            ));
        }
        review
    }

    fn optimum(&self, best: &[usize], entrants: &[Entrant], to_go: &Grid) -> Optimum {
        let model = &self.model;
        let global = |hosts: &[usize]| hosts.iter().map(|&host| model.metric.hosts[host]).collect();
        let working: Vec<usize> = (0..model.count()).filter(|&host| model.works(host)).collect();
        let whole = working.len() <= WHOLE_TABLE;
        let column = |(stage, values): (usize, &Vec<f64>)| {
            let mut used = vec![best[stage]];
            used.extend(entrants.iter().map(|entrant| entrant.route[stage]));
            let hosts = if whole { working.clone() } else { shortlist(values, 4, &used) };
            let next = |&host: &usize| match to_go.get(stage + 1) {
                None => model.terminal,
                Some(_) if host == best[stage] => best[stage + 1],
                Some(after) => shortlist(&self.with_request(stage + 1, host, after), 1, &[])[0],
            };
            Column {
                to_go: hosts.iter().map(|&host| values[host]).collect(),
                next: global(&hosts.iter().map(next).collect::<Vec<_>>()),
                hosts: global(&hosts),
            }
        };
        let mut spent = vec![0.0; best.len() + 2];
        let mut sum = 0.0;
        for transfer in self.itemise(best).transfers {
            sum += transfer.cost;
            spent[transfer.stage + 1] = sum;
        }
        let table = to_go.iter().enumerate().map(column).collect();
        Optimum { route: global(best), spent, table, whole }
    }
}
