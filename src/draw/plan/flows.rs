//! All that a plan has sent from host to host, as bands on the network.

use super::paths::Roads;
use super::reading::Runner;
use crate::draw::Scene;
use crate::draw::network::NetworkView;
use crate::draw::theme::Ink;
use crate::order::ascending;
use rustc_hash::FxHashMap;

/// Only the largest are drawn.
const MOST_FLOWS: usize = 30;

struct Flow {
    ends: [usize; 2],
    size: f64,
    /// The part of it that is sent in the steps on show, if any of its transfers are.
    sent: Option<f64>,
}

/// Draws what a plan sends in its first `steps`, and returns the hosts on the way. Widths are
/// scaled for the whole plan, so that bands only grow as the race goes on.
pub fn draw(
    scene: &mut Scene,
    view: &NetworkView,
    roads: &Roads,
    (runner, steps): (Runner, usize),
    ink: Ink,
) -> Vec<usize> {
    let (mut flows, mut index) = (Vec::<Flow>::new(), FxHashMap::default());
    for one in runner.plan.transfers.iter().filter(|one| one.from != one.to) {
        let at = *index.entry(one.from * view.at.len() + one.to).or_insert(flows.len());
        if at == flows.len() {
            flows.push(Flow { ends: [one.from, one.to], size: 0.0, sent: None });
        }
        flows[at].size += one.size;
        if one.stage < steps {
            flows[at].sent = Some(flows[at].size);
        }
    }
    let order = ascending(flows.iter().map(|flow| -flow.size));
    let largest = order.first().map_or(0.0, |&at| flows[at].size).max(f64::MIN_POSITIVE);
    let shown = order.iter().take(MOST_FLOWS).map(|&at| &flows[at]);
    let (ends, sizes): (Vec<[usize; 2]>, Vec<f64>) =
        shown.filter_map(|flow| Some((flow.ends, flow.sent?))).unzip();
    let paths = roads.paths(&ends);
    for (path, size) in paths.iter().zip(sizes) {
        scene.path(view.route(path), ink.alpha(0.5).pen(1.0 + 4.5 * (size / largest).sqrt()));
    }
    paths.concat()
}
