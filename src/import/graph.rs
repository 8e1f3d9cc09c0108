//! A directed graph as a job: nodes are stages, and links are inputs.

use super::job::{ImportedJob, running_order};
use super::kinds::{short_names, stem};
use crate::Result;
use crate::allocation::plan::{Input, Pipeline, Stage};
use crate::network::Host;
use crate::network::import::Flow;
use rustc_hash::FxHashMap;

pub fn job(flow: Flow) -> Result<ImportedJob> {
    let names = names(&flow.nodes);
    let stage = |(name, kind): (&String, _)| Stage {
        name: Some(name.clone()),
        kind,
        inputs: Some(Vec::new()),
        ..Stage::default()
    };
    let mut stages: Vec<Stage> = names.iter().zip(kinds(&flow)).map(stage).collect();
    for arc in &flow.arcs {
        let input = Input { from: names[arc.ends[0]].clone(), size: arc.size };
        stages[arc.ends[1]].inputs.get_or_insert_default().push(input);
    }
    let pipeline = Pipeline { result: 0.0, items: Default::default(), stages };
    running_order(&pipeline, &|stage| flow.line_of_cycle(stage))?;
    let job = ImportedJob::new(pipeline, flow.format, flow.unit)?;
    Ok(ImportedJob { notes: flow.notices, size: Some(flow.size), sizes: flow.sizes, ..job })
}

/// A node's label, unless another goes by the same. Then its id, after the label if it is a mere
/// number such as `7` or `v7`.
fn names(nodes: &[Host]) -> Vec<String> {
    let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
    nodes.iter().for_each(|node| *uses.entry(node.name()).or_insert(0) += 1);
    let name = |node: &Host| {
        let (id, name) = (&node.id.0, node.name());
        let is_number = id.trim_end_matches(|c: char| c.is_ascii_digit()).len() < 2;
        match uses[name] {
            1 => name.to_owned(),
            _ if is_number && name != id => format!("{name} {id}"),
            _ => id.clone(),
        }
    };
    let names: Vec<String> = nodes.iter().map(name).collect();
    let mut seen: FxHashMap<&str, usize> = FxHashMap::default();
    let fits = |name: &String| crate::limits::name(name, String::new).is_ok();
    if names.iter().all(|name| fits(name) && seen.insert(name, 0).is_none()) {
        return names;
    }
    nodes.iter().map(|node| node.id.0.clone()).collect()
}

/// Nodes whose labels share a stem are of one kind, unless one sends to another, as `step 1` does
/// to `step 2`.
fn kinds(flow: &Flow) -> Vec<Option<String>> {
    let stems: Vec<&str> = flow.nodes.iter().map(|node| stem(node.name())).collect();
    let mut members: FxHashMap<&str, usize> = FxHashMap::default();
    stems.iter().for_each(|stem| *members.entry(stem).or_insert(0) += 1);
    for [from, to] in flow.arcs.iter().map(|arc| arc.ends) {
        if stems[from] == stems[to] {
            members.insert(stems[from], 0);
        }
    }
    let kind = |(short, stem): (String, &&str)| match members[stem] {
        0 => None,
        1 => (short.len() < stem.len()).then_some(short),
        _ => Some(short),
    };
    short_names(&stems).into_iter().zip(&stems).map(kind).collect()
}
