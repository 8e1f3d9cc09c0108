//! All that can be shown of one view's Report, whose body is a `B`.

use super::{Frame, Scene, Table};
use crate::Report;
use crate::scenario::Show;

pub struct Drawings<B: 'static> {
    /// The first is the one that `watari plot` draws by default, unless `dispatch::leading` names another.
    pub figures: &'static [Figure<B>],
    pub tables: &'static [(&'static str, MakeTable<B>)],
    /// The answer in a sentence or two.
    pub headline: fn(&Report, &B, &Show) -> String,
}

/// A name, the size of an export in CSS pixels, and the layout.
pub type Figure<B> = (&'static str, [f64; 2], fn(&Report, &B, &Frame) -> Scene);

pub type MakeTable<B> = for<'a> fn(&'a Report, &'a B, &'a Show) -> Table<'a>;
