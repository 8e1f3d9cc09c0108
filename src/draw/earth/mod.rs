//! The land under a network.

mod clip;
mod land;
mod outlines;

pub use land::draw as draw_land;
