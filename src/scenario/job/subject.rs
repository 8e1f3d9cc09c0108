//! The keys by which the form names the parts of a job, and the rules for their names.

use crate::sheet::folded;
use crate::words::{quoted, shortened};
use crate::{Diagnostic, Result, limits};
use schemars::JsonSchema;
use serde::Deserialize;

/// One of the form's lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "JobList")]
pub enum List {
    #[default]
    Stages,
    Items,
    Zones,
    Prices,
}

/// What a key stands for: `stage:0`, `all:`, or a name after `kind:`, `item:`, `zone:`, `work:` or
/// `host:`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject<'a> {
    /// By its place as written.
    Stage(usize),
    Kind(&'a str),
    AllStages,
    Item(&'a str),
    Zone(&'a str),
    Work(&'a str),
    Host(&'a str),
}

impl<'a> Subject<'a> {
    pub fn of(key: &'a str) -> Result<Self> {
        Ok(match key.split_once(':').ok_or_else(gone)? {
            ("stage", index) => Self::Stage(index.parse().map_err(|_| gone())?),
            ("kind", name) => Self::Kind(name),
            ("all", _) => Self::AllStages,
            ("item", name) => Self::Item(name),
            ("zone", name) => Self::Zone(name),
            ("work", name) => Self::Work(name),
            ("host", id) => Self::Host(id),
            _ => return Err(gone()),
        })
    }

    pub fn key(self) -> String {
        match self {
            Self::Stage(index) => format!("stage:{index}"),
            Self::Kind(name) => format!("kind:{name}"),
            Self::AllStages => "all:".to_owned(),
            Self::Item(name) => format!("item:{name}"),
            Self::Zone(name) => format!("zone:{name}"),
            Self::Work(name) => format!("work:{name}"),
            Self::Host(id) => format!("host:{id}"),
        }
    }
}

pub fn gone() -> Diagnostic {
    Diagnostic::new("", "that is no longer in the job", "Choose another.")
}

/// A name in narrow lower case, with single spaces and no full stop. Typed names are compared so.
pub fn loose(name: &str) -> String {
    let name: String = name.chars().map(crate::sheet::narrow).collect();
    name.trim_end_matches('.').split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The known name that was typed, in whatever letter case; or else what was typed.
pub fn spelling(typed: &str, known: &mut dyn Iterator<Item = &str>) -> String {
    let (wanted, mut alike) = (loose(typed), Vec::new());
    for name in known {
        if name == typed {
            return name.to_owned();
        }
        alike.extend((loose(name) == wanted).then_some(name));
    }
    if let [only] = alike[..] { only } else { typed.trim() }.to_owned()
}

/// Whether a new name is likely a known one, mistyped. `block 2` and `part b` are the next of a series.
pub fn is_slip(typed: &str, known: &str) -> bool {
    let [typed, known] = [typed, known].map(|name| loose(&shortened(name, 60)));
    let stem = |name: &str| -> String {
        let words = name.split([' ', '_', '-']).filter(|word| word.chars().count() > 1);
        words.flat_map(str::chars).filter(|letter| !letter.is_numeric()).collect()
    };
    let (stems, letters) = ([stem(&typed), stem(&known)], |name: &str| name.chars().count());
    let is_series = stems[0] == stems[1] && folded(&typed) != folded(&known);
    !is_series && letters(&stems[1]) > 3 && strsim::osa_distance(&typed, &known) == 1
}

/// Checks the name that something is to have.
pub fn new_name(typed: &str, is_taken: &dyn Fn(&str) -> bool) -> Result<String> {
    let name = typed.trim();
    limits::name(name, String::new)?;
    match name {
        "" => Err(Diagnostic::new("", "it is empty", "Type a name.")),
        _ if is_taken(name) => {
            Err(Diagnostic::new("", format!("{} is taken", quoted(name)), "Choose another name."))
        }
        _ => Ok(name.to_owned()),
    }
}

/// `noun` with the first number from `first` on that makes a free name.
pub fn numbered(noun: &str, first: usize, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut names = (first..).map(|number| format!("{noun} {number}"));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
