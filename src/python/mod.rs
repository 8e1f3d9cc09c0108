//! The Python boundary, `watari._core`. `python/watari/` wraps it, and holds its types.
//!
//! A scenario or a Report crosses as JSON text. An error is raised as `watari.Error`.

mod convert;
mod figure;
mod source;
mod threads;
mod verbs;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use super::figure::Figure;
    #[pymodule_export]
    use super::verbs::{link, load, plot, read, run, table};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
