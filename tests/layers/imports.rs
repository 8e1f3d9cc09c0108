//! Which file imports from which, read from the source. A name that is only re-exported counts as
//! coming from the file that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// By module path, such as `draw::plan`. The crate's root is the empty one.
type Sources = BTreeMap<String, String>;

pub type Graph = BTreeMap<String, BTreeSet<String>>;

pub fn top(module: &str) -> &str {
    module.split("::").next().unwrap()
}

pub fn of_library() -> Graph {
    let mut sources = Sources::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    // The command line is a crate of its own, which Cargo keeps above the library.
    sources.retain(|module, _| !["cli", "main"].contains(&top(module)));
    graph(&sources)
}

fn read(folder: &Path, module: &str, sources: &mut Sources) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module =
            if ["mod", "lib"].contains(&name) { module.to_owned() } else { join(module, name) };
        if path.is_dir() {
            read(&path, &module, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
}

fn join(module: &str, name: &str) -> String {
    if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") }
}

/// A path in a file.
struct Mention {
    path: Vec<String>,
    /// The name that a `use` gives it.
    binds: Option<String>,
    is_export: bool,
}

pub fn graph(sources: &Sources) -> Graph {
    let all: BTreeMap<&str, Vec<Mention>> =
        sources.iter().map(|(module, text)| (module.as_str(), mentions(text))).collect();
    let imports = |module: &String| {
        let used = all[module.as_str()].iter().filter(|mention| !mention.is_export);
        let homes = used.filter_map(|mention| home(&all, module, &mention.path));
        (module.clone(), homes.filter(|home| home != module && !home.is_empty()).collect())
    };
    sources.keys().map(imports).collect()
}

/// The file that defines what `path` names in `module`. None if the path starts somewhere else.
fn home(all: &BTreeMap<&str, Vec<Mention>>, module: &str, path: &[String]) -> Option<String> {
    let mut at = module.to_owned();
    for (i, name) in path.iter().enumerate() {
        let child = join(&at, name);
        match name.as_str() {
            "crate" => at.clear(),
            "super" => at.truncate(at.rfind("::").unwrap_or(0)),
            "self" => {}
            _ if all.contains_key(child.as_str()) => at = child,
            _ if i == 0 => return None,
            _ => {
                let import = all[at.as_str()].iter().find(|one| one.binds.as_ref() == Some(name));
                let source = import.and_then(|import| home(all, &at, &import.path));
                return source.or(Some(at));
            }
        }
    }
    Some(at)
}

fn mentions(text: &str) -> Vec<Mention> {
    let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
    let code: Vec<&str> = code.map(|line| line.split("//").next().unwrap()).collect();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let spaced = |c: char| if is_word(c) { c.to_string() } else { format!(" {c} ") };
    let code: String = code.join("\n").replace("::", "§").chars().map(spaced).collect();
    let tokens: Vec<&str> = code.split_whitespace().collect();

    let (mut mentions, mut rest) = (Vec::new(), &tokens[..]);
    while !rest.is_empty() {
        let (is_use, is_export) = match rest {
            ["pub", "use", ..] => (true, true),
            _ => (rest[0] == "use", false),
        };
        if is_use || rest.get(1) == Some(&"§") {
            rest = &rest[usize::from(is_use) + usize::from(is_export)..];
            for (path, name) in paths(&mut rest, Vec::new()) {
                mentions.push(Mention { path, binds: is_use.then_some(name), is_export });
            }
        } else {
            rest = &rest[1..];
        }
    }
    mentions
}

/// Takes `a::{b, c::d as e}` off the front of the tokens, as whole paths with their names.
fn paths(tokens: &mut &[&str], mut path: Vec<String>) -> Vec<(Vec<String>, String)> {
    if tokens[0] == "{" {
        let mut all = Vec::new();
        while tokens.split_off_first() != Some(&"}") {
            if tokens[0] != "}" {
                all.extend(paths(tokens, path.clone()));
            }
        }
        return all;
    }
    let name = tokens.split_off_first().unwrap().to_string();
    path.push(name.clone());
    match *tokens {
        ["§", rest @ ..] => {
            *tokens = rest;
            paths(tokens, path)
        }
        ["as", alias, rest @ ..] => {
            *tokens = rest;
            vec![(path, alias.to_string())]
        }
        _ => vec![(path, name)],
    }
}
