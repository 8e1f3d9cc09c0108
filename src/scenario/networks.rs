//! Changing the network: what follows to the new one, and what waits with the old.

use super::fields::Field::{self, Failed, Locality, Network, Terminals};
use super::hosts::Fate;
use super::{Kept, Kind, Outcome, Scenario};
use crate::Result;
use crate::network::{Host, HostId, NetworkSpec, presets};
use crate::words::listed;
use rustc_hash::{FxHashMap, FxHashSet};

/// These name a network's hosts, or are in its units.
const ITS_OWN: &[Field] = &[Terminals, Failed, Locality];

impl Scenario {
    pub(super) fn set_network(&mut self, network: NetworkSpec, told: &mut Outcome) -> Result<()> {
        if network == self.network {
            return Ok(());
        }
        self.suspend();
        let known =
            self.withdraw(&|kept| kept.kind == Kind::Network && kept.work.network == network);
        let left = self.take(&[&[Network], ITS_OWN].concat());
        self.network = network;
        let mut settings = left.part(&[Terminals, Failed]);
        let is_preset = matches!(left.network, NetworkSpec::Preset(_));
        let is_plain = is_preset && !left.has(ITS_OWN);
        let returning = known.as_ref().map(|known| known.id);
        let old = self.keep(Kind::Network, left, false);
        for kept in self.aside.iter_mut().filter(|kept| kept.kind.names_hosts()) {
            kept.home = match kept.home {
                None => Some(old),
                home if home == returning => None,
                home => home,
            };
        }

        let followed = self.bring_waiting_work(old, told)?;
        if let Some(known) = known {
            self.put(&known.work, ITS_OWN);
        } else if settings.has(ITS_OWN)
            && (followed || matches!(self.network, NetworkSpec::Listed(_)))
        {
            // Another preset's host 3 is another host, unless a job is being tried on it.
            let mut passage = self.passage_from(old)?;
            passage.carry(&mut settings);
            if !passage.missing.is_empty() {
                let missing = passage.missing();
                told.say(&format!("No longer a terminal or failed, being missing: {missing}."));
            }
            self.put(&settings, ITS_OWN);
        }
        if is_plain && self.aside.iter().all(|kept| kept.home != Some(old)) {
            self.aside.retain(|kept| kept.id != old);
        }
        self.resume();
        Ok(())
    }

    /// The job and the exchange follow if all their hosts are here, and this network has none of
    /// its own. Says whether the job did.
    fn bring_waiting_work(&mut self, old: u32, told: &mut Outcome) -> Result<bool> {
        let mut job_followed = false;
        for (kind, name) in [(Kind::Job, "written job"), (Kind::Exchange, "exchange")] {
            let waits_at = |home| {
                (self.aside.iter())
                    .position(|kept| kept.kind == kind && kept.waiting && kept.home == home)
            };
            let (None, Some(at)) = (waits_at(None), waits_at(Some(old))) else { continue };
            let (mut passage, mut work) = (self.passage_from(old)?, self.aside[at].work.clone());
            passage.carry(&mut work);
            let kept = &mut self.aside[at];
            if passage.missing.is_empty() {
                (kept.work, kept.home) = (work, None);
                job_followed |= kind == Kind::Job;
            } else {
                let missing = passage.missing();
                told.say(&format!("Your {name} is set aside, since this network lacks {missing}."));
                told.stranded.push(kept.id);
            }
        }
        Ok(job_followed)
    }

    /// Whether this network has every host that work from the `home` one names.
    pub(super) fn has_hosts_of(&self, kept: &Kept, home: u32) -> Result<bool> {
        let mut passage = self.passage_from(home)?;
        passage.carry(&mut kept.work.clone());
        Ok(passage.missing.is_empty())
    }

    /// Fits work from another network to this one. If that changes it, the original stays too.
    pub(super) fn adopt(&mut self, kept: &mut Kept, told: &mut Outcome) -> Result<()> {
        let Some(home) = kept.home else { return Ok(()) };
        let (mut passage, original) = (self.passage_from(home)?, kept.clone());
        let moved = passage.carry(&mut kept.work);
        let (moves, dropped): (Vec<&Missing>, Vec<&Missing>) =
            passage.missing.iter().partition(|gone| moved.contains(&gone.id));
        if !moves.is_empty() {
            let moves: Vec<String> =
                moves.iter().map(|gone| format!("{} to {}", gone.name, gone.heir.name())).collect();
            let moves = listed(moves.iter().map(String::as_str), 8);
            told.say(&format!("Moved what only the missing hosts held: {moves}."));
        }
        if !dropped.is_empty() {
            let names = listed(dropped.iter().map(|gone| &*gone.name), 8);
            told.say(&format!("Left out, being missing: {names}."));
        }
        if !passage.missing.is_empty() {
            self.aside.insert(0, original);
        }
        Ok(())
    }

    fn passage_from(&self, home: u32) -> Result<Passage> {
        let old = self.aside.iter().find(|kept| kept.id == home);
        let old = old.map_or(Ok(Vec::new()), |kept| hosts_of(&kept.work.network))?;
        Ok(Passage::new(old, hosts_of(&self.network)?))
    }
}

fn hosts_of(network: &NetworkSpec) -> Result<Vec<Host>> {
    Ok(match network {
        NetworkSpec::Preset(name) => presets::listing(name)?.hosts,
        NetworkSpec::Listed(listing) => listing.hosts.clone(),
    })
}

/// The way from one network's hosts to another's.
struct Passage {
    old: Vec<Host>,
    new: Vec<Host>,
    /// For an old host's id, the position of the same host in `new`.
    same: FxHashMap<HostId, usize>,
    /// The hosts that the carried work names and `new` lacks.
    missing: Vec<Missing>,
}

struct Missing {
    id: HostId,
    name: String,
    heir: Host,
}

impl Passage {
    /// Two files may number the same hosts differently, so a name counts for more than an id.
    fn new(old: Vec<Host>, new: Vec<Host>) -> Self {
        let name = |host: &Host| HostId(host.name().to_lowercase());
        let (mut by_id, mut by_name) = (FxHashMap::default(), FxHashMap::default());
        for (at, host) in new.iter().enumerate().rev() {
            by_id.insert(host.id.clone(), at);
            by_name.insert(name(host), at);
        }
        // A name that several hosts share says nothing of which is which.
        for hosts in [&old, &new] {
            let mut seen = FxHashSet::default();
            for shared in hosts.iter().map(name).filter(|name| !seen.insert(name.clone())) {
                by_name.remove(&shared);
            }
        }
        let mut same = FxHashMap::default();
        for host in &old {
            let twin = by_id.get(&host.id);
            let found = (twin.filter(|&&at| name(&new[at]) == name(host)))
                .or(by_name.get(&name(host)))
                .or(twin.filter(|&&at| host.label.is_none() || new[at].label.is_none()));
            same.extend(found.map(|&at| (host.id.clone(), at)));
        }
        Self { old, new, same, missing: Vec::new() }
    }

    /// Missing hosts are succeeded in turn by the newcomers, as a host is whose name was respelled.
    fn carry(&mut self, work: &mut Scenario) -> FxHashSet<HostId> {
        let Self { old, new, same, missing } = self;
        let mut taken = vec![false; new.len()];
        same.values().for_each(|&at| taken[at] = true);
        let newcomers: Vec<usize> = (0..new.len()).filter(|&at| !taken[at]).collect();
        work.move_hosts(&mut |id| {
            if let Some(&at) = same.get(id) {
                return Fate::Stays(new[at].id.clone());
            }
            // A stage's `on` may name a zone that both networks bring.
            let is_zone = |hosts: &[Host]| {
                hosts.iter().any(|host| host.zones.contains(&id.0))
                    && hosts.iter().all(|host| host.id != *id)
            };
            if is_zone(old) && is_zone(new) {
                return Fate::Stays(id.clone());
            }
            let turn = missing.iter().position(|gone| gone.id == *id).unwrap_or(missing.len());
            if turn == missing.len() {
                let name = old.iter().find(|host| host.id == *id).map_or(&*id.0, Host::name);
                let heir = newcomers.get(turn % newcomers.len().max(1)).copied().unwrap_or(0);
                let heir = new.get(heir).cloned().unwrap_or_default();
                missing.push(Missing { id: id.clone(), name: name.to_owned(), heir });
            }
            Fate::Leaves(missing[turn].heir.id.clone())
        })
    }

    fn missing(&self) -> String {
        let is_zone = |gone: &&Missing| self.old.iter().any(|host| host.zones.contains(&gone.id.0));
        let noun = match (self.missing.len(), self.missing.iter().filter(is_zone).count()) {
            (1, 0) => "host",
            (1, _) => "zone",
            (_, 0) => "hosts",
            _ => "hosts or zones",
        };
        format!("{noun} {}", listed(self.missing.iter().map(|gone| &*gone.name), 8))
    }
}
