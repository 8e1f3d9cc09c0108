//! Which fields each view uses. Notices and the setting aside of work both go by this table.

use super::{Kind, Scenario, View};
use crate::words::listed;

macro_rules! fields {
    ($($variant:ident $field:ident,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Field {
            $($variant,)*
        }

        impl Field {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($field),)*
                }
            }

            fn differs(self, a: &Scenario, b: &Scenario) -> bool {
                match self {
                    $(Self::$variant => a.$field != b.$field,)*
                }
            }

            fn copy(self, from: &Scenario, to: &mut Scenario) {
                match self {
                    $(Self::$variant => to.$field.clone_from(&from.$field),)*
                }
            }
        }
    };
}

fields! {
    Network network, Terminals terminals, Job job, Locality locality, Failed failed,
    Strategies strategies, Precision precision, Seed seed, Sweep sweep, Pipeline pipeline,
    Attempt attempt, Strategy strategy, Mode mode, Preset preset, Script script, Rule rule,
    Cluster cluster, Jobs jobs, JobsNotes jobs_notes, Title title, Units units, Zones zones,
    Prices prices, Why why, Draft draft, Heuristics heuristics,
}

use Field::*;

/// What the views that place jobs have in common, besides the network.
pub(super) const SETTINGS: &[Field] =
    &[Terminals, Failed, Locality, Job, Seed, Strategies, Precision];

/// What comes and goes with a written job.
pub(super) const JOB: &[Field] = &[Pipeline, Title, Units, Zones, Prices, Why, Draft];

impl View {
    /// The fields that mean nothing once this view is left.
    pub(super) fn own_fields(self) -> &'static [Field] {
        match self {
            Self::Cost | Self::Sweep | Self::Failures | Self::Copies | Self::Paper => &[],
            Self::Plan => &[Pipeline, Attempt],
            Self::Rendezvous => &[Pipeline, Strategy, Mode, Preset, Script],
            Self::Memory => &[Preset, Rule, Cluster, Jobs, JobsNotes],
        }
    }
}

impl Scenario {
    /// Names the fields that are set but that this view cannot use.
    pub fn notices(&self) -> Vec<String> {
        // Where other views are set aside, what they share with each other is here for them.
        let is_for_others = |field: Field| {
            (SETTINGS.contains(&field) || matches!(field, Network | Sweep | Why | Heuristics))
                && self.aside.iter().any(|kept| kept.kind == Kind::View)
        };
        let names: Vec<String> = (self.unused_fields().into_iter())
            .filter(|&field| self.has(&[field]) && !is_for_others(field))
            .map(|field| format!("\"{}\"", field.name()))
            .collect();
        let noun = match names.len() {
            0 => return Vec::new(),
            1 => "field",
            _ => "fields",
        };
        let names = listed(names.iter().map(String::as_str), Field::ALL.len());
        vec![format!("This view does not use the {noun} {names}.")]
    }

    pub(super) fn unused_fields(&self) -> Vec<Field> {
        let uses = |field: Field| match self.view {
            view if view.own_fields().contains(&field) => true,
            _ if matches!(field, Title | Units | Draft) => true,
            View::Paper => false,
            View::Memory => field == Seed,
            View::Sweep if field == Sweep => true,
            View::Rendezvous if !self.runs_job() => field == Network,
            View::Rendezvous if field == Strategies => false,
            View::Plan if field == Why => true,
            view if field == Heuristics => view != View::Copies,
            _ if field == Job => self.pipeline.is_none(),
            _ if matches!(field, Pipeline | Zones | Prices) => self.pipeline.is_some(),
            _ => field == Network || SETTINGS.contains(&field),
        };
        Field::ALL.iter().copied().filter(|&field| !uses(field)).collect()
    }

    /// Whether the `rendezvous` view has a preset or steps, which come before a job.
    pub(super) fn names_exchange(&self) -> bool {
        self.preset.is_some() || self.script.as_ref().is_some_and(|script| script.steps.is_some())
    }

    pub(super) fn runs_job(&self) -> bool {
        !self.names_exchange() && self.has(&[Pipeline, Strategy])
    }

    /// Whether any of these fields is not at its default.
    pub(super) fn has(&self, fields: &[Field]) -> bool {
        self.differs(&Self::default(), fields)
    }

    pub(super) fn differs(&self, other: &Self, fields: &[Field]) -> bool {
        fields.iter().any(|field| field.differs(self, other))
    }

    pub(super) fn put(&mut self, from: &Self, fields: &[Field]) {
        fields.iter().for_each(|field| field.copy(from, self));
    }

    pub(super) fn clear(&mut self, fields: &[Field]) {
        self.put(&Self::default(), fields);
    }

    /// A scenario with only these fields.
    pub(super) fn part(&self, fields: &[Field]) -> Self {
        let mut part = Self::default();
        part.put(self, fields);
        part
    }

    pub(super) fn take(&mut self, fields: &[Field]) -> Self {
        let part = self.part(fields);
        self.clear(fields);
        part
    }
}
