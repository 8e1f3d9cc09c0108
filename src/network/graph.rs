//! A checked network, with hosts known by their index.

use super::{Edge, Host, HostId, Link, Listing, measure, parts::parts};
use crate::{Diagnostic, Result, limits};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

type Links<'a, 'b> = &'a mut dyn Iterator<Item = Result<Cow<'b, Link>>>;

pub struct Network {
    pub hosts: Vec<Host>,
    /// One for each linked pair of hosts: repeats are merged and self-loops dropped.
    pub edges: Vec<Edge>,
    /// For each host, the hosts that its links lead to, and the length to each.
    pub neighbours: Vec<Vec<(usize, f64)>>,
    /// For each host, the first host of its part: the hosts that it can reach and come back from.
    pub part: Vec<usize>,
    /// What the lengths are; see [`measure`].
    pub measure: String,
    pub(super) spare_names: Vec<String>,
    /// `Link::spare` by the link's ends, where it has any.
    spare: FxHashMap<(usize, usize), Vec<Vec<f64>>>,
    notes: Vec<String>,
    index: FxHashMap<HostId, usize>,
}

impl Network {
    pub fn new(listing: &Listing) -> Result<Self> {
        limits::LINKS.check("network.links", listing.links.len())?;
        Self::with_links(listing, &mut listing.links.iter().map(Cow::Borrowed).map(Ok))
    }

    /// With these links in place of the listing's. They need never be in memory all at once.
    pub fn with_links(listing: &Listing, links: Links) -> Result<Self> {
        limits::HOSTS.check("network.hosts", listing.hosts.len())?;
        limits::NOTES.check("network.notes", listing.notes.len())?;
        limits::SPARE_LENGTHS.check("network.spare", listing.spare.len())?;
        let count = listing.hosts.len();
        let mut network = Self {
            index: index_hosts(&listing.hosts)?,
            hosts: listing.hosts.clone(),
            edges: Vec::new(),
            neighbours: vec![Vec::new(); count],
            part: Vec::new(),
            measure: String::new(),
            spare_names: listing.spare.clone(),
            spare: FxHashMap::default(),
            notes: listing.notes.clone(),
        };
        network.add_links(links)?;
        let ways = || network.edges.iter().flat_map(Edge::ways);
        ways().for_each(|(from, to, length)| network.neighbours[from].push((to, length)));
        network.part = parts(count, &mut ways().map(|(from, to, _)| [from, to]));
        network.measure =
            measure::in_use(listing.measure.as_deref(), &network.hosts, &network.edges);
        Ok(network)
    }

    /// This network written out with changed hosts and edges, which keep their indices.
    pub(super) fn listing(&self, hosts: &[Host], edges: &[Edge]) -> Listing {
        let link = |edge: &Edge| {
            let turned = self.spare.get(&(edge.to, edge.from)).into_iter().flatten();
            let turned = turned.map(|ways| ways.iter().rev().copied().collect());
            let spare = self.spare.get(&(edge.from, edge.to)).cloned();
            let mut link = Link {
                from: hosts[edge.from].id.clone(),
                to: hosts[edge.to].id.clone(),
                one_way: edge.is_one_way(),
                spare: spare.unwrap_or_else(|| turned.collect()),
                ..Link::default()
            };
            link.set_lengths(edge.length, edge.back);
            link
        };
        Listing {
            hosts: hosts.to_vec(),
            links: edges.iter().map(link).collect(),
            measure: Some(self.measure.clone()).filter(|name| name != measure::AS_WRITTEN),
            spare: self.spare_names.clone(),
            notes: self.notes.clone(),
        }
    }

    /// What the lengths are and what an import assumed.
    pub fn notes(&self) -> Vec<String> {
        let lengths = measure::sentence(&self.measure).filter(|_| !self.edges.is_empty());
        lengths.into_iter().chain(self.notes.iter().cloned()).collect()
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.index.get(&HostId::from(id)).copied()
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

    /// The first host of the largest part.
    pub fn default_terminal(&self) -> usize {
        let mut sizes = vec![0; self.hosts.len()];
        self.part.iter().for_each(|&first| sizes[first] += 1);
        (0..sizes.len()).rev().max_by_key(|&host| sizes[host]).unwrap_or(0)
    }

    fn add_links(&mut self, links: Links) -> Result<()> {
        let mut seen: FxHashMap<(usize, usize), usize> = FxHashMap::default();
        for (i, link) in links.enumerate() {
            limits::LINKS.check("network.links", i + 1)?;
            let link = link?;
            let place = |field: &str| format!("network.links[{i}].{field}");
            let from = self.find(&link.from, || place("from"))?;
            let to = self.find(&link.to, || place("to"))?;
            let [length, back] = checked_lengths(&link, self.spare_names.len(), &place)?;
            if from == to {
                continue;
            }
            if !link.spare.is_empty() {
                self.spare.entry((from, to)).or_insert_with(|| link.spare.clone());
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
        Ok(())
    }
}

/// A link's length out and back.
fn checked_lengths(link: &Link, spares: usize, place: &dyn Fn(&str) -> String) -> Result<[f64; 2]> {
    if link.one_way && link.back.is_some() {
        let hint = "Remove \"back\" or \"one_way\".";
        return Err(Diagnostic::new(place("back"), "a one-way link has no way back", hint));
    }
    if link.spare.len() > spares || link.spare.iter().any(|ways| ways.len() > 2) {
        let hint = "Write [length] or [length, back] for each name in \"network.spare\".";
        return Err(Diagnostic::new(place("spare"), "there are too many lengths here", hint));
    }
    for &spare in link.spare.iter().flatten() {
        limits::amount(spare, || place("spare"))?;
    }
    let length = limits::amount(link.length.unwrap_or(1.0), || place("length"))?;
    let back = limits::amount(link.back.unwrap_or(length), || place("back"))?;
    Ok([length, if link.one_way { f64::INFINITY } else { back }])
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
