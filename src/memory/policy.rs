//! The five ways to choose a job's memory.

use crate::{Diagnostic, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Policy {
    LocalOnly,
    AlwaysPooled,
    FirstFit,
    #[default]
    Claimed,
    EarliestFinish,
}

impl Policy {
    pub const ALL: [Self; 5] =
        [Self::LocalOnly, Self::AlwaysPooled, Self::FirstFit, Self::Claimed, Self::EarliestFinish];

    pub fn name(self) -> &'static str {
        ["local-only", "always-pooled", "first-fit", "claimed", "earliest-finish"][self as usize]
    }

    /// The policy that `show.policy` names.
    pub fn shown(name: Option<&str>) -> Result<Self> {
        let Some(name) = name else { return Ok(Self::default()) };
        Self::ALL.into_iter().find(|policy| policy.name() == name).ok_or_else(|| {
            Diagnostic::unknown("show.policy", "policy", name, &Self::ALL.map(Self::name))
        })
    }
}
