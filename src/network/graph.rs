//! A checked network, with hosts known by their index.

use super::{Host, HostId, Listing};
use crate::{Diagnostic, Result, limits};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub length: f64,
    pub back: f64,
}

pub struct Network {
    pub hosts: Vec<Host>,
    /// One for each linked pair of hosts: repeats are merged and self-loops dropped.
    pub edges: Vec<Edge>,
    /// For each host, its neighbours and the length of the link to each.
    pub neighbours: Vec<Vec<(usize, f64)>>,
    /// For each host, the first host of its connected part.
    pub part: Vec<usize>,
    index: FxHashMap<HostId, usize>,
}

impl Network {
    pub fn new(listing: &Listing) -> Result<Self> {
        limits::HOSTS.check("network.hosts", listing.hosts.len())?;
        limits::LINKS.check("network.links", listing.links.len())?;
        let count = listing.hosts.len();
        let mut network = Self {
            index: index_hosts(&listing.hosts)?,
            hosts: listing.hosts.clone(),
            edges: Vec::new(),
            neighbours: vec![Vec::new(); count],
            part: vec![usize::MAX; count],
        };
        network.add_links(listing)?;
        for first in 0..count {
            network.mark_part(first);
        }
        Ok(network)
    }

    /// The index of a host that the scenario names at `place`.
    pub fn find(&self, id: &HostId, place: impl FnOnce() -> String) -> Result<usize> {
        self.index.get(id).copied().ok_or_else(|| {
            let ids: Vec<&str> = self.hosts.iter().map(|host| host.id.0.as_str()).collect();
            let mut error = Diagnostic::unknown(place(), "host", &id.0, &ids);
            if let Some(host) = self.hosts.iter().find(|host| host.name() == id.0) {
                error.hint = format!("That is a label; use the host's id, \"{}\".", host.id.0);
            }
            error
        })
    }

    pub fn find_all(&self, ids: &[HostId], place: &str) -> Result<Vec<usize>> {
        ids.iter().enumerate().map(|(i, id)| self.find(id, || format!("{place}[{i}]"))).collect()
    }

    /// The first host of the largest connected part.
    pub fn default_terminal(&self) -> usize {
        let mut sizes = vec![0; self.hosts.len()];
        self.part.iter().for_each(|&first| sizes[first] += 1);
        (0..sizes.len()).rev().max_by_key(|&host| sizes[host]).unwrap_or(0)
    }

    fn add_links(&mut self, listing: &Listing) -> Result<()> {
        let mut seen: FxHashMap<(usize, usize), usize> = FxHashMap::default();
        for (i, link) in listing.links.iter().enumerate() {
            let place = |field: &str| format!("network.links[{i}].{field}");
            let from = self.find(&link.from, || place("from"))?;
            let to = self.find(&link.to, || place("to"))?;
            let length = limits::amount(link.length.unwrap_or(1.0), || place("length"))?;
            let back = limits::amount(link.back.unwrap_or(length), || place("back"))?;
            if from == to {
                continue;
            }
            let at = *seen.entry((from.min(to), from.max(to))).or_insert(self.edges.len());
            match self.edges.get_mut(at) {
                None => self.edges.push(Edge { from, to, length, back }),
                Some(edge) => {
                    let (out, home) =
                        if edge.from == from { (length, back) } else { (back, length) };
                    edge.length = edge.length.min(out);
                    edge.back = edge.back.min(home);
                }
            }
        }
        for edge in &self.edges {
            self.neighbours[edge.from].push((edge.to, edge.length));
            self.neighbours[edge.to].push((edge.from, edge.back));
        }
        Ok(())
    }

    fn mark_part(&mut self, first: usize) {
        let mut pending = vec![first];
        while let Some(host) = pending.pop() {
            if self.part[host] == usize::MAX {
                self.part[host] = first;
                pending.extend(self.neighbours[host].iter().map(|&(other, _)| other));
            }
        }
    }
}

fn index_hosts(hosts: &[Host]) -> Result<FxHashMap<HostId, usize>> {
    if hosts.is_empty() {
        return Err(Diagnostic::new("network.hosts", "there are no hosts", "Add at least one."));
    }
    let mut index = FxHashMap::default();
    for (i, host) in hosts.iter().enumerate() {
        if let Some(first) = index.insert(host.id.clone(), i) {
            let cause = format!("\"{}\" is also the id of hosts[{first}]", host.id.0);
            let hint = "Give each host its own id; labels may repeat.";
            return Err(Diagnostic::new(format!("network.hosts[{i}].id"), cause, hint));
        }
        for (field, value, most) in [
            ("x", host.x, 1e30),
            ("y", host.y, 1e30),
            ("lon", host.lon, 360.0),
            ("lat", host.lat, 90.0),
        ] {
            if value.is_some_and(|value| !(-most..=most).contains(&value)) {
                let hint = format!("Keep it within ±{}.", crate::words::plain(most));
                let place = format!("network.hosts[{i}].{field}");
                return Err(Diagnostic::new(place, "this coordinate is out of range", hint));
            }
        }
    }
    Ok(index)
}
