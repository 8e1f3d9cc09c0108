//! What a format has found in a file, before any rule is applied.

use super::hosts::{self, Hosts};
use super::lengths::{Attributes, Column};
use super::links::{Kept, Record};
use super::{Asked, Options, Refusal};
use crate::network::measure::{GEO, HOPS};
use crate::network::{Host, Listing, geo, parts::parts};
use crate::sheet::{Marks, is_first};
use crate::words::counted;
use crate::{Diagnostic, Result, limits};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Imported {
    /// Its `measure` and `notes` say what the lengths are, and what was assumed or left out.
    pub network: Listing,
    /// `11 hosts and 14 links, read as GML.`
    pub summary: String,
    /// Every value that `Options::length` could take for this file.
    pub lengths: Vec<String>,
}

/// The hosts, the place among them of each that was mentioned, and each record's ends.
type Settled = (Vec<Host>, Vec<Option<usize>>, Vec<[usize; 2]>);

#[derive(Default)]
pub struct Draft {
    /// Such as `GML` or `a matrix`.
    pub format: &'static str,
    pub hosts: Hosts,
    pub attributes: Attributes,
    /// Whether a link that does not say is one-way. `None` if the file only lists it from one end
    /// and declares nothing, as a table does.
    pub directed: Option<bool>,
    /// The length to use if none is asked for, where the format settles that.
    pub length: Option<&'static str>,
    pub notices: Vec<String>,
    pub has_more_graphs: bool,
    pub records: Vec<Record>,
    /// By host, the hosts to which the file says that it has no link.
    barred: Vec<Vec<bool>>,
    self_loops: usize,
    /// The first host that is linked to itself, and the line.
    pub first_loop: Option<(usize, usize)>,
    /// Whether the last link was kept, and so takes attributes.
    open: bool,
}

impl Draft {
    pub fn new(format: &'static str) -> Self {
        Self { format, directed: Some(false), ..Self::default() }
    }

    /// A draft of a table, whose links are only listed and whose lengths may go by any name.
    pub fn table(format: &'static str, marks: Marks) -> Self {
        let mut draft = Self { format, ..Self::default() };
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
            self.first_loop.get_or_insert((ends[0], line));
        }
        check_count(self.records.len() + self.self_loops, line)
    }

    /// Adds a link by its hosts' ids.
    pub fn join(&mut self, ids: [&str; 2], directed: Option<bool>, line: usize) -> Result<()> {
        let ends = [self.hosts.mention(ids[0], line)?, self.hosts.mention(ids[1], line)?];
        self.link(ends, directed, line)
    }

    /// Gives the last link an attribute. Of two values for one name, the first counts.
    pub fn measure(&mut self, line: usize, name: &str, value: &str) {
        if self.open {
            self.attributes.set(self.records.len() - 1, line, name, value);
        }
    }

    pub fn finish(mut self, options: &Options) -> Asked<Imported> {
        let direction = is_first("direction", options.direction.as_deref(), ["one-way", "both"])?;
        self.settle_directions(direction);
        let (hosts, _, ends) = self.take_hosts("network", "hosts")?;
        limits::HOSTS.check("file", hosts.len())?;
        self.notices.extend(hosts::unplaced(&hosts));
        let kept =
            Kept { records: &self.records, ends: &ends, hosts: &hosts, loops: self.self_loops };
        let (km, names) = (geo::lengths(&hosts, &ends), self.attributes.complete(&kept));
        let or_hops = |refusal: Refusal| refusal.or("length", &[("Count hops instead", HOPS)]);
        let or_others = |refusal: Refusal| or_hops(refusal.or_named("length", &names));
        let asked = options.length.as_deref().or(self.length);
        let column = match asked {
            None => self.attributes.evident().map_err(or_hops)?,
            Some(HOPS | GEO) => None,
            Some(name) => Some(self.attributes.named(name)?),
        };
        let (measure, (links, notices)) = match (column, asked, &km) {
            (Some(column), ..) => {
                (&*column.name, self.attributes.merge(column, &kept).map_err(or_others)?)
            }
            (_, Some(GEO), Some(km)) => (GEO, kept.merge(Some(km), &[])?),
            (_, Some(GEO), None) => {
                let cause = "great-circle km need a longitude and latitude in each linked part";
                return Err(or_others(super::ask(0, cause)));
            }
            _ => (HOPS, kept.merge(None, &[])?),
        };
        self.notices.extend(column.and_then(Column::notice));
        self.notices.extend(notices);
        let counts = [counted(hosts.len(), "host"), counted(links.len(), "link")].join(" and ");
        let mut network = Listing { links, notes: self.notices, ..Listing::default() };
        if self.length != Some(HOPS) {
            let spares: Vec<&str> = names.iter().copied().filter(|&name| name != measure).collect();
            self.attributes.keep_spares(&spares, &kept, &mut network)?;
        }
        (network.measure, network.hosts) = (Some(measure.to_owned()), hosts);
        let lengths = names.into_iter().chain([HOPS]).chain(km.map(|_| GEO)).map(str::to_owned);
        let summary = format!("{counts}, read as {}.", self.format);
        Ok(Imported { network, summary, lengths: lengths.collect() })
    }

    /// Whether the file declares every link one-way, and none leads back.
    pub fn only_flows_on(&self) -> bool {
        let is_one_way = |record: &Record| record.directed.or(self.directed) == Some(true);
        if self.records.is_empty() || self.self_loops > 0 || !self.records.iter().all(is_one_way) {
            return false;
        }
        let ends = || self.records.iter().map(|record| record.ends.map(usize::from));
        let part = parts(self.hosts.count(), &mut ends());
        ends().all(|[from, to]| part[from] != part[to])
    }

    /// `whole` is what the file should hold, and `members` what that has.
    pub fn take_hosts(&mut self, whole: &str, members: &str) -> Result<Settled> {
        if self.has_more_graphs {
            self.notices.push("The file holds several graphs; this is the first.".to_owned());
        }
        let (hosts, index) =
            std::mem::take(&mut self.hosts).finish(&self.records, &mut self.notices)?;
        if hosts.is_empty() {
            let cause = format!("there are no {members} in it");
            let hint = format!("Check that this is the whole file, and that it holds a {whole}.");
            return Err(Diagnostic::new("file", cause, hint));
        }
        let ends = |record: &Record| match record.ends.map(|end| index[usize::from(end)]) {
            [Some(from), Some(to)] => [from, to],
            _ => [0, 0],
        };
        let ends = self.records.iter().map(ends).collect();
        Ok((hosts, index, ends))
    }

    /// Leaves each record declared one-way, declared two-way, or only listed.
    pub fn settle_directions(&mut self, all_one_way: Option<bool>) {
        for Record { ends, directed, .. } in &mut self.records {
            let [from, to] = ends.map(usize::from);
            let is_barred = self.barred.get(to).and_then(|row| row.get(from)) == Some(&true);
            let declared = directed.or(is_barred.then_some(true)).or(self.directed);
            *directed = match all_one_way {
                Some(true) => Some(true),
                Some(false) => declared.filter(|one_way| !one_way),
                None => declared,
            };
        }
    }
}

/// A file may give each link once each way, and each host a loop.
pub fn check_count(links: usize, line: usize) -> Result<()> {
    if links > 2 * limits::LINKS.most + limits::HOSTS.most {
        return Err(limits::LINKS.exceeded(&format!("line {line}")));
    }
    Ok(())
}
