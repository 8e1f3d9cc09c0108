//! A file's hosts: their ids, labels and coordinates.

use super::links::{Record, naming};
use super::{at_line, quoted};
use crate::network::Host;
use crate::sheet::{Marks, folded, narrow};
use crate::words::counted;
use crate::{Result, limits};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Hosts {
    entries: Vec<Entry>,
    index: FxHashMap<String, usize>,
    /// Whether each name is typed again for each link, and so may be spelt in several ways.
    pub are_typed: bool,
    /// Whether the format lists its hosts, so that a link to any other is a mistake.
    pub are_listed: bool,
    /// Whether the file's y runs up the page.
    pub y_is_up: bool,
}

#[derive(Default)]
struct Entry {
    host: Host,
    line: usize,
    declared: bool,
    is_group: bool,
    has_label: bool,
    /// What Graphviz writes beside the node.
    remark: Option<String>,
}

impl Hosts {
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn id(&self, at: usize) -> &str {
        &self.entries[at].host.id.0
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.index.get(id).copied()
    }

    /// The index of the host with this id, which is added if it is new.
    pub fn mention(&mut self, id: &str, line: usize) -> Result<usize> {
        if let Some(known) = self.find(id) {
            return Ok(known);
        }
        if id.is_empty() {
            return Err(at_line(line, "a host's id is empty or missing", "Give it one."));
        }
        limits::name(id, || format!("line {line}"))?;
        // Some may yet turn out to be groups, so the exact count waits for the end.
        if self.count() >= 2 * limits::HOSTS.most {
            return Err(limits::HOSTS.exceeded(&format!("line {line}")));
        }
        self.index.insert(id.to_owned(), self.count());
        let host = Host { id: id.into(), ..Host::default() };
        self.entries.push(Entry { host, line, ..Entry::default() });
        Ok(self.count() - 1)
    }

    /// As `mention`, for the one place where a file defines the host.
    pub fn declare(&mut self, id: &str, line: usize) -> Result<usize> {
        let at = self.mention(id, line)?;
        let entry = &mut self.entries[at];
        if entry.declared {
            let cause = format!("{} is also the id of a host on line {}", quoted(id), entry.line);
            return Err(at_line(line, cause, "Give each host its own id; labels may repeat."));
        }
        (entry.declared, entry.line) = (true, line);
        Ok(at)
    }

    /// Makes each host's position in the list, from 0, stand for it in place of its id.
    pub fn go_by_position(&mut self) {
        self.index = (0..self.count()).map(|at| (at.to_string(), at)).collect();
    }

    pub fn mark_group(&mut self, at: usize) {
        self.entries[at].is_group = true;
    }

    /// Takes what it can use of one of a host's attributes.
    pub fn describe(&mut self, at: usize, name: &str, value: &str) {
        let Entry { host, has_label, remark, .. } = &mut self.entries[at];
        let number = |text: &str| {
            let read = Marks::default().read(text.trim(), &String::new).ok().flatten();
            read.filter(|found| matches!(found.unit, "" | "°")).map(|found| found.value)
        };
        match &*folded(name) {
            kind @ ("label" | "name" | "text") if kind == "label" || !*has_label => {
                let label = on_one_line(value);
                if !label.is_empty() {
                    *has_label = kind == "label";
                    host.label = Some(label).filter(|label| *label != host.id.0);
                }
            }
            "xlabel" => *remark = Some(on_one_line(value)).filter(|text| !text.is_empty()),
            "x" => host.x = number(value),
            "y" => host.y = number(value),
            "lon" | "lng" | "long" | "longitude" => host.lon = number(value),
            "lat" | "latitude" => host.lat = number(value),
            // Graphviz and NetworkX: `3,4!`, `(3, 4)` or `[3 4]`, with y running up.
            "pos" => {
                let parts = value.split([',', ' ', '\n', '\t', '!', '(', ')', '[', ']']);
                let mut parts = parts.filter(|part| !part.is_empty()).map(number);
                host.x = parts.next().flatten();
                host.y = parts.next().flatten().map(|y| if self.y_is_up { y } else { 0.0 - y });
            }
            _ => {}
        }
    }

    /// Nextflow draws an operator as a dot with no label, and its name beside it.
    pub fn label_by_remarks(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| !entry.has_label) {
            entry.host.label = entry.host.label.take().or(entry.remark.take());
        }
    }

    /// Takes x and y for longitude and latitude if they look it: neither the unit square of a
    /// computed layout nor the whole numbers of a grid. For files whose positions are all `pos`.
    pub fn read_as_degrees(&mut self) -> bool {
        let points = || self.entries.iter().filter_map(|entry| entry.host.x.zip(entry.host.y));
        let fits = points().all(|(x, y)| x.abs() <= 180.0 && y.abs() <= 90.0)
            && points().any(|(x, y)| x.abs().max(y.abs()) > 10.0 && (2.0 * x).fract() != 0.0)
            && self.entries.iter().all(|entry| entry.host.lon.is_none());
        for Entry { host, .. } in self.entries.iter_mut().filter(|_| fits) {
            (host.lon, host.lat) = (host.x.take(), host.y.take().map(|y| 0.0 - y));
        }
        fits
    }

    /// For each host, the first whose name differs from its own only in case, width or a final
    /// stop, unless it is very short. If a link joins two such names, spelling matters in this file.
    fn first_spellings(&self, links: &[Record]) -> Vec<usize> {
        let mut seen: FxHashMap<String, usize> = FxHashMap::default();
        let mut first = |at: usize| {
            let letters = self.id(at).trim_end_matches('.').chars().map(narrow);
            let plain: String = letters.flat_map(char::to_lowercase).collect();
            let is_word = plain.chars().filter(|c| c.is_alphabetic()).count() > 2;
            if is_word && self.are_typed { *seen.entry(plain).or_insert(at) } else { at }
        };
        let firsts: Vec<usize> = (0..self.count()).map(&mut first).collect();
        let joins =
            |link: &Record| firsts[usize::from(link.ends[0])] == firsts[usize::from(link.ends[1])];
        if links.iter().any(joins) { (0..self.count()).collect() } else { firsts }
    }

    /// The hosts, and for each index given out so far its place among them; none for a group.
    pub fn finish(
        self,
        links: &[Record],
        notices: &mut Vec<String>,
    ) -> Result<(Vec<Host>, Vec<Option<usize>>)> {
        let (mut hosts, mut index) = (Vec::<Host>::new(), Vec::<Option<usize>>::new());
        let (firsts, mut groups, mut respelt) = (self.first_spellings(links), vec![], vec![]);
        for (Entry { mut host, line, declared, is_group, .. }, first) in
            self.entries.into_iter().zip(firsts)
        {
            limits::name(host.name(), || format!("line {line}"))?;
            if let Some(&Some(same)) = index.get(first) {
                respelt.push(format!("{} as {}", quoted(host.name()), quoted(hosts[same].name())));
                index.push(Some(same));
                continue;
            }
            if self.are_listed && !declared {
                let cause = format!("a link names {}, which is no host's id", quoted(&host.id.0));
                return Err(at_line(line, cause, "Correct the id, or add the host."));
            }
            let pair = |a: Option<f64>, b: Option<f64>, most: [f64; 2]| {
                a.zip(b).filter(|(a, b)| a.abs() <= most[0] && b.abs() <= most[1]).unzip()
            };
            let down = host.y.map(|y| if self.y_is_up { 0.0 - y } else { y });
            (host.x, host.y) = pair(host.x, down, [1e30; 2]);
            (host.lon, host.lat) = pair(host.lon, host.lat, [360.0, 90.0]);
            index.push((!is_group).then_some(hosts.len()));
            if is_group { groups.push(quoted(host.name())) } else { hosts.push(host) }
        }
        notices.extend(naming("Read", &respelt));
        notices.extend(naming("A group is not a host, though its members are:", &groups));
        Ok((hosts, index))
    }
}

/// A notice, if only some hosts have coordinates.
pub fn unplaced(hosts: &[Host]) -> Option<String> {
    let count = hosts.iter().filter(|host| host.x.is_none() && host.lon.is_none()).count();
    let some = counted(count, "host");
    (1..hosts.len())
        .contains(&count)
        .then(|| format!("Placed {some} without usable coordinates by their neighbours."))
}

pub fn on_one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// An id from a column of numbers: spreadsheets and pandas write host 12 as `12.0`.
pub fn without_point(id: &str) -> &str {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    id.strip_suffix(".0").filter(|whole| is_digits(whole)).unwrap_or(id)
}

/// Whether a number could be an id: it is whole, or an address such as `10.100.200.250`.
pub fn is_numeric_id(cell: &str) -> bool {
    without_point(cell).parse::<i64>().is_ok() || cell.matches('.').count() > 1
}
