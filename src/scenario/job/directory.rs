//! A network's hosts, by the names that people type for them.

use super::subject::loose;
use crate::allocation::plan::Zones;
use crate::network::{HostId, Network, edit, measure};
use crate::words::quoted;
use crate::{Diagnostic, Result};
use rustc_hash::FxHashMap;

/// Stands for a name that several hosts share.
const SEVERAL: usize = usize::MAX;

pub struct Directory<'a> {
    pub network: &'a Network,
    /// By label and by id, both [`loose`]. An id comes before another host's label.
    hosts: FxHashMap<String, usize>,
    /// The zones that the network brings. A job's own zone of the same name comes first.
    pub(super) given: Zones,
}

impl<'a> Directory<'a> {
    pub fn new(network: &'a Network) -> Self {
        let index = |name: fn(&crate::network::Host) -> &str| {
            let mut index = FxHashMap::default();
            for (at, host) in network.hosts.iter().enumerate() {
                index.entry(loose(name(host))).and_modify(|it| *it = SEVERAL).or_insert(at);
            }
            index
        };
        let mut hosts = index(|host| host.name());
        hosts.extend(index(|host| &host.id.0));
        // The page calls a host with no label "host 2".
        for (at, host) in network.hosts.iter().enumerate() {
            hosts.entry(loose(&format!("host {}", host.id.0))).or_insert(at);
        }
        let mut given = Zones::new();
        for host in &network.hosts {
            for zone in host.zones.iter().filter(|zone| network.index_of(zone).is_none()) {
                given.entry(zone.clone()).or_default().push(host.id.clone());
            }
        }
        Self { network, hosts, given }
    }

    /// The job's own zones, then the network's others.
    pub(super) fn zones<'b>(&'b self, own: &'b Zones) -> impl Iterator<Item = &'b str> {
        own.keys()
            .chain(self.given.keys().filter(|zone| !own.contains_key(*zone)))
            .map(String::as_str)
    }

    pub(super) fn members<'b>(&'b self, zone: &str, own: &'b Zones) -> Option<&'b [HostId]> {
        own.get(zone).or_else(|| self.given.get(zone)).map(Vec::as_slice)
    }

    /// The units of cost and of size, if the network's lengths are prices.
    pub(super) fn units(&self) -> Option<(&'a str, &'a str)> {
        measure::price_units(&self.network.measure)
    }

    /// Whether this is what some host is called.
    pub(super) fn knows(&self, typed: &str) -> bool {
        self.hosts.contains_key(&loose(typed))
    }

    fn get(&self, typed: &str) -> Option<usize> {
        let loosely = || self.hosts.get(&loose(typed)).copied().filter(|&at| at != SEVERAL);
        self.network.index_of(typed).or_else(loosely)
    }

    /// The host with this id or label, in any letter case.
    pub fn id(&self, typed: &str) -> Result<&'a HostId> {
        let hosts = &self.network.hosts;
        let at = self.get(typed).map_or_else(|| edit::host_called(hosts, typed, ""), Ok)?;
        Ok(&hosts[at].id)
    }

    /// Hosts and zones as a stage's `on` holds them, each once.
    pub(super) fn places(&self, typed: &[String], zones: &Zones) -> Result<Vec<HostId>> {
        let zone = |name: &str| {
            let is_id = self.network.index_of(name).is_some();
            let wanted = loose(name);
            let loosely = || self.zones(zones).find(|zone| !is_id && loose(zone) == wanted);
            self.zones(zones).find(|&zone| zone == name).or_else(loosely)
        };
        let place = |name: &String| match zone(name) {
            Some(zone) => Ok(zone.into()),
            None if self.zones(zones).next().is_none() || self.knows(name) => {
                self.id(name).cloned()
            }
            None => {
                let hosts = edit::host_names(&self.network.hosts);
                let known: Vec<&str> = self.zones(zones).chain(hosts).collect();
                Err(Diagnostic::unknown("", "host or zone", name, &known))
            }
        };
        Ok(distinct(typed.iter().map(place).collect::<Result<_>>()?))
    }

    /// The same, with each zone's hosts in its place.
    pub fn hosts(&self, typed: &[String], zones: &Zones) -> Result<Vec<HostId>> {
        let mut hosts = Vec::new();
        for place in self.places(typed, zones)? {
            match self.members(&place.0, zones) {
                Some(ids) => hosts.extend_from_slice(ids),
                None => hosts.push(place),
            }
        }
        Ok(distinct(hosts))
    }

    /// What the form calls a host or a zone. Typing it gives the same one back.
    pub(super) fn name(&self, id: &HostId, zones: &Zones) -> String {
        let Some(at) = self.network.index_of(&id.0) else { return id.0.clone() };
        let label = self.network.hosts[at].name();
        let is_a_zone = || self.zones(zones).any(|zone| loose(zone) == loose(label));
        let is_clear = self.get(label) == Some(at) && (label == id.0 || !is_a_zone());
        if is_clear { label } else { &id.0 }.to_owned()
    }

    pub fn spelled(&self, typed: &[String], zones: &Zones) -> Result<Vec<String>> {
        Ok(self.places(typed, zones)?.iter().map(|place| self.name(place, zones)).collect())
    }

    /// The names with a host added or, if they hold it, taken out. A zone that holds it then gives
    /// place to its other hosts.
    pub fn toggled(&self, typed: &[String], host: &HostId, zones: &Zones) -> Vec<String> {
        let (mut places, mut was_there) = (Vec::new(), false);
        for place in self.places(typed, zones).unwrap_or_default() {
            let members = self.members(&place.0, zones).unwrap_or(std::slice::from_ref(&place));
            if members.contains(host) {
                was_there = true;
                places.extend(members.iter().filter(|&member| member != host).cloned());
            } else {
                places.push(place);
            }
        }
        places.extend((!was_there).then(|| host.clone()));
        distinct(places).iter().map(|place| self.name(place, zones)).collect()
    }

    /// A stage's `on` could not tell such a zone from the host.
    pub(super) fn check_zone_name(&self, name: &str) -> Result<()> {
        if self.network.index_of(name).is_none() {
            return Ok(());
        }
        let cause = format!("{} is a host's id, so it cannot name a zone", quoted(name));
        Err(Diagnostic::new("", cause, "Give the zone another name."))
    }
}

fn distinct(mut ids: Vec<HostId>) -> Vec<HostId> {
    let mut seen = rustc_hash::FxHashSet::default();
    ids.retain(|id| seen.insert(id.clone()));
    ids
}
