//! A draft read as a job's graph. Unlike a network it keeps every direction, its repeated links
//! add up, and a link from a node to itself stays, to be refused as a cycle.

use super::draft::Draft;
use super::headings::unit_of_size;
use super::links::{Kept, said};
use super::{Asked, Options, Refusal, at_line};
use crate::network::measure::HOPS;
use crate::network::{Host, parts::parts};
use crate::sheet::is_first;
use crate::{Diagnostic, limits};
use rustc_hash::FxHashMap;

pub struct Flow {
    pub nodes: Vec<Host>,
    pub arcs: Vec<Arc>,
    /// Such as `DOT` or `a matrix`.
    pub format: &'static str,
    /// The attribute that gave the sizes, their unit, and every attribute that could have.
    pub size: String,
    pub unit: Option<String>,
    pub sizes: Vec<String>,
    pub notices: Vec<String>,
}

/// All that one node sends to another.
pub struct Arc {
    pub ends: [usize; 2],
    pub size: f64,
    line: usize,
}

impl Flow {
    pub(super) fn new(mut draft: Draft, options: &Options) -> Asked<Self> {
        let one_way = is_first("direction", options.direction.as_deref(), ["one-way", "both"])?;
        if one_way == Some(false) {
            let cause = "a job's links cannot work both ways";
            return Err(Diagnostic::new("direction", cause, "Leave the option out.").into());
        }
        draft.settle_directions(one_way);
        draft.hosts.label_by_remarks();
        let (nodes, index, ends) = draft.take_hosts("job", "stages")?;
        limits::WRITTEN_STAGES.check("file", nodes.len())?;
        let kept = Kept { records: &draft.records, ends: &ends, hosts: &nodes, loops: 0 };
        check_links(&kept)?;

        let names = draft.attributes.complete(&kept);
        let or_ones = |refusal: Refusal| refusal.or("length", &[("Make every size 1", HOPS)]);
        let column = match options.length.as_deref().or(draft.length) {
            None => draft.attributes.evident_size(&names).map_err(or_ones)?,
            Some(HOPS) => None,
            Some(name) => Some(draft.attributes.named(name)?),
        };
        let sizes = column.map(|column| column.sizes(&kept)).transpose();
        let sizes = sizes.map_err(|refusal| or_ones(refusal.or_named("length", &names)))?;
        let mut arcs = added_up(&kept, sizes)?;

        let mut notices = draft.notices;
        notices.extend(said("Added up", ends.len() - arcs.len(), "repeated link", ""));
        notices.extend(column.and_then(|column| column.notice()));
        if column.is_none() && !arcs.is_empty() {
            notices.push("Gave every link a size of 1.".to_owned());
        }
        if let Some((Some(node), line)) = draft.first_loop.map(|(at, line)| (index[at], line)) {
            arcs.push(Arc { ends: [node; 2], size: 0.0, line });
        }
        Ok(Self {
            arcs,
            format: draft.format,
            size: column.map_or(HOPS, |column| &column.name).to_owned(),
            unit: column.and_then(|it| it.unit().or(unit_of_size(&it.name))).map(str::to_owned),
            sizes: names.into_iter().chain([HOPS]).map(str::to_owned).collect(),
            notices,
            nodes,
        })
    }

    /// The line of a link by which a cycle comes back to this node.
    pub fn line_of_cycle(&self, node: usize) -> usize {
        let part = parts(self.nodes.len(), &mut self.arcs.iter().map(|arc| arc.ends));
        let closes = |arc: &&Arc| arc.ends[1] == node && part[arc.ends[0]] == part[node];
        self.arcs.iter().find(closes).map_or(1, |arc| arc.line)
    }
}

fn check_links(kept: &Kept) -> Asked<()> {
    for (at, record) in kept.records.iter().enumerate() {
        if kept.ends[at][0] == kept.ends[at][1] {
            let cause = "this link ends at a group, which is no stage";
            return Err(at_line(record.line, cause, "Link one of its members instead.").into());
        } else if record.directed == Some(false) {
            let cause = format!("{} has no direction, which a job needs", kept.called(at));
            let problem = at_line(record.line, cause, "Make the graph directed.");
            let answer = ("Each link runs from the end written first", "one-way");
            return Err(Refusal::from(problem).or("direction", &[answer]));
        }
    }
    Ok(())
}

/// `sizes` has one for each record. Without them, each is 1.
fn added_up(kept: &Kept, sizes: Option<&[f64]>) -> Asked<Vec<Arc>> {
    let (mut arcs, mut bytes) = (Vec::<Arc>::new(), 0);
    let mut seen: FxHashMap<u32, u32> = FxHashMap::default();
    for (record, ends) in kept.links() {
        let (key, line) = (ends[0] * kept.hosts.len() + ends[1], kept.records[record].line);
        let at = *seen.entry(key as u32).or_insert(arcs.len() as u32) as usize;
        if at == arcs.len() {
            // A graph may number its nodes, but the job names the sender of every input.
            bytes += kept.hosts[ends[0]].name().len();
            limits::LINK_ENDS.check("file", bytes)?;
            limits::JOB_PARTS.check("file", at + 1)?;
            arcs.push(Arc { ends, size: 0.0, line });
        }
        let size = arcs[at].size + sizes.map_or(1.0, |sizes| sizes[record]);
        arcs[at].size = limits::amount(size, || format!("line {line}"))?;
    }
    Ok(arcs)
}
