//! From links as a file gives them to one link for each pair of hosts.

use super::quoted;
use crate::network::{Host, Link};
use crate::words::{counted, listed};
use crate::{Result, limits};
use rustc_hash::FxHashMap;

/// A link as the file gives it.
pub struct Record {
    pub ends: [u16; 2],
    pub directed: Option<bool>,
    pub line: usize,
}

pub struct Kept<'a> {
    pub records: &'a [Record],
    /// Each record's ends among `hosts`; none if one is a group.
    pub ends: &'a [Option<[usize; 2]>],
    pub hosts: &'a [Host],
}

#[derive(Default)]
pub struct Tally {
    repeats: usize,
    to_groups: usize,
    one_way: usize,
    uneven: usize,
    /// Names the hosts that only receive, in a file that gives most links both ways.
    sinks: String,
}

impl Kept<'_> {
    /// The records that join two hosts, each with its position.
    pub fn links(&self) -> impl Iterator<Item = (usize, [usize; 2])> {
        self.ends.iter().enumerate().filter_map(|(at, ends)| Some((at, (*ends)?)))
    }

    /// `the link from "a" to "b"`.
    pub fn called(&self, record: usize) -> String {
        let Some(ends) = self.ends[record] else { return "a link to a group".to_owned() };
        let [from, to] = ends.map(|end| quoted(self.hosts[end].name()));
        format!("the link from {from} to {to}")
    }

    /// `lengths` has one for each record, or is missing for hops. `backs` has, for some, the
    /// length of the way back, and NaN for the others.
    pub fn merge(
        &self,
        lengths: Option<&[f64]>,
        backs: &[f64],
        directed: bool,
    ) -> Result<(Vec<Link>, Tally)> {
        let mut tally = Tally::default();
        let mut seen: FxHashMap<(usize, usize), usize> = FxHashMap::default();
        let mut pairs: Vec<([usize; 2], [f64; 2])> = Vec::new();
        for (record, [from, to]) in self.links() {
            let at = *seen.entry((from.min(to), from.max(to))).or_insert(pairs.len());
            if at == pairs.len() {
                limits::LINKS.check("file", at + 1)?;
                pairs.push(([from, to], [f64::INFINITY; 2]));
            }
            let (ends, ways) = &mut pairs[at];
            let (way, length) =
                (usize::from(ends[0] != from), lengths.map_or(1.0, |all| all[record]));
            tally.repeats += usize::from(ways[way].is_finite());
            ways[way] = ways[way].min(length);
            if let Some(&back) = backs.get(record).filter(|back| !back.is_nan()) {
                ways[1 - way] = ways[1 - way].min(back);
            } else if !self.records[record].directed.unwrap_or(directed) {
                ways[1 - way] = ways[1 - way].min(length);
            }
        }
        tally.to_groups = self.records.len() - self.links().count();
        tally.sinks = self.sinks(&pairs);
        let link = |([from, to], [length, back]): ([usize; 2], [f64; 2])| {
            let differs = back.is_finite() && back != length;
            tally.one_way += usize::from(back.is_infinite());
            tally.uneven += usize::from(differs);
            Link {
                one_way: false,
                from: self.hosts[from].id.clone(),
                to: self.hosts[to].id.clone(),
                length: lengths.map(|_| length),
                back: differs.then_some(back),
            }
        };
        Ok((pairs.into_iter().map(link).collect(), tally))
    }

    /// Such a host is often no host at all, like "internet" in a table of prices.
    fn sinks(&self, pairs: &[([usize; 2], [f64; 2])]) -> String {
        let (mut receives, mut sends) =
            (vec![false; self.hosts.len()], vec![false; self.hosts.len()]);
        for &([from, to], [_, back]) in pairs {
            (sends[from], receives[to]) = (true, true);
            sends[to] |= back.is_finite();
        }
        let mostly_both_ways =
            2 * pairs.iter().filter(|pair| pair.1[1].is_finite()).count() > pairs.len();
        let sinks =
            (0..sends.len()).filter(|&host| mostly_both_ways && receives[host] && !sends[host]);
        listed(sinks.map(|host| self.hosts[host].name()), 5)
    }
}

impl Tally {
    pub fn notices(&self, self_loops: usize) -> impl Iterator<Item = String> {
        [
            ("Merged", self.repeats, "repeated link", ", keeping the shortest"),
            ("Dropped", self_loops, "link", " from a host to itself"),
            ("Dropped", self.to_groups, "link", " to a group"),
            ("Made", self.one_way, "link", " given one way work both ways"),
            ("Kept both lengths of", self.uneven, "link", " whose two directions differ"),
        ]
        .into_iter()
        .filter(|&(_, count, ..)| count > 0)
        .map(|(verb, count, noun, rest)| format!("{verb} {}{rest}.", counted(count, noun)))
        .chain((!self.sinks.is_empty()).then(|| {
            format!("The file gives no link out of {}. Delete any that cannot run stages or pass traffic on.", self.sinks)
        }))
    }
}
