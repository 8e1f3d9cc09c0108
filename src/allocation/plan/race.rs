//! Every strategy on one job, with what it takes to explain each choice.

use super::choices::shortlist;
use super::{Attempt, Choices, Pipeline, Plan, Planner};
use crate::Result;
use crate::allocation::Strategy;
use crate::allocation::batch::Rule;
use crate::allocation::model::TIE;
use crate::allocation::task::route_in;
use crate::network::Edge;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Up to this many hosts, the DP table has a row for each.
const WHOLE_TABLE: usize = 16;
/// The candidates that one plan may list over all its stages, though never under 2 a stage.
const CANDIDATES: usize = 1600;

/// The rest of the `plan` view's Report. Hosts are indices into the network.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Race {
    /// The job, drawn or written. An item that is still secret is `at` no host.
    pub job: Pipeline,
    /// The student's plan, as far as it goes.
    pub attempt: Option<Plan>,
    /// Whether the attempt is made with the future hidden.
    pub hidden: bool,
    /// While an attempt is unfinished: every host that could run its next stage.
    pub offers: Option<Choices>,
    /// One for each plan. There are none while an attempt is unfinished, and no `optimum`.
    pub runs: Vec<Run>,
    pub optimum: Option<Optimum>,
    /// The links that the transfers cross, if the network has too many for a Report to list.
    pub links: Vec<Edge>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PlanRun")]
pub struct Run {
    /// None for the student's plan.
    pub strategy: Option<Strategy>,
    /// For each stage, how much its host raised the least total that could still be reached.
    /// They add up to the plan's gap to the optimum.
    pub losses: Vec<f64>,
    /// For each stage, the chosen host and the best candidates.
    pub choices: Vec<Choices>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Optimum {
    pub route: Vec<usize>,
    /// What that route has cost after 0, 1, 2… stages, and last with the result at home.
    pub spent: Vec<f64>,
    /// The dynamic programme's table, a column for each stage.
    pub table: Vec<Column>,
    /// Whether each column holds every working host, in order. If not, it holds the best few and
    /// those that some plan uses, the least first.
    pub whole: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TableColumn")]
pub struct Column {
    pub hosts: Vec<usize>,
    /// The least cost of finishing the job, once this stage's request is at that host.
    pub to_go: Vec<f64>,
    /// Where the next stage then runs. After the last stage, the terminal.
    pub next: Vec<usize>,
}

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
    ) -> Result<(Vec<(Strategy, Plan)>, Race)> {
        let (stages, hidden) = (self.task.stages.len(), attempt.is_some_and(|own| own.hidden));
        let mut entrants = Vec::new();
        if let Some(attempt) = attempt {
            let route = self.route_of(attempt)?;
            if route.len() < stages {
                return Ok((Vec::new(), self.unfinished(&route, hidden)));
            }
            entrants.push(Entrant { strategy: None, rule: Some(Rule::Foresight), route });
        }

        // One batch serves all. Solving overwrites its stage costs, so that comes last.
        let mut batch = self.task.batch(&self.model);
        for &strategy in strategies {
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
            runs: entrants.iter().map(|entrant| self.run(entrant, &items, &to_go)).collect(),
            optimum: Some(self.optimum(&best, &entrants, &to_go)),
        };
        Ok((strategies.iter().copied().zip(plans).collect(), race))
    }

    fn run(&self, entrant: &Entrant, items: &Grid, to_go: &Grid) -> Run {
        let stages = entrant.route.len();
        let most = (CANDIDATES / stages).clamp(2, WHOLE_TABLE);
        let mut run = Run { strategy: entrant.strategy, losses: Vec::new(), choices: Vec::new() };
        for (stage, &host) in entrant.route.iter().enumerate() {
            let last = self.before(&entrant.route, stage);
            let reachable = self.with_request(stage, last, &to_go[stage]);
            let least = reachable[shortlist(&reachable, 1, &[])[0]];
            let is_lost = reachable[host] > least * (1.0 + TIE);
            run.losses.push(if is_lost { reachable[host] - least } else { 0.0 });

            let ahead = |host: usize| match &entrant.rule {
                None => 0.0,
                Some(Rule::Online(guide)) => guide.ahead(stages - 1 - stage)[host],
                Some(Rule::Foresight) => to_go[stage][host] - items[stage][host],
            };
            let mut totals = self.with_request(stage, last, &items[stage]);
            for (host, total) in totals.iter_mut().enumerate().filter(|one| one.1.is_finite()) {
                *total += ahead(host);
            }
            run.choices.push(self.choices(stage, last, &shortlist(&totals, most, &[host]), &ahead));
        }
        run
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
