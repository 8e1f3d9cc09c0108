//! Which hosts can reach one another.

/// For each host, the first host of its strongly connected part: the hosts that it can both reach
/// and be reached from. `arcs` lead one way, from their first host to their second.
///
/// This is Kosaraju's algorithm, which takes time in proportion to hosts plus arcs.
pub fn parts(hosts: usize, arcs: &mut dyn Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let (mut onward, mut inward) = (vec![Vec::new(); hosts], vec![Vec::new(); hosts]);
    for [from, to] in arcs {
        onward[from].push(to);
        inward[to].push(from);
    }
    let mut seen = vec![false; hosts];
    let finished: Vec<usize> =
        (0..hosts).flat_map(|start| depth_first(start, &mut onward, &mut seen)).collect();
    seen.fill(false);
    let mut part = vec![0; hosts];
    for &start in finished.iter().rev() {
        let members = depth_first(start, &mut inward, &mut seen);
        let first = members.iter().copied().min().unwrap_or(start);
        members.iter().for_each(|&host| part[host] = first);
    }
    part
}

/// The hosts not yet `seen` that `start` leads to, in the order in which the search leaves them.
/// It uses up the arcs that it follows.
fn depth_first(start: usize, arcs: &mut [Vec<usize>], seen: &mut [bool]) -> Vec<usize> {
    let (mut path, mut left) = (Vec::new(), Vec::new());
    let mut next = Some(start);
    loop {
        match next {
            Some(host) if !std::mem::replace(&mut seen[host], true) => path.push(host),
            Some(_) => {}
            None => left.extend(path.pop()),
        }
        let Some(&host) = path.last() else { return left };
        next = arcs[host].pop();
    }
}
