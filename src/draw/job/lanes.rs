//! Places nodes along their rows, and gives an edge a lane through each row that it passes.
//!
//! This is Sugiyama's method: sweeps up and down the rows, each moving a node or a lane to the mean
//! of its neighbours.

use super::Rows;
use crate::draw::packing::pack;
use crate::order::ascending;

const SWEEPS: usize = 8;
/// The last passes weigh both sides, and keep the order that the sweeps found.
const SETTLING: usize = 6;
const LANE: f64 = 16.0;

pub struct Spacing {
    /// Each node's centre.
    pub nodes: Vec<f64>,
    /// For each edge, its place in each row between its ends, from the top.
    pub lanes: Vec<Vec<f64>>,
}

/// A node, or a lane.
#[derive(Clone, Default)]
struct Slot {
    at: f64,
    /// The slots that it is joined to, in the row above and in the row below.
    joined: [Vec<usize>; 2],
}

/// Each node takes `width` of the `room`. With `bundled`, edges down to one node share their lanes.
pub fn spread_out(
    rows: &Rows,
    edges: &[[usize; 2]],
    [width, room]: [f64; 2],
    bundled: bool,
) -> Spacing {
    let nodes = rows.of.len();
    let (mut slots, mut members) = (vec![Slot::default(); nodes], rows.members.clone());
    let mut shared = vec![None; nodes * members.len()];
    let mut lanes = vec![Vec::new(); edges.len()];
    for (&[from, to], lanes) in edges.iter().zip(&mut lanes) {
        let [mut upper, lower] = if rows.of[from] < rows.of[to] { [from, to] } else { [to, from] };
        for row in rows.of[upper] + 1..rows.of[lower] {
            let lane = shared[row * nodes + lower].filter(|_| bundled).unwrap_or_else(|| {
                members[row].push(slots.len());
                slots.push(Slot::default());
                slots.len() - 1
            });
            shared[row * nodes + lower] = Some(lane);
            join(&mut slots, upper, lane);
            lanes.push(lane);
            upper = lane;
        }
        join(&mut slots, upper, lower);
    }

    slots.iter_mut().for_each(|slot| slot.at = room / 2.0);
    for pass in 0..SWEEPS + SETTLING {
        let side = pass % 2;
        let sides = if pass < SWEEPS { side..side + 1 } else { 0..2 };
        for turn in 0..members.len() {
            let row = if side == 0 { turn } else { members.len() - 1 - turn };
            let wish = |&slot: &usize| {
                let near = slots[slot].joined[sides.clone()].iter().flatten();
                let (sum, count) = near.fold((0.0, 0.0), |(s, n), &it| (s + slots[it].at, n + 1.0));
                if count > 0.0 { sum / count } else { slots[slot].at }
            };
            if pass < SWEEPS {
                let order = ascending(members[row].iter().map(wish));
                members[row] = order.iter().map(|&at| members[row][at]).collect();
            }
            let boxes = rows.members[row].len();
            let spare = room - width * boxes as f64;
            let lane = (spare / (members[row].len() - boxes).max(1) as f64).min(LANE);
            let claim = |slot: &usize| (wish(slot), if *slot < nodes { width } else { lane });
            let placed = pack(&members[row].iter().map(claim).collect::<Vec<_>>(), room);
            members[row].iter().zip(placed).for_each(|(&slot, at)| slots[slot].at = at);
        }
    }

    let reach = |slot: usize| if slot < nodes { width / 2.0 } else { 0.0 };
    let (left, right) = (0..slots.len()).fold((room, 0.0), |(left, right): (f64, f64), slot| {
        (left.min(slots[slot].at - reach(slot)), right.max(slots[slot].at + reach(slot)))
    });
    let centred = |slot: usize| slots[slot].at + (room - left - right) / 2.0;
    Spacing {
        nodes: (0..nodes).map(centred).collect(),
        lanes: lanes.into_iter().map(|lanes| lanes.into_iter().map(centred).collect()).collect(),
    }
}

fn join(slots: &mut [Slot], upper: usize, lower: usize) {
    if !slots[upper].joined[1].contains(&lower) {
        slots[upper].joined[1].push(lower);
        slots[lower].joined[0].push(upper);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_that_need_not_cross_do_not() {
        let edges = [[0, 5], [1, 4], [2, 3]];
        let at = spread_out(&Rows::new(6, &edges, 3), &edges, [100.0, 400.0], false).nodes;
        assert!(edges.iter().all(|&[from, to]| (at[from] - at[to]).abs() < 1e-6), "{at:?}");
    }

    #[test]
    fn a_long_edge_goes_round_the_node_between_its_ends() {
        let edges = [[0, 1], [1, 2], [0, 2]];
        let spacing = spread_out(&Rows::new(3, &edges, 3), &edges, [100.0, 400.0], false);
        assert!((spacing.lanes[2][0] - spacing.nodes[1]).abs() > 50.0);
    }
}
