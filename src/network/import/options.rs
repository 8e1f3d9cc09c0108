//! The questions that an import may ask, their answers, and the table that they are about.

use crate::Diagnostic;
use crate::sheet::{Row, Table};
use crate::words::shortened;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What is left out is told from the file.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ImportOptions")]
pub struct Options {
    /// `network` or `job`. A workflow is always a job.
    pub r#as: Option<String>,
    /// `comma`, `semicolon`, `tab`, `pipe`, `colon`, `space` or `aligned`.
    pub separator: Option<String>,
    /// The decimal mark: `point` or `comma`.
    pub decimal: Option<String>,
    /// The header's line, or 0 for none.
    pub header: Option<usize>,
    /// `links` or `matrix`.
    pub table: Option<String>,
    /// A column's heading or number. In a matrix, `rows` or `columns`.
    pub from: Option<String>,
    pub to: Option<String>,
    /// `hops`, `geo`, or the name of a column or an attribute. In a job this is the size, and
    /// `hops` makes each 1.
    pub length: Option<String>,
    /// `both` or `one-way`, whatever the file declares.
    pub direction: Option<String>,
    /// Whether a zero off a matrix's diagonal is a link that is `absent` or `free`.
    pub zeros: Option<String>,
}

impl Options {
    pub(crate) fn is_job(&self) -> bool {
        self.r#as.as_deref() == Some("job")
    }
}

/// Why a file was not read, and the answers with which it could be.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "ImportRefusal")]
pub struct Refusal {
    pub problem: Diagnostic,
    pub answers: Vec<Answer>,
}

/// Reading again with `option` set to `value` gets past a refusal.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ImportAnswer")]
pub struct Answer {
    /// Empty where the value is a column's name, and says it all.
    pub label: &'static str,
    pub option: &'static str,
    pub value: String,
}

impl From<Diagnostic> for Refusal {
    fn from(problem: Diagnostic) -> Self {
        Self { problem, answers: Vec::new() }
    }
}

pub type Asked<T> = Result<T, Refusal>;

impl Refusal {
    /// Adds values of an option, each after its label, as answers.
    pub(super) fn or(mut self, option: &'static str, answers: &[(&'static str, &str)]) -> Self {
        let answer = |&(label, value): &(_, &str)| Answer { label, option, value: value.into() };
        self.answers.extend(answers.iter().map(answer));
        self
    }

    pub(super) fn or_named(self, option: &'static str, names: &[&str]) -> Self {
        names.iter().fold(self, |refusal, name| refusal.or(option, &[("", name)]))
    }
}

pub const AS_LINKS: (&str, &str) = ("Each row is a link", "links");
pub const AS_MATRIX: (&str, &str) = ("It is a matrix", "matrix");

/// A question about a line, or about the whole file if that is 0.
pub fn ask(line: usize, cause: &str) -> Refusal {
    let place = if line == 0 { "file".to_owned() } else { format!("line {line}") };
    Diagnostic::new(place, cause, "Say how to read it, or change it.").into()
}

/// Asks whether the row on this line is a header.
pub fn ask_header(line: usize, cause: &str) -> Refusal {
    ask(line, cause).or("header", &[("It is a header", &line.to_string()), ("It is data", "0")])
}

/// Part of a table, as it was read. A graph file has no rows.
#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "ImportPreview")]
pub struct Preview {
    /// Each row's line and cells: titles, the header, the first and last of the data, and a faulty row.
    pub rows: Vec<(usize, Vec<String>)>,
    /// How many of those rows come before the data.
    pub above: usize,
    /// What `from`, `to` and `length` call the columns of a list of links.
    pub columns: Vec<String>,
    /// The column that names a matrix's rows.
    pub side: Option<usize>,
    /// Whether the rows are the links of a graph file, which has no other reading.
    pub is_graph: bool,
    /// Whether it is a WfFormat file, which takes no options.
    pub is_workflow: bool,
    /// Whether a file that was read as a network declares links that never lead back.
    pub could_be_job: bool,
    /// Whether it is likelier a job: it has sizes and no lengths, or is such a graph in plain DOT.
    pub leans_to_job: bool,
    /// What was given or told of `separator`, `header`, `table`, `from` and `to`.
    pub read: Options,
    /// A line to show, wherever it is.
    #[serde(skip)]
    focus: usize,
}

impl Preview {
    /// An empty preview that will show the row with this fault, unless this one does.
    pub(crate) fn focused_on(&self, fault: &Diagnostic) -> Option<Self> {
        let focus = fault.place.split([' ', ',']).nth(1)?.parse().ok()?;
        let is_unseen = !self.rows.is_empty() && self.rows.iter().all(|row| row.0 != focus);
        is_unseen.then(|| Self { focus, ..Self::default() })
    }

    pub(super) fn show(&mut self, table: &Table) {
        let shown =
            |row: &Row| (row.line, row.cells().take(40).map(|cell| shortened(cell, 40)).collect());
        let header = Some(&table.header).filter(|header| header.width() > 0);
        self.rows = table.titles.iter().take(30).chain(header).map(shown).collect();
        self.above = self.rows.len();
        let focus = table.rows.iter().position(|row| row.line == self.focus);
        let is_shown = |&at: &usize| at < 6 || at + 2 >= table.rows.len() || Some(at) == focus;
        self.rows.extend((0..table.rows.len()).filter(is_shown).map(|at| shown(&table.rows[at])));
        self.read.header = Some(table.header.line);
    }
}
