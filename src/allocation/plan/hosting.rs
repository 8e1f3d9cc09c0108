//! Zones and prices, with their hosts looked up.

use super::{Prices, Zones};
use crate::network::{HostId, Network};
use crate::words::quoted;
use crate::{Diagnostic, Result, limits};
use rustc_hash::FxHashMap;

/// Makes the rows of `Workflow::prices` and `Workflow::zones` that a job's stages ask for.
pub struct Hosting<'a> {
    network: &'a Network,
    /// The hosts that can reach the terminal, ascending. A row has an entry for each.
    reached: &'a [usize],
    zones: FxHashMap<&'a str, Vec<usize>>,
    kinds: Vec<&'a str>,
    pub prices: Vec<Vec<f64>>,
    pub sets: Vec<Vec<f64>>,
    known_sets: FxHashMap<&'a [HostId], usize>,
}

impl<'a> Hosting<'a> {
    pub fn new(
        network: &'a Network,
        reached: &'a [usize],
        zones: Option<&'a Zones>,
        prices: Option<&'a Prices>,
    ) -> Result<Self> {
        limits::WORK_KINDS.check("prices", prices.map_or(0, Prices::len))?;
        limits::ZONES.check("zones", zones.map_or(0, Zones::len))?;
        let mut hosting = Self {
            network,
            reached,
            zones: FxHashMap::default(),
            kinds: Vec::new(),
            prices: Vec::new(),
            sets: Vec::new(),
            known_sets: FxHashMap::default(),
        };
        for (at, host) in network.hosts.iter().enumerate() {
            for name in host.zones.iter().filter(|name| network.index_of(name).is_none()) {
                hosting.zones.entry(name).or_default().push(at);
            }
        }
        for (name, ids) in zones.into_iter().flatten() {
            let place = format!("zones.{name}");
            limits::name(name, || "zones".to_owned())?;
            if network.index_of(name).is_some() {
                let cause = format!("{} is both a zone and a host", quoted(name));
                return Err(Diagnostic::new(place, cause, "Give the zone another name."));
            }
            hosting.zones.insert(name, network.find_all(ids, &place)?);
        }
        for (kind, list) in prices.into_iter().flatten() {
            limits::name(kind, || "prices".to_owned())?;
            let mut row = vec![f64::INFINITY; reached.len()];
            for (id, &price) in list {
                let place = || format!("prices.{kind}.{id}");
                let host = network.find(&id.as_str().into(), place)?;
                let price = limits::amount(price, place)?;
                reached.binary_search(&host).ok().into_iter().for_each(|host| row[host] = price);
            }
            hosting.kinds.push(kind);
            hosting.prices.push(row);
        }
        Ok(hosting)
    }

    /// The row of `prices` for a kind of work that `stage` does. With no prices, work is free.
    pub fn kind(
        &self,
        kind: &str,
        stage: &str,
        place: impl FnOnce() -> String,
    ) -> Result<Option<usize>> {
        let row = self.kinds.binary_search(&kind).ok();
        if row.is_some() || self.kinds.is_empty() {
            return Ok(row);
        }
        let (work, known) = (quoted(kind), crate::words::listed(self.kinds.iter().copied(), 8));
        Err(Diagnostic::new(
            place(),
            format!("{} needs {work} work, and no host has a price for that", quoted(stage)),
            format!("Add prices for {work}, or use a kind that has them: {known}."),
        ))
    }

    /// The row of `sets` for a stage's `on`.
    pub fn set(
        &mut self,
        on: &'a [HostId],
        stage: &str,
        place: &dyn Fn() -> String,
    ) -> Result<usize> {
        if let Some(&known) = self.known_sets.get(on) {
            return Ok(known);
        }
        let mut row = vec![f64::INFINITY; self.reached.len()];
        for (i, HostId(name)) in on.iter().enumerate() {
            let own = self.network.index_of(name);
            let hosts = self.zones.get(&**name).map_or(own.as_slice(), Vec::as_slice);
            if hosts.is_empty() && !self.zones.contains_key(&**name) {
                return Err(self.unknown(name, stage, format!("{}[{i}]", place())));
            }
            hosts
                .iter()
                .filter_map(|&host| self.reached.binary_search(&host).ok())
                .for_each(|host| row[host] = 0.0);
        }
        self.known_sets.insert(on, self.sets.len());
        self.sets.push(row);
        Ok(self.sets.len() - 1)
    }

    fn unknown(&self, name: &str, stage: &str, place: String) -> Diagnostic {
        let mut known: Vec<&str> = self.zones.keys().copied().collect();
        known.sort_unstable();
        known.extend(self.network.hosts.iter().map(|host| host.id.0.as_str()));
        let mut error = Diagnostic::unknown(place, "host or zone", name, &known);
        error.cause += &format!(" for {} to run on", quoted(stage));
        error
    }
}
