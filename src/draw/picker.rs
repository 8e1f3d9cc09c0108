//! The network, for picking a set of hosts on it.

use super::editor::{MarkedNetwork, SIZE};
use super::network::{Look, NetworkView};
use super::theme::Ink;
use super::{Frame, Scene};

/// Up to this many hosts are drawn large enough to click without zooming.
const FEW_HOSTS: usize = 200;
const LEAST_RADIUS: f64 = 3.5;

/// `picked` says of each host whether it is in the set.
pub fn scene(network: MarkedNetwork, picked: &[bool], frame: &Frame) -> Scene {
    let frame = &frame.sized(SIZE);
    let mut scene = Scene::new(frame);
    let view = NetworkView::new(network.map, scene.bounds(), frame.camera);
    view.links(&mut scene);
    let size = if picked.len() <= FEW_HOSTS { (LEAST_RADIUS / view.radius).max(1.0) } else { 1.0 };
    let look = |host: usize| {
        let look = Look { size, ..Look::plain(network.terminals, network.failed, host) };
        match picked[host] {
            true => Look { fill: Ink::ACCENT, deep: true, details: "Picked".to_owned(), ..look },
            false => look,
        }
    };
    view.hosts(&mut scene, frame, &look);
    scene
}
