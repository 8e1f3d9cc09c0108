//! GraphML, with what yEd and Gephi add to it. It is streamed: a large file's tree would not fit.

use super::entities::{decoded, label_text};
use super::scanner::{check_depth, cut_short};
use super::{Draft, at_line, quoted};
use crate::{Diagnostic, Result};
use quick_xml::events::{BytesStart, Event, attributes::Attribute};
use rustc_hash::FxHashMap;

pub fn recognises(text: &str) -> bool {
    // A table may begin with a host called `<none>`, but it does not end with a tag as well.
    let text = text.trim();
    ["<?xml", "<graphml", "<!"].iter().any(|start| text.starts_with(start))
        || (text.starts_with('<') && text.ends_with('>'))
}

/// An element whose end has not come yet.
#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    attributes: Vec<(String, String)>,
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

impl Element {
    fn new(tag: &BytesStart, line: usize) -> Result<Self> {
        let mut attributes = Vec::new();
        for found in tag.attributes().take(100) {
            let Attribute { key, value } = found.map_err(|_| ill_formed(line))?;
            attributes.push((key.local_name().into_inner().into(), decoded(value).into()));
        }
        Ok(Self { name: tag.local_name().into_inner().into(), line, attributes, ..Self::default() })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|one| one.0.eq_ignore_ascii_case(name)).map(|one| &*one.1)
    }

    /// What a `<key>` declares.
    fn attribute_name(&self) -> String {
        self.get("attr.name").or(self.get("id")).unwrap_or_default().to_owned()
    }
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    open: Vec<Element>,
    /// Each attribute's name, by the id of its key.
    keys: FxHashMap<String, String>,
    /// Names and default values, for nodes and for edges.
    defaults: [Vec<(String, String)>; 2],
    graphs: usize,
    /// The last host that a yEd label has named: it may have several.
    labelled: Option<usize>,
}

pub fn read(text: &str) -> Result<Draft> {
    let mut reader = Reader { draft: Draft::new("GraphML"), ..Reader::default() };
    reader.draft.hosts.are_listed = true;
    let (mut xml, mut line, mut counted) = (quick_xml::Reader::from_str(text), 1, 0);
    let config = xml.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    loop {
        let passed = &text.as_bytes()[counted..xml.buffer_position() as usize];
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        counted += passed.len();
        match xml.read_event().map_err(|_| ill_formed(line))? {
            Event::Start(tag) => reader.start(Element::new(&tag, line)?)?,
            Event::End(_) => reader.close(),
            Event::Text(text) => reader.write(&text),
            Event::CData(text) => reader.write(&text),
            Event::GeneralRef(name) => reader.write(&decoded(format!("&{};", &*name))),
            Event::Eof if reader.open.is_empty() => break,
            Event::Eof => return Err(cut_short(line)),
            _ => {}
        }
    }
    reader.draft.has_more_graphs = reader.graphs > 1;
    Ok(reader.draft)
}

fn ill_formed(line: usize) -> Diagnostic {
    let hint =
        "Check the quotes here, close each tag before the one around it, and write < as &lt;.";
    at_line(line, "the XML is not well formed", hint)
}

impl Reader {
    fn write(&mut self, text: &str) {
        let holders = ["data", "default", "NodeLabel", "EdgeLabel", "Label.Text"];
        if let Some(element) = self.open.last_mut().filter(|open| holders.contains(&&*open.name)) {
            element.text += text;
        }
    }

    fn start(&mut self, mut element: Element) -> Result<()> {
        let (line, hosts) = (element.line, &mut self.draft.hosts);
        check_depth(self.open.len() / 2, line)?;
        let parent = self.open.last();
        (element.owner, element.directed) =
            parent.map(|parent| (parent.owner, parent.directed)).unwrap_or_default();
        let field = |name: &str| element.get(name).unwrap_or_default();
        match (parent.map(|parent| &*parent.name), &*element.name, element.owner) {
            (None, "graphml", _) => {}
            (None, name, _) => {
                let cause = format!("this XML is {}, not GraphML", quoted(name));
                return Err(at_line(line, cause, "Export the network as GraphML or GML."));
            }
            (Some("graphml"), "key", _) => {
                // Gephi's keys have their names for ids, and its y runs up.
                hosts.y_is_up |= field("id") == "y";
                self.keys.insert(field("id").to_owned(), element.attribute_name());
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
                for (name, value) in self.defaults[0].iter().chain(&element.attributes) {
                    hosts.describe(host, name, value);
                }
                if element.get("yfiles.foldertype").is_some() {
                    hosts.mark_group(host);
                }
                element.owner = Owner::Host(host);
            }
            (Some("graph"), "edge", _) => {
                let flag = element.get("directed").map(|flag| matches!(flag, "true" | "1"));
                let ends = [field("source"), field("target")];
                self.draft.join(ends, flag.or(Some(element.directed)), line)?;
                element.owner = Owner::Link;
            }
            (Some("graph"), "hyperedge", _) => {
                return Err(at_line(line, "a hyperedge is not a link", "Replace it with edges."));
            }
            // yEd gives a shape's corner and size.
            (_, "Geometry" | "RectD", Owner::Host(host)) => {
                let number = |name: &str| field(name).parse().unwrap_or(0.0);
                for (axis, size) in [("x", "width"), ("y", "height")] {
                    let centre = number(axis) + number(size) / 2.0;
                    hosts.describe(host, axis, &format!("{centre:.1}"));
                }
            }
            _ => {}
        }
        self.open.push(element);
        Ok(())
    }

    fn close(&mut self) {
        let element = self.open.pop().unwrap_or_default();
        let text = element.text.trim();
        let attribute = match (&*element.name, element.owner) {
            ("edge", Owner::Link) => {
                let ends = ["source", "target", "directed", "sourceport", "targetport"];
                let all = element.attributes.iter().chain(&self.defaults[1]);
                let measures = all.filter(|(name, _)| !ends.contains(&&**name));
                return measures
                    .for_each(|(name, value)| self.draft.measure(element.line, name, value));
            }
            _ if text.is_empty() => return,
            ("default", _) => {
                let Some(key) = self.open.last() else { return };
                for (kind, defaults) in ["node", "edge"].into_iter().zip(&mut self.defaults) {
                    if [kind, "all"].contains(&key.get("for").unwrap_or("all"))
                        && defaults.len() < 32
                    {
                        defaults.push((key.attribute_name(), text.to_owned()));
                    }
                }
                return;
            }
            ("data", _) => {
                let key = element.get("key").unwrap_or_default();
                self.keys.get(key).map_or(key, String::as_str)
            }
            ("NodeLabel" | "Label.Text", Owner::Host(host)) if self.labelled != Some(host) => {
                self.labelled = Some(host);
                "label"
            }
            ("EdgeLabel" | "Label.Text", Owner::Link) => "label",
            _ => return,
        };
        match element.owner {
            Owner::Host(host) => self.draft.hosts.describe(host, attribute, &label_text(text)),
            Owner::Link => self.draft.measure(element.line, attribute, text),
            Owner::Nothing => {}
        }
    }
}
