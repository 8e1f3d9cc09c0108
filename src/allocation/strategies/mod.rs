//! The strategies. To add one, give it a file here, a `mod` line and a line in the list below.

mod closed_form;
mod fetch;
mod greedy;
mod lookahead;
mod migrate;
mod optimal;
mod switch;

use super::batch::Rule;
use super::model::Model;
use super::needs::Needs;
use super::task::Task;
use super::{Effort, Outcome};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) enum Method {
    /// Picks hosts without weighing costs, and has a mean in closed form.
    Formula { mean: fn(&Model) -> Outcome, route: fn(&Model, &Task) -> Vec<usize> },
    /// Weighs every host. `rule` takes the stages and the result's size.
    /// Where `exact` gives nothing, the rule is sampled.
    Search {
        exact: fn(&Model, &Effort) -> Option<Outcome>,
        rule: fn(&Model, &[&Needs], f64, &Effort) -> Rule,
    },
}

/// How much of a job a strategy weighs when it picks a stage's host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// It weighs no costs.
    None,
    Stage,
    /// The stage, and what the coming ones are expected to cost.
    Expected,
    Whole,
}

macro_rules! strategies {
    ($($variant:ident: $file:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "lowercase")]
        pub enum Strategy { $($variant,)* }

        impl Strategy {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($file),)* }
            }

            /// Where it runs a stage, in a few words.
            pub const fn summary(self) -> &'static str {
                match self { $(Self::$variant => $file::SUMMARY,)* }
            }

            pub const fn horizon(self) -> Horizon {
                match self { $(Self::$variant => $file::HORIZON,)* }
            }

            pub(super) const fn method(self) -> Method {
                match self { $(Self::$variant => $file::METHOD,)* }
            }
        }
    };
}

strategies! {
    Migrate: migrate,
    Fetch: fetch,
    Switch: switch,
    Greedy: greedy,
    Lookahead: lookahead,
    Optimal: optimal,
}
