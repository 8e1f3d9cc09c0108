//! Node-link JSON, as NetworkX, d3, Cytoscape, graphology, vis.js and JSON Graph Format write it.

use super::hosts::without_point;
use super::json_value::{Fields, Json, without_nan};
use super::scanner::Scanner;
use super::{Draft, Format, Options, Refusal, at_line};
use crate::{Diagnostic, Result};

pub const FORMAT: Format = Format { recognises, read };

const NODES: &[&str] = &["nodes", "vertices", "hosts"];
const LINKS: &[&str] = &["links", "edges"];
const IDS: &[&str] = &["id", "key"];
const ENDS: [&[&str]; 2] = [&["source", "from", "src"], &["target", "to", "dst"]];
/// Objects around the graph.
const WRAPPERS: &[&str] = &["graph", "graphs", "elements", "network", "data"];
/// Objects in a node or link that hold more of its attributes.
const PARTS: &[&str] = &["data", "attributes", "properties", "metadata", "position"];

fn recognises(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    scanner.skip_gap();
    // A table's first host may be called `[a]`.
    let opens_list = scanner
        .rest
        .strip_prefix('[')
        .is_some_and(|rest| rest.trim_start().starts_with(['{', '[', ']']));
    scanner.rest.starts_with('{') || opens_list
}

struct Reader<'a> {
    text: &'a str,
    draft: Draft,
    /// Whether some node has an id of its own, and whether some has a `pos`.
    has_ids: bool,
    has_pos: bool,
    /// Whether this is Watari's own form, where a link without a length has length 1.
    is_listing: bool,
}

fn read(text: &str, options: &Options) -> std::result::Result<Draft, Refusal> {
    let text = &*without_nan(text);
    let whole = Json::parse(text)?;
    if let Some(rows) = matrix_rows(whole) {
        return super::table::read(&rows, options);
    }
    let draft = Draft::new("node-link JSON");
    let mut reader = Reader { text, draft, has_ids: false, has_pos: false, is_listing: false };
    reader.graph(whole, 0)?;
    let mut draft = reader.draft;
    if reader.has_pos && draft.hosts.read_as_degrees() {
        draft.notices.push("Read each host's \"pos\" as its longitude and latitude.".to_owned());
    }
    Ok(draft)
}

/// A square list of lists of numbers is a matrix, not links. This gives it a line for each row.
fn matrix_rows(list: Json) -> Option<String> {
    if list.0.contains(['"', '{']) {
        return None;
    }
    let (mut rows, mut width) = (String::new(), 0);
    let gathered = list.each(&mut |_, row| {
        rows.extend(row.0.chars().filter(|c| !c.is_whitespace() && !matches!(c, '[' | ']')));
        rows.push('\n');
        width = row.0.matches(',').count() + 1;
        Ok(())
    });
    (gathered.is_ok() && width > 1 && rows.lines().count() == width).then_some(rows)
}

impl<'a> Reader<'a> {
    fn graph(&mut self, graph: Json<'a>, depth: usize) -> Result<()> {
        if graph.is_list() {
            // Cytoscape's elements, or links alone. Such a list is a table, and so directed.
            self.draft.listed |= depth == 0;
            self.nodes(graph, true)?;
            return self.links(graph, true);
        }
        let fields = graph.fields(&["options"]);
        if let Some(kind) = fields.get(&["directed", "type"]) {
            self.draft.directed =
                matches!(&*kind.text(), "true" | "True" | "1" | "directed" | "mixed");
        }
        let holds =
            |keys: &[&str]| fields.get(keys).filter(|found| found.is_list() || found.is_object());
        let (nodes, links, adjacency) = (holds(NODES), holds(LINKS), holds(&["adjacency"]));
        if links.or(adjacency).is_none() {
            let inner = WRAPPERS.iter().filter_map(|key| Some((*key, holds(&[key])?)));
            return match inner
                .max_by_key(|(_, inner)| inner.0.len())
                .filter(|_| nodes.is_none() && depth < 3)
            {
                Some(("graphs", graphs)) => self.first_graph(graphs, depth),
                Some((_, inner)) => self.graph(inner, depth + 1),
                None => {
                    let hint = "Node-link JSON has \"nodes\", and \"links\" or \"edges\".";
                    Err(Diagnostic::new("file", "this JSON has no list of links", hint))
                }
            };
        }
        self.is_listing = fields.get(&["hosts"]).is_some();
        nodes.map_or(Ok(()), |nodes| self.nodes(nodes, false))?;
        match (links, adjacency) {
            (Some(links), _) => self.links(links, false),
            (None, adjacency) => adjacency.map_or(Ok(()), |lists| self.adjacency(lists)),
        }
    }

    fn first_graph(&mut self, graphs: Json<'a>, depth: usize) -> Result<()> {
        let mut count = 0;
        graphs.each(&mut |_, graph| {
            count += 1;
            if count == 1 { self.graph(graph, depth + 1) } else { Ok(()) }
        })?;
        self.draft.notices.extend((count > 1).then(super::several_graphs));
        Ok(())
    }

    /// Reads a list of nodes, or an object of them by id. A `mixed` list holds links too.
    fn nodes(&mut self, nodes: Json<'a>, mixed: bool) -> Result<()> {
        let (mut lines, hosts) = (Scanner::new(self.text), &mut self.draft.hosts);
        let mut parents = Vec::new();
        nodes.each(&mut |key, node| {
            let (line, fields) = (lines.reach(node.0), node.fields(PARTS));
            if mixed && is_link(node, &fields) {
                return Ok(());
            }
            let own = match (nodes.is_object(), node.is_object()) {
                (true, _) => Some(key.into()),
                (false, true) => fields.get(IDS).map(Json::text),
                (false, false) => Some(node.text()),
            };
            self.has_ids |= own.is_some();
            // Without an id, a node goes by its name if that is its own, else by its position.
            let name = || fields.get(&["name", "label"]).map(Json::text);
            let id = own
                .or_else(|| name().filter(|name| !name.is_empty() && hosts.find(name).is_none()));
            let host = hosts
                .declare(without_point(&id.unwrap_or(hosts.count().to_string().into())), line)?;
            for (name, value) in &fields.0 {
                self.has_pos |= name == "pos";
                hosts.describe(host, name, &value.text());
            }
            // In Cytoscape's nodes, `parent` names a group.
            parents.extend(fields.get(&["data"]).and(fields.get(&["parent"])));
            Ok(())
        })?;
        for parent in parents {
            hosts.find(&parent.text()).into_iter().for_each(|group| hosts.mark_group(group));
        }
        hosts.are_listed = hosts.count() > 0;
        Ok(())
    }

    fn links(&mut self, links: Json<'a>, mixed: bool) -> Result<()> {
        let by_position = self.are_positions(links)?;
        if by_position {
            self.draft
                .notices
                .push("Links name hosts by their position in the list, from 0.".to_owned());
        }
        let mut lines = Scanner::new(self.text);
        links.each(&mut |_, link| {
            let (line, fields) = (lines.reach(link.0), link_fields(link));
            let [Some(from), Some(to)] = ends(&fields) else {
                let fault =
                    at_line(line, "this link lacks its source or its target", "Give it both.");
                return if mixed && !is_link(link, &fields) { Ok(()) } else { Err(fault) };
            };
            let flag = |key| fields.get(&[key]).map(|flag| flag.0 == "true");
            let directed = flag("directed").or(flag("undirected").map(|undirected| !undirected));
            let directed = directed.or(self.is_listing.then_some(false));
            match (position(from), position(to)) {
                (Some(from), Some(to)) if by_position => {
                    self.draft.link([from, to], directed, line)?
                }
                _ => self.draft.join(
                    [without_point(&from.text()), without_point(&to.text())],
                    directed,
                    line,
                )?,
            }
            self.measure(&fields, &mut lines.clone());
            Ok(())
        })
    }

    /// NetworkX's adjacency form: for each node in turn, a list of its neighbours.
    fn adjacency(&mut self, lists: Json<'a>) -> Result<()> {
        let (mut lines, mut from) = (Scanner::new(self.text), 0);
        // It gives each link from both ends, which are not repeats.
        self.draft.listed = true;
        lists.each(&mut |_, list| {
            if from >= self.draft.hosts.count() {
                let cause = "there are more lists of neighbours than nodes";
                return Err(at_line(lines.reach(list.0), cause, "Give each node one list."));
            }
            from += 1;
            list.each(&mut |_, link| {
                let (line, fields) = (lines.reach(link.0), link.fields(PARTS));
                let to = self.draft.hosts.mention(&fields.get(IDS).unwrap_or(link).text(), line)?;
                self.draft.link([from - 1, to], None, line)?;
                self.measure(&fields, &mut lines.clone());
                Ok(())
            })
        })
    }

    fn measure(&mut self, fields: &Fields, lines: &mut Scanner) {
        for (name, value) in &fields.0 {
            let is_end =
                ENDS.iter().flat_map(|keys| *keys).any(|key| key.eq_ignore_ascii_case(name));
            if !is_end && name != "index" && !value.is_object() && !value.is_list() {
                self.draft.measure_at(lines.reach(value.0), name, &value.text());
            }
        }
        if self.is_listing {
            self.draft.measure("length", "1");
        }
    }

    /// Whether links give their ends as positions in the list of nodes, as d3 and old NetworkX
    /// do: all of them could be, and the nodes have no ids or those would not do.
    fn are_positions(&self, links: Json<'a>) -> Result<bool> {
        let hosts = &self.draft.hosts;
        let (mut could_be, mut must_be) = (hosts.count() > 0, false);
        links.each(&mut |_, link| {
            if could_be {
                for end in ends(&link_fields(link)).into_iter().flatten() {
                    could_be &= position(end).is_some_and(|at| at < hosts.count());
                    must_be |= !self.has_ids || hosts.find(without_point(end.0)).is_none();
                }
            }
            Ok(())
        })?;
        Ok(could_be && must_be)
    }
}

fn is_link(element: Json, fields: &Fields) -> bool {
    element.is_list() || ENDS.iter().any(|keys| fields.get(keys).is_some())
}

/// A link's fields. It may be a list: `[a, b]`, `[a, b, weight]` or `[a, b, {...}]`.
fn link_fields(link: Json) -> Fields {
    let mut fields = link.fields(PARTS);
    if link.is_list() {
        let mut names = ["source", "target", "weight"].into_iter();
        let whole = link.each(&mut |_, value| {
            match names.next() {
                Some("weight") if value.is_object() => fields.0.extend(value.fields(&[]).0),
                Some(name) => fields.0.push((name.to_owned(), value)),
                None => return Err(Diagnostic::new("", "", "")),
            }
            Ok(())
        });
        // A longer list is no link, but perhaps a row of a matrix.
        if whole.is_err() {
            fields.0.clear();
        }
    }
    fields
}

/// After a simulation, d3 has replaced each end by the node itself.
fn ends<'a>(link: &Fields<'a>) -> [Option<Json<'a>>; 2] {
    let id = |end: Json<'a>| {
        if end.is_object() { end.fields(&[]).get(&["id", "index", "name"]) } else { Some(end) }
    };
    ENDS.map(|keys| link.get(keys).and_then(id))
}

fn position(end: Json) -> Option<usize> {
    without_point(end.0).parse().ok()
}
