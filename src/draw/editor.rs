//! The bare network, for editing. Every view has this figure.

use super::network::{Look, NetworkView};
use super::{Figure, Frame, Scene};
use crate::Report;

pub const FIGURE: Figure = Figure { name: "map", size: [640.0, 420.0], draw };

fn draw(report: &Report, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame);
    let view = NetworkView::new(&report.network, scene.bounds(), frame.camera);
    view.links(&mut scene);
    let mut labeller =
        view.hosts(&mut scene, frame, &|host| Look::plain(&report.terminals, &report.failed, host));
    view.lengths(&mut scene, &mut labeller);
    scene.plot = Some(view.plot);
    scene
}
