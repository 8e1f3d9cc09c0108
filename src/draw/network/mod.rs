//! Hosts and links on a canvas, and on a map if they have places: what other figures draw on.

mod far;
mod hosts;
mod links;
mod look;
mod names;
mod room;
mod view;

pub use links::length_text;
pub use look::{Look, Marker, shade_key};
pub use room::Room;
pub use view::NetworkView;
