//! A student's own plan, made one stage at a time.

use super::{Planner, Race};
use crate::network::HostId;
use crate::words::counted;
use crate::{Diagnostic, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// With no hosts yet, it is a challenge.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Attempt {
    /// The host of each stage placed so far.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hosts: Vec<HostId>,
    /// Keep secret where a stage's program and data are until its turn comes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Planner<'_> {
    pub(super) fn route_of(&self, attempt: &Attempt) -> Result<Vec<usize>> {
        let stages = self.task.stages.len();
        if attempt.hosts.len() > stages {
            let (named, wanted) = (counted(attempt.hosts.len(), "host"), counted(stages, "stage"));
            let cause = format!("this names {named} for a job of {wanted}");
            return Err(Diagnostic::new("attempt.hosts", cause, "Name one host for each stage."));
        }
        let network = &self.cache.network;
        let usable = |(stage, host): (usize, usize)| {
            let trouble = match self.model.metric.local(host) {
                Some(local) if self.model.works(local) => return Ok(local),
                Some(_) => "has failed, so it runs no stage",
                None => "has no path to the terminal",
            };
            let cause = format!("host \"{}\" {trouble}", network.hosts[host].name());
            Err(Diagnostic::new(format!("attempt.hosts[{stage}]"), cause, "Pick another host."))
        };
        let hosts = network.find_all(&attempt.hosts, "attempt.hosts")?;
        hosts.into_iter().enumerate().map(usable).collect()
    }

    /// All that a student may know after `route`. What is not in a Report cannot leak from one.
    pub(super) fn unfinished(&self, route: &[usize], hidden: bool) -> Race {
        let (stage, mut job) = (route.len(), self.pipeline());
        for later in job.stages.iter_mut().skip(stage + 1).filter(|_| hidden) {
            later.program.at.clear();
            later.data.iter_mut().for_each(|item| item.at.clear());
        }
        let is_last = stage + 1 == job.stages.len();
        let home = self.model.way_home(if is_last { self.task.result } else { 0.0 });
        let working: Vec<usize> = (0..home.len()).filter(|&host| self.model.works(host)).collect();
        let offers = self.choices(stage, self.before(route, stage), &working, &|host| home[host]);
        let plan = self.itemise(route);
        Race {
            job,
            links: self.undrawn_links(&[&plan]),
            attempt: Some(plan),
            hidden,
            offers: Some(offers.cheapest_first()),
            runs: Vec::new(),
            optimum: None,
        }
    }
}
