//! GML, as the Topology Zoo, NetworkX, igraph, Gephi and yEd write it.
//!
//! The grammar is only keys and values, and the crates for it give no line numbers.

use super::entities::{decoded, label_text};
use super::scanner::{Scanner, check_depth, unclosed_quote};
use super::{Draft, at_line};
use crate::Result;

pub fn recognises(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    // `Creator` and `Version` may come first.
    for _ in 0..20 {
        match pair(&mut scanner) {
            Ok(Some((key, Value::List))) => return key.eq_ignore_ascii_case("graph"),
            Ok(Some(_)) => {}
            _ => break,
        }
    }
    false
}

enum Value<'a> {
    Text(&'a str),
    /// Its pairs come next.
    List,
}

/// The next key and value, or `None` at the end of a list.
fn pair<'a>(scanner: &mut Scanner<'a>) -> Result<Option<(&'a str, Value<'a>)>> {
    let in_word = |c: char| !c.is_whitespace() && !matches!(c, '[' | ']' | '"');
    if scanner.eat("]") {
        return Ok(None);
    }
    if !scanner.rest.starts_with(|c: char| c.is_alphabetic() || c == '_') {
        return Err(scanner.expected("a key"));
    }
    let key = scanner.take_while(in_word);
    let value = if scanner.eat("[") {
        Value::List
    } else if scanner.eat("\"") {
        let line = scanner.line;
        let text = scanner.take(closing_quote(scanner.rest).ok_or_else(|| unclosed_quote(line))?);
        scanner.take(1);
        Value::Text(text)
    } else if scanner.rest.starts_with(in_word) {
        Value::Text(scanner.take_while(in_word))
    } else {
        return Err(scanner.expected("a value"));
    };
    Ok(Some((key, value)))
}

/// GML has no escapes, but some writers put `\"` inside a string; a path may also end in `\`.
fn closing_quote(text: &str) -> Option<usize> {
    text.match_indices('"').map(|(at, _)| at).find(|&at| {
        !text[..at].ends_with('\\')
            || text[at + 1..].trim_start_matches(' ').starts_with(['\n', ']'])
    })
}

pub fn read(text: &str) -> Result<Draft> {
    let (mut scanner, mut draft) = (Scanner::new(text), Draft::new("GML"));
    draft.hosts.are_listed = true;
    // Gephi's y runs up; yEd's runs down.
    draft.hosts.y_is_up =
        text.lines().take(4).any(|line| line.contains("Creator") && line.contains("Gephi"));
    while let Some((_, Value::Text(_))) = pair(&mut scanner)? {}
    let mut fields = Vec::new();
    while let Some((key, value)) = pair(&mut scanner)? {
        let (line, is) = (scanner.line, |name: &str| key.eq_ignore_ascii_case(name));
        match value {
            Value::Text(flag) if is("directed") => draft.directed = Some(flag == "1"),
            Value::Text(_) => {}
            Value::List => {
                fields.clear();
                gather(&mut scanner, &mut fields, is("node"), 2)?;
                if is("node") {
                    node(&mut draft, &fields, line)?;
                } else if is("edge") {
                    edge(&mut draft, &fields, line)?;
                }
            }
        }
    }
    if recognises(scanner.rest) {
        draft.has_more_graphs = true;
    } else if let Ok(Some((_, Value::List))) = pair(&mut scanner) {
        let hint = "Look above for a \"]\" too many.";
        return Err(at_line(scanner.line, "this comes after the graph's end", hint));
    }
    Ok(draft)
}

/// A key, its text and its line.
type Field<'a> = (&'a str, &'a str, usize);

/// Reads to the end of a list, keeping its own values and those of a node's drawing.
fn gather<'a>(
    scanner: &mut Scanner<'a>,
    fields: &mut Vec<Field<'a>>,
    is_node: bool,
    depth: usize,
) -> Result<()> {
    check_depth(depth, scanner.line)?;
    while let Some((key, value)) = pair(scanner)? {
        match value {
            Value::Text(text) => {
                fields.extend((fields.len() < 1000).then_some((key, text, scanner.line)))
            }
            Value::List if is_node && ["graphics", "center", "LabelGraphics"].contains(&key) => {
                gather(scanner, fields, true, depth + 1)?;
            }
            Value::List => gather(scanner, &mut vec![], false, depth + 1)?,
        }
    }
    Ok(())
}

fn get<'a>(fields: &[Field<'a>], key: &str) -> Option<&'a str> {
    fields.iter().find(|(name, ..)| name.eq_ignore_ascii_case(key)).map(|&(_, text, _)| text)
}

fn node(draft: &mut Draft, fields: &[Field], line: usize) -> Result<()> {
    let id = get(fields, "id").or(get(fields, "label")).unwrap_or_default();
    let host = draft.hosts.declare(&decoded(id), line)?;
    for (key, text, _) in fields {
        draft.hosts.describe(host, key, &label_text(&decoded(text.replace("\\\"", "\""))));
    }
    if get(fields, "isGroup") == Some("1") {
        draft.hosts.mark_group(host);
    }
    Ok(())
}

fn edge(draft: &mut Draft, fields: &[Field], line: usize) -> Result<()> {
    let (Some(from), Some(to)) = (get(fields, "source"), get(fields, "target")) else {
        return Err(at_line(line, "this edge lacks its source or its target", "Give it both."));
    };
    let directed = get(fields, "directed").map(|flag| flag == "1");
    draft.join([&decoded(from), &decoded(to)], directed, line)?;
    for &(key, text, line) in fields {
        if !["source", "target", "directed"].iter().any(|name| key.eq_ignore_ascii_case(name)) {
            draft.measure(line, key, text);
        }
    }
    Ok(())
}
