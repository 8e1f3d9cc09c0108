//! A student's own plan, made one stage at a time.

use super::{Choices, Plan, Planner, Race};
use crate::allocation::vectors::add_scaled;
use crate::network::HostId;
use crate::order::ascending;
use crate::words::counted;
use crate::{Diagnostic, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// With no hosts yet, it is a challenge.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Attempt {
    /// The host of each stage placed so far, in the order that the stages run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hosts: Vec<HostId>,
    /// Keep secret where a stage's program and data are until its turn comes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// Show the answers in place of this attempt, unless its homework hides them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
    /// The terms on which it was set, if it is one student's homework.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub homework: Option<Homework>,
}

/// What a lecturer tells a class, and what they hold back. None of it decides a job or a score.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Homework {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub instructions: String,
    /// Offer the hosts in the network's order, without what sending to each would cost.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hide_hints: bool,
    /// Offer no Give up, and show no optimum even once every stage is placed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hide_answers: bool,
}

impl Attempt {
    fn hides_hints(&self) -> bool {
        self.homework.as_ref().is_some_and(|terms| terms.hide_hints)
    }

    /// A student who saw the optimum at the end could start again and copy it.
    pub(super) fn hides_answers(&self) -> bool {
        self.homework.as_ref().is_some_and(|terms| terms.hide_answers)
    }
}

impl Planner<'_> {
    /// The attempt's plan, as far as it goes.
    pub fn attempted(&self, attempt: &Attempt) -> Result<Plan> {
        Ok(self.itemise(&self.route_of(attempt)?))
    }

    pub(super) fn route_of(&self, attempt: &Attempt) -> Result<Vec<usize>> {
        let stages = self.job.stages();
        if attempt.hosts.len() > stages {
            let (named, wanted) = (counted(attempt.hosts.len(), "host"), counted(stages, "stage"));
            let cause = format!("this names {named} for a job of {wanted}");
            return Err(Diagnostic::new("attempt.hosts", cause, "Name one host for each stage."));
        }
        let network = &self.cache.network;
        let usable = |(stage, host): (usize, usize)| {
            let trouble = match self.job.model.metric.local(host) {
                Some(local) if self.job.can_run(stage, local) => return Ok(local),
                Some(local) if self.job.model.works(local) => "is not one where this stage may run",
                Some(_) => "has failed, so it runs no stage",
                None => "has no path to the terminal",
            };
            let cause = format!("host \"{}\" {trouble}", self.cache.map().hosts[host].label);
            Err(Diagnostic::new(format!("attempt.hosts[{stage}]"), cause, "Pick another host."))
        };
        let hosts = network.find_all(&attempt.hosts, "attempt.hosts")?;
        hosts.into_iter().enumerate().map(usable).collect()
    }

    /// All that a student may know after `route`. What is not in a Report cannot leak from one.
    pub(super) fn unanswered(&self, route: &[usize], attempt: &Attempt) -> Race {
        let (plan, stages) = (self.itemise(route), self.job.stages());
        Race {
            links: self.undrawn_links(&[&plan]),
            attempt: Some(plan),
            hidden: attempt.hidden,
            offers: (route.len() < stages).then(|| self.offers(route, attempt.hides_hints())),
            ..self.blank_race(if attempt.hidden { route.len() + 1 } else { stages })
        }
    }

    /// The price of work is part of the problem and no hint, so it stays.
    fn offers(&self, route: &[usize], hides_hints: bool) -> Choices {
        let stage = route.len();
        let (mut totals, home) = (self.job.on_arrival(stage, route), self.job.way_home(stage));
        add_scaled(&mut totals, 1.0, &home);
        let mut hosts = if hides_hints { (0..totals.len()).collect() } else { ascending(totals) };
        hosts.retain(|&host| self.job.can_run(stage, host));
        let mut offers = self.choices(stage, route, &hosts, &home);
        if hides_hints {
            offers.costs.clear();
        }
        offers
    }
}
