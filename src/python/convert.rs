//! Errors, hints and fields as Python has them.

use crate::Diagnostic;
use crate::draw::Field;
use crate::native::Spelling;
use crate::network::import::{Answer, Refusal};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use std::collections::BTreeMap;

pyo3::import_exception!(watari, Error);

/// A question may come up in `run`, so a hint also names the function that takes the answer.
pub const KEYWORDS: Spelling = Spelling {
    importer: "watari.read",
    option: |name| format!("read({}=…)", keyword(name)),
    setting: |name, value| match name {
        "header" => format!("read(header={value})"),
        _ => format!("read({}={value:?})", keyword(name)),
    },
};

/// Python reserves `from`.
fn keyword(option: &str) -> &str {
    if option == "from" { "from_" } else { option }
}

impl From<Refusal> for PyErr {
    fn from(Refusal { problem: Diagnostic { place, cause, hint }, answers }: Refusal) -> Self {
        let setting = |answer: Answer| BTreeMap::from([(keyword(answer.option), answer.value)]);
        Error::new_err((place, cause, hint, answers.into_iter().map(setting).collect::<Vec<_>>()))
    }
}

impl From<Diagnostic> for PyErr {
    fn from(problem: Diagnostic) -> Self {
        Refusal::from(problem).into()
    }
}

impl<'py> IntoPyObject<'py> for Field {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Empty => Ok(py.None().into_bound(py)),
            Self::Number(number) => number.into_bound_py_any(py),
            Self::Text(text) => text.into_bound_py_any(py),
        }
    }
}
