//! The one error type: where, why, and what to do.

use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Diagnostic {
    /// A field path such as `job.data[2]`, or a line such as `line 14`.
    pub place: String,
    pub cause: String,
    pub hint: String,
}

pub type Result<T> = std::result::Result<T, Diagnostic>;

impl Diagnostic {
    pub fn new(
        place: impl Into<String>,
        cause: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self { place: place.into(), cause: cause.into(), hint: hint.into() }
    }

    /// For a name that is none of the `known` ones. The hint offers the nearest.
    pub fn unknown(place: impl Into<String>, kind: &str, name: &str, known: &[&str]) -> Self {
        let name = crate::words::shortened(name, 60);
        let typed = name.to_lowercase();
        let distance = |other: &str| strsim::osa_distance(&typed, &other.to_lowercase());
        let choices = crate::words::listed(known.iter().copied(), 12);
        let hint = match known
            .iter()
            .min_by_key(|other| distance(&crate::words::shortened(other, 60)))
        {
            Some(near) if 2 * distance(near) <= typed.chars().count().max(near.chars().count()) => {
                format!("Did you mean \"{near}\"?")
            }
            Some(_) => format!("Choose from {choices}."),
            None => "Remove it.".to_owned(),
        };
        Self::new(place, format!("there is no {kind} \"{name}\""), hint)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}\n  hint: {}", self.place, self.cause, self.hint)
    }
}

impl std::error::Error for Diagnostic {}
