//! An exchange as a Scenario writes it.

use super::{Mode, Verb};
use crate::network::HostId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// With `steps`, an exchange of its own. Without, it adjusts the scenario's preset or plan.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Script {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub processes: Vec<Process>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// Short names for sites, such as RFC 61's K and L.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<Label>,
    /// The ticks that an entry may wait in a table.
    /// The default is 20, or five crossings of the network if that is more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<u32>,
    /// The entries that a table holds. The default is 16.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<u32>,
    /// The host that the star's controller stands beside. The default is the most central one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub centre: Option<HostId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forks: Vec<Fork>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ScriptProcess")]
pub struct Process {
    pub name: String,
    pub site: HostId,
    /// The ports that it owns at the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ports: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "SiteLabel")]
pub struct Label {
    pub site: HostId,
    pub label: String,
}

/// One operation. Steps are numbered from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ScriptStep")]
pub struct Step {
    /// The process.
    pub by: String,
    #[serde(rename = "do")]
    pub verb: Verb,
    /// The process's own port; for `unique`, a name for the new one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port: Option<String>,
    /// The port sent to; for `give`, the new owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// The port received from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// The rendezvous site, or a SEND FROM ANY's destination. The default is the remembered one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<HostId>,
    /// What the message says, or what the work is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The size of the data. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<f64>,
    /// The largest size that the receiver keeps. The default is any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buffer: Option<f64>,
    /// Earlier steps that must succeed first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<usize>,
    /// An earlier step that must fail first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after_failure: Option<usize>,
    /// Ticks to wait after those steps, or from the start if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait: Option<u32>,
    /// How many more times to try after a failure, one tick later each time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retries: Option<u32>,
}

impl Step {
    /// `peer` is the other port or the new owner, for the verbs that take one.
    pub fn new(by: &str, verb: Verb, port: &str, peer: &str) -> Self {
        let field = |name, value: &str| Form::of(verb).takes(name).then(|| value.to_owned());
        let (port, to, from) = (field("port", port), field("to", peer), field("from", peer));
        Self { by: by.to_owned(), verb, port, to, from, ..Self::default() }
    }

    pub fn after(self, steps: &[usize]) -> Self {
        Self { after: steps.to_vec(), ..self }
    }

    pub fn wait(self, ticks: u32) -> Self {
        Self { wait: Some(ticks), ..self }
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..self }
    }
}

/// One change made part-way through a run. It takes one of `add`, `drop`, `stop` and `stop_centre`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fork {
    /// How many events come before it. They stay as they were.
    pub moment: usize,
    /// The only mode that it applies to, since the two modes' events differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub add: Option<Step>,
    /// The number, from 1, of a message that is on its way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drop: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<HostId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop_centre: Option<bool>,
}

/// The fields that a verb takes, besides those that say who and when.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "VerbForm")]
pub struct Form {
    pub verb: Verb,
    pub name: &'static str,
    pub fields: &'static [&'static str],
}

impl Form {
    pub fn of(verb: Verb) -> Self {
        let fields: &[&str] = match verb {
            Verb::Send | Verb::SendFromAny => &["port", "to", "site", "text", "size"],
            Verb::Receive => &["port", "from", "site", "buffer"],
            Verb::ReceiveAny => &["port", "buffer"],
            Verb::Withdraw | Verb::Unique => &["port"],
            Verb::Give => &["port", "to"],
            Verb::Work => &["text"],
        };
        Self { verb, name: verb.name(), fields }
    }

    pub fn takes(self, field: &str) -> bool {
        self.fields.contains(&field)
    }
}
