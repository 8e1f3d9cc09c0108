//! The page starts with a small module that has only the first views: Compare, Failures and the
//! paper. Built without the `all-views` feature, the crate refuses the rest, and leaves faulty JSON unexplained, with the error below,
//! and the page then loads the whole module. The linker drops the code that can no longer be reached.

use crate::Diagnostic;

pub const ALL_VIEWS: bool = cfg!(feature = "all-views");

/// The page knows this error by its place.
pub fn left_out() -> Diagnostic {
    Diagnostic::new(
        "all-views",
        "this build has only the first views",
        "Build with the all-views feature.",
    )
}

/// For the fields of a view that is left out: only `null` will do.
#[cfg(not(feature = "all-views"))]
pub mod null {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn deserialize<'de, D: Deserializer<'de>, T>(from: D) -> Result<Option<T>, D::Error> {
        <()>::deserialize(from).map(|()| None)
    }

    pub fn serialize<S: Serializer, T>(_: &Option<T>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_none()
    }
}
