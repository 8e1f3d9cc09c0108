//! The boxes and arrows of a job's graph, with what the plan in focus does at each.

use super::names::brief;
use super::reading::{Reading, tally};
use crate::allocation::plan::{Cargo, Read};
use crate::draw::job::{Folded, Group};
use crate::order::ascending;
use crate::words::{counted, grouped, shortened};

/// Up to this many groups, their items and the terminal get boxes too.
const DETAILED: usize = 24;
/// Of more arrows than this, only the largest are drawn.
pub const MOST_ARROWS: usize = 300;
/// Up to this many arrows, each has a lane and a label of its own.
const FEW_ARROWS: usize = 30;
/// In a folded job, what has less than this share of the largest size and of the cost is slight.
const SLIGHT: f64 = 0.01;
/// How many hosts or items a tooltip names.
const NAMED: usize = 6;

#[derive(Default)]
pub struct Node {
    pub name: String,
    pub detail: String,
    /// None for items and for the terminal.
    pub stages: Vec<usize>,
    /// Its hosts, each with its number of the stages, the most first.
    pub hosts: Vec<(usize, usize)>,
    /// Whether some of its stages send to others of them.
    pub loops: bool,
    pub key: String,
    pub tip: String,
}

pub struct Arrow {
    pub ends: [usize; 2],
    /// What travels between hosts, or if nothing does, what is handed over on one.
    pub size: f64,
    /// What it costs, and whether any of it leaves a host.
    pub cost: f64,
    pub moves: bool,
    /// Whether it is too small and too cheap to need a label.
    pub is_slight: bool,
}

pub struct Diagram {
    /// The groups of stages come first.
    pub nodes: Vec<Node>,
    /// The largest first.
    pub arrows: Vec<Arrow>,
    pub is_detailed: bool,
    pub is_trimmed: bool,
}

impl Diagram {
    pub fn new(reading: &Reading) -> Self {
        let Folded { groups, group_of, links } = Folded::new(&reading.race.job);
        let bills = reading.focus.bills(&group_of, groups.len());
        let node = |(group, &bill)| stages(reading, group, bill);
        let mut nodes: Vec<Node> = groups.iter().zip(&bills).map(node).collect();
        let largest = links.iter().map(|link| link.size).fold(0.0, f64::max);
        let is_slight = |size: f64, cost: f64| {
            let is_folded = groups.len() < reading.stages;
            is_folded && size < SLIGHT * largest && cost <= SLIGHT * reading.focus.plan.cost
        };
        let arrow = |ends, size| Arrow { ends, size, cost: 0.0, moves: false, is_slight: false };
        let mut arrows = Vec::new();
        for link in links {
            match link.from == link.to {
                true => nodes[link.to].loops = true,
                false => arrows.push(arrow([link.from, link.to], link.size)),
            }
        }

        let (is_detailed, mut stores, mut home) = (groups.len() <= DETAILED, Vec::new(), None);
        for (at, group) in groups.iter().enumerate() {
            stores.push(None);
            let Some((store, size)) = items(reading, group) else { continue };
            nodes[at].tip += &format!("\nreads\t{}", reading.size(size));
            let [_, programs, data, _] = bills[at];
            if is_detailed && !is_slight(size, programs + data) {
                stores[at] = Some(nodes.len());
                arrows.push(arrow([nodes.len(), at], size));
                nodes.push(store);
            }
        }
        for (at, group) in groups.iter().enumerate() {
            let size = group.stages.iter().map(|&stage| reading.race.job.result_of(stage)).sum();
            if size > 0.0 {
                nodes[at].tip += &format!("\nreturns\t{}", reading.size(size));
                arrows.extend(is_detailed.then(|| arrow([at, *home.insert(nodes.len())], size)));
            }
        }
        nodes.extend(home.map(|_| terminal(reading)));

        let mut index = vec![None; nodes.len() * nodes.len()];
        for (at, Arrow { ends: [from, to], .. }) in arrows.iter().enumerate() {
            index[from * nodes.len() + to] = Some(at);
        }
        for one in reading.focus.plan.transfers.iter().filter(|one| one.from != one.to) {
            let to = group_of.get(one.stage).copied().or(home);
            let from = one.sender.map(|stage| group_of[stage]).or_else(|| stores[to?]);
            if let Some(at) = from.zip(to).and_then(|(from, to)| index[from * nodes.len() + to]) {
                arrows[at].size = one.size + if arrows[at].moves { arrows[at].size } else { 0.0 };
                arrows[at].cost += one.cost;
                arrows[at].moves = true;
            }
        }
        let keep = |&at: &usize| Arrow {
            is_slight: is_slight(arrows[at].size, arrows[at].cost),
            ..arrows[at]
        };
        let order = ascending(arrows.iter().map(|arrow| -arrow.size));
        let kept = order.iter().take(MOST_ARROWS).map(keep).collect();
        Self { nodes, arrows: kept, is_detailed, is_trimmed: arrows.len() > MOST_ARROWS }
    }

    pub fn is_crowded(&self) -> bool {
        self.arrows.len() > FEW_ARROWS
    }
}

fn stages(reading: &Reading, group: &Group, bill: [f64; 4]) -> Node {
    let (first, count) = (group.stages[0], group.stages.len());
    let hosts = tally(group.stages.iter().filter_map(|&stage| reading.focus.host(stage)));
    let detail = match hosts[..] {
        [] => "not placed yet".to_owned(),
        [(host, _)] => format!("on {}", reading.label(host)),
        _ => format!("on {}", counted(hosts.len(), "host")),
    };
    let mut tip = match count {
        1 => format!("{} {detail}", shortened(&reading.race.job.name(first), 120)),
        _ => format!("{}: {}", shortened(&group.name, 120), counted(count, "stage")),
    };
    for &(host, stages) in hosts.iter().take(NAMED).filter(|_| count > 1) {
        tip += &format!("\non {}\t{}", reading.called(host), grouped(stages));
    }
    if hosts.len() > NAMED {
        tip += &format!("\nand on {}", counted(hosts.len() - NAMED, "more host"));
    }
    for (name, cost) in reading.parts(bill).into_iter().filter(|part| part.1 > 0.0) {
        tip += &format!("\n{name}\t{}", reading.amount(cost));
    }
    Node {
        name: brief(&group.name).to_owned(),
        detail,
        stages: group.stages.clone(),
        hosts,
        loops: false,
        key: reading.stage_key(first),
        tip,
    }
}

/// What a group reads that no stage makes, and the size of all its reads.
fn items(reading: &Reading, group: &Group) -> Option<(Node, f64)> {
    let (job, first) = (&reading.race.job, group.stages[0]);
    let request = job.stages[first].request.filter(|&size| first == 0 && size > 0.0);
    let (mut size, mut count) = (request.unwrap_or(0.0), usize::from(request.is_some()));
    let at_terminal = || ("request", size, reading.label(reading.terminal()).to_owned());
    let mut named = Vec::from_iter(request.map(|_| at_terminal()));
    let mut seen = rustc_hash::FxHashMap::default();
    for &stage in &group.stages {
        for (cargo, read, item) in reading.items(stage) {
            size += item.size;
            let name = match read {
                Read::Named(name) if seen.insert(name.as_str(), stage).is_some() => continue,
                Read::Named(name) => name.rsplit('/').find(|part| !part.is_empty()).unwrap_or(name),
                Read::Own(_) if cargo == Cargo::Program => "program",
                Read::Own(_) => "data",
            };
            count += 1;
            named.extend((count <= NAMED).then(|| (name, item.size, reading.holders(item, 2))));
        }
    }
    let (name, _, place) = named.first()?;
    let is_one_place = count <= NAMED && named.iter().all(|other| other.2 == *place);
    let mut tip = format!("Read by {}", brief(&group.name));
    for (name, size, place) in &named {
        tip += &format!("\n{} at {place}\t{}", shortened(name, 40), reading.size(*size));
    }
    if count > NAMED {
        tip += &format!("\nand {} more", grouped(count - NAMED));
    }
    let node = Node {
        name: if count == 1 { (*name).to_owned() } else { counted(count, "item") },
        detail: if is_one_place { format!("at {place}") } else { reading.size(size) + " read" },
        key: format!("reads:{}", first + 1),
        tip,
        ..Node::default()
    };
    Some((node, size))
}

fn terminal(reading: &Reading) -> Node {
    let host = reading.terminal();
    Node {
        name: "terminal".to_owned(),
        detail: format!("at {}", reading.label(host)),
        key: "terminal".to_owned(),
        tip: format!("The terminal, {}\nResults return here", reading.called(host)),
        ..Node::default()
    }
}
