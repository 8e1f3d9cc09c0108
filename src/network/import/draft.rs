//! What a format has found in a file, before any rule is applied.

use super::hosts::Hosts;
use super::lengths::{Attributes, Choice};
use super::links::{self, Record};
use super::{Imported, Options, Refusal};
use crate::network::Listing;
use crate::words::counted;
use crate::{Diagnostic, Result, limits};

#[derive(Default)]
pub struct Draft {
    /// Such as `GML` or `a matrix`.
    format: &'static str,
    pub hosts: Hosts,
    pub attributes: Attributes,
    /// Whether the file declares that a link which does not say is one-way.
    pub directed: bool,
    /// Whether such a link is only listed from one end, as in a table, which declares nothing.
    pub listed: bool,
    pub notices: Vec<String>,
    records: Vec<Record>,
    self_loops: usize,
    /// Whether the last link was kept, and so takes attributes.
    open: bool,
}

impl Draft {
    pub fn new(format: &'static str) -> Self {
        Self { format, ..Self::default() }
    }

    /// Adds a link between two of `self.hosts`.
    pub fn link(&mut self, ends: [usize; 2], directed: Option<bool>, line: usize) -> Result<()> {
        self.open = ends[0] != ends[1];
        if self.open {
            self.records.push(Record { ends: ends.map(|end| end as u16), directed, line });
        } else {
            self.self_loops += 1;
        }
        // A file may give each link once each way.
        if self.records.len() + self.self_loops > 2 * limits::LINKS.most + limits::HOSTS.most {
            return Err(limits::LINKS.exceeded(&format!("line {line}")));
        }
        Ok(())
    }

    /// Adds a link by its hosts' ids.
    pub fn join(&mut self, ids: [&str; 2], directed: Option<bool>, line: usize) -> Result<()> {
        let ends = [self.hosts.mention(ids[0], line)?, self.hosts.mention(ids[1], line)?];
        self.link(ends, directed, line)
    }

    /// Gives the last link an attribute. Of two values for one name, the first counts.
    pub fn measure(&mut self, name: &str, value: &str) {
        self.measure_at(self.records.last().map_or(0, |record| record.line), name, value);
    }

    /// As `measure`, for a value on a line of its own.
    pub fn measure_at(&mut self, line: usize, name: &str, value: &str) {
        if self.open {
            self.attributes.set(self.records.len() - 1, line, name, value);
        }
    }

    pub fn finish(mut self, options: &Options) -> std::result::Result<Imported, Refusal> {
        let (hosts, index) = self.hosts.finish(&mut self.notices)?;
        if hosts.is_empty() {
            let hint = "Check that this is the whole file, and that it holds a network.";
            return Err(Diagnostic::new("file", "there are no hosts in it", hint).into());
        }
        for record in self.records.iter_mut().filter(|_| self.directed || !self.listed) {
            record.directed.get_or_insert(self.directed);
        }
        let ends = |record: &Record| {
            let [from, to] = record.ends.map(|end| index[usize::from(end)]);
            Some([from?, to?])
        };
        let ends: Vec<Option<[usize; 2]>> = self.records.iter().map(ends).collect();
        let kept = links::Kept { records: &self.records, ends: &ends, hosts: &hosts };
        let Choice { name, offered, lengths, backs } =
            self.attributes.choose(options.length.as_deref(), &kept, &mut self.notices)?;
        let (links, tally) = kept.merge(lengths.as_deref(), &backs)?;
        self.notices.extend(tally.notices(self.self_loops));
        let counts = [counted(hosts.len(), "host"), counted(links.len(), "link")].join(" and ");
        Ok(Imported {
            network: Listing { hosts, links, ..Listing::default() },
            summary: format!("{counts}, read as {}.", self.format),
            length: name,
            lengths: offered,
            notices: self.notices,
        })
    }
}
