//! Keeping a Scenario valid when its network loses a host.

use super::{Scenario, Terminals};
use crate::network::HostId;

impl Scenario {
    /// Takes a deleted host out of the scenario. Says whether anything had to move to its `heir`.
    pub fn remove_host(&mut self, gone: &HostId, heir: &HostId) -> bool {
        let mut moved = false;
        let mut replace = |id: &mut HostId| {
            if id == gone {
                (*id, moved) = (heir.clone(), true);
            }
        };
        let mut strike = |ids: &mut Vec<HostId>| match ids.iter().all(|id| id == gone) {
            true => ids.iter_mut().for_each(&mut replace),
            false => ids.retain(|id| id != gone),
        };
        self.failed.retain(|id| id != gone);
        self.attempt = None;
        if let Some(Terminals::Listed(ids)) = &mut self.terminals {
            strike(ids);
        }
        for stage in self.pipeline.iter_mut().flat_map(|pipeline| &mut pipeline.stages) {
            stage.data.iter_mut().chain([&mut stage.program]).for_each(|item| strike(&mut item.at));
        }
        if let Some(script) = &mut self.script {
            script.labels.retain(|label| label.site != *gone);
            script.forks.clear();
            let steps = script.steps.iter_mut().flatten().filter_map(|step| step.site.as_mut());
            let processes = script.processes.iter_mut().map(|process| &mut process.site);
            steps.chain(processes).chain(&mut script.centre).for_each(replace);
        }
        moved
    }
}
