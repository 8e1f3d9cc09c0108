//! A student's own plan, made one stage at a time.

use super::{Planner, Race};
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
}

impl Planner<'_> {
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
    pub(super) fn unfinished(&self, route: &[usize], hidden: bool) -> Race {
        let (stage, plan) = (route.len(), self.itemise(route));
        let (mut totals, home) = (self.job.on_arrival(stage, route), self.job.way_home(stage));
        add_scaled(&mut totals, 1.0, &home);
        let mut hosts = ascending(totals);
        hosts.retain(|&host| self.job.can_run(stage, host));
        Race {
            links: self.undrawn_links(&[&plan]),
            attempt: Some(plan),
            hidden,
            offers: Some(self.choices(stage, route, &hosts, &home)),
            ..self.blank_race(if hidden { stage + 1 } else { self.job.stages() })
        }
    }
}
