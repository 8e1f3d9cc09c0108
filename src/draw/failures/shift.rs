//! The network, shaded by where one failure's load goes.

use super::ranked::Ranked;
use crate::allocation::Shift;
use crate::draw::network::{Look, NetworkView, shade_key};
use crate::draw::theme::Pen;
use crate::draw::{Frame, Scene};
use crate::words::faithful_percent;

pub fn draw(ranked: &Ranked, frame: &Frame) -> Scene {
    let report = ranked.report;
    let (lost, shifts) = (
        ranked.selected().map(|row| row.index),
        ranked.selected().map_or(&[][..], |row| ranked.shifts(row)),
    );
    let (mut scene, ink) =
        (Scene::new(frame), Pen::of(ranked.strategy, &ranked.report.heuristics).ink);
    let view = NetworkView::above_key(&mut scene, &report.network, frame);
    let look = |host: usize| {
        let mut look = Look::plain(&report.terminals, &report.failed, host);
        look.failed |= lost == Some(host);
        look.pinned = lost == Some(host) || shifts.first().is_some_and(|most| most.0 == host);
        let Some(&Shift(_, gain)) = shifts.iter().find(|shift| shift.0 == host) else {
            return look;
        };
        let (note, details) = (
            format!("+{}", faithful_percent(gain, 1)),
            format!("gains {} of all stages", faithful_percent(gain, 2)),
        );
        let note = if gain > 0.1 * shifts[0].1 { note } else { String::new() };
        Look { note, details, ..look.shaded(ink, gain / shifts[0].1, view.radius) }
    };
    let mut labeller = view.hosts(&mut scene, frame, &look);
    view.lengths(&mut scene, &mut labeller);
    if let Some(host) = lost.map(|host| report.network.called(host)) {
        let caption = match shifts {
            _ if ranked.selected().is_some_and(|row| row.impacts.is_empty()) => {
                format!("the job cannot run without {host}")
            }
            [] => format!("no host gains stages without {host}"),
            _ => format!("share of stages gained without {host}"),
        };
        shade_key(&mut scene, ink, &caption);
    }
    scene
}
