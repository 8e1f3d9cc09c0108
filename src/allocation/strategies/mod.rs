//! The strategies. To add one, give it a file here, a `mod` line and a line in the list below.

mod closed_form;
mod fetch;
mod greedy;
mod lookahead;
mod method;
mod migrate;
mod optimal;
mod switch;

pub use method::Horizon;
pub(super) use method::Method;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
