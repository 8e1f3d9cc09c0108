//! A Scene as a vector PDF of one page. Nothing here reads a clock, so a Scene always gives the
//! same bytes.

mod drawn;
mod file;
mod labels;
mod page;
mod typeface;

pub use drawn::{Drawn, EM, Image, Letterer, Step};
pub use page::pdf;
#[cfg(not(target_arch = "wasm32"))]
pub use typeface::FONTS;
pub use typeface::is_embedded;
