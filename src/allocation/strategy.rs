use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    Migrate,
    Fetch,
    Switch,
    Greedy,
    Lookahead,
    Optimal,
}

impl Strategy {
    pub const ALL: &[Self] =
        &[Self::Migrate, Self::Fetch, Self::Switch, Self::Greedy, Self::Lookahead, Self::Optimal];
}
