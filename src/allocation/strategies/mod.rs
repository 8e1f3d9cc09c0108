//! The strategies. To add one, give it a file here, a `mod` line and a line in the list below.

mod cheapest;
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
use method::Places;

use super::Effort;
use super::placer::Placer;
use super::pricing::Pricing;
use super::workflow::Workflow;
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

            const fn places(self) -> Places {
                match self { $(Self::$variant => $file::PLACES,)* }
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

impl Strategy {
    pub fn can_place(self, job: &Workflow) -> bool {
        matches!(self.places(), Places::Any(_)) || job.paper_stages().is_some()
    }

    /// For a job that it can place.
    pub(super) fn placer(
        self,
        job: &Pricing,
        effort: &Effort,
        progress: &dyn Fn(f64),
    ) -> Box<dyn Placer> {
        match self.places() {
            Places::Any(placer) => placer(job, effort, progress),
            Places::PaperChains(placer) => {
                let stages = job.workflow.paper_stages().expect("the strategy can place this job");
                placer(job, &stages, effort)
            }
        }
    }
}
