//! Graphviz's DOT.
//!
//! Of the crates for it, dot-parser is GPL, and the others build a whole tree by unbounded
//! recursion and keep no line numbers.

mod edges;
mod tokens;

use super::Options;
use super::draft::{Draft, check_count};
use super::entities::decoded;
use super::scanner::{Scanner, check_depth};
use crate::{Result, limits};
use edges::{Attribute, Attributes, Edge, Edges, set};
use rustc_hash::FxHashMap;
use tokens::label;

pub const FORMAT: &str = "DOT";

/// Numbers that are about the drawing, and so not worth offering as lengths.
const STYLES: [&str; 6] = ["penwidth", "fontsize", "arrowsize", "color", "lp", "labelfontsize"];

/// The graph or a subgraph, with what it still has if it is opened again.
#[derive(Default)]
struct Graph<'a> {
    /// The names of those around it and its own.
    path: Vec<String>,
    /// What `node [...]` and `edge [...]` have set in it, and that with what they set around it.
    own: [Attributes<'a>; 2],
    defaults: [Attributes<'a>; 2],
    members: Vec<usize>,
}

#[derive(Default)]
struct Reader<'a> {
    tokens: Scanner<'a>,
    draft: Draft,
    edges: Edges<'a>,
    closed: FxHashMap<Vec<String>, Graph<'a>>,
    /// Counts members and attributes, of which a short file can make many copies.
    held: usize,
}

pub fn recognises(text: &str) -> bool {
    opens_graph(&mut Scanner::new(text))
}

fn opens_graph(tokens: &mut Scanner) -> bool {
    tokens.keyword("strict");
    (tokens.keyword("graph") || tokens.keyword("digraph"))
        && (tokens.eat("{") || (tokens.id().is_ok() && tokens.eat("{")))
}

pub fn read(text: &str, options: &Options) -> Result<Draft> {
    let tokens = Scanner::new(text);
    let mut reader = Reader { tokens, draft: Draft::new(FORMAT), ..Reader::default() };
    reader.edges.is_strict = reader.tokens.keyword("strict");
    opens_graph(&mut reader.tokens);
    reader.statements(&mut Graph::default())?;
    let Reader { mut tokens, mut draft, edges, .. } = reader;
    edges.finish(&mut draft, options)?;
    tokens.eat(";");
    tokens.skip_gap();
    if opens_graph(&mut tokens.clone()) {
        draft.has_more_graphs = true;
    } else if !tokens.rest.is_empty() {
        return Err(tokens.expected("the file's end"));
    }
    Ok(draft)
}

impl<'a> Reader<'a> {
    /// Reads up to and including the closing brace.
    fn statements(&mut self, graph: &mut Graph<'a>) -> Result<()> {
        check_depth(graph.path.len() + 1, self.tokens.next_line())?;
        while !self.tokens.eat("}") {
            if let Some(kind) = ["node", "edge"].iter().position(|kind| self.tokens.keyword(kind)) {
                let written = self.attributes()?;
                set(&mut graph.own[kind], &written);
                set(&mut graph.defaults[kind], &written);
                self.hold(graph.defaults[kind].len())?;
            } else if self.tokens.keyword("graph") {
                self.attributes()?;
            } else if !self.tokens.eat(";") && !self.tokens.eat(",") {
                self.statement(graph)?;
            }
        }
        Ok(())
    }

    /// Nodes, a subgraph, a chain of edges between such, or a setting of the graph.
    fn statement(&mut self, graph: &mut Graph<'a>) -> Result<()> {
        let mut setting = self.tokens.clone();
        if !setting.sees("{") && setting.id().is_ok() && setting.eat("=") {
            self.tokens = setting;
            return self.tokens.id().map(drop);
        }
        let is_nodes = !self.tokens.clone().keyword("subgraph") && !self.tokens.sees("{");
        let (mut sources, mut chain) = (self.operand(graph)?, Vec::new());
        while let Some(arrow) = ["--", "->"].into_iter().find(|arrow| self.tokens.eat(arrow)) {
            check_count(chain.len(), self.tokens.line)?;
            chain.push((arrow == "->", self.tokens.line, self.operand(graph)?));
        }
        let (own, mut attributes) = (self.attributes()?, graph.defaults[1].clone());
        if chain.is_empty() && is_nodes {
            sources.iter().for_each(|&host| self.describe(host, &own));
        }
        set(&mut attributes, &own);
        for (is_arrow, line, targets) in chain {
            self.hold(sources.len() * targets.len() * attributes.len())?;
            for ends in sources.iter().flat_map(|&from| targets.iter().map(move |&to| [from, to])) {
                let edge = Edge { ends, is_arrow, line, attributes: attributes.clone() };
                self.edges.add(edge, &own)?;
            }
            sources = targets;
        }
        Ok(())
    }

    /// The hosts of a subgraph, or of nodes with commas between them.
    fn operand(&mut self, graph: &mut Graph<'a>) -> Result<Vec<usize>> {
        let is_graph = self.tokens.keyword("subgraph") || self.tokens.sees("{");
        let mut hosts = if is_graph { self.subgraph(graph)? } else { self.nodes(graph)? };
        self.hold(hosts.len())?;
        if hosts.len() > 1 {
            let mut seen = vec![false; self.draft.hosts.count()];
            hosts.retain(|&host| !std::mem::replace(&mut seen[host], true));
        }
        graph.members.extend(&hosts);
        Ok(hosts)
    }

    fn nodes(&mut self, graph: &Graph) -> Result<Vec<usize>> {
        let mut hosts = Vec::new();
        while hosts.is_empty() || self.tokens.eat(",") && !self.tokens.sees("}") {
            let (line, known) = (self.tokens.next_line(), self.draft.hosts.count());
            hosts.push(self.draft.hosts.mention(&self.tokens.id()?, line)?);
            if self.draft.hosts.count() > known {
                self.describe(known, &graph.defaults[0]);
            }
            // A port only says where on the shape the line ends.
            while self.tokens.eat(":") {
                self.tokens.id()?;
            }
        }
        Ok(hosts)
    }

    fn subgraph(&mut self, around: &Graph<'a>) -> Result<Vec<usize>> {
        let name = match self.tokens.sees("{") {
            true => format!("unnamed, {} bytes from the end", self.tokens.rest.len()),
            false => self.tokens.id()?.into(),
        };
        if !self.tokens.eat("{") {
            return Err(self.tokens.expected("\"{\""));
        }
        let path = [&around.path[..], &[name]].concat();
        self.hold(path.iter().map(|name| 4 + name.len() / 16).sum())?;
        let Graph { own, members, .. } = self.closed.remove(&path).unwrap_or_default();
        let mut graph = Graph { path, own, defaults: around.defaults.clone(), members };
        graph.defaults.iter_mut().zip(&graph.own).for_each(|(all, own)| set(all, own));
        self.statements(&mut graph)?;
        Ok(self.closed.entry(std::mem::take(&mut graph.path)).or_insert(graph).members.clone())
    }

    fn hold(&mut self, more: usize) -> Result<()> {
        self.held += more;
        limits::DOT_PARTS.check("file", self.held)
    }

    /// Reads any `[...]` lists here.
    fn attributes(&mut self) -> Result<Attributes<'a>> {
        let mut all = Attributes::default();
        while self.tokens.eat("[") {
            while !self.tokens.eat("]") {
                let name = self.tokens.id()?;
                let value = if self.tokens.eat("=") { self.tokens.id()? } else { "true".into() };
                if !STYLES.contains(&&*name) {
                    set(&mut all, &[(name, value)]);
                }
                while self.tokens.eat(",") || self.tokens.eat(";") {}
            }
        }
        Ok(all)
    }

    fn describe(&mut self, host: usize, attributes: &[Attribute]) {
        for (name, value) in attributes {
            // Far past the limit on names already; each `\N` would make it longer still.
            let text =
                label(&decoded(crate::words::shortened(value, 10_000)), self.draft.hosts.id(host));
            self.draft.hosts.describe(host, name, &text);
        }
    }
}
