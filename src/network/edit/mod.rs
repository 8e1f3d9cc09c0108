//! Changing a network by hand. Each edit gives a new [`Listing`] and leaves the old one as it was.

pub mod rows;

pub use crate::network::edge::link_between;

use crate::network::{Edge, Host, HostId, Listing, Network, NetworkCache, geo, measure};
use crate::sheet::Marks;
use crate::words::{plain, quoted, shortened};
use crate::{Diagnostic, Result, limits};

/// Hosts are indices into the network's hosts, and links into its edges. Numbers are as typed.
pub enum Edit<'a> {
    /// At a point of the drawing, or else beside it. On a map, points are longitude and latitude.
    AddHost(Option<[f64; 2]>),
    Move(usize, [f64; 2]),
    Rename(usize, &'a str),
    RemoveHost(usize),
    /// An empty length is that of a middling link, or the distance where lengths are km.
    AddLink([usize; 2], &'a str),
    /// `none` leaves only the way back.
    SetLength(usize, &'a str),
    /// An empty length is that of the way out, and `none` makes the link one-way.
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
    if !matches!(edit, Edit::Rename(..)) && !map.on_earth {
        for (host, place) in hosts.iter_mut().zip(&map.hosts) {
            if (host.x, host.y) != (Some(place.x), Some(place.y)) {
                drawing.put(host, [place.x, place.y])?;
            }
        }
    }
    let between = |a, b| format!("between {} and {}", map.called(a), map.called(b));
    let one_way =
        |a, b| format!("The link leads only from {} to {}.", map.called(a), map.called(b));
    // Whether some length is no longer what the network's measure gives.
    let mut is_edited = false;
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
            limits::name(name, || "name".to_owned())?;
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
            let usual = usual_length(&cache.network, [from, to]);
            let lengths: Vec<f64> = edges.iter().map(|edge| edge.length).collect();
            let length = length(typed)?.or(usual).unwrap_or_else(|| measure::median(&lengths));
            is_edited = usual != Some(length);
            add_link(&mut edges, [from, to], length)?;
            format!("Added a link of length {} {}.", plain(length), between(from, to))
        }
        Edit::SetLength(link, typed) if means_no_way(typed) => {
            let Edge { from, to, back, .. } = edges[link];
            if edges[link].is_one_way() {
                let hint = "Give it a length back first, or delete it.";
                return Err(Diagnostic::new("length", "the link would lead nowhere", hint));
            }
            edges[link] = Edge { from: to, to: from, length: back, back: f64::INFINITY };
            one_way(to, from)
        }
        Edit::SetBack(link, typed) if means_no_way(typed) => {
            edges[link].back = f64::INFINITY;
            one_way(edges[link].from, edges[link].to)
        }
        Edit::SetLength(link, typed) => {
            let edge = &mut edges[link];
            let empty = || Diagnostic::new("length", "it is empty", "Type a number, 0 or more.");
            let length = length(typed)?.ok_or_else(empty)?;
            is_edited = length != edge.length;
            edge.back = if edge.back == edge.length { length } else { edge.back };
            edge.length = length;
            format!("Set the length {} to {}.", between(edge.from, edge.to), plain(length))
        }
        Edit::SetBack(link, typed) => {
            let edge = &mut edges[link];
            let back = length(typed)?.unwrap_or(edge.length);
            is_edited = back != if edge.is_one_way() { edge.length } else { edge.back };
            edge.back = back;
            format!("Set the way back {} to {}.", between(edge.from, edge.to), plain(back))
        }
        Edit::RemoveLink(link) => {
            let Edge { from, to, .. } = edges.remove(link);
            format!("Deleted the link {}.", between(from, to))
        }
    };
    let mut network = cache.network.listing(&hosts, &edges);
    if let Edit::RemoveHost(host) = *edit {
        network.hosts.remove(host);
    }
    if is_edited {
        network.measure = network.measure.as_deref().map(measure::edited);
        network.notes = measure::lasting(&network.notes);
    }
    Ok(Edited { network, said })
}

/// What the network's measure gives a new link, if it can.
fn usual_length(network: &Network, [from, to]: [usize; 2]) -> Option<f64> {
    match &*network.measure {
        measure::HOPS => Some(1.0),
        measure::GEO => geo::between(&network.hosts[from], &network.hosts[to]),
        _ => None,
    }
}

/// Against a one-way link, the new one is its way back.
fn add_link(edges: &mut Vec<Edge>, [from, to]: [usize; 2], length: f64) -> Result<()> {
    let refused = |cause| Err(Diagnostic::new("link", cause, "Choose another host."));
    match link_between(edges, [from, to]) {
        Some(at) if edges[at].is_one_way() && edges[at].to == from => edges[at].back = length,
        Some(_) => return refused("these hosts are linked already"),
        None if from == to => return refused("both ends are one host"),
        None => edges.push(Edge { from, to, length, back: length }),
    }
    limits::LINKS.check("network", edges.len())
}

fn means_no_way(typed: &str) -> bool {
    let words = [rows::NO_WAY, "no", "-", "inf", "infinity", "∞", "one way", "one-way"];
    words.iter().any(|word| typed.trim().eq_ignore_ascii_case(word))
}

/// The host that was typed: by its id, or by a label that only it has.
pub fn host_called(hosts: &[Host], typed: &str, place: &str) -> Result<usize> {
    let typed = typed.trim();
    if typed.is_empty() {
        let example = hosts.first().map_or("", Host::name);
        let hint = format!("Type a host's name or id, such as {}.", shortened(example, 40));
        return Err(Diagnostic::new(place, "it is empty", hint));
    }
    let lower = typed.to_lowercase();
    let mut labelled = (0..hosts.len()).filter(|&at| hosts[at].name().to_lowercase() == lower);
    match (hosts.iter().position(|host| host.id.0 == typed), labelled.next(), labelled.next()) {
        (Some(at), ..) | (_, Some(at), None) => Ok(at),
        (_, Some(first), Some(_)) => {
            let hint = format!("Use its id, such as {}.", quoted(&hosts[first].id.0));
            Err(Diagnostic::new(place, format!("several hosts are called {}", quoted(typed)), hint))
        }
        _ => {
            // The page calls a host with no label "host 2".
            let id = lower.strip_prefix("host ").map(str::trim);
            let found = hosts.iter().position(|host| Some(&*host.id.0.to_lowercase()) == id);
            found.ok_or_else(|| Diagnostic::unknown(place, "host", typed, &host_names(hosts)))
        }
    }
}

/// What may be typed for these hosts: their names, then the ids that differ from them.
pub fn host_names(hosts: &[Host]) -> Vec<&str> {
    let labelled = hosts.iter().filter(|host| host.name() != host.id.0);
    hosts.iter().map(Host::name).chain(labelled.map(|host| host.id.0.as_str())).collect()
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
    on_earth: bool,
}

impl Drawing {
    fn of(cache: &NetworkCache) -> Self {
        let map = cache.map();
        let points: Vec<_> = map.hosts.iter().map(|host| Some(map.position(host))).collect();
        let bounds = crate::network::layout::Bounds::of(&points);
        let spacing = bounds.spacing(points.len());
        Self {
            decimals: (2.5 - libm::log10(spacing)).clamp(0.0, 40.0) as usize,
            beside: [bounds.high[0] + spacing / 2.0, (bounds.low[1] + bounds.high[1]) / 2.0],
            on_earth: map.on_earth,
        }
    }

    fn put(&self, host: &mut Host, at: [f64; 2]) -> Result<()> {
        if !at.iter().all(|value| value.abs() <= 1e30) {
            return Err(Diagnostic::new("position", "it is out of range", "Keep it within ±1e30."));
        }
        let rounded = |decimals: usize, value: f64| format!("{value:.decimals$}").parse().ok();
        if !self.on_earth {
            [host.x, host.y] = at.map(|value| rounded(self.decimals, value));
        } else if at[1].abs() <= 90.0 {
            let decimals = self.decimals.max(4);
            [host.lon, host.lat] =
                [geo::wrapped(at[0]), at[1]].map(|value| rounded(decimals, value));
        } else {
            return Err(Diagnostic::new("latitude", "it is past a pole", "Keep it within ±90."));
        }
        Ok(())
    }
}
