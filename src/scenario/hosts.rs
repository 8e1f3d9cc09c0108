//! The one place that knows which fields name a host.

use super::{Scenario, Terminals};
use crate::network::{HostId, Network};
use rustc_hash::FxHashSet;

/// What becomes of a host.
pub(super) enum Fate {
    /// It is still there, under this id.
    Stays(HostId),
    /// It is gone. What cannot do without a host goes to this one.
    Leaves(HostId),
}

impl Scenario {
    /// Where one job starts and ends: the first of the terminals, or else the network's own.
    pub(super) fn terminal(&self, network: &Network) -> usize {
        let listed = match &self.terminals {
            Some(Terminals::Listed(ids)) => ids.first().and_then(|id| network.index_of(&id.0)),
            _ => None,
        };
        listed.unwrap_or_else(|| network.default_terminal())
    }

    /// Visits every field that names a host of this scenario's network, in use or set aside.
    /// Gives the hosts from which anything had to go to another.
    pub(super) fn move_hosts(
        &mut self,
        fate: &mut dyn FnMut(&HostId) -> Fate,
    ) -> FxHashSet<HostId> {
        let mut mover = Mover { fate, moved: FxHashSet::default() };
        self.failed.retain_mut(|id| mover.optional(id));
        if let Some(Terminals::Listed(ids)) = &mut self.terminals {
            mover.at_least_one(ids);
        }
        self.move_job(&mut mover);
        for id in self.attempt.iter_mut().flat_map(|attempt| &mut attempt.hosts) {
            mover.required(id);
        }
        if let Some(script) = &mut self.script {
            script.labels.retain_mut(|label| mover.optional(&mut label.site));
            script.forks.retain_mut(|fork| fork.stop.as_mut().is_none_or(|id| mover.optional(id)));
            let added = script.forks.iter_mut().filter_map(|fork| fork.add.as_mut());
            let steps = script.steps.iter_mut().flatten().chain(added);
            let processes = script.processes.iter_mut().map(|process| &mut process.site);
            let sites = processes.chain(steps.filter_map(|step| step.site.as_mut()));
            sites.chain(&mut script.centre).for_each(|id| mover.required(id));
        }
        for kept in &mut self.aside {
            if kept.kind.names_hosts() && kept.home.is_none() {
                let moved = kept.work.move_hosts(mover.fate);
                mover.moved.extend(moved);
            }
        }
        mover.moved
    }

    /// Items may move, but where a stage is allowed only ever shrinks, even to nowhere.
    fn move_job(&mut self, mover: &mut Mover) {
        self.draft.iter_mut().for_each(|draft| draft.move_job(mover));
        let is_zone = |id: &HostId| self.zones.as_ref().is_some_and(|all| all.contains_key(&id.0));
        if let Some(pipeline) = &mut self.pipeline {
            let copies = pipeline.items_mut().filter_map(|item| item.at.as_mut());
            copies.for_each(|ids| mover.at_least_one(ids));
            for on in pipeline.stages.iter_mut().filter_map(|stage| stage.on.as_mut()) {
                on.retain_mut(|id| is_zone(id) || mover.optional(id));
            }
        }
        for (_, ids) in self.zones.iter_mut().flatten() {
            ids.retain_mut(|id| mover.optional(id));
        }
        for (_, list) in self.prices.iter_mut().flatten() {
            for (id, price) in std::mem::take(list) {
                let mut id = HostId(id);
                if mover.optional(&mut id) {
                    list.insert(id.0, price);
                }
            }
        }
    }
}

struct Mover<'a> {
    fate: &'a mut dyn FnMut(&HostId) -> Fate,
    moved: FxHashSet<HostId>,
}

impl Mover<'_> {
    /// Says whether the host is still there.
    fn optional(&mut self, id: &mut HostId) -> bool {
        let fate = (self.fate)(id);
        let stays = matches!(fate, Fate::Stays(_));
        let (Fate::Stays(next) | Fate::Leaves(next)) = fate;
        *id = next;
        stays
    }

    fn required(&mut self, id: &mut HostId) {
        let old = id.clone();
        if !self.optional(id) {
            self.moved.insert(old);
        }
    }

    fn at_least_one(&mut self, ids: &mut Vec<HostId>) {
        let first = ids.first().cloned();
        ids.retain_mut(|id| self.optional(id));
        if let Some(mut id) = first.filter(|_| ids.is_empty()) {
            self.required(&mut id);
            ids.push(id);
        }
    }
}
