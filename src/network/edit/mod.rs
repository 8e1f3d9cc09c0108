//! Changing a network by hand. Each edit gives a new [`Listing`] and leaves the old one as it was.

pub mod rows;

use crate::network::{Edge, Host, HostId, Link, Listing, NetworkCache};
use crate::sheet::Marks;
use crate::words::{plain, quoted};
use crate::{Diagnostic, Result, limits};

/// Hosts are indices into the network's hosts, and links into its edges. Numbers are as typed.
pub enum Edit<'a> {
    /// At a point of the drawing, or else beside it.
    AddHost(Option<[f64; 2]>),
    Move(usize, [f64; 2]),
    Rename(usize, &'a str),
    RemoveHost(usize),
    /// An empty length is that of a middling link.
    AddLink([usize; 2], &'a str),
    SetLength(usize, &'a str),
    /// An empty length is that of the way out.
    SetBack(usize, &'a str),
    RemoveLink(usize),
}

pub struct Edited {
    pub network: Listing,
    /// What was done, in a sentence.
    pub said: String,
}

pub fn apply(cache: &NetworkCache, edit: &Edit) -> Result<Edited> {
    let (mut hosts, mut edges) = (cache.network.hosts.clone(), cache.network.edges.clone());
    let (map, drawing) = (cache.map(), Drawing::of(cache));
    // A computed layout would shift under the reader's hand, so the drawing is written down.
    if !matches!(edit, Edit::Rename(..)) {
        for (host, place) in hosts.iter_mut().zip(&map.hosts) {
            if (host.x, host.y) != (Some(place.x), Some(place.y)) {
                drawing.put(host, [place.x, place.y])?;
            }
        }
    }
    let between =
        |edge: &Edge| format!("between {} and {}", map.called(edge.from), map.called(edge.to));
    let said = match *edit {
        Edit::AddHost(at) => {
            limits::HOSTS.check("network", hosts.len() + 1)?;
            let mut host = Host { id: unused_id(&hosts), ..Host::default() };
            drawing.put(&mut host, at.unwrap_or(drawing.beside))?;
            let said = format!("Added host {}. It takes part once it is linked.", host.id.0);
            hosts.push(host);
            said
        }
        Edit::Move(host, at) => {
            drawing.put(&mut hosts[host], at)?;
            format!("Moved {}. Its links keep their lengths.", map.called(host))
        }
        Edit::Rename(at, name) => {
            let (host, name) = (&mut hosts[at], name.trim());
            host.label = (!name.is_empty() && name != host.id.0).then(|| name.to_owned());
            format!("Renamed {} to {}.", map.called(at), host.name())
        }
        Edit::RemoveHost(_) if hosts.len() == 1 => {
            return Err(Diagnostic::new("network", "this is the last host", "Add another first."));
        }
        Edit::RemoveHost(host) => {
            edges.retain(|edge| edge.from != host && edge.to != host);
            format!("Deleted {} and its links.", map.called(host))
        }
        Edit::AddLink([from, to], typed) => {
            limits::LINKS.check("network", edges.len() + 1)?;
            if from == to || link_between(&edges, [from, to]).is_some() {
                let cause = if from == to {
                    "both ends are one host"
                } else {
                    "these hosts are linked already"
                };
                return Err(Diagnostic::new("link", cause, "Choose another host."));
            }
            let middling = crate::order::ascending(edges.iter().map(|edge| edge.length));
            let length = length(typed)?
                .or(middling.get(edges.len() / 2).map(|&at| edges[at].length))
                .unwrap_or(1.0);
            edges.push(Edge { from, to, length, back: length });
            format!(
                "Added a link of length {} {}.",
                plain(length),
                between(&edges[edges.len() - 1])
            )
        }
        Edit::SetLength(link, typed) => {
            let edge = &mut edges[link];
            let empty = || Diagnostic::new("length", "it is empty", "Write a number, 0 or more.");
            let length = length(typed)?.ok_or_else(empty)?;
            edge.back = if edge.back == edge.length { length } else { edge.back };
            edge.length = length;
            format!("Set the length {} to {}.", between(edge), plain(length))
        }
        Edit::SetBack(link, typed) => {
            let edge = &mut edges[link];
            edge.back = length(typed)?.unwrap_or(edge.length);
            format!("Set the way back {} to {}.", between(edge), plain(edge.back))
        }
        Edit::RemoveLink(link) => format!("Deleted the link {}.", between(&edges.remove(link))),
    };
    let link = |edge: &Edge| Link {
        one_way: false,
        from: hosts[edge.from].id.clone(),
        to: hosts[edge.to].id.clone(),
        length: (edge.length != 1.0).then_some(edge.length),
        back: (edge.back != edge.length).then_some(edge.back),
    };
    let links = edges.iter().map(link).collect();
    if let Edit::RemoveHost(host) = *edit {
        hosts.remove(host);
    }
    Ok(Edited { network: Listing { hosts, links, ..Listing::default() }, said })
}

pub fn link_between(edges: &[Edge], [a, b]: [usize; 2]) -> Option<usize> {
    edges.iter().position(|edge| [edge.from, edge.to] == [a, b] || [edge.from, edge.to] == [b, a])
}

/// The host that was typed: by its id, or by a label that only it has.
pub fn host_called(hosts: &[Host], typed: &str, place: &str) -> Result<usize> {
    let typed = typed.trim();
    let lower = typed.to_lowercase();
    let mut labelled = (0..hosts.len()).filter(|&at| hosts[at].name().to_lowercase() == lower);
    match (hosts.iter().position(|host| host.id.0 == typed), labelled.next(), labelled.next()) {
        (Some(at), ..) | (_, Some(at), None) => Ok(at),
        (_, Some(first), Some(_)) => {
            let hint = format!("Use its id, such as {}.", quoted(&hosts[first].id.0));
            Err(Diagnostic::new(place, format!("several hosts are called {}", quoted(typed)), hint))
        }
        _ => Err(Diagnostic::unknown(
            place,
            "host",
            typed,
            &hosts.iter().map(Host::name).collect::<Vec<_>>(),
        )),
    }
}

/// A typed number, with either decimal mark; `None` if nothing was typed.
pub fn number(typed: &str, place: &str) -> Result<Option<f64>> {
    match Marks::default().read(typed.trim(), &|| place.to_owned())? {
        Some(found) if !found.unit.is_empty() => {
            let cause = format!("{} has a unit", quoted(typed));
            Err(Diagnostic::new(place, cause, "Write the number alone, in the unit of the others."))
        }
        found => Ok(found.map(|found| found.value)),
    }
}

fn length(typed: &str) -> Result<Option<f64>> {
    number(typed, "length")?.map(|value| limits::amount(value, || "length".to_owned())).transpose()
}

/// A number that is no host's id or label.
fn unused_id(hosts: &[Host]) -> HostId {
    let names = hosts.iter().flat_map(|host| [&*host.id.0, host.name()]);
    let highest = names.filter_map(|name| name.parse::<u32>().ok()).max().map_or(0, u64::from);
    let is_free = |id: &String| hosts.iter().all(|host| host.id.0 != *id);
    HostId((highest + 1..).map(|number| number.to_string()).find(is_free).unwrap_or_default())
}

struct Drawing {
    /// Coordinates are rounded to this many decimals, which keeps links short.
    decimals: usize,
    /// A free spot to the right of every host.
    beside: [f64; 2],
}

impl Drawing {
    fn of(cache: &NetworkCache) -> Self {
        let points: Vec<_> = cache.map().hosts.iter().map(|host| Some([host.x, host.y])).collect();
        let bounds = crate::network::layout::Bounds::of(&points);
        let spacing = bounds.spacing(points.len());
        Self {
            decimals: (2.5 - libm::log10(spacing)).clamp(0.0, 40.0) as usize,
            beside: [bounds.high[0] + spacing / 2.0, (bounds.low[1] + bounds.high[1]) / 2.0],
        }
    }

    fn put(&self, host: &mut Host, at: [f64; 2]) -> Result<()> {
        if !at.iter().all(|value| value.abs() <= 1e30) {
            return Err(Diagnostic::new("position", "it is out of range", "Keep it within ±1e30."));
        }
        [host.x, host.y] = at.map(|value| format!("{value:.*}", self.decimals).parse().ok());
        Ok(())
    }
}
