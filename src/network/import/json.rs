//! JSON: nodes and links as graph libraries write them, lists of records, `{from: {to: length}}`,
//! and tables as lists of lists.

use super::hosts::without_point;
use super::json_value::{Fields, Json, without_python};
use super::matrix::{Cells, is_no_link};
use super::scanner::Scanner;
use super::{Draft, Options, Preview, Refusal, at_line, edge_list, ends};
use crate::sheet::{Marks, Sheet, Table, amount};
use crate::{Diagnostic, Result};
use std::borrow::Cow;

const NODES: &[&str] = &["nodes", "vertices", "hosts", "entity"];
const LINKS: &[&str] = &["links", "edges", "link", "connections", "arcs", "adjacency"];
const IDS: &[&str] = &["id", "key"];
/// Objects around the graph.
const WRAPPERS: &[&str] = &["graph", "graphs", "elements", "network", "data"];
/// Objects in a node or link that hold more of its attributes.
const PARTS: &[&str] = &["data", "attributes", "properties", "metadata", "position"];

pub fn recognises(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    scanner.skip_gap();
    // A table's first host may be called `[a]`.
    let list = scanner.rest.strip_prefix('[');
    scanner.sees("{") || list.is_some_and(|rest| rest.trim_start().starts_with(['{', '[', ']']))
}

struct Reader<'a> {
    text: &'a str,
    draft: Draft,
    /// A row for each link, and the keys that head its columns.
    records: Sheet,
    keys: Vec<Cow<'a, str>>,
    /// Whether some node has an id of its own, and whether some has a `pos`.
    has_ids: bool,
    has_pos: bool,
    /// Whether this is Watari's own form, where a link has length 1 and works both ways by default.
    is_listing: bool,
}

pub fn read(
    text: &str,
    options: &Options,
    preview: &mut Preview,
) -> std::result::Result<Draft, Refusal> {
    let text = &*without_python(text);
    let (draft, records) = (Draft::table("JSON", Marks::default()), Sheet::empty());
    let mut reader = Reader {
        text,
        draft,
        records,
        keys: vec![],
        has_ids: false,
        has_pos: false,
        is_listing: false,
    };
    let mut part = Json::parse(text)?;
    for _ in 0..5 {
        let fields = part.fields(&["options"]);
        let holds = |keys: &[&str]| fields.get(keys).filter(|found| found.is_container());
        if part.is_list() && !part.0.contains('{') {
            return super::table::read_sheet(&rows(part)?, options, preview);
        } else if part.is_list() || holds(LINKS).is_some() {
            reader.graph(&fields, holds(NODES), holds(LINKS).unwrap_or(part))?;
            return reader.finish(options, preview);
        }
        let is_network = part.is_network();
        if part.is_grid() && (is_network || options.table.is_some()) {
            return reader.grid(part, options);
        } else if is_network {
            reader.neighbours(part)?;
            return reader.finish(options, preview);
        }
        let wrapper = WRAPPERS
            .iter()
            .filter_map(|key| Some((*key, holds(&[key])?)))
            .max_by_key(|it| it.1.0.len());
        let others =
            fields.0.iter().filter(|(key, value)| value.is_container() && !key.starts_with("meta"));
        part = match (wrapper, &others.collect::<Vec<_>>()[..]) {
            (Some((key, inner)), _) => reader.unwrap(key, inner)?,
            _ if part.is_grid() => {
                let cause =
                    "this JSON has no list of links, and its inner names are not its outer ones";
                let question =
                    Refusal::from(Diagnostic::new("file", cause, "Check that it holds a network."));
                return Err(question.or("It is a matrix", "table", "matrix"));
            }
            (None, [(_, only)]) if holds(NODES).is_none() => *only,
            _ => break,
        };
    }
    let hint = "Give it \"links\" or \"edges\", or a list of records, or {from: {to: length}}.";
    Err(Diagnostic::new("file", "this JSON has no list of links", hint).into())
}

/// A list of lists as a table, whose lines are counted by row.
fn rows(list: Json) -> Result<Sheet> {
    let mut sheet = Sheet::empty();
    list.each(&mut |_, row| {
        let cells: Vec<_> = row.items().into_iter().map(Json::text).collect();
        let line = sheet.rows().len() + 1;
        sheet.add_row(line, &cells);
        Ok(())
    })?;
    Ok(sheet)
}

impl<'a> Reader<'a> {
    /// The graph in a wrapper. JSON Graph Format's wrappers make it directed, unless it says not.
    fn unwrap(&mut self, key: &str, inner: Json<'a>) -> Result<Json<'a>> {
        self.draft.directed |= key.starts_with("graph");
        let graphs = if key == "graphs" { inner.items() } else { vec![] };
        self.draft.notices.extend((graphs.len() > 1).then(super::several_graphs));
        Ok(graphs.first().copied().unwrap_or(inner))
    }

    fn graph(&mut self, graph: &Fields, nodes: Option<Json<'a>>, links: Json<'a>) -> Result<()> {
        if let Some(kind) = graph.get(&["directed", "type"]).filter(|kind| {
            kind.text().contains("irected") || !kind.0.starts_with('"') || kind.text() == "mixed"
        }) {
            self.draft.directed = matches!(&*kind.text(), "true" | "1" | "directed" | "mixed");
            self.draft.listed = false;
        }
        self.is_listing = graph.get(&["hosts"]).is_some();
        // Cytoscape may list its nodes among its links.
        let is_mixed =
            nodes.is_none() && links.0.contains("\"data\"") && links.0.contains("\"source\"");
        let is_node = |fields: &Fields| is_mixed && fields.get(&["source", "target"]).is_none();
        nodes
            .or(is_mixed.then_some(links))
            .map_or(Ok(()), |nodes| self.nodes(nodes, &|fields| !is_mixed || is_node(fields)))?;
        // Links beside a list of nodes are a graph file's, as graph libraries write it.
        if is_mixed || graph.get(&NODES[..3]).is_some() {
            (self.draft.listed, self.draft.attributes.is_table) = (false, false);
        }
        let (mut lines, mut from) = (Scanner::new(self.text), 0);
        let is_adjacency =
            graph.get(&["adjacency"]).is_some_and(|lists| lists.0.as_ptr() == links.0.as_ptr());
        // That form of NetworkX's has a list for each node in turn, so each link is in it twice.
        self.draft.listed |= is_adjacency;
        links.each(&mut |key, link| {
            let (line, fields) = (lines.reach(link.0), link.link_fields(PARTS));
            from += 1;
            if is_adjacency && links.is_object() {
                self.links_from(&key, link, &mut lines)?;
            } else if is_adjacency && from <= self.draft.hosts.count() {
                self.links_from(&String::from(self.draft.hosts.id(from - 1)), link, &mut lines)?;
            } else if is_adjacency || fields.0.is_empty() {
                return Err(at_line(
                    line,
                    "this is not a link between two hosts",
                    "Give it a source and a target.",
                ));
            } else if !is_node(&fields) {
                self.record(line, vec![], fields);
            }
            Ok(())
        })
    }

    /// Reads a list of nodes, or an object of them by id.
    fn nodes(&mut self, nodes: Json<'a>, is_node: &dyn Fn(&Fields) -> bool) -> Result<()> {
        let (mut lines, hosts) = (Scanner::new(self.text), &mut self.draft.hosts);
        let mut parents = Vec::new();
        nodes.each(&mut |key, node| {
            let (line, fields) = (lines.reach(node.0), node.fields(PARTS));
            if !is_node(&fields) {
                return Ok(());
            }
            let own = match (nodes.is_object(), node.is_object()) {
                (true, _) => Some(key),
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

    /// `{from: {to: length}}`, which is a matrix.
    fn grid(&self, grid: Json<'a>, options: &Options) -> std::result::Result<Draft, Refusal> {
        let (mut lines, mut cells) =
            (Scanner::new(self.text), Cells::new(Marks::default(), options)?);
        grid.each(&mut |from, row| {
            let from = cells.draft.hosts.mention(&from, lines.reach(row.0))?;
            row.each(&mut |to, cell| {
                let line = lines.reach(cell.0);
                let to = cells.draft.hosts.mention(&to, line)?;
                let is_turned = options.from.as_deref() == Some("columns");
                cells.add(if is_turned { [to, from] } else { [from, to] }, &cell.text(), line)
            })
        })?;
        cells.finish()
    }

    /// `{from: {to: {...}}}` or `{from: [to, ...]}`.
    fn neighbours(&mut self, network: Json<'a>) -> Result<()> {
        let mut lines = Scanner::new(self.text);
        network.each(&mut |from, list| {
            self.draft.hosts.mention(&from, lines.reach(list.0))?;
            self.links_from(&from, list, &mut lines)
        })
    }

    fn links_from(&mut self, from: &str, list: Json<'a>, lines: &mut Scanner) -> Result<()> {
        list.each(&mut |key, link| {
            let (mut fields, items) = (link.fields(PARTS), link.items());
            let mut to = fields.get(&["id", "to", "target", "node"]).unwrap_or(link);
            match items[..] {
                [end, length] if link.is_list() => {
                    (to, fields.0) = (end, vec![("weight".into(), length)])
                }
                [] if list.is_object() && !link.is_object() => {
                    fields.0.push(("weight".into(), link))
                }
                _ => {}
            }
            let to = if list.is_object() { key } else { to.text() };
            fields.0.retain(|(key, _)| key != "target" && key != "node");
            self.record(
                lines.reach(link.0),
                vec![("from".into(), from.to_owned().into()), ("to".into(), to)],
                fields,
            );
            Ok(())
        })
    }

    /// Adds a link's row. Of two values for one key, the first counts.
    fn record(&mut self, line: usize, ends: Vec<(Cow<'a, str>, Cow<'a, str>)>, fields: Fields<'a>) {
        let plain = fields
            .0
            .into_iter()
            .filter(|(key, _)| key != "index" && !PARTS.contains(&&**key))
            .filter_map(|(key, value)| {
                // After a simulation, d3 has replaced each end by the node itself.
                let value = if value.is_object() {
                    value.fields(&[]).get(&["id", "index", "name"])?
                } else {
                    value
                };
                (!value.is_list()).then(|| (key, value.text()))
            });
        let default = self.is_listing.then(|| ("length".into(), "1".into()));
        let mut cells = vec![Cow::Borrowed(""); self.keys.len()];
        for (key, value) in ends.into_iter().chain(plain).chain(default) {
            match self.keys.iter().position(|known| known.eq_ignore_ascii_case(&key)) {
                Some(at) if cells[at].is_empty() => cells[at] = value,
                None if cells.len() < 64 => {
                    self.keys.push(key);
                    cells.push(value);
                }
                _ => {}
            }
        }
        self.records.add_row(line, &cells);
    }

    fn finish(
        mut self,
        options: &Options,
        preview: &mut Preview,
    ) -> std::result::Result<Draft, Refusal> {
        let mut draft = self.draft;
        if self.has_pos && draft.hosts.read_as_degrees() {
            draft
                .notices
                .push("Read each host's \"pos\" as its longitude and latitude.".to_owned());
        }
        self.records.add_row(0, &self.keys);
        let mut rows: Vec<_> = self.records.rows().collect();
        let Some(header) = rows.pop() else { return Ok(draft) };
        let table = Table::new(header, rows);
        edge_list::show(&table, preview);
        let ends = ends::find(&table, options, preview)?;
        // d3 and old NetworkX give the ends as positions among the nodes, which may have no ids.
        let ids = || table.rows.iter().flat_map(|row| ends.map(|end| without_point(row.cell(end))));
        let positions = ids().all(|id| id.parse().is_ok_and(|at: usize| at < draft.hosts.count()))
            && draft.hosts.are_listed
            && (!self.has_ids || ids().any(|id| draft.hosts.find(id).is_none()));
        draft
            .notices
            .extend(positions.then(|| "Links name hosts by their position, from 0.".to_owned()));
        edge_list::add_links(&mut draft, &table, &preview.columns, ends, positions)?;
        preview.is_graph = !draft.attributes.is_table;
        Ok(draft)
    }
}

impl Json<'_> {
    /// Whether this is an object of objects that hold only lengths.
    fn is_grid(self) -> bool {
        let is_length = |cell: &Json| is_no_link(&cell.text()) || amount(&cell.text()).is_some();
        let is_row = |row: &Json| row.is_object() && row.items().iter().all(is_length);
        self.is_object() && self.0.contains(':') && self.items().iter().all(is_row)
    }

    /// Whether this is an object of objects or lists, in which its own keys come again.
    fn is_network(self) -> bool {
        let fields = self.fields(&[]).0;
        let is_inside = |key: &str| {
            fields
                .iter()
                .take(20)
                .any(|(other, inner)| other != key && inner.0.contains(&format!("\"{key}\"")))
        };
        let is_number = |item: &Json| fields.iter().any(|(key, _)| key == item.0);
        fields.iter().all(|(_, inner)| inner.is_container())
            && (fields.iter().any(|(key, _)| is_inside(key) && !WRAPPERS.contains(&&**key))
                || fields.iter().take(20).any(|(_, inner)| {
                    inner.is_list() && inner.items().iter().take(20).any(is_number)
                }))
    }
}
