//! What a page's menus offer, whatever the scenario.

use crate::allocation::Strategy;
use crate::rendezvous::presets::{self, Preset};
use crate::rendezvous::{Form, Verb};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Choices {
    strategies: &'static [Strategy],
    exchanges: &'static [Preset],
    verbs: Vec<Form>,
}

impl Choices {
    pub fn all() -> Self {
        let verbs = Verb::ALL.map(Form::of).into();
        Self { strategies: Strategy::ALL, exchanges: &presets::ALL, verbs }
    }
}
