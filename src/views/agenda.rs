//! What a pool of workers needs to know of some work.

use super::work::Work;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Agenda {
    /// In the order to answer them.
    questions: Vec<Listed>,
    /// How many questions make a first Report worth showing.
    first: usize,
    hosts: usize,
    /// The memory that each worker needs.
    bytes: f64,
    /// Whether there is one question, whose answer is the Report.
    undivided: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ListedQuestion")]
struct Listed {
    /// One with no key is known by its whole scenario.
    key: Option<String>,
    draft: bool,
}

impl Agenda {
    pub fn of(work: &Work) -> Self {
        let tasks = work.tasks().into_iter();
        Self {
            questions: tasks
                .map(|task| Listed { key: task.key(), draft: task.has_draft() })
                .collect(),
            first: work.first(),
            hosts: work.hosts(),
            bytes: work.distance_bytes() + work.question_bytes(),
            undivided: work.is_undivided(),
        }
    }
}
