//! What `plot` gives.

use crate::native;
use pyo3::prelude::*;
use std::path::PathBuf;

/// A figure, which shows itself in a notebook.
#[pyclass(frozen, module = "watari")]
pub struct Figure(pub native::Figure);

#[pymethods]
impl Figure {
    /// The text of its SVG file.
    fn svg(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.svg())
    }

    /// Writes it in the format that the name ends in.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        Ok(py.detach(|| self.0.save(&path))?)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> String {
        self.svg(py)
    }
}
