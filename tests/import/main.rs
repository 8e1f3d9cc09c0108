//! Reading tables, network files and jobs, laying networks out, and editing them.

mod cli;
mod edit;
mod formats;
mod jobs;
mod layout;
mod limits;
mod questions;
mod rules;
mod saved;
mod sheet;
mod tables;
mod workflows;

use watari::network::import::{Imported, Options, Refusal, read};
use watari::network::{Listing, Network};

fn import(text: &str) -> Imported {
    import_with(text, &Options::default())
}

fn import_with(text: &str, options: &Options) -> Imported {
    let imported =
        read(text, options).unwrap_or_else(|refusal| panic!("{text}\n{}", refusal.problem));
    Network::new(&imported.network).expect(text);
    imported
}

fn by_length(length: &str) -> Options {
    Options { length: Some(length.to_owned()), ..Options::default() }
}

/// Options from `name=value` pairs that commas part.
fn options(pairs: &str) -> Options {
    let pair = |(name, value): (&str, &str)| match name {
        "header" => format!("\"header\": {value}"),
        _ => format!("\"{name}\": \"{value}\""),
    };
    let pairs: Vec<_> = pairs.split(',').filter_map(|it| it.split_once('=')).map(pair).collect();
    serde_json::from_str(&format!("{{{}}}", pairs.join(","))).unwrap()
}

/// The links by their hosts' names, sorted: `a-b=2 b-c=3/4`, with no `=` for hops,
/// and `a>b` for a one-way link.
fn links(network: &Listing) -> String {
    let name = |id| network.hosts.iter().find(|host| host.id == id).unwrap().name();
    let mut links = Vec::new();
    for link in network.links.iter().cloned() {
        if link.one_way {
            links.push(format!(
                "{}>{}={}",
                name(link.from),
                name(link.to),
                link.length.unwrap_or(1.0)
            ));
            continue;
        }
        let mut ends = [(name(link.from), link.length), (name(link.to), link.back.or(link.length))];
        ends.sort_by_key(|end| end.0);
        let [(from, length), (to, back)] = ends;
        links.push(match length.zip(back) {
            None => format!("{from}-{to}"),
            Some((length, back)) if length == back => format!("{from}-{to}={length}"),
            Some((length, back)) => format!("{from}-{to}={length}/{back}"),
        });
    }
    links.sort();
    links.join(" ")
}

/// Checks that each text gives these links, and no host besides theirs.
fn check(expected: &str, texts: &[&str]) {
    let mut faults = Vec::new();
    for text in texts {
        let found = read(text, &Options::default()).map(|Imported { network, .. }| {
            let is_linked = |id| network.links.iter().any(|link| link.from == id || link.to == id);
            let spare = network.hosts.iter().filter(|host| !is_linked(host.id.clone()));
            spare.fold(links(&network), |all, host| format!("{all} {}", host.name()))
        });
        let found = found.unwrap_or_else(|refusal| refusal.problem.to_string());
        if found != expected {
            faults.push(format!("{text}\n  gives {found}"));
        }
    }
    assert!(faults.is_empty(), "expected {expected}, but\n{}", faults.join("\n\n"));
}

/// Checks that the text is refused at this place, with these words in the cause.
fn refused(text: &str, place: &str, cause: &str) -> Refusal {
    let start = watari::words::shortened(text, 200);
    let refusal =
        read(text, &Options::default()).map(|read| links(&read.network)).expect_err(&start);
    let problem = &refusal.problem;
    assert!(
        problem.place.starts_with(place) && problem.cause.contains(cause),
        "{start}\n{problem}"
    );
    refusal
}
