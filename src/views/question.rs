//! A piece of work that needs no other, so that pieces can run in any order, on any thread.

use crate::{Result, from_json, to_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::{Mutex, MutexGuard};

/// Hears the share of a question that is done, now and then.
pub type Progress<'a> = &'a dyn Fn(f64);

pub trait Question: Sync {
    type Answer: Serialize + DeserializeOwned + Send;

    fn answer(&self, progress: Progress) -> Result<Self::Answer>;

    /// Questions with the same key have the same answer. With none, only the same scenario does.
    fn key(&self) -> Option<String> {
        None
    }

    /// Whether the answer takes long enough for a draft to be worth showing first.
    fn has_draft(&self) -> bool {
        false
    }

    fn draft(&self) -> Result<Self::Answer> {
        self.answer(&|_| ())
    }
}

/// A question, with its answer once that has come.
pub struct Asked<Q: Question> {
    question: Q,
    answer: Mutex<Option<Q::Answer>>,
}

impl<Q: Question> Asked<Q> {
    pub fn new(question: Q) -> Self {
        Self { question, answer: Mutex::new(None) }
    }

    pub fn answer(&self) -> MutexGuard<'_, Option<Q::Answer>> {
        self.answer.lock().expect("nothing panics while it holds an answer")
    }
}

/// A question of any type, as threads and workers see it.
pub trait Task: Sync {
    fn key(&self) -> Option<String>;
    fn has_draft(&self) -> bool;
    /// Works the answer out, and keeps it for the Report.
    fn solve(&self, progress: Progress) -> Result<()>;
    /// Works the answer out, as JSON for another worker to `accept`.
    fn solve_for_export(&self, draft: bool, progress: Progress) -> Result<String>;
    fn accept(&self, answer: &str) -> Result<()>;
}

impl<Q: Question> Task for Asked<Q> {
    fn key(&self) -> Option<String> {
        self.question.key()
    }

    fn has_draft(&self) -> bool {
        self.question.has_draft()
    }

    fn solve(&self, progress: Progress) -> Result<()> {
        *self.answer() = Some(self.question.answer(progress)?);
        Ok(())
    }

    fn solve_for_export(&self, draft: bool, progress: Progress) -> Result<String> {
        Ok(to_json(&if draft { self.question.draft() } else { self.question.answer(progress) }?))
    }

    fn accept(&self, answer: &str) -> Result<()> {
        *self.answer() = Some(from_json(answer)?);
        Ok(())
    }
}
