//! Gives each node of a directed graph a row, with only so many to a row.
//!
//! In the usual layered layout a row grows as wide as it likes, which no phone can hold. Here a
//! full row sends nodes down to the next, as in list scheduling.

use crate::order::ascending;

pub struct Rows {
    /// Each node's row, from the top.
    pub of: Vec<usize>,
    /// The nodes in each row.
    pub members: Vec<Vec<usize>>,
}

impl Rows {
    /// Every edge points down, but for those that close a cycle. None may be a loop.
    pub fn new(nodes: usize, edges: &[[usize; 2]], columns: usize) -> Self {
        let order = sinks_first(nodes, edges);
        let mut turn = vec![0; nodes];
        order.iter().enumerate().for_each(|(at, &node)| turn[node] = at);
        let (mut above, mut below) = (vec![Vec::new(); nodes], vec![Vec::new(); nodes]);
        for &[from, to] in edges {
            let [upper, lower] = if turn[from] > turn[to] { [from, to] } else { [to, from] };
            below[upper].push(lower);
            above[lower].push(upper);
        }

        // The nodes with the longest way down choose first.
        let mut way = vec![0.0; nodes];
        for &node in &order {
            way[node] = below[node].iter().fold(0.0, |most: f64, &next| most.max(way[next] + 1.0));
        }
        let (mut of, mut filled) = (vec![0; nodes], vec![0; nodes + 1]);
        for node in ascending(way.iter().map(|way| -way)) {
            let first = above[node].iter().map(|&upper| of[upper] + 1).max().unwrap_or(0);
            of[node] = (first..nodes).find(|&row| filled[row] < columns).unwrap_or(first);
            filled[of[node]] += 1;
        }

        // Moving a node down shortens more edges than it stretches, if more leave it than enter.
        for &node in order.iter().filter(|&&node| below[node].len() > above[node].len()) {
            let end = below[node].iter().map(|&lower| of[lower]).min().unwrap_or(0);
            if let Some(row) = (of[node] + 1..end).rfind(|&row| filled[row] < columns) {
                filled[of[node]] -= 1;
                filled[row] += 1;
                of[node] = row;
            }
        }

        let mut members = vec![Vec::new(); nodes + 1];
        (0..nodes).for_each(|node| members[of[node]].push(node));
        members.retain(|row| !row.is_empty());
        for (row, nodes) in members.iter().enumerate() {
            nodes.iter().for_each(|&node| of[node] = row);
        }
        Self { of, members }
    }
}

/// The order in which a depth-first search leaves the nodes. Only an edge on a cycle points to a
/// node that is left later.
fn sinks_first(nodes: usize, edges: &[[usize; 2]]) -> Vec<usize> {
    let mut onward = vec![Vec::new(); nodes];
    edges.iter().rev().for_each(|&[from, to]| onward[from].push(to));
    let (mut order, mut seen) = (Vec::new(), vec![false; nodes]);
    for root in 0..nodes {
        let mut trail = Vec::from_iter((!seen[root]).then_some(root));
        while let Some(&node) = trail.last() {
            seen[node] = true;
            match onward[node].pop() {
                Some(next) if !seen[next] => trail.push(next),
                Some(_) => {}
                None => order.extend(trail.pop()),
            }
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn edges_point_down_and_no_row_overflows() {
        for seed in 0..200 {
            let mut random = Random::new(seed);
            let (nodes, columns) = (2 + random.below(30), 1 + random.below(5));
            let pairs = (0..2 * nodes).map(|_| [random.below(nodes), random.below(nodes)]);
            let edges: Vec<[usize; 2]> = pairs.filter(|[from, to]| from > to).collect();
            let rows = Rows::new(nodes, &edges, columns);
            assert!(edges.iter().all(|&[from, to]| rows.of[from] < rows.of[to]));
            assert!(rows.members.iter().all(|row| (1..=columns).contains(&row.len())));
        }
    }

    #[test]
    fn only_the_edge_that_closes_a_cycle_points_up() {
        let rows = Rows::new(4, &[[0, 1], [1, 2], [2, 1], [2, 3]], 3);
        assert_eq!(rows.of, [0, 1, 2, 3]);
    }
}
