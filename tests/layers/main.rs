//! Imports point one way, and no files import each other in a circle.

mod imports;

use imports::{Graph, top};
use std::collections::BTreeSet;

/// From the top down. What is not named here is basic, and below them all.
const LAYERS: [&[&str]; 11] = [
    &["wasm", "python"],
    &["native"],
    &["homework"],
    &["draw"],
    &["views"],
    &["report"],
    &["import"],
    &["scenario"],
    &["allocation", "rendezvous", "memory"],
    &["network"],
    &["sheet"],
];

/// Each import that leads back to its importer.
fn circular(graph: &Graph) -> Vec<String> {
    let reaches = |start: &String, goal: &String| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(module) = pending.pop() {
            pending.extend(graph[module].iter().filter(|next| seen.insert(*next)));
        }
        seen.contains(goal)
    };
    let edges = graph.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    edges
        .filter(|(from, to)| reaches(to, from))
        .map(|(from, to)| format!("{from} → {to}"))
        .collect()
}

#[test]
fn imports_point_down() {
    let depth = |module| LAYERS.iter().position(|layer| layer.contains(&top(module)));
    let graph = imports::of_library();
    let mut upward = Vec::new();
    for (from, to) in graph.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        let is_below = depth(to).is_none_or(|to| depth(from).is_some_and(|from| from < to));
        if !is_below && top(from) != top(to) {
            upward.push(format!("{from} → {to}"));
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn no_import_is_circular() {
    let found = circular(&imports::of_library());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_through_a_re_export_is_found() {
    let sources = [
        ("", "mod a; mod b; pub use a::{Left, other as Other};"),
        ("a", "use crate::b::{self, Right}; // crate::c::Nothing"),
        ("b", "fn f() { super::Other::new() }"),
        ("c", "use crate::{Left, b::Right};"),
    ];
    let sources = sources.map(|(module, text)| (module.to_owned(), text.to_owned()));
    assert_eq!(circular(&imports::graph(&sources.into())), ["a → b", "b → a"]);
}
