//! Writing a job in the page: the edits, their rules, and what the form shows.

mod directory;
mod draft;
mod edit;
mod editable;
mod form;
mod hosting;
mod items;
mod paste;
mod stages;
mod subject;

pub use directory::Directory;
pub use edit::JobEdit;
pub use editable::EditableJob;
pub use form::{Form, Query};
pub use subject::List;
