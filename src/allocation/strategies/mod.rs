//! The strategies. To add one, give it a file here, a `mod` line and a line in the list below.

mod cheapest;
mod closed_form;
mod fetch;
mod greedy;
mod lookahead;
mod method;
mod migrate;
mod optimal;
mod own;
mod switch;

pub use method::Horizon;
use method::{Method, Places};

use super::batch::Rule;
use super::model::Model;
use super::placer::Placer;
use super::pricing::Pricing;
use super::steps::Known;
use super::workflow::Workflow;
use super::{Effort, Outcome};
use crate::limits;
use arrayvec::ArrayString;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::borrow::Cow;

/// Held in place, so that a strategy can be copied.
type Name = ArrayString<{ limits::STRATEGY_NAME.most * char::MAX_LEN_UTF8 }>;

macro_rules! strategies {
    ($($variant:ident: $file:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Strategy {
            $($variant,)*
            /// One of a scenario's heuristics. Its formula is in the `Setting`.
            Own(Name),
        }

        impl Strategy {
            /// Those that are built in.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(&self) -> &str {
                match self {
                    $(Self::$variant => stringify!($file),)*
                    Self::Own(name) => name,
                }
            }

            /// Where it runs a stage, in a few words.
            pub const fn summary(self) -> &'static str {
                match self {
                    $(Self::$variant => $file::SUMMARY,)*
                    Self::Own(_) => own::SUMMARY,
                }
            }

            pub const fn horizon(self) -> Horizon {
                match self {
                    $(Self::$variant => $file::HORIZON,)*
                    Self::Own(_) => Horizon::Stage,
                }
            }

            const fn method(self) -> Method {
                match self {
                    $(Self::$variant => $file::METHOD,)*
                    Self::Own(_) => Method::Scored,
                }
            }

            const fn places(self) -> Places {
                match self {
                    $(Self::$variant => $file::PLACES,)*
                    Self::Own(_) => Places::Scored,
                }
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
    /// Any name but a built-in one is a heuristic's, unless it is too long.
    pub fn named(name: &str) -> Option<Self> {
        let built_in = Self::ALL.iter().copied().find(|one| one.name() == name);
        built_in.or_else(|| Name::from(name).ok().map(Self::Own))
    }

    pub fn is_own(self) -> bool {
        matches!(self, Self::Own(_))
    }

    pub fn can_place(self, job: &Workflow) -> bool {
        !matches!(self.places(), Places::PaperChains(_)) || job.paper_stages().is_some()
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
            Places::Scored => Box::new(own::Scored::new(job, job.model.formula(self.name()))),
        }
    }

    /// Its mean over drawn jobs, if that is affordable. A search may leave the load out.
    pub(super) fn exact(
        self,
        model: &Model,
        effort: &Effort,
        known: Known,
        progress: &dyn Fn(f64),
    ) -> Option<Outcome> {
        match self.method() {
            Method::Closed { mean } => Some(mean(model)),
            Method::Search { exact, .. } => exact(model, effort, known, progress),
            Method::Scored => own::exact(model, &model.formula(self.name()), effort, progress),
        }
    }

    /// What places drawn jobs for it. One with a closed form needs nothing.
    pub(super) fn rule(self, model: &Model, effort: &Effort) -> Option<Rule> {
        match self.method() {
            Method::Closed { .. } => None,
            Method::Search { rule, .. } => {
                Some(rule(model, &model.stages(), model.job.request, effort))
            }
            Method::Scored => Some(Rule::Scored(model.formula(self.name()))),
        }
    }
}

impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Strategy {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        Self::named(&name).ok_or_else(|| D::Error::custom("no strategy has so long a name"))
    }
}

impl JsonSchema for Strategy {
    fn schema_name() -> Cow<'static, str> {
        "Strategy".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let names: Vec<&str> = Self::ALL.iter().map(Self::name).collect();
        let description = format!("One of {}, or a heuristic's name.", names.join(", "));
        json_schema!({ "type": "string", "description": description, "examples": names })
    }
}
