//! Laying out each connected part that has no coordinates, and finding room for it.

use super::bounds::{Bounds, Point};
use super::{spread, stress};
use crate::network::{Network, parts::parts};

/// Places the hosts that are not yet `placed`, in rows below those that are.
pub fn place_the_rest(placed: &mut [Option<Point>], network: &Network, neighbours: &[Vec<usize>]) {
    let joins = |host: usize| neighbours[host].iter().map(move |&other| [host, other]);
    let part = parts(placed.len(), &mut (0..placed.len()).flat_map(joins));
    let mut members = vec![Vec::new(); placed.len()];
    let mut local = vec![0; placed.len()];
    for host in (0..placed.len()).filter(|&host| placed[host].is_none()) {
        local[host] = members[part[host]].len();
        members[part[host]].push(host);
    }
    members.retain(|hosts| !hosts.is_empty());
    let lay_out = |hosts: &Vec<usize>| {
        let near = |&host: &usize| neighbours[host].iter().map(|&other| local[other]).collect();
        let way = |from: usize, to: usize| {
            network.neighbours[hosts[from]].iter().find(|link| link.0 == hosts[to])
        };
        let length = |from, to| way(from, to).or_else(|| way(to, from)).map_or(0.0, |link| link.1);
        let points = stress::layout(&hosts.iter().map(near).collect::<Vec<_>>(), &length);
        let mut points: Vec<Option<Point>> = points.into_iter().map(Some).collect();
        spread::apart(&mut points, &vec![false; hosts.len()]);
        (Bounds::of(&points), points)
    };
    let drawings: Vec<(Bounds, Vec<Option<Point>>)> = members.iter().map(lay_out).collect();

    // Sizes are in links, with one link's length between parts.
    let room = |bounds: &Bounds| bounds.size().map(|side| side + 1.0);
    let area: f64 = drawings.iter().map(|(bounds, _)| room(bounds)[0] * room(bounds)[1]).sum();
    let (above, count) = (Bounds::of(placed), placed.iter().flatten().count());
    let unit = if count > 0 { 0.4 * above.spacing(placed.len()) } else { 1.0 };
    let widest = drawings.iter().map(|(bounds, _)| room(bounds)[0]).fold(0.0, f64::max);
    let width = (1.5 * area).sqrt().max(widest).max(above.size()[0] / unit);
    let (mut left, mut top, mut bottom) = (0.0, 1.0, 1.0);
    for at in crate::order::ascending(drawings.iter().map(|(bounds, _)| -bounds.size()[1])) {
        let (bounds, points) = &drawings[at];
        if left > 0.0 && left + room(bounds)[0] > width {
            (left, top) = (0.0, bottom);
        }
        for (&host, [x, y]) in members[at].iter().zip(points.iter().flatten()) {
            let [x, y] = [left + x - bounds.low[0], top + y - bounds.low[1]];
            placed[host] = Some([above.low[0] + x * unit, above.high[1] + y * unit]);
        }
        (left, bottom) = (left + room(bounds)[0], f64::max(bottom, top + room(bounds)[1]));
    }
}
