//! What a page's menus offer, whatever the scenario.

use crate::allocation::{Strategy, Term};
use crate::rendezvous::presets::{self, Preset};
use crate::rendezvous::{Form, Verb};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Choices {
    strategies: &'static [Strategy],
    /// The names that a formula can use, each with its meaning.
    terms: Vec<[&'static str; 2]>,
    exchanges: &'static [Preset],
    verbs: Vec<Form>,
}

impl Choices {
    pub fn all() -> Self {
        let verbs = Verb::ALL.map(Form::of).into();
        let terms = Term::ALL.map(|term| [term.name(), term.meaning()]).into();
        Self { strategies: Strategy::ALL, terms, exchanges: &presets::ALL, verbs }
    }
}
