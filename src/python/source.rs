//! What a caller may pass in place of a file.

use super::convert::KEYWORDS;
use crate::native::files;
use crate::scenario::link;
use crate::{Result, Scenario};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::path::{Path, PathBuf};

#[derive(FromPyObject)]
pub enum Source {
    Text(String),
    Bytes(PyBackedBytes),
    File(PathBuf),
}

impl Source {
    pub fn scenario(self) -> Result<Scenario> {
        match self.settled() {
            Self::File(file) => files::scenario(&file, &KEYWORDS),
            given => files::scenario_in(&given.text(None)?, "scenario", &KEYWORDS),
        }
    }

    pub fn text(self, encoding: Option<&str>) -> Result<String> {
        match self.settled() {
            Self::Text(text) => Ok(text),
            Self::Bytes(bytes) => files::text_in(&bytes, "file", encoding, &KEYWORDS),
            Self::File(file) => files::text(&file, encoding, &KEYWORDS),
        }
    }

    /// A string is a file's name, unless there is no such file and it reads like what one holds.
    fn settled(self) -> Self {
        let is_content = |text: &str| {
            let looks_it = text.contains(['\n', '{', '[', '<']) || link::is_link(text);
            looks_it && !Path::new(text).exists()
        };
        match self {
            Self::Text(text) if !is_content(&text) => Self::File(text.into()),
            settled => settled,
        }
    }
}
