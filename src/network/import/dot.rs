//! Graphviz's DOT.
//!
//! Of the crates for it, dot-parser is GPL, and the others build a whole tree by unbounded
//! recursion and keep no line numbers.

use super::dot_tokens::{Tokens, label};
use super::entities::decoded;
use super::scanner::{Scanner, check_depth};
use super::{Draft, Format, Options, Refusal};
use crate::{Result, limits};
use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

pub const FORMAT: Format = Format { recognises, read };

/// Every link of a chain or a pair of subgraphs takes every attribute, so their number is capped.
const MOST_ATTRIBUTES: usize = 64;

type Attributes<'a> = Vec<(Cow<'a, str>, Cow<'a, str>)>;

/// What `node [...]` and `edge [...]` have set in a subgraph or around it.
#[derive(Clone, Default)]
struct Defaults<'a> {
    node: Rc<Attributes<'a>>,
    edge: Rc<Attributes<'a>>,
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    draft: Draft,
    /// Each mention of a host, in order. A subgraph's members are a range of these.
    mentions: Vec<usize>,
}

fn recognises(text: &str) -> bool {
    opens_graph(&mut Tokens(Scanner::new(text)))
}

fn opens_graph(tokens: &mut Tokens) -> bool {
    tokens.keyword("strict");
    (tokens.keyword("graph") || tokens.keyword("digraph"))
        && (tokens.eat("{") || (tokens.id().is_ok() && tokens.eat("{")))
}

fn read(text: &str, _: &Options) -> std::result::Result<Draft, Refusal> {
    let mut tokens = Tokens(Scanner::new(text));
    opens_graph(&mut tokens);
    let mut reader = Reader { tokens, draft: Draft::new("DOT"), mentions: Vec::new() };
    reader.statements(Defaults::default(), 1)?;
    let Reader { mut tokens, mut draft, .. } = reader;
    tokens.eat(";");
    tokens.line();
    if opens_graph(&mut tokens.clone()) {
        draft.notices.push(super::several_graphs());
    } else if !tokens.0.rest.is_empty() {
        return Err(tokens.expected("the file's end").into());
    }
    Ok(draft)
}

impl<'a> Reader<'a> {
    /// Reads up to and including the closing brace.
    fn statements(&mut self, mut defaults: Defaults<'a>, depth: usize) -> Result<()> {
        check_depth(depth, self.tokens.line())?;
        while !self.tokens.eat("}") {
            if self.tokens.keyword("node") {
                self.attributes(Rc::make_mut(&mut defaults.node))?;
            } else if self.tokens.keyword("edge") {
                self.attributes(Rc::make_mut(&mut defaults.edge))?;
            } else if self.tokens.keyword("graph") {
                self.attributes(&mut Vec::new())?;
            } else if !self.tokens.eat(";") && !self.tokens.eat(",") {
                self.statement(&defaults, depth)?;
            }
        }
        Ok(())
    }

    /// Nodes, a subgraph, a chain of edges between such, or a setting of the graph.
    fn statement(&mut self, defaults: &Defaults<'a>, depth: usize) -> Result<()> {
        let mut setting = self.tokens.clone();
        if !setting.sees("{") && setting.id().is_ok() && setting.eat("=") {
            self.tokens = setting;
            return self.tokens.id().map(drop);
        }
        let is_nodes = !self.tokens.clone().keyword("subgraph") && !self.tokens.sees("{");
        let first = self.operand(defaults, depth)?;
        let mut chain = Vec::new();
        while let Some(arrow) = ["--", "->"].into_iter().find(|arrow| self.tokens.eat(arrow)) {
            let line = self.tokens.0.line;
            limits::LINKS.check("file", chain.len() / 2)?;
            chain.push((arrow == "->", line, self.operand(defaults, depth)?));
        }
        let mut own = Vec::new();
        self.attributes(&mut own)?;
        if chain.is_empty() {
            for mention in first.filter(|_| is_nodes) {
                self.describe(self.mentions[mention], &own);
            }
            return Ok(());
        }
        let attributes = || own.iter().chain(defaults.edge.iter());
        let two_way = attributes()
            .find(|(name, _)| name == "dir")
            .is_some_and(|(_, way)| way == "both" || way == "none");
        let mut sources = self.members(first);
        for (is_arrow, line, operand) in chain {
            let targets = self.members(operand);
            if sources.len() * targets.len() > 2 * limits::LINKS.most {
                return Err(limits::LINKS.exceeded(&format!("line {line}")));
            }
            for (&from, &to) in
                sources.iter().flat_map(|from| targets.iter().map(move |to| (from, to)))
            {
                self.draft.link([from, to], Some(is_arrow && !two_way), line)?;
                for (name, value) in attributes() {
                    self.draft.measure(name, value);
                }
            }
            sources = targets;
        }
        Ok(())
    }

    /// A subgraph, or nodes with commas between them.
    fn operand(&mut self, defaults: &Defaults<'a>, depth: usize) -> Result<Range<usize>> {
        let start = self.mentions.len();
        let is_subgraph = self.tokens.keyword("subgraph");
        if is_subgraph && !self.tokens.sees("{") {
            self.tokens.id()?;
        }
        if self.tokens.eat("{") {
            self.statements(defaults.clone(), depth + 1)?;
        } else if is_subgraph {
            return Err(self.tokens.expected("\"{\""));
        } else {
            loop {
                let (line, known) = (self.tokens.line(), self.draft.hosts.count());
                let host = self.draft.hosts.mention(&self.tokens.id()?, line)?;
                if host == known {
                    self.describe(host, &defaults.node);
                }
                self.mentions.push(host);
                // A port only says where on the shape the line ends.
                while self.tokens.eat(":") {
                    self.tokens.id()?;
                }
                if !self.tokens.eat(",") || self.tokens.sees("}") {
                    break;
                }
            }
        }
        Ok(start..self.mentions.len())
    }

    fn members(&self, mentions: Range<usize>) -> Vec<usize> {
        let mut members = self.mentions[mentions].to_vec();
        if members.len() > 1 {
            let mut seen = vec![false; self.draft.hosts.count()];
            members.retain(|&host| !std::mem::replace(&mut seen[host], true));
        }
        members
    }

    /// Reads any `[...]` lists here into `all`, where a later value replaces an earlier.
    fn attributes(&mut self, all: &mut Attributes<'a>) -> Result<()> {
        while self.tokens.eat("[") {
            while !self.tokens.eat("]") {
                let name = self.tokens.id()?;
                let value = if self.tokens.eat("=") { self.tokens.id()? } else { "true".into() };
                all.retain(|(earlier, _)| *earlier != name);
                if all.len() < MOST_ATTRIBUTES && !is_style(&name) {
                    all.push((name, value));
                }
                while self.tokens.eat(",") || self.tokens.eat(";") {}
            }
        }
        Ok(())
    }

    fn describe(&mut self, host: usize, attributes: &Attributes) {
        for (name, value) in attributes {
            let text = label(&decoded(value), self.draft.hosts.id(host));
            self.draft.hosts.describe(host, name, &text);
        }
    }
}

/// Numbers that are about the drawing, and so not worth offering as lengths.
fn is_style(name: &str) -> bool {
    matches!(name, "penwidth" | "fontsize" | "arrowsize" | "color" | "lp" | "labelfontsize")
}
