//! From links as a file gives them to one link for each pair of hosts.

use super::quoted;
use crate::network::{Host, Link, parts::parts};
use crate::words::{counted, listed, shortened};
use crate::{Result, limits};
use rustc_hash::FxHashMap;

/// A link as the file gives it.
pub struct Record {
    pub ends: [u16; 2],
    /// `None` if it is only listed from one end, which does not rule out the way back.
    pub directed: Option<bool>,
    pub line: usize,
}

pub struct Kept<'a> {
    pub records: &'a [Record],
    /// Each record's ends among `hosts`. They are equal if the link is to a group.
    pub ends: &'a [[usize; 2]],
    pub hosts: &'a [Host],
    /// How many links from a host to itself were never recorded.
    pub loops: usize,
}

struct Pair {
    ends: [usize; 2],
    /// Out and back; infinite where the file gives none.
    ways: [f64; 2],
    one_way: bool,
}

impl Kept<'_> {
    /// The records that join two hosts, each with its position.
    pub fn links(&self) -> impl Iterator<Item = (usize, [usize; 2])> {
        self.ends.iter().copied().enumerate().filter(|(_, [from, to])| from != to)
    }

    /// `the link from "a" to "b"`.
    pub fn called(&self, record: usize) -> String {
        let [from, to] = self.ends[record].map(|end| quoted(self.hosts[end].name()));
        let is_kept = self.ends[record][0] != self.ends[record][1];
        if is_kept { format!("the link from {from} to {to}") } else { "a link to a group".into() }
    }

    /// The links, and what was done to them. `lengths` has one for each record, or is
    /// missing for hops. `backs` has, for some, the length of the way back, and NaN for the others.
    pub fn merge(
        &self,
        lengths: Option<&[f64]>,
        backs: &[f64],
    ) -> Result<(Vec<Link>, Vec<String>)> {
        let mut seen: FxHashMap<u32, u32> = FxHashMap::default();
        let (mut pairs, mut repeats, mut bytes) = (Vec::new(), 0, 0);
        for (record, [from, to]) in self.links() {
            let key = from.min(to) * self.hosts.len() + from.max(to);
            let at = *seen.entry(key as u32).or_insert(pairs.len() as u32) as usize;
            if at == pairs.len() {
                // A matrix names each host once, but its scenario does so for every link.
                bytes += self.hosts[from].id.0.len() + self.hosts[to].id.0.len();
                limits::LINK_ENDS.check("file", bytes)?;
                limits::LINKS.check("file", at + 1)?;
                pairs.push(Pair { ends: [from, to], ways: [f64::INFINITY; 2], one_way: true });
            }
            let (Pair { ends, ways, one_way }, directed) =
                (&mut pairs[at], self.records[record].directed);
            let (way, length) =
                (usize::from(ends[0] != from), lengths.map_or(1.0, |all| all[record]));
            let back = backs.get(record).copied().filter(|back| !back.is_nan());
            let back = back.or((directed == Some(false)).then_some(length));
            repeats += usize::from(ways[way].is_finite());
            ways[way] = ways[way].min(length);
            ways[1 - way] = ways[1 - way].min(back.unwrap_or(f64::INFINITY));
            *one_way &= directed == Some(true) && ways[1].is_infinite();
        }
        let count = |fits: fn(&Pair) -> bool| pairs.iter().filter(|pair| fits(pair)).count();
        let stranded = self.stranded(&pairs);
        let kept = if stranded.is_none() { count(|pair| pair.one_way) } else { 0 };
        let doubled = count(|pair| pair.ways[1].is_infinite()) - kept;
        let why = format!(" given one way work both ways{}", stranded.unwrap_or_default());
        let notices = [
            said("Dropped", self.loops, "link", " from a host to itself"),
            said("Merged", repeats, "repeated link", ", keeping the shortest"),
            said("Dropped", self.records.len() - self.links().count(), "link", " to a group"),
            said("The file has", kept, "one-way link", ""),
            said("Made", doubled, "link", &why),
            self.sinks(&pairs),
        ];
        let link = |&Pair { ends, ways: [length, back], one_way }: &Pair| Link {
            from: self.hosts[ends[0]].id.clone(),
            to: self.hosts[ends[1]].id.clone(),
            length: lengths.map(|_| length),
            back: (back.is_finite() && back != length).then_some(back),
            one_way: one_way && kept > 0,
            ..Link::default()
        };
        Ok((pairs.iter().map(link).collect(), notices.into_iter().flatten().collect()))
    }

    /// Why one-way links cannot be kept: one of them leads where there is no way back from.
    fn stranded(&self, pairs: &[Pair]) -> Option<String> {
        pairs.iter().find(|pair| pair.one_way)?;
        let backs =
            pairs.iter().filter(|pair| !pair.one_way).map(|Pair { ends: [a, b], .. }| [*b, *a]);
        let part = parts(self.hosts.len(), &mut pairs.iter().map(|pair| pair.ends).chain(backs));
        let pair = pairs.iter().find(|pair| part[pair.ends[0]] != part[pair.ends[1]])?;
        let [from, to] = pair.ends.map(|end| quoted(self.hosts[end].name()));
        Some(format!(", since {to} could not otherwise reach {from}"))
    }

    /// Such a host is often no host at all, like "internet" in a table of prices.
    fn sinks(&self, pairs: &[Pair]) -> Option<String> {
        // For each host: whether it sends, and whether it receives.
        let mut roles = vec![[false; 2]; self.hosts.len()];
        for &Pair { ends: [from, to], ways: [_, back], .. } in pairs {
            roles[from][0] = true;
            roles[to] = [roles[to][0] || back.is_finite(), true];
        }
        let two_way = pairs.iter().filter(|pair| pair.ways[1].is_finite()).count();
        let sinks = (0..roles.len()).filter(|&host| roles[host] == [false, true]);
        let names: Vec<&str> = sinks.map(|host| self.hosts[host].name()).collect();
        let notice = naming("The file gives no link out of", &names)
            .filter(|_| 2 * two_way > pairs.len())?;
        Some(notice + " Delete any that cannot run stages or pass traffic on.")
    }
}

pub fn said(verb: &str, count: usize, noun: &str, rest: &str) -> Option<String> {
    (count > 0).then(|| format!("{verb} {}{rest}.", counted(count, noun)))
}

/// A notice that ends with the first of these names, if there are any.
pub fn naming(start: &str, names: &[impl AsRef<str>]) -> Option<String> {
    let list = shortened(&listed(names.iter().map(AsRef::as_ref), 5), 500);
    (!names.is_empty()).then(|| format!("{start} {list}."))
}
