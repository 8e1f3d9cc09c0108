//! What a format has found in a file, before any rule is applied.

use super::hosts::Hosts;
use super::lengths::{Attributes, Column};
use super::links::{Kept, Record};
use super::{Imported, Options, Refusal};
use crate::network::measure::{GEO, HOPS};
use crate::network::{Listing, geo};
use crate::sheet::{Marks, is_first};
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
    /// Whether its numbers only say which links there are.
    pub counts_hops: bool,
    pub notices: Vec<String>,
    records: Vec<Record>,
    /// By host, the hosts to which the file says that it has no link.
    barred: Vec<Vec<bool>>,
    self_loops: usize,
    /// Whether the last link was kept, and so takes attributes.
    open: bool,
}

impl Draft {
    pub fn new(format: &'static str) -> Self {
        Self { format, ..Self::default() }
    }

    /// A draft of a table, whose links are only listed and whose lengths may go by any name.
    pub fn table(format: &'static str, marks: Marks) -> Self {
        let mut draft = Self { listed: true, ..Self::new(format) };
        (draft.attributes.marks, draft.attributes.is_table) = (marks, true);
        draft
    }

    /// Declares that there is no link this way, which makes one the other way one-way.
    pub fn bar(&mut self, [from, to]: [usize; 2]) {
        self.barred.resize(self.barred.len().max(from + 1), Vec::new());
        let row = &mut self.barred[from];
        row.resize(row.len().max(to + 1), false);
        row[to] = true;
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
        self.settle_directions(is_first(
            "direction",
            options.direction.as_deref(),
            ["one-way", "both"],
        )?);
        let (hosts, index) = self.hosts.finish(&self.records, &mut self.notices)?;
        if hosts.is_empty() {
            let hint = "Check that this is the whole file, and that it holds a network.";
            return Err(Diagnostic::new("file", "there are no hosts in it", hint).into());
        }
        let ends = |record: &Record| {
            let [from, to] = record.ends.map(|end| index[usize::from(end)]);
            Some([from?, to?])
        };
        let ends: Vec<Option<[usize; 2]>> = self.records.iter().map(ends).collect();
        let (kept, attributes) =
            (Kept { records: &self.records, ends: &ends, hosts: &hosts }, &self.attributes);
        let km = geo::lengths(
            &hosts,
            &ends.iter().map(|ends| ends.unwrap_or_default()).collect::<Vec<_>>(),
        );
        let complete = attributes.complete(&kept);
        let names = complete
            .iter()
            .map(|column| &*column.name)
            .chain([HOPS])
            .chain(km.as_ref().map(|_| GEO));
        let offered: Vec<String> = names.map(str::to_owned).collect();

        let or_hops = |refusal: Refusal| refusal.or("Count hops instead", "length", HOPS);
        let or_others =
            |refusal| {
                or_hops(complete.iter().fold(refusal, |refusal: Refusal, column| {
                    refusal.or("", "length", &column.name)
                }))
            };
        let merged = |column: &Column| {
            column.check(&kept)?;
            Ok(kept.merge(Some(&column.values), attributes.backs(column, &kept)?)?)
        };
        let asked = options.length.as_deref().or(self.counts_hops.then_some(HOPS));
        let column = match asked {
            None => attributes.evident().map_err(or_hops)?,
            Some(HOPS | GEO) => None,
            Some(name) => Some(attributes.named(name)?),
        };
        let (measure, (links, tally)) = match (column, asked, &km) {
            (Some(column), ..) => (&*column.name, merged(column).map_err(or_others)?),
            (_, Some(GEO), Some(km)) => (GEO, kept.merge(Some(km), &[])?),
            (_, Some(GEO), None) => {
                let cause =
                    "great-circle lengths need a longitude and latitude in each linked part";
                return Err(or_others(
                    Diagnostic::new("length", cause, "Add them to the hosts.").into(),
                ));
            }
            _ => (HOPS, kept.merge(None, &[])?),
        };
        self.notices.extend(column.and_then(Column::notice));
        self.notices.extend(tally.notices(self.self_loops));
        let counts = [counted(hosts.len(), "host"), counted(links.len(), "link")].join(" and ");
        let (measure, notes) = (Some(measure.to_owned()), self.notices);
        let mut network =
            Listing { hosts: hosts.clone(), links, measure, notes, ..Listing::default() };
        for spare in complete.iter().take(9).filter(|_| !self.counts_hops && ends.len() <= 400_000)
        {
            if network.measure.as_ref() != Some(&spare.name) {
                network.keep_spare(&spare.name, &merged(spare)?.0);
            }
        }
        Ok(Imported {
            network,
            summary: format!("{counts}, read as {}.", self.format),
            lengths: offered,
        })
    }

    /// Leaves each record declared one-way, declared two-way, or only listed.
    fn settle_directions(&mut self, all_one_way: Option<bool>) {
        let default = (self.directed || !self.listed).then_some(self.directed);
        for Record { ends, directed, .. } in &mut self.records {
            let [from, to] = ends.map(usize::from);
            let is_barred = self.barred.get(to).and_then(|row| row.get(from)) == Some(&true);
            let declared = directed.or(is_barred.then_some(true)).or(default);
            *directed = match all_one_way {
                Some(true) => Some(true),
                Some(false) => declared.filter(|one_way| !one_way),
                None => declared,
            };
        }
    }
}
