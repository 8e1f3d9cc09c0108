//! Giving one of the written job's named items another copy.

use super::{Outcome, Scenario, Terminals};
use crate::network::{HostId, NetworkCache};
use crate::words::quoted;
use crate::{Diagnostic, Result};

impl Scenario {
    pub(super) fn add_copy(&mut self, name: &str, host: HostId, told: &mut Outcome) -> Result<()> {
        let cache = NetworkCache::new(&self.network)?;
        let network = &cache.network;
        let place = cache.map().called(network.find(&host, || "The copy".to_owned())?);
        let has_one = (self.terminals.as_ref())
            .is_none_or(|terminals| matches!(terminals, Terminals::Listed(ids) if ids.len() == 1));
        let terminal = has_one.then(|| network.hosts[self.terminal(network)].id.clone());
        let unfinished = self.draft.as_mut().and_then(|draft| draft.pipeline.as_mut());
        let jobs = self.pipeline.iter_mut().chain(unfinished);
        for item in jobs.filter_map(|job| job.items.get_mut(name)) {
            let Some(mut at) = item.at.take().or_else(|| Some(vec![terminal.clone()?])) else {
                let cause = format!("{} is at each of several terminals in turn", quoted(name));
                return Err(Diagnostic::new(
                    "The copy",
                    cause,
                    "Give it a host, or keep one terminal.",
                ));
            };
            if !at.contains(&host) {
                at.push(host.clone());
            }
            item.at = Some(at);
        }
        told.say(&format!("{} now has a copy at {place}.", quoted(name)));
        Ok(())
    }
}
