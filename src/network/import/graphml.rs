//! GraphML, with what yEd and Gephi add to it. It is streamed: a large file's tree would not fit.

use super::entities::{decoded, label_text};
use super::scanner::{Scanner, check_depth, cut_short};
use super::{Draft, Format, Options, Refusal, at_line, quoted};
use crate::Result;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use xmlparser::{ElementEnd, Token, Tokenizer};

pub const FORMAT: Format = Format { recognises, read };

fn recognises(text: &str) -> bool {
    // A table may begin with a host called `<none>`, but it does not end with a tag as well.
    let text = text.trim();
    ["<?xml", "<graphml", "<!"].iter().any(|start| text.starts_with(start))
        || (text.starts_with('<') && text.ends_with('>'))
}

/// An element whose end has not come yet.
#[derive(Default)]
struct Element<'a> {
    name: &'a str,
    line: usize,
    attributes: Vec<(&'a str, Cow<'a, str>)>,
    text: String,
    /// The node or edge that it is, or is part of.
    owner: Owner,
    /// Whether the edges inside are one-way.
    directed: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Owner {
    #[default]
    Nothing,
    Host(usize),
    Link,
}

impl Element<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|found| found.0 == name).map(|found| &*found.1)
    }
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft,
    open: Vec<Element<'a>>,
    /// The attributes' names, and each one's position there by the id of its key.
    names: Vec<String>,
    keys: FxHashMap<String, usize>,
    /// Names and default values, for nodes and for edges.
    defaults: [Vec<(String, String)>; 2],
    graphs: usize,
    /// The last host that a yEd label has named: it may have several.
    labelled: Option<usize>,
}

fn read(text: &str, _: &Options) -> std::result::Result<Draft, Refusal> {
    let mut reader = Reader { draft: Draft::new("GraphML"), ..Reader::default() };
    reader.draft.hosts.are_listed = true;
    let (mut lines, body) = (Scanner::new(text), text.trim_start());
    let first_line = lines.reach(body);
    let mut element = Element::default();
    for token in Tokenizer::from(body) {
        let token = token.map_err(|error| {
            let hint = "Check the tags and quotes here, and write < in text as &lt;.";
            at_line(first_line + error.pos().row as usize - 1, "the XML is not well formed", hint)
        })?;
        let line = lines.reach(token.span().as_str());
        match token {
            Token::ElementStart { local, .. } => {
                (element.name, element.line) = (local.as_str(), line)
            }
            Token::Attribute { local, value, .. } if element.attributes.len() < 100 => {
                element.attributes.push((local.as_str(), decoded(value.as_str())));
            }
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } => {
                reader.close(&name, line)?
            }
            Token::ElementEnd { end, .. } => {
                let name = element.name;
                reader.start(std::mem::take(&mut element))?;
                if end == ElementEnd::Empty {
                    reader.close(name, line)?;
                }
            }
            Token::Text { text } => reader.write(&decoded(&text)),
            Token::Cdata { text, .. } => reader.write(&text),
            _ => {}
        }
    }
    if !reader.open.is_empty() {
        return Err(cut_short(lines.line).into());
    }
    if reader.graphs > 1 {
        reader.draft.notices.push(super::several_graphs());
    }
    Ok(reader.draft)
}

impl<'a> Reader<'a> {
    fn write(&mut self, text: &str) {
        let holds_text =
            |name| matches!(name, "data" | "default" | "NodeLabel" | "EdgeLabel" | "Label.Text");
        if let Some(element) = self.open.last_mut().filter(|element| holds_text(element.name)) {
            element.text += text;
        }
    }

    fn start(&mut self, mut element: Element<'a>) -> Result<()> {
        let (line, hosts) = (element.line, &mut self.draft.hosts);
        check_depth(self.open.len() / 2, line)?;
        let parent = self.open.last();
        (element.owner, element.directed) =
            parent.map(|parent| (parent.owner, parent.directed)).unwrap_or_default();
        let field = |name: &str| element.get(name).unwrap_or_default();
        match (parent.map(|parent| parent.name), element.name, element.owner) {
            (None, "graphml", _) => {}
            (None, name, _) => {
                let cause = format!("this XML is {}, not GraphML", quoted(name));
                return Err(at_line(line, cause, "Export the network as GraphML or GML."));
            }
            (Some("graphml"), "key", _) => {
                // Gephi's keys have their names for ids, and its y runs up.
                hosts.y_is_up |= field("id") == "y";
                self.keys.insert(field("id").to_owned(), self.names.len());
                self.names.push(element.get("attr.name").unwrap_or(field("id")).to_owned());
            }
            (Some(parent @ ("graphml" | "node")), "graph", owner) => {
                self.graphs += usize::from(parent == "graphml");
                if let Owner::Host(group) = owner {
                    hosts.mark_group(group);
                }
                element.directed =
                    element.get("edgedefault").map_or(element.directed, |kind| kind == "directed");
                element.owner = Owner::Nothing;
            }
            _ if self.graphs > 1 => {}
            (Some("graph"), "node", _) => {
                let host = hosts.declare(field("id"), line)?;
                for (name, value) in &self.defaults[0] {
                    hosts.describe(host, name, value);
                }
                for (name, value) in &element.attributes {
                    hosts.describe(host, name, value);
                }
                if element.get("yfiles.foldertype").is_some() {
                    hosts.mark_group(host);
                }
                element.owner = Owner::Host(host);
            }
            (Some("graph"), "edge", _) => {
                let directed = element
                    .get("directed")
                    .map_or(element.directed, |flag| matches!(flag, "true" | "1"));
                self.draft.join([field("source"), field("target")], Some(directed), line)?;
                element.owner = Owner::Link;
            }
            (Some("graph"), "hyperedge", _) => {
                return Err(at_line(line, "a hyperedge is not a link", "Replace it with edges."));
            }
            // yEd gives a shape's corner and size.
            (_, "Geometry" | "RectD", Owner::Host(host)) => {
                let number = |name: &str| {
                    let found =
                        element.attributes.iter().find(|found| found.0.eq_ignore_ascii_case(name));
                    found.and_then(|found| found.1.parse::<f64>().ok()).unwrap_or(0.0)
                };
                for (axis, size) in [("x", "width"), ("y", "height")] {
                    hosts.describe(
                        host,
                        axis,
                        &format!("{:.1}", number(axis) + number(size) / 2.0),
                    );
                }
            }
            _ => {}
        }
        self.open.push(element);
        Ok(())
    }

    fn close(&mut self, name: &str, line: usize) -> Result<()> {
        let Some(element) = self.open.pop().filter(|element| element.name == name) else {
            let cause = format!("{} closes here, but is not the open tag", quoted(name));
            return Err(at_line(line, cause, "Close each tag before the one around it."));
        };
        let text = element.text.trim();
        let attribute = match (name, element.owner) {
            ("default", _) => {
                let domain = self.open.last().and_then(|key| key.get("for")).unwrap_or("all");
                for (kind, defaults) in ["node", "edge"].into_iter().zip(&mut self.defaults) {
                    if (domain == kind || domain == "all")
                        && !text.is_empty()
                        && defaults.len() < 32
                    {
                        defaults
                            .extend(self.names.last().map(|name| (name.clone(), text.to_owned())));
                    }
                }
                return Ok(());
            }
            ("edge", Owner::Link) => {
                let written = element.attributes.iter().map(|(name, value)| (*name, &**value));
                let defaults = self.defaults[1].iter().map(|(name, value)| (&**name, &**value));
                for (name, value) in written.chain(defaults) {
                    if !matches!(
                        name,
                        "source" | "target" | "directed" | "sourceport" | "targetport"
                    ) {
                        self.draft.measure(name, value);
                    }
                }
                return Ok(());
            }
            _ if text.is_empty() => return Ok(()),
            ("data", _) => {
                let key = element.get("key").unwrap_or_default();
                self.keys.get(key).map_or(key, |&at| &self.names[at])
            }
            ("NodeLabel" | "Label.Text", Owner::Host(host)) if self.labelled != Some(host) => {
                self.labelled = Some(host);
                "label"
            }
            ("EdgeLabel" | "Label.Text", Owner::Link) => "label",
            _ => return Ok(()),
        };
        match element.owner {
            Owner::Host(host) => self.draft.hosts.describe(host, attribute, &label_text(text)),
            Owner::Link => self.draft.measure_at(element.line, attribute, text),
            Owner::Nothing => {}
        }
        Ok(())
    }
}
