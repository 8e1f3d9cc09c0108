//! JSON: nodes and links as graph libraries write them, lists of records, `{from: {to: length}}`,
//! and tables as lists of lists.

use super::headings::length_rank;
use super::hosts::without_point;
use super::json_value::{Fields, Json, without_python};
use super::matrix::Cells;
use super::scanner::Scanner;
use super::{Asked, Draft, Options, Preview, ask, at_line, edge_list, ends};
use crate::sheet::{Marks, Sheet, Table, is_among, is_value};
use crate::{Diagnostic, Result};
use std::borrow::Cow;

const NODES: &[&str] = &["nodes", "vertices", "hosts", "entity"];
const LINKS: &[&str] = &["links", "edges", "link", "connections", "arcs", "adjacency"];
const IDS: &[&str] = &["id", "key"];
/// Lists that head a table beside them.
const HEADERS: &[&str] = &["columns", "names", "labels"];
/// Objects around the graph.
const WRAPPERS: &[&str] = &["graph", "graphs", "elements", "network", "data"];
/// Objects in a node or link that hold more of its attributes.
const PARTS: &[&str] = &["data", "attributes", "properties", "metadata", "position"];

pub fn recognises(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    // A table's first host may be called `[a]`.
    scanner.sees("{") || (scanner.eat("[") && ["{", "[", "]"].iter().any(|it| scanner.sees(it)))
}

#[derive(Default)]
struct Reader<'a> {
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

pub fn read(text: &str, options: &Options, preview: &mut Preview) -> Asked<Draft> {
    let text = &*without_python(text);
    let (draft, records) = (Draft::table("JSON", Marks::default()), Sheet::empty());
    let mut reader = Reader { draft, records, ..Reader::default() };
    let mut part = Json::parse(text)?;
    let is_rows = |part: &Json| part.is_list() && !part.raw.contains('{');
    for _ in 0..5 {
        let fields = part.fields(&["options"]);
        let holds = |keys: &[&str]| fields.get(keys).filter(|found| found.is_container());
        if is_rows(&part) {
            return super::table::read_sheet(&rows(None, part), options, preview);
        } else if let (Some(header), Some(list)) =
            (holds(HEADERS), holds(&["data", "matrix"]).filter(is_rows))
        {
            return super::table::read_sheet(&rows(Some(header), list), options, preview);
        } else if part.is_list() || holds(LINKS).is_some() {
            reader.graph(&fields, holds(NODES), holds(LINKS).unwrap_or(part))?;
            return reader.finish(options, preview);
        }
        let is_network = part.is_network();
        if part.is_grid() && (is_network || options.table.is_some()) {
            return grid(part, options);
        } else if is_network {
            for (from, list) in part.entries() {
                reader.draft.hosts.mention(&from, list.line)?;
                reader.links_from(&from, list);
            }
            return reader.finish(options, preview);
        }
        let wrappers = WRAPPERS.iter().filter_map(|key| Some((*key, holds(&[key])?)));
        let mut others: Vec<_> = fields.0.iter().filter(|it| it.1.is_container()).collect();
        if others.len() > 1 {
            others.retain(|(key, value)| value.raw.contains('{') && !key.starts_with("meta"));
        }
        part = match (wrappers.max_by_key(|it| it.1.raw.len()), &others[..]) {
            (Some((key, inner)), _) => reader.unwrap(key, inner),
            _ if part.is_grid() && holds(&["source", "from", "src"]).is_none() => {
                let cause = "this JSON has no list of links, and no inner name is an outer one";
                return Err(ask(0, cause).or("table", &[super::AS_MATRIX]));
            }
            (None, [(_, only)]) if holds(NODES).is_none() => *only,
            _ => break,
        };
    }
    let hint = "Give it \"links\" or \"edges\", or a list of records, or {from: {to: length}}.";
    Err(Diagnostic::new("file", "this JSON has no list of links", hint).into())
}

/// A list of lists as a table, whose lines are counted by row.
fn rows(header: Option<Json>, list: Json) -> Sheet {
    let mut sheet = Sheet::empty();
    for (line, row) in (1..).zip(header.into_iter().chain(list.entries().map(|(_, row)| row))) {
        sheet.add_row(line, &row.items().into_iter().map(Json::text).collect::<Vec<_>>());
    }
    sheet
}

/// `{from: {to: length}}`, which is a matrix.
fn grid(grid: Json, options: &Options) -> Asked<Draft> {
    let mut cells = Cells::new(Marks::default(), options, None)?;
    for (from, row) in grid.entries() {
        let from = cells.draft.hosts.mention(&from, row.line)?;
        for (to, cell) in row.entries() {
            let to = cells.draft.hosts.mention(&to, cell.line)?;
            cells.add([from, to], &cell.text(), cell.line)?;
        }
    }
    cells.finish()
}

impl<'a> Reader<'a> {
    /// The graph in a wrapper. JSON Graph Format's wrappers make it directed, unless it says not.
    fn unwrap(&mut self, key: &str, inner: Json<'a>) -> Json<'a> {
        self.draft.directed = key.starts_with("graph").then_some(true).or(self.draft.directed);
        let graphs = if key == "graphs" { inner.items() } else { vec![] };
        self.draft.has_more_graphs |= graphs.len() > 1;
        graphs.first().copied().unwrap_or(inner)
    }

    fn graph(&mut self, graph: &Fields, nodes: Option<Json<'a>>, links: Json<'a>) -> Result<()> {
        let kind = graph.get(&["directed", "type"]).map(|kind| kind.text().to_lowercase());
        let is = |kinds| kind.as_ref().is_some_and(|kind| is_among(kind, kinds));
        if is("true 1 directed mixed false 0 undirected") {
            self.draft.directed = Some(is("true 1 directed mixed"));
        }
        self.is_listing = graph.get(&["hosts"]).is_some();
        // Cytoscape may list its nodes among its links.
        let is_mixed = nodes.is_none()
            && ["\"data\"", "\"source\""].map(|key| links.raw.contains(key)) == [true; 2];
        let is_node = |fields: &Fields| is_mixed && fields.get(&["source", "target"]).is_none();
        if let Some(nodes) = nodes.or(is_mixed.then_some(links)) {
            self.nodes(nodes, &|fields| !is_mixed || is_node(fields))?;
        }
        // Links beside a list of nodes are a graph file's, as graph libraries write it.
        if is_mixed || graph.get(&NODES[..3]).is_some() {
            self.draft.directed.get_or_insert(false);
            self.draft.attributes.is_table = false;
        }
        // NetworkX's adjacency has a list for each node in turn, so each link is in it twice.
        let is_adjacency = graph.get(&["adjacency"]).is_some_and(|lists| lists.raw == links.raw);
        self.draft.directed.take_if(|one_way| is_adjacency && !*one_way);
        let mut hosts = 0..self.draft.hosts.count();
        for (key, link) in links.entries() {
            if is_adjacency {
                let next = hosts.next().filter(|_| links.is_list());
                let from = next.map_or(&*key, |host| self.draft.hosts.id(host)).to_owned();
                self.links_from(&from, link);
                continue;
            }
            let fields = link.link_fields(PARTS);
            if fields.0.is_empty() {
                return Err(at_line(
                    link.line,
                    "this is not a link",
                    "Give it a source and a target.",
                ));
            } else if !is_node(&fields) {
                self.record(link.line, vec![], fields);
            }
        }
        Ok(())
    }

    /// Reads a list of nodes, or an object of them by id.
    fn nodes(&mut self, nodes: Json<'a>, is_node: &dyn Fn(&Fields) -> bool) -> Result<()> {
        let (hosts, mut parents) = (&mut self.draft.hosts, Vec::new());
        let all = nodes.entries().map(|(key, node)| (key, node, node.fields(PARTS)));
        for (key, node, fields) in all.filter(|(.., fields)| is_node(fields)) {
            let own = match (nodes.is_object(), node.is_object()) {
                (true, _) => Some(key),
                (false, true) => fields.get(IDS).map(Json::text),
                (false, false) => Some(node.text()),
            };
            self.has_ids |= own.is_some();
            // Without an id, a node goes by its name if that is its own, else by its position.
            let name = fields.get(&["name", "label"]).map(Json::text);
            let name = name.filter(|name| !name.is_empty() && hosts.find(name).is_none());
            let id = own.or(name).unwrap_or_else(|| hosts.count().to_string().into());
            let host = hosts.declare(without_point(&id), node.line)?;
            for (name, value) in &fields.0 {
                self.has_pos |= name == "pos";
                hosts.describe(host, name, &value.text());
            }
            // In Cytoscape's nodes, `parent` names a group.
            parents.extend(fields.get(&["data"]).and(fields.get(&["parent"])));
        }
        for parent in parents {
            hosts.find(&parent.text()).into_iter().for_each(|group| hosts.mark_group(group));
        }
        hosts.are_listed = hosts.count() > 0;
        Ok(())
    }

    /// One host's part of `{from: {to: {...}}}` or `{from: [to, ...]}`.
    fn links_from(&mut self, from: &str, list: Json<'a>) {
        for (key, link) in list.entries() {
            let mut fields = link.fields(PARTS);
            let (to, length) = match link.items()[..] {
                _ if list.is_object() => (key, Some(link)),
                [to, length] if link.is_list() => (to.text(), Some(length)),
                _ => (fields.get(&["id", "to", "target", "node"]).unwrap_or(link).text(), None),
            };
            fields.0.retain(|(key, _)| key != "target" && key != "node");
            fields.0.extend(length.filter(|it| !it.is_container()).map(|it| ("weight".into(), it)));
            let ends = vec![("from".into(), from.to_owned().into()), ("to".into(), to)];
            self.record(link.line, ends, fields);
        }
    }

    /// Adds a link's row. Of two values for one key, the first counts.
    fn record(&mut self, line: usize, ends: Vec<(Cow<'a, str>, Cow<'a, str>)>, fields: Fields<'a>) {
        let own =
            fields.0.into_iter().filter(|(key, _)| key != "index" && !PARTS.contains(&&**key));
        let mut plain = Vec::new();
        for (key, value) in own {
            let inner = value.fields(&[]);
            // After a simulation, d3 has replaced each end by the node itself.
            let value = inner.get(&["id", "index", "name"]).unwrap_or(value);
            if !value.is_object() {
                plain.push((key, if value.is_list() { "".into() } else { value.text() }));
                continue;
            }
            let nested =
                inner.0.iter().map(|(name, it)| (Cow::from(format!("{key}.{name}")), it.text()));
            let is_table = self.draft.attributes.is_table;
            plain.extend(nested.filter(|(name, _)| is_table || length_rank(name).is_some()));
        }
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

    fn finish(mut self, options: &Options, preview: &mut Preview) -> Asked<Draft> {
        let mut draft = self.draft;
        if self.has_pos && draft.hosts.read_as_degrees() {
            draft.notices.push("Read \"pos\" as longitude and latitude.".to_owned());
        }
        self.records.add_row(0, &self.keys);
        let mut rows: Vec<_> = self.records.rows().collect();
        let Some(header) = rows.pop() else { return Ok(draft) };
        let table = Table::new(header, rows);
        edge_list::show(&table, preview);
        let ends = ends::find(&table, options, preview)?;
        // d3 and old NetworkX give the ends as positions among the nodes, which may have no ids.
        let ids = || table.rows.iter().flat_map(|row| ends.map(|end| without_point(row.cell(end))));
        let hosts = &mut draft.hosts;
        let could_be =
            hosts.are_listed && ids().all(|id| id.parse().is_ok_and(|at| hosts.count() > at));
        if could_be && (!self.has_ids || ids().any(|id| hosts.find(id).is_none())) {
            hosts.go_by_position();
            draft.notices.push("Links name hosts by their position, from 0.".to_owned());
        }
        edge_list::add_links(&mut draft, &table, &preview.columns, ends)?;
        preview.is_graph = !draft.attributes.is_table;
        Ok(draft)
    }
}

impl Json<'_> {
    /// Whether this is an object of objects that hold only lengths.
    fn is_grid(self) -> bool {
        let is_row =
            |row: &Json| row.is_object() && row.items().iter().all(|it| is_value(&it.text()));
        self.is_object() && self.raw.contains(':') && self.items().iter().all(is_row)
    }

    /// Whether this is an object of objects or lists, in which its own keys come again.
    fn is_network(self) -> bool {
        let fields = self.fields(&[]).0;
        let first = &fields[..fields.len().min(20)];
        let is_inside = |key: &str| {
            let quoted = format!("\"{key}\"");
            first.iter().any(|(other, inner)| other != key && inner.raw.contains(&quoted))
        };
        let is_key = |item: &Json| fields.iter().any(|(key, _)| key == item.raw);
        let lists_keys = |list: &Json| list.is_list() && list.items().iter().take(20).any(is_key);
        fields.iter().all(|(_, inner)| inner.is_container())
            && (fields.iter().any(|(key, _)| is_inside(key) && !WRAPPERS.contains(&&**key))
                || first.iter().any(|(_, inner)| lists_keys(inner)))
    }
}
