//! Total cost against runs, with and without a copy, and where that copy goes.

use super::advice::{Advice, Offer};
use super::wording::runs_text;
use crate::draw::chart::{Axis, Curve, Plot, Scale};
use crate::draw::labels::Labeller;
use crate::draw::network::{Look, NetworkView};
use crate::draw::scene::{Font, Rect};
use crate::draw::theme::Ink;
use crate::draw::units::{self, Money};
use crate::draw::{Frame, Scene};
use crate::words::shortened;

const NOTHING: &str = "There is no copy to show.";
/// At most this many numbers of runs can be pointed at.
const SPOTS: f64 = 20.0;

pub fn payback(advice: &Advice, frame: &Frame) -> Scene {
    let (Some(offer), Some(optimum)) = (advice.focus, advice.weighing.optimum) else {
        return Scene::saying(frame, NOTHING);
    };
    let (copy, last) = (offer.copy, (2.0 * offer.runs()).max(8.0));
    let without = |runs: f64| runs * optimum.mean;
    let with = |runs: f64| copy.cost + runs * (optimum.mean - copy.saving);
    let line = |name: &str, pen, total: &dyn Fn(f64) -> f64| Curve {
        name: name.to_owned(),
        pen,
        points: [0.0, last].map(|runs| [runs, total(runs), 0.0]).to_vec(),
    };
    let curves = [
        line("as it is", Ink::MUTED.pen(2.0).dashed(6.0, 4.0), &without),
        line("with the copy", Ink::ACCENT.pen(2.4), &with),
    ];

    let mut scene = Scene::new(frame);
    let title = Money::new(&advice.report.units, 1.0).heading("total cost");
    let across = format!("runs, with a copy of {}", shortened(offer.item, 24));
    let x = Axis::new(&across, Scale::over([0.0, last]));
    let y = Axis::new(&title, Scale::over([0.0, without(last)]).padded());
    let bounds = scene.bounds();
    let plot = Plot::with_axes(&mut scene, bounds, &x, &y, Curve::label_room(&curves));
    let even = copy.cost / copy.saving;
    let crossing = plot.at(even, without(even));
    let saved = vec![crossing, plot.at(last, without(last)), plot.at(last, with(last))];
    scene.polygon(saved, Ink::ACCENT.alpha(0.12));
    scene.line(crossing, [crossing[0], plot.area.bottom], Ink::LINE.pen(1.0).dashed(2.0, 3.0));
    plot.curves(&mut scene, &curves);
    scene.disc(crossing, 4.0, Ink::ACCENT);

    let (label, mut labeller) =
        (format!("pays back in {}", runs_text(offer.runs())), Labeller::new(plot.area));
    labeller.avoid(plot.at(0.0, 0.0), plot.at(last, without(last)));
    labeller.avoid(plot.at(0.0, with(0.0)), plot.at(last, with(last)));
    let (half, [x, y]) = (Font::LABEL.width(&label) / 2.0 + 8.0, crossing);
    let places =
        [[x + half, y + 14.0], [x - half, y - 14.0], [plot.area.left + half, plot.area.top + 10.0]];
    labeller.insist(&mut scene, &places, &label, Font::LABEL);

    let step = (last / SPOTS).ceil();
    for runs in (1..=SPOTS as u32).map(|i| f64::from(i) * step).filter(|&runs| runs <= last) {
        let centre = [plot.at(runs, 0.0)[0], plot.area.centre()[1]];
        let area = Rect::around(centre, plot.area.width() * step / last, plot.area.height());
        let [before, after] = [without(runs), with(runs)].map(|total| advice.money(total));
        let tip = format!("After {}\nas it is\t{before}\nwith the copy\t{after}", runs_text(runs));
        scene.spot(format!("runs:{runs}"), area, tip);
    }
    scene
}

pub fn place(advice: &Advice, frame: &Frame) -> Scene {
    let (report, mut scene) = (advice.report, Scene::new(frame));
    let view = NetworkView::new(&report.network, scene.bounds(), frame.camera);
    view.links(&mut scene);
    let ends = advice.focus.and_then(|Offer { copy, .. }| {
        Some([report.network.find(&copy.from.0)?, report.network.find(&copy.host.0)?])
    });
    if let Some(ends) = ends {
        scene.path(view.route(&ends), Ink::ACCENT.pen(2.4).dashed(6.0, 4.0));
    }
    let look = |host: usize| {
        let plain = Look::plain(&report.terminals, &report.failed, host);
        let (Some(offer), Some([from, to])) = (advice.focus, ends) else { return plain };
        let item = shortened(offer.item, 24);
        let (note, level) = match host {
            _ if host == to => ("the new copy".to_owned(), 1.0),
            _ if host == from => {
                (format!("{item}, {}", units::size(&report.units, offer.copy.size)), 0.4)
            }
            _ => return plain,
        };
        Look {
            details: note.clone(),
            note,
            pinned: true,
            ..plain.shaded(Ink::ACCENT, level, view.radius)
        }
    };
    view.hosts(&mut scene, frame, &look);
    scene
}
