//! The network, shaded by where a strategy runs its stages.

use crate::Report;
use crate::draw::network::{Look, NetworkView, shade_key};
use crate::draw::theme::Pen;
use crate::draw::{Frame, Scene};
use crate::report::Comparison;
use crate::words::{faithful_percent, percent};

pub fn draw(report: &Report, Comparison { means, .. }: &Comparison, frame: &Frame) -> Scene {
    let strategy = means.focus(frame.show.strategy);
    let (shares, error) = (&means.load[&strategy], means.load_error[&strategy]);
    let most = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let busiest = shares.iter().position(|&share| share == most);
    let accuracy = if error > 0.0 {
        format!("± {} at most", faithful_percent(error, 2))
    } else {
        "exact".to_owned()
    };

    let mut scene = Scene::new(frame);
    let view = NetworkView::above_key(&mut scene, &report.network, frame);
    // On a map, room for names is short.
    let least_noted = if report.network.on_earth { 0.005 } else { 0.0 };
    let look = |host: usize| {
        let share = shares[host];
        Look {
            note: if share > least_noted && shares.len() <= 30 {
                faithful_percent(share, usize::from(share < 0.01))
            } else {
                String::new()
            },
            pinned: busiest == Some(host),
            details: format!(
                "{} runs {} of stages here ({accuracy})",
                strategy.name(),
                percent(share, 2)
            ),
            ..Look::plain(&report.terminals, &report.failed, host).shaded(
                Pen::of(strategy, &report.heuristics).ink,
                share / most,
                view.radius,
            )
        }
    };
    let mut labeller = view.hosts(&mut scene, frame, &look);
    view.lengths(&mut scene, &mut labeller);

    let caption = format!(
        "{}'s share{}, up to {} ({accuracy})",
        strategy.name(),
        if error > 0.0 && frame.width < 380.0 { "" } else { " of stages" },
        faithful_percent(most, usize::from(most < 0.1))
    );
    shade_key(&mut scene, Pen::of(strategy, &report.heuristics).ink, &caption);
    scene
}
