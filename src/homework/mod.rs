//! One challenge for each student of a class, and a score for each answer.
//!
//! Nothing is stored between the two. A student's id leads to a stream of seeds. Assigning takes the
//! first whose job is hard enough, and grading accepts a job whose seed is in that stream.
//!
//! ```
//! use watari::homework::{ListOptions, assign, grade};
//!
//! let scenario = watari::Scenario::from_json(r#"{"job": {"stages": 4}}"#)?;
//! let links = assign(&scenario, "s001\ns002\n", &ListOptions::default(), "")?;
//! let grades = grade(&scenario, &links.csv, &ListOptions::default())?;
//! assert_eq!(grades.rows[1][4], "unfinished: 0 of 4 stages are placed");
//! # Ok::<(), watari::Diagnostic>(())
//! ```

mod assign;
mod grade;
mod headings;
mod jobs;
mod level;
mod list;
mod remedies;
mod student;
mod table;

pub use assign::assign;
pub use grade::grade;
pub use list::ListOptions;
pub use table::ClassTable;
